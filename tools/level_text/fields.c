#include "tools/level_text/fields.h"

#include "tools/level_text/line.h"

#include <stdlib.h>
#include <string.h>

int color_from_text(const char *text) {
    bool valid = text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6;
    return valid ? (int)strtol(text + 1, NULL, 16) : -1;
}

cJSON *color_to_json(int color) {
    char text[8];
    snprintf(text, sizeof text, "#%06X", color & 0xffffff);
    return cJSON_CreateString(text);
}

static bool has_type(const cJSON *definition, const char *type) {
    return strncmp(text_at(definition, "type"), type, strlen(type)) == 0;
}

static const cJSON *enum_value(const cJSON *project, const cJSON *definition, const char *id) {
    for (int external = 0; external < 2; external++) {
        FOR_EACH(known, project_definitions(project, external ? "externalEnums" : "enums")) {
            char type[32];
            snprintf(type, sizeof type, "F_Enum(%d)", int_at(known, "uid"));
            if (text_is(definition, "type", type))
                return find_text(member(known, "values"), "id", id);
        }
    }
    return NULL;
}

// The editor stores one value as {"id": TYPE, "params": [VALUE]}, and null for the default.
static const cJSON *unwrap(const cJSON *stored) {
    return first_item(member(stored, "params"));
}

static cJSON *wrap(const char *type, cJSON *value) {
    cJSON *stored = cJSON_CreateObject();
    put_text(stored, "id", type);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(stored, "params"), value);
    return stored;
}

static cJSON *reference_value(const cJSON *project, const char *iid) {
    Owner owner = project_owner(project, iid);
    cJSON *value = cJSON_CreateObject();
    put_text(value, "entityIid", iid);
    put_copy(value, "layerIid", owner.layer, "iid");
    put_copy(value, "levelIid", owner.level, "iid");
    put_copy(value, "worldIid", project, "dummyWorldIid");
    return value;
}

// Turns "3,4" into {"cx": 3, "cy": 4}, and the like.
static cJSON *numbers_value(cJSON *value, const char *text, const char *const *keys, int count) {
    int numbers[4] = {0};
    line_whole_numbers(text, ',', numbers, count);
    for (int i = 0; i < count; i++)
        put_number(value, keys[i], numbers[i]);
    return value;
}

static cJSON *blank_value(const cJSON *definition) {
    if (has_type(definition, "F_Bool"))
        return cJSON_CreateFalse();
    if (has_type(definition, "F_Color"))
        return color_to_json(0);
    if (!is_set(definition, "canBeNull") && (has_type(definition, "F_Int") || has_type(definition, "F_Float")))
        return cJSON_CreateNumber(0);
    if (!is_set(definition, "canBeNull") && (has_type(definition, "F_String") || has_type(definition, "F_Text")))
        return cJSON_CreateString("");
    return cJSON_CreateNull();
}

static cJSON *exported_value(const cJSON *project, const cJSON *definition, const cJSON *stored) {
    const cJSON *value = unwrap(stored) ? unwrap(stored) : unwrap(member(definition, "defaultOverride"));
    if (!value)
        return blank_value(definition);
    if (has_type(definition, "F_Color"))
        return color_to_json(int_of(value));
    if (has_type(definition, "F_EntityRef"))
        return reference_value(project, text_of(value));
    if (has_type(definition, "F_Point"))
        return numbers_value(cJSON_CreateObject(), text_of(value), (const char *const[]){"cx", "cy"}, 2);
    if (!has_type(definition, "F_Tile"))
        return cJSON_Duplicate(value, true);
    cJSON *tile = cJSON_CreateObject();
    put_copy(tile, "tilesetUid", definition, "tilesetUid");
    return numbers_value(tile, text_of(value), (const char *const[]){"x", "y", "w", "h"}, 4);
}

static const cJSON *first_value(const cJSON *field) {
    const cJSON *value = member(field, "__value");
    return cJSON_IsArray(value) ? value->child : value;
}

static void export_field(const cJSON *project, const cJSON *definition, cJSON *field) {
    const cJSON *stored_values = member(field, "realEditorValues");
    if (is_set(definition, "isArray")) {
        cJSON *values = put(field, "__value", cJSON_CreateArray());
        FOR_EACH(stored, stored_values) {
            cJSON_AddItemToArray(values, exported_value(project, definition, stored));
        }
    } else {
        put(field, "__value", exported_value(project, definition, first_item(stored_values)));
    }
    const cJSON *shown = first_value(field);
    if (!has_type(definition, "F_Tile"))
        shown = member(enum_value(project, definition, text_of(shown)), "tileRect");
    put(field, "__tile", text_is(definition, "editorDisplayMode", "EntityTile") ? cJSON_Duplicate(shown, true) : NULL);
}

void fields_reset(const cJSON *project, cJSON *holder, const cJSON *definitions) {
    cJSON *fields = put(holder, "fieldInstances", cJSON_CreateArray());
    FOR_EACH(definition, definitions) {
        cJSON *field = cJSON_CreateObject();
        put_copy(field, "__identifier", definition, "identifier");
        put_copy(field, "__type", definition, "__type");
        put_copy(field, "defUid", definition, "uid");
        put(field, "realEditorValues", cJSON_CreateArray());
        export_field(project, definition, field);
        cJSON_AddItemToArray(fields, field);
    }
}

static bool in_range(const cJSON *definition, double number) {
    return !(is_set(definition, "min") && number < number_at(definition, "min")) &&
           !(is_set(definition, "max") && number > number_at(definition, "max"));
}

