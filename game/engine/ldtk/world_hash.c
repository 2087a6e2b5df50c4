// The hash of what rules can see. It doesn't depend on the machine, the project's folder or how its JSON is laid out.
#include "engine/ldtk/loader.h"

#include "engine/core/hash.h"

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

static uint64_t hash_entity(uint64_t hash, const LevelEntity *entity) {
    hash = hash_rect(hash_text(hash, entity->type), entity->bounds);
    hash = HASH_NUMBERS(hash, entity->key, entity->pivot.x, entity->pivot.y);
    for (int i = 0; i < entity->tag_count; i++)
        hash = hash_text(hash, entity->tags[i]);
    return hash_fields(hash, entity->fields);
}

static uint64_t hash_grid(uint64_t hash, const Layer *layer) {
    hash = HASH_NUMBERS(hash, layer->grid_size, layer->columns, layer->rows, layer->offset.x, layer->offset.y);
    return hash_bytes(hash, layer->cells, sizeof *layer->cells * layer->columns * layer->rows);
}

static uint64_t hash_level(uint64_t hash, const Level *level) {
    hash = hash_rect(hash_text(hash, level->name), level->bounds);
    hash = hash_fields(HASH_NUMBERS(hash, level->key, level->world_index, level->depth), level->fields);
    if (level->collision) {
        hash = hash_grid(hash, level->collision);
        for (const GridValue *value = level->collision->values; value->value >= 0; value++)
            hash = HASH_NUMBERS(hash, value->kind);
    }
    for (int i = 0; i < level->entity_count; i++)
        hash = hash_entity(hash, &level->entities[i]);
    return hash;
}

uint64_t world_play_hash(const World *world) {
    uint64_t hash = 0;
    for (int i = 0; i < world->level_count; i++)
        hash = hash_level(hash, &world->levels[i]);
    return hash;
}
