#include "tools/level_text/project.h"

#include "engine/core/file.h"
#include "engine/core/hash.h"
#include "engine/core/json.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { PROJECT_SIZE_LIMIT = 256 << 20, LAYER_CELL_LIMIT = 1 << 22 };

cJSON *member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

cJSON *first_item(const cJSON *array) {
    return cJSON_IsArray(array) ? array->child : NULL;
}

double number_of(const cJSON *value) {
    return cJSON_IsNumber(value) ? value->valuedouble : 0;
}

int int_of(const cJSON *value) {
    double number = number_of(value);
    return number > INT_MIN / 4 && number < INT_MAX / 4 ? (int)number : 0; // leaves room for sums
}

const char *text_of(const cJSON *value) {
    return cJSON_IsString(value) ? value->valuestring : "";
}

double number_at(const cJSON *object, const char *key) {
    return number_of(member(object, key));
}

int int_at(const cJSON *object, const char *key) {
    return int_of(member(object, key));
}

const char *text_at(const cJSON *object, const char *key) {
    return text_of(member(object, key));
}

bool is_set(const cJSON *object, const char *key) {
    const cJSON *value = member(object, key);
    return value && !cJSON_IsNull(value) && !cJSON_IsFalse(value);
}

bool text_is(const cJSON *object, const char *key, const char *text) {
    return strcmp(text_at(object, key), text) == 0;
}

cJSON *find_text(const cJSON *array, const char *key, const char *text) {
    FOR_EACH(item, array) {
        if (cJSON_IsString(member(item, key)) && text_is(item, key, text))
            return item;
    }
    return NULL;
}

cJSON *find_value(const cJSON *array, const char *key, const cJSON *value) {
    FOR_EACH(item, array) {
        if (cJSON_Compare(member(item, key), value, true))
            return item;
    }
    return NULL;
}

cJSON *put(cJSON *object, const char *key, cJSON *value) {
    value = value ? value : cJSON_CreateNull();
    if (member(object, key))
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    else
        cJSON_AddItemToObject(object, key, value);
    return value;
}

void put_number(cJSON *object, const char *key, double value) {
    put(object, key, cJSON_CreateNumber(value));
}

void put_text(cJSON *object, const char *key, const char *text) {
    put(object, key, cJSON_CreateString(text));
}

void put_pair(cJSON *object, const char *key, double x, double y) {
    put(object, key, cJSON_CreateDoubleArray((const double[]){x, y}, 2));
}

void put_copy(cJSON *object, const char *key, const cJSON *from, const char *from_key) {
    put(object, key, cJSON_Duplicate(member(from, from_key), true));
}

bool layer_size_is_allowed(double columns, double rows, Error *error) {
    return (columns >= 1 && rows >= 1 && columns * rows <= LAYER_CELL_LIMIT) ||
           error_set(error, "%.0f x %.0f cells; a layer has from 1 to %d", columns, rows, LAYER_CELL_LIMIT);
}

static bool check_layer(const cJSON *project, const cJSON *layer, Error *error) {
    if (!project_layer_definition(project, layer))
        return error_set(error, "it has no definition");
    return layer_size_is_allowed(int_at(layer, "__cWid"), int_at(layer, "__cHei"), error);
}

static bool check_editable(const cJSON *project, Error *error) {
    if (!cJSON_IsArray(member(project, "levels")) || !member(project, "defs"))
        return error_set(error, "not an LDtk project");
    if (strncmp(text_at(project, "jsonVersion"), "1.5.", 4) != 0)
        return error_set(error, "saved by LDtk %s; save it with LDtk 1.5 first", text_at(project, "jsonVersion"));
    if (is_set(project, "externalLevels"))
        return error_set(error, "levels in separate files are not supported");
    if (first_item(member(project, "worlds")))
        return error_set(error, "multi-world projects are not supported");
    FOR_EACH(definition, project_definitions(project, "layers")) {
        if (int_at(definition, "gridSize") < 1)
            return error_set(error, "layer %s has no grid size", text_at(definition, "identifier"));
    }
    FOR_EACH(level, member(project, "levels")) {
        if (!cJSON_IsArray(member(level, "layerInstances")))
            return error_set(error, "level \"%s\" has no list of layers", text_at(level, "identifier"));
        FOR_EACH(layer, member(level, "layerInstances")) {
            if (!check_layer(project, layer, error))
                return error_within(error, "%s, layer %s", text_at(level, "identifier"),
                                    text_at(layer, "__identifier"));
        }
    }
    return true;
}

cJSON *project_load(const char *path, Error *error) {
    Arena arena = {0};
    cJSON *loaded = json_load(path, PROJECT_SIZE_LIMIT, &arena, error);
    bool editable = loaded && (check_editable(loaded, error) || error_within(error, "%s", path));
    cJSON *project = editable ? cJSON_Duplicate(loaded, true) : NULL; // a tree in an arena can't be edited
    arena_release(&arena);
    return project;
}

// Starts a line for each object in a list, so that line-based tools can work on the file.
static size_t break_lines(const char *json, char *out) {
    size_t size = 0;
    bool quoted = false;
    for (const char *c = json; *c; c++) {
        out[size++] = *c;
        if (*c == '\\')
            out[size++] = *++c;
        else if (*c == '"')
            quoted = !quoted;
        else if (!quoted && (*c == '[' || *c == ',') && c[1] == '{')
            out[size++] = '\n';
    }
    out[size++] = '\n';
    return size;
}

bool project_save(const cJSON *project, const char *path, Error *error) {
    char *json = cJSON_PrintUnformatted(project);
    if (!json)
        return error_set(error, "%s: out of memory", path);
    Arena arena = {0};
    char *text = arena_alloc(&arena, 2 * strlen(json));
    bool saved = file_write(path, text, break_lines(json, text), error);
    arena_release(&arena);
    cJSON_free(json);
    return saved;
}

cJSON *project_definitions(const cJSON *project, const char *kind) {
    return member(member(project, "defs"), kind);
}

cJSON *project_layer_definition(const cJSON *project, const cJSON *layer) {
    return find_value(project_definitions(project, "layers"), "uid", member(layer, "layerDefUid"));
}

Owner project_owner(const cJSON *project, const char *iid) {
    FOR_EACH(level, member(project, "levels")) {
        if (text_is(level, "iid", iid))
            return (Owner){level, NULL, NULL};
        FOR_EACH(layer, member(level, "layerInstances")) {
            cJSON *entity = find_text(member(layer, "entityInstances"), "iid", iid);
            if (entity || text_is(layer, "iid", iid))
                return (Owner){level, layer, entity};
        }
    }
    return (Owner){0};
}

Iid project_new_iid(const cJSON *project, const cJSON *parent, const char *name) {
    const char *parent_iid = text_at(parent, "iid");
    uint64_t low = hash_bytes(0, parent_iid, strlen(parent_iid));
    Iid iid;
    do {
        uint64_t high = hash_bytes(low, name, strlen(name));
        low = hash_bytes(high, name, strlen(name));
        snprintf(iid.text, sizeof iid.text, "%08x-%04x-4%03x-8%03x-%012llx", (unsigned)(high >> 32),
                 (unsigned)(high >> 16 & 0xffff), (unsigned)(high & 0xfff), (unsigned)(low >> 52),
                 (unsigned long long)(low & 0xffffffffffff));
    } while (project_owner(project, iid.text).level);
    return iid;
}