// Returns NULL when the text is no value of the field's type.
static cJSON *stored_value(const cJSON *project, const cJSON *definition, const char *text, const cJSON *labels) {
    int whole[4];
    double number;
    if (has_type(definition, "F_Int") || has_type(definition, "F_Float")) {
        bool is_int = has_type(definition, "F_Int");
        bool valid = line_numbers(text, 0, &number, 1) && in_range(definition, number) &&
                     (!is_int || line_whole_numbers(text, 0, whole, 1));
        return valid ? wrap(is_int ? "V_Int" : "V_Float", cJSON_CreateNumber(number)) : NULL;
    }
    if (has_type(definition, "F_Bool")) {
        bool yes = strcmp(text, "true") == 0;
        return yes || strcmp(text, "false") == 0 ? wrap("V_Bool", cJSON_CreateBool(yes)) : NULL;
    }
    if (has_type(definition, "F_Color"))
        return color_from_text(text) >= 0 ? wrap("V_Int", cJSON_CreateNumber(color_from_text(text))) : NULL;
    bool valid = true;
    if (has_type(definition, "F_EntityRef")) {
        text = member(labels, text) ? text_at(labels, text) : text;
        valid = project_owner(project, text).entity != NULL;
    } else if (has_type(definition, "F_Enum")) {
        valid = enum_value(project, definition, text) != NULL;
    } else if (has_type(definition, "F_Point") || has_type(definition, "F_Tile")) {
        valid = line_whole_numbers(text, ',', whole, has_type(definition, "F_Point") ? 2 : 4);
    }
    return valid ? wrap("V_String", cJSON_CreateString(text)) : NULL;
}

static bool set_field(const cJSON *project, const cJSON *definition, cJSON *field, const cJSON *setting,
                      const cJSON *labels, Error *error) {
    bool is_list = cJSON_IsArray(setting);
    if (is_list && !is_set(definition, "isArray"))
        return error_set(error, "%s takes one value, not a list", setting->string);
    cJSON *stored_values = put(field, "realEditorValues", cJSON_CreateArray());
    const cJSON *item = is_list ? setting->child : cJSON_IsNull(setting) ? NULL : setting;
    for (; item; item = is_list ? item->next : NULL) {
        cJSON *stored =
            cJSON_IsNull(item) ? cJSON_CreateNull() : stored_value(project, definition, text_of(item), labels);
        if (!stored && has_type(definition, "F_EntityRef"))
            return error_set(error, "%s: no entity is labelled \"%s\"", setting->string, text_of(item));
        if (!stored)
            return error_set(error, "%s: \"%s\" is not a value that this %s field allows", setting->string,
                             text_of(item), text_at(definition, "__type"));
        cJSON_AddItemToArray(stored_values, stored);
    }
    export_field(project, definition, field);
    return true;
}

bool fields_set(const cJSON *project, cJSON *holder, const cJSON *definitions, const cJSON *settings,
                const cJSON *labels, Error *error) {
    for (const cJSON *setting = settings->child; setting; setting = setting->next) {
        const cJSON *definition = find_text(definitions, "identifier", setting->string);
        cJSON *field = find_value(member(holder, "fieldInstances"), "defUid", member(definition, "uid"));
        if (!field)
            return error_set(error, "there is no field %s here", setting->string);
        if (!set_field(project, definition, field, setting, labels, error))
            return false;
    }
    return true;
}

static void print_stored(FILE *out, const cJSON *field, const cJSON *stored, const cJSON *labels) {
    const cJSON *value = unwrap(stored);
    const char *type = text_at(field, "__type"), *text = text_of(value);
    for (const cJSON *label = labels->child; label && strstr(type, "EntityRef"); label = label->next)
        text = strcmp(text_of(label), text_of(value)) == 0 ? label->string : text;
    if (cJSON_IsString(value))
        line_print_value(out, text);
    else if (cJSON_IsNumber(value) && strstr(type, "Color"))
        fprintf(out, "#%06X", int_of(value));
    else if (cJSON_IsNumber(value))
        fprintf(out, "%.15g", number_of(value));
    else
        fputs(!value ? "null" : cJSON_IsTrue(value) ? "true" : "false", out);
}

void fields_print(FILE *out, const cJSON *holder, const cJSON *labels) {
    FOR_EACH(field, member(holder, "fieldInstances")) {
        const cJSON *stored = first_item(member(field, "realEditorValues"));
        bool is_list = cJSON_IsArray(member(field, "__value"));
        if (is_list ? !stored : !unwrap(stored))
            continue;
        fprintf(out, " %s=%s", text_at(field, "__identifier"), is_list ? "[" : "");
        for (; stored; stored = is_list ? stored->next : NULL) {
            print_stored(out, field, stored, labels);
            fputs(!is_list ? "" : stored->next ? " " : "]", out);
        }
    }
}

int fields_color(const cJSON *project, const cJSON *holder, const cJSON *definitions, const char *fallback) {
    FOR_EACH(definition, definitions) {
        const cJSON *field = find_value(member(holder, "fieldInstances"), "defUid", member(definition, "uid"));
        const char *text = text_of(first_value(field));
        if (!is_set(definition, "useForSmartColor"))
            continue;
        if (has_type(definition, "F_Color") && color_from_text(text) >= 0)
            return color_from_text(text);
        if (enum_value(project, definition, text))
            return int_at(enum_value(project, definition, text), "color");
    }
    return color_from_text(fallback);
}
