// A world's two hashes. Neither depends on the machine, on the project's folder or on how its JSON is laid out.
#include "engine/ldtk/loader.h"

#include "engine/core/hash.h"

#include <string.h>

#define HASH_NUMBERS(hash, ...) hash_bytes(hash, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}))

static uint64_t hash_rect(uint64_t hash, Rect rect) {
    return hash_bytes(hash, &rect, sizeof rect);
}

static uint64_t hash_tile_rect(uint64_t hash, TileRect tile) {
    return hash_rect(HASH_NUMBERS(hash, tile.tileset ? tile.tileset->uid : -1), tile.source);
}

static uint64_t hash_fields(uint64_t hash, Fields fields) {
    for (int i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        hash = hash_text(hash_text(hash, field->name), field->text ? field->text : "");
        hash = HASH_NUMBERS(hash, field->type, field->integer, field->number, field->cell.x, field->cell.y,
                            field->item_count);
        hash = hash_fields(hash_tile_rect(hash, field->tile), (Fields){field->items, field->item_count});
    }
    return hash;
}

static uint64_t hash_entity_play(uint64_t hash, const LevelEntity *entity) {
    hash = hash_rect(hash_text(hash, entity->type), entity->bounds);
    hash = HASH_NUMBERS(hash, entity->key, entity->pivot.x, entity->pivot.y);
    for (int i = 0; i < entity->tag_count; i++)
        hash = hash_text(hash, entity->tags[i]);
    return hash_fields(hash, entity->fields);
}

static uint64_t hash_grid(uint64_t hash, const Layer *layer) {
    hash = HASH_NUMBERS(hash, layer->grid_size, layer->columns, layer->rows, layer->offset.x, layer->offset.y);
    return layer->cells ? hash_bytes(hash, layer->cells, sizeof *layer->cells * layer->columns * layer->rows) : hash;
}

static uint64_t hash_level_play(uint64_t hash, const Level *level) {
    hash = hash_rect(hash_text(hash, level->name), level->bounds);
    hash = hash_fields(HASH_NUMBERS(hash, level->key, level->world_index, level->depth), level->fields);
    if (level->collision) {
        hash = hash_grid(hash, level->collision);
        for (const GridValue *value = level->collision->values; value->value >= 0; value++)
            hash = HASH_NUMBERS(hash, value->kind);
    }
    for (int i = 0; i < level->entity_count; i++)
        hash = hash_entity_play(hash, &level->entities[i]);
    return hash;
}

static uint64_t hash_layer_look(uint64_t hash, const Layer *layer) {
    hash = hash_grid(hash_text(hash, layer->name), layer);
    hash = HASH_NUMBERS(hash, layer->visible, layer->opacity, layer->parallax_x, layer->parallax_y,
                        layer->parallax_scaling, layer->parallax_area.x, layer->parallax_area.y,
                        layer->tileset ? layer->tileset->uid : -1, layer->entity_count);
    for (const GridValue *value = layer->values; value && value->value >= 0; value++)
        hash = HASH_NUMBERS(hash, value->value, value->color);
    for (int i = 0; i < layer->entity_count; i++) {
        const LevelEntity *entity = &layer->entities[i];
        hash = hash_rect(hash_tile_rect(hash, entity->tile), entity->tile_bounds);
        hash = hash_bytes(hash, entity->tile_borders, sizeof entity->tile_borders);
        hash = HASH_NUMBERS(hash, entity->tile_repeats, entity->tile_alpha);
    }
    return layer->tiles ? hash_bytes(hash, layer->tiles, sizeof *layer->tiles * layer->tile_count) : hash;
}

static uint64_t hash_image_path(uint64_t hash, const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (path && strncmp(path, folder, length) == 0 && path[length] == '/')
        path += length + 1;
    return hash_text(hash, path ? path : "");
}

static uint64_t hash_level_look(uint64_t hash, const Level *level, const char *folder) {
    const LevelBackground *image = &level->background;
    hash = hash_bytes(hash_image_path(hash, image->image_path, folder), image->crop, sizeof image->crop);
    hash = HASH_NUMBERS(hash, level->color, image->x, image->y, image->scale_x, image->scale_y, image->repeats);
    for (int i = 0; i < level->layer_count; i++)
        hash = hash_layer_look(hash, &level->layers[i]);
    return hash;
}

void world_compute_hashes(World *world) {
    Path folder = path_folder(world->path);
    uint64_t play = 0, look = 0;
    for (const Tileset *tileset = world->tilesets; tileset < world->tilesets + world->tileset_count; tileset++) {
        look = hash_image_path(hash_text(look, tileset->name), tileset->image_path, folder.text);
        look = HASH_NUMBERS(look, tileset->uid, tileset->tile_size);
    }
    for (int i = 0; i < world->level_count; i++) {
        play = hash_level_play(play, &world->levels[i]);
        look = hash_level_look(look, &world->levels[i], folder.text);
    }
    world->play_hash = play;
    world->content_hash = hash_bytes(play, &look, sizeof look);
}
