#include "tools/level_text/entities.h"

#include "tools/level_text/fields.h"
#include "tools/level_text/line.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static const cJSON *definition_of(const cJSON *project, const cJSON *entity) {
    return find_value(project_definitions(project, "entities"), "uid", member(entity, "defUid"));
}

// The editor puts an entity's pivot at the same fraction of the cell that is clicked.
static void place(cJSON *entity, const cJSON *definition, const double cell[2], double grid_size) {
    double pivot_x = number_at(definition, "pivotX"), pivot_y = number_at(definition, "pivotY");
    double x = round((cell[0] + pivot_x) * grid_size), y = round((cell[1] + pivot_y) * grid_size);
    put_pair(entity, "px", x, y);
    put_pair(entity, "__pivot", pivot_x, pivot_y);
    put_pair(entity, "__grid", trunc((x - (pivot_x == 1)) / grid_size) + 0.0,
             trunc((y - (pivot_y == 1)) / grid_size) + 0.0); // adding zero turns -0 into 0
}

static bool read_size(const cJSON *definition, const cJSON *word, double grid_size, double size[2], Error *error) {
    double cells[2];
    size[0] = number_at(definition, "width");
    size[1] = number_at(definition, "height");
    if (!word)
        return true;
    if (word->next || !line_numbers(text_of(word), 'x', cells, 2) || cells[0] <= 0 || cells[1] <= 0)
        return error_set(error, "expected at most a size such as 1x3 after the place, and then Field=value");
    size[0] = fmax(1, round(cells[0] * grid_size));
    size[1] = fmax(1, round(cells[1] * grid_size));
    return true;
}

static bool read_cell(const cJSON *layer, const cJSON *definition, const cJSON *word, double cell[2], Error *error) {
    if (!line_numbers(text_of(word), ',', cell, 2))
        return error_set(error, "expected a place such as 12,5 after %s", text_at(definition, "identifier"));
    double x = cell[0] + number_at(definition, "pivotX"), y = cell[1] + number_at(definition, "pivotY");
    bool inside = x >= 0 && y >= 0 && x <= number_at(layer, "__cWid") && y <= number_at(layer, "__cHei");
    return inside || is_set(definition, "allowOutOfBounds") ||
           error_set(error, "%s lies outside the level", text_of(word));
}

cJSON *entity_from_words(const cJSON *project, const cJSON *layer, const cJSON *words, Error *error) {
    const cJSON *definition = find_text(project_definitions(project, "entities"), "identifier", text_of(words));
    double grid_size = number_at(project_layer_definition(project, layer), "gridSize"), cell[2], size[2];
    if (!words || !definition) {
        error_set(error, "the project has no entity \"%s\"", text_of(words));
        return NULL;
    }
    if (!read_cell(layer, definition, words->next, cell, error) ||
        !read_size(definition, words->next->next, grid_size, size, error))
        return NULL;
    cJSON *entity = cJSON_CreateObject();
    put_copy(entity, "__identifier", definition, "identifier");
    put_copy(entity, "__tags", definition, "tags");
    put_copy(entity, "defUid", definition, "uid");
    place(entity, definition, cell, grid_size);
    put_number(entity, "width", size[0]);
    put_number(entity, "height", size[1]);
    return entity;
}

static void inherit_iid(cJSON *entity, cJSON *old_entities, bool may_have_moved) {
    FOR_EACH(old, member(entity, "iid") ? NULL : old_entities) {
        if (int_at(old, "defUid") == int_at(entity, "defUid") &&
            (may_have_moved || cJSON_Compare(member(old, "px"), member(entity, "px"), true))) {
            put_copy(entity, "iid", old, "iid");
            cJSON_Delete(cJSON_DetachItemViaPointer(old_entities, old));
            return;
        }
    }
}

void entities_replace(const cJSON *project, cJSON *layer, cJSON *entities) {
    for (int may_have_moved = 0; may_have_moved < 2; may_have_moved++) {
        FOR_EACH(entity, entities) {
            inherit_iid(entity, member(layer, "entityInstances"), may_have_moved);
        }
    }
    put(layer, "entityInstances", entities);
    FOR_EACH(entity, entities) {
        if (!member(entity, "iid"))
            put_text(entity, "iid", project_new_iid(project, layer, text_at(entity, "__identifier")).text);
    }
}

bool entity_set_fields(const cJSON *project, cJSON *entity, const cJSON *settings, const cJSON *labels, Error *error) {
    const cJSON *definition = definition_of(project, entity), *field_definitions = member(definition, "fieldDefs");
    fields_reset(project, entity, field_definitions);
    if (!fields_set(project, entity, field_definitions, settings, labels, error))
        return false;
    const cJSON *tile = NULL;
    FOR_EACH(field, member(entity, "fieldInstances")) {
        tile = !tile && is_set(field, "__tile") ? member(field, "__tile") : tile;
    }
    put(entity, "__tile", cJSON_Duplicate(tile ? tile : member(definition, "tileRect"), true));
    put(entity, "__smartColor",
        color_to_json(fields_color(project, entity, field_definitions, text_at(definition, "color"))));
    return true;
}

static bool refers_to(const cJSON *holder, const char *iid) {
    FOR_EACH(field, member(holder, "fieldInstances")) {
        const cJSON *value = member(field, "__value");
        if (text_is(value, "entityIid", iid) || find_text(value, "entityIid", iid))
            return true;
    }
    return false;
}

static bool is_referred_to(const cJSON *level, const char *iid) {
    FOR_EACH(layer, member(level, "layerInstances")) {
        FOR_EACH(entity, member(layer, "entityInstances")) {
            if (refers_to(entity, iid))
                return true;
        }
    }
    return refers_to(level, iid);
}

static void add_label(cJSON *labels, const cJSON *entity) {
    char label[128];
    int number = 0;
    do {
        snprintf(label, sizeof label, "%.100s%d", text_at(entity, "__identifier"), ++number);
        label[0] = (char)tolower((unsigned char)label[0]);
    } while (member(labels, label));
    put_copy(labels, label, entity, "iid");
}

cJSON *entities_label(const cJSON *level) {
    cJSON *labels = cJSON_CreateObject();
    FOR_EACH(layer, member(level, "layerInstances")) {
        FOR_EACH(entity, member(layer, "entityInstances")) {
            if (is_referred_to(level, text_at(entity, "iid")))
                add_label(labels, entity);
        }
    }
    return labels;
}

void entity_print(FILE *out, const cJSON *project, const cJSON *layer, const cJSON *entity, const cJSON *labels) {
    const cJSON *definition = definition_of(project, entity), *pixel = member(entity, "px");
    double grid_size = number_at(project_layer_definition(project, layer), "gridSize");
    for (const cJSON *label = labels->child; label; label = label->next) {
        if (text_is(entity, "iid", text_of(label)))
            fprintf(out, "%s: ", label->string);
    }
    fprintf(out, "%s %.8g,%.8g", text_at(entity, "__identifier"),
            number_of(cJSON_GetArrayItem(pixel, 0)) / grid_size - number_at(definition, "pivotX"),
            number_of(cJSON_GetArrayItem(pixel, 1)) / grid_size - number_at(definition, "pivotY"));
    if (int_at(entity, "width") != int_at(definition, "width") ||
        int_at(entity, "height") != int_at(definition, "height"))
        fprintf(out, " %.8gx%.8g", number_at(entity, "width") / grid_size, number_at(entity, "height") / grid_size);
    fields_print(out, entity, labels);
    fputc('\n', out);
}
