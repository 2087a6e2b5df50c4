// The fields of entities and levels.
#include "engine/ldtk/loader.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static FieldType field_type_named(const char *name) {
    static const struct {
        const char *prefix;
        FieldType type;
    } types[] = {
        {"Int", FIELD_INT},           {"Float", FIELD_FLOAT},   {"Bool", FIELD_BOOL},   {"String", FIELD_STRING},
        {"Multilines", FIELD_STRING}, {"FilePath", FIELD_PATH}, {"Color", FIELD_COLOR}, {"LocalEnum.", FIELD_ENUM},
        {"ExternEnum.", FIELD_ENUM},  {"Point", FIELD_POINT},   {"Tile", FIELD_TILE},   {"EntityRef", FIELD_REFERENCE},
    };
    for (int i = 0; i < COUNT_OF(types); i++)
        if (strncmp(name, types[i].prefix, strlen(types[i].prefix)) == 0)
            return types[i].type;
    return FIELD_NULL;
}

// The editor's writer turns a text such as "2.5f" into the number 2.5.
static const char *ldtk_field_text(Loader *loader, const cJSON *json) {
    if (!cJSON_IsNumber(json))
        return ldtk_name(loader, json, NULL);
    char text[32];
    snprintf(text, sizeof text, "%.15gf", json->valuedouble);
    return arena_string(loader->memory, text);
}

static void ldtk_reference(Loader *loader, const cJSON *json, Field *field) {
    static const char *const keys[] = {"entityIid", "layerIid", "levelIid", "worldIid"};
    Field *parts = ARENA_NEW(loader->memory, Field, COUNT_OF(keys));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        parts[i].name = arena_string(loader->memory, keys[i]);
        parts[i].type = FIELD_STRING;
        parts[i].text = arena_string(loader->memory, ldtk_text_or(loader, json, keys[i], "?"));
    }
    field->address = (Fields){parts, COUNT_OF(keys)};
    field->text = parts[0].text;
}

static void ldtk_field_value(Loader *loader, const cJSON *json, FieldType type, Field *field) {
    field->type = ldtk_member(json, NULL) ? type : FIELD_NULL;
    switch (field->type) {
    case FIELD_INT: // the editor's may pass 32 bits
        field->number = ldtk_number(loader, json, NULL, -DBL_MAX, DBL_MAX);
        field->integer = (int)fmax(INT32_MIN, fmin(field->number, INT32_MAX));
        if (field->number != floor(field->number))
            LDTK_FAIL(loader, "the value must be a whole number, but is %g", field->number);
        break;
    case FIELD_FLOAT:
        field->number = ldtk_number(loader, json, NULL, -DBL_MAX, DBL_MAX);
        break;
    case FIELD_BOOL:
        field->integer = ldtk_bool_or(loader, json, NULL, false);
        break;
    case FIELD_COLOR:
        field->integer = (int)ldtk_color(loader, json, NULL);
        field->text = ldtk_name(loader, json, NULL);
        break;
    case FIELD_STRING:
        field->text = ldtk_field_text(loader, json);
        break;
    case FIELD_PATH:
    case FIELD_ENUM:
        field->text = ldtk_name(loader, json, NULL);
        break;
    case FIELD_POINT:
        field->cell.x = ldtk_int(loader, json, "cx", -WORLD_MAX_SIDE, WORLD_MAX_SIDE);
        field->cell.y = ldtk_int(loader, json, "cy", -WORLD_MAX_SIDE, WORLD_MAX_SIDE);
        break;
    case FIELD_TILE:
        field->tile = ldtk_tile_rect(loader, ldtk_object(loader, json, NULL));
        field->type = field->tile.tileset ? FIELD_TILE : FIELD_NULL;
        break;
    case FIELD_REFERENCE:
        ldtk_reference(loader, ldtk_object(loader, json, NULL), field);
        break;
    case FIELD_NULL:
    case FIELD_ARRAY:
        break;
    }
}

static void ldtk_field_array(Loader *loader, const cJSON *list, FieldType type, Field *field) {
    Field *items = ARENA_NEW(loader->memory, Field, cJSON_GetArraySize(list));
    field->type = list ? FIELD_ARRAY : FIELD_NULL;
    field->items = items;
    const cJSON *json;
    cJSON_ArrayForEach(json, list) {
        items[field->item_count].name = field->name;
        ldtk_field_value(loader, json, type, &items[field->item_count++]);
    }
}

Fields ldtk_fields(Loader *loader, const cJSON *owner) {
    static const char array[] = "Array<";
    const cJSON *list = ldtk_objects(loader, owner, "fieldInstances"), *json;
    Field *fields = ARENA_NEW(loader->memory, Field, cJSON_GetArraySize(list));
    int count = 0;
    cJSON_ArrayForEach(json, list) {
        if (loader->failed)
            break;
        Field *field = &fields[count++];
        field->name = ldtk_name(loader, json, "__identifier");
        const char *type = ldtk_text(loader, json, "__type");
        if (strncmp(type, array, strlen(array)) == 0)
            ldtk_field_array(loader, ldtk_list(loader, json, "__value"), field_type_named(type + strlen(array)), field);
        else
            ldtk_field_value(loader, ldtk_member(json, "__value"), field_type_named(type), field);
        ldtk_blame(loader, "field", field->name);
    }
    return (Fields){fields, count};
}
