// Gives levels and entities their keys, and points references at their entities.
#include "engine/ldtk/loader.h"

#include "engine/core/hash.h"

typedef struct Linker {
    Table keys, entities_by_iid;
    uint64_t key_count;
} Linker;

// Projects made by scripts may repeat an iid, and 32 bits may collide, so a taken key is drawn again.
static uint32_t link_unique_key(Linker *linker, uint64_t hash) {
    linker->key_count++;
    while ((uint32_t)hash == 0 || !table_add(linker->keys, (uint32_t)hash, linker))
        hash = hash_bytes(hash, &linker->key_count, sizeof linker->key_count);
    return (uint32_t)hash;
}

// Before LDtk 1.0 there are no iids, so a name or a place in the list has to do.
static void link_keys(Linker *linker, Level *level) {
    level->key = link_unique_key(linker, hash_text(0, *level->iid ? level->iid : level->name));
    for (int i = 0; i < level->entity_count; i++) {
        LevelEntity *entity = (LevelEntity *)&level->entities[i];
        uint64_t hash = *entity->iid ? hash_text(0, entity->iid) : hash_bytes(level->key, &i, sizeof i);
        entity->key = link_unique_key(linker, hash);
        table_add(linker->entities_by_iid, hash, entity);
    }
}

static void link_references(const Linker *linker, Fields fields) {
    for (int i = 0; i < fields.count; i++) {
        Field *field = (Field *)&fields.items[i];
        if (field->type == FIELD_REFERENCE)
            field->target = table_find(linker->entities_by_iid, hash_text(0, field->text));
        link_references(linker, (Fields){field->items, field->item_count});
    }
}

void world_link(World *world, Arena *scratch) {
    int entity_count = 0;
    for (int i = 0; i < world->level_count; i++)
        entity_count += world->levels[i].entity_count;
    Linker linker = {.keys = table_create(scratch, world->level_count + entity_count)};
    linker.entities_by_iid = table_create(scratch, entity_count);
    for (int i = 0; i < world->level_count; i++)
        link_keys(&linker, (Level *)&world->levels[i]);
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        link_references(&linker, level->fields);
        for (int i = 0; i < level->entity_count; i++)
            link_references(&linker, level->entities[i].fields);
    }
}
