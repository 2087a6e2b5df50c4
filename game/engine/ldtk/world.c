// Finding levels, fields and tags.
#include "engine/ldtk/loader.h"

#include "engine/core/hash.h"

#include <ctype.h>
#include <strings.h>

// To be found by position, a level is filed in a grid whose squares are the first power of two as large as the level,
// under the square of its top left corner. A point is then in reach of four squares for each size in use.
typedef struct WorldIndex {
    Table by_key, by_name, by_folded_name, by_square;
    const Level **next_in_square; // for each level
    unsigned square_sizes;        // a bit for each
} WorldIndex;

static uint64_t world_folded_name(const char *name) {
    uint64_t hash = 0;
    for (; *name; name++) {
        int letter = tolower((unsigned char)*name);
        hash = hash_bytes(hash, &letter, sizeof letter);
    }
    return hash;
}

static uint64_t world_square(const Level *level, int size, int x, int y) {
    int square[] = {level->world_index, level->depth, size, floor_div(x, size), floor_div(y, size)};
    return hash_bytes(0, square, sizeof square);
}

static void world_file_by_position(WorldIndex *index, const Level *levels, const Level *level) {
    int size = 1;
    while (size < int_max(level->bounds.w, level->bounds.h))
        size *= 2;
    index->square_sizes |= (unsigned)size;
    uint64_t square = world_square(level, size, level->bounds.x, level->bounds.y);
    if (table_add(index->by_square, square, level))
        return;
    const Level *head = table_find(index->by_square, square);
    index->next_in_square[level - levels] = index->next_in_square[head - levels];
    index->next_in_square[head - levels] = level;
}

void world_build_index(World *world) {
    WorldIndex *index = ARENA_NEW(&world->memory, WorldIndex, 1);
    index->by_key = table_create(&world->memory, world->level_count);
    index->by_name = table_create(&world->memory, world->level_count);
    index->by_folded_name = table_create(&world->memory, world->level_count);
    index->by_square = table_create(&world->memory, world->level_count);
    index->next_in_square = ARENA_NEW(&world->memory, const Level *, world->level_count);
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        table_add(index->by_key, level->key, level);
        table_add(index->by_name, hash_text(0, level->name), level);
        table_add(index->by_folded_name, world_folded_name(level->name), level);
        world_file_by_position(index, world->levels, level);
    }
    world->index = index;
}

const Level *world_level(const World *world, uint32_t key) {
    return table_find(world->index->by_key, key);
}

const Level *world_level_named(const World *world, const char *name) {
    const Level *exact = table_find(world->index->by_name, hash_text(0, name));
    return exact ? exact : table_find(world->index->by_folded_name, world_folded_name(name));
}

const Level *world_level_at(const World *world, const Level *from, Point point) {
    if (rect_contains(from->bounds, point))
        return from;
    const WorldIndex *index = world->index;
    const Level *first = NULL;
    for (int size = 1; size <= WORLD_MAX_SIDE; size *= 2) {
        for (int i = 0; i < 4 && (index->square_sizes & (unsigned)size); i++) {
            uint64_t square = world_square(from, size, point.x - i % 2 * size, point.y - i / 2 * size);
            const Level *level = table_find(index->by_square, square);
            for (; level; level = index->next_in_square[level - world->levels])
                if (rect_contains(level->bounds, point) && (!first || level < first))
                    first = level;
        }
    }
    return first;
}

const Field *field_named(Fields fields, const char *name) {
    static const Field none = {0};
    for (int i = 0; i < fields.count; i++)
        if (strcasecmp(fields.items[i].name, name) == 0)
            return &fields.items[i];
    return &none;
}

bool entity_has_tag(const LevelEntity *entity, const char *tag) {
    for (int i = 0; i < entity->tag_count; i++)
        if (strcasecmp(entity->tags[i], tag) == 0)
            return true;
    return false;
}
