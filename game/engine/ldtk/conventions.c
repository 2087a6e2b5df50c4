// How a project that was never made for this game is played: what its names are taken to mean.
#include "engine/ldtk/loader.h"

#include <string.h>
#include <strings.h>

static bool convention_name_holds(const char *name, const char *word) {
    for (size_t length = strlen(word); *name; name++)
        if (strncasecmp(name, word, length) == 0)
            return true;
    return false;
}

CellKind cell_kind_named(const char *name) {
    static const struct {
        const char *word;
        CellKind kind;
    } kinds[] = {
        {"ladder", CELL_LADDER}, {"platform", CELL_PLATFORM}, {"grate", CELL_GRATE}, {"spike", CELL_HAZARD},
        {"lava", CELL_HAZARD},   {"water", CELL_EMPTY},       {"bg", CELL_EMPTY},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (convention_name_holds(name, kinds[i].word))
            return kinds[i].kind;
    return CELL_SOLID;
}

static const Layer *convention_collision(const Level *level) {
    const Layer *topmost = NULL;
    for (int i = level->layer_count - 1; i >= 0; i--) {
        const Layer *layer = &level->layers[i];
        if (!layer->cells)
            continue;
        if (convention_name_holds(layer->name, "colli") || convention_name_holds(layer->name, "solid"))
            return layer;
        topmost = topmost ? topmost : layer;
    }
    return topmost;
}

// "Spawn" comes last because some projects spawn their enemies with it.
static const LevelEntity *convention_start(const Level *level) {
    static const char *const types[] = {"Player", "PlayerStart", "Spawn"};
    for (int type = 0; type < COUNT_OF(types); type++)
        for (int i = 0; i < level->entity_count; i++)
            if (strcasecmp(level->entities[i].type, types[type]) == 0)
                return &level->entities[i];
    return NULL;
}

void world_apply_conventions(World *world) {
    world->first_level = world->levels;
    for (int i = world->level_count - 1; i >= 0; i--) {
        Level *level = (Level *)&world->levels[i];
        level->collision = convention_collision(level);
        level->start = convention_start(level);
        if (level->start) {
            ((LevelEntity *)level->start)->is_start = true;
            world->first_level = level;
        }
    }
}
