// `check`: loads a world and its images, and prints what the game understood, as JSON.
#include "tools/headless/commands.h"

#include "engine/core/hash.h"
#include "engine/gfx/bitmap.h"
#include "engine/ldtk/table.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

static bool check_image(Table loaded, const char *path, Error *error) {
    Bitmap bitmap;
    if (!table_add(loaded, hash_text(0, path), path))
        return true;
    if (!bitmap_load(&bitmap, path, error))
        return false;
    bitmap_free(&bitmap);
    return true;
}

static bool check_images(const World *world, Error *error) {
    Arena scratch = {0};
    Table loaded = table_create(&scratch, world->tileset_count + world->level_count);
    bool good = true;
    for (int i = 0; good && i < world->tileset_count; i++) {
        const Tileset *tileset = &world->tilesets[i];
        if (tileset->used && tileset->image_path)
            good = check_image(loaded, tileset->image_path, error) ||
                   error_within(error, "%s: %s: tileset %s", world->path, tileset->first_use, tileset->name);
    }
    for (int i = 0; good && i < world->level_count; i++) {
        const Level *level = &world->levels[i];
        if (level->background.image_path)
            good = check_image(loaded, level->background.image_path, error) ||
                   error_within(error, "%s: level %s: background", world->path, level->name);
    }
    arena_release(&scratch);
    return good;
}

static void add_rect(cJSON *object, Rect rect, const char *width_key, const char *height_key) {
    cJSON_AddNumberToObject(object, "x", rect.x);
    cJSON_AddNumberToObject(object, "y", rect.y);
    cJSON_AddNumberToObject(object, width_key, rect.w);
    cJSON_AddNumberToObject(object, height_key, rect.h);
}

static cJSON *describe_fields(Fields fields);

// Values are spelled as LDtk spells them.
static cJSON *describe_value(const Field *field) {
    cJSON *json;
    switch (field->type) {
    case FIELD_INT:
    case FIELD_FLOAT:
        return cJSON_CreateNumber(field->number);
    case FIELD_BOOL:
        return cJSON_CreateBool(field->integer);
    case FIELD_STRING:
    case FIELD_PATH:
    case FIELD_COLOR:
    case FIELD_ENUM:
        return cJSON_CreateString(field->text);
    case FIELD_POINT:
        json = cJSON_CreateObject();
        cJSON_AddNumberToObject(json, "cx", field->cell.x);
        cJSON_AddNumberToObject(json, "cy", field->cell.y);
        return json;
    case FIELD_TILE:
        json = cJSON_CreateObject();
        cJSON_AddNumberToObject(json, "tilesetUid", field->tile.tileset->uid);
        add_rect(json, field->tile.source, "w", "h");
        return json;
    case FIELD_REFERENCE:
        return describe_fields(field->address);
    case FIELD_ARRAY:
        json = cJSON_CreateArray();
        for (int i = 0; i < field->item_count; i++)
            cJSON_AddItemToArray(json, describe_value(&field->items[i]));
        return json;
    case FIELD_NULL:
        break;
    }
    return cJSON_CreateNull();
}

static cJSON *describe_fields(Fields fields) {
    cJSON *json = cJSON_CreateObject();
    for (int i = 0; i < fields.count; i++)
        cJSON_AddItemToObject(json, fields.items[i].name, describe_value(&fields.items[i]));
    return json;
}

static cJSON *describe_entity(const LevelEntity *entity) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "type", entity->type);
    cJSON_AddStringToObject(json, "iid", entity->iid);
    add_rect(json, entity->bounds, "width", "height");
    cJSON_AddItemToObject(json, "fields", describe_fields(entity->fields));
    return json;
}

static cJSON *describe_name(const char *name) {
    return name ? cJSON_CreateString(name) : cJSON_CreateNull();
}

static cJSON *describe_level(const Level *level) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", level->name);
    add_rect(json, level->bounds, "width", "height");
    cJSON_AddNumberToObject(json, "world", level->world_index);
    cJSON_AddNumberToObject(json, "depth", level->depth);
    cJSON_AddItemToObject(json, "collision", describe_name(level->collision ? level->collision->name : NULL));
    cJSON_AddItemToObject(json, "start", describe_name(level->start ? level->start->type : NULL));
    cJSON_AddItemToObject(json, "fields", describe_fields(level->fields));
    cJSON *entities = cJSON_AddArrayToObject(json, "entities");
    for (int i = 0; i < level->entity_count; i++)
        cJSON_AddItemToArray(entities, describe_entity(&level->entities[i]));
    return json;
}

static void print_world(const World *world) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "first_level", world->first_level->name);
    cJSON *levels = cJSON_AddArrayToObject(json, "levels");
    for (int i = 0; i < world->level_count; i++)
        cJSON_AddItemToArray(levels, describe_level(&world->levels[i]));
    char *text = cJSON_Print(json);
    puts(text);
    free(text);
    cJSON_Delete(json);
}

int command_check(int count, char **words) {
    if (command_line_parse(count, words, (Option[]){{0}}) != 1)
        return wrong_call("check takes one world");
    Error error;
    World *world = headless_world(words[0], &error);
    bool good = world && check_images(world, &error);
    if (good)
        print_world(world);
    world_free(world);
    return good ? EXIT_SUCCESS : bad_input(&error);
}
