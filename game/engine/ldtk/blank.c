#include "engine/ldtk/blank.h"

#include "engine/ldtk/loader.h"

World *world_blank(void) {
    Arena memory = {0};
    World *world = ARENA_NEW(&memory, World, 1);
    Level *level = ARENA_NEW(&memory, Level, 1);
    const char *name = arena_string(&memory, "Blank"), *nothing = arena_string(&memory, "");
    *level = (Level){.name = name, .iid = nothing, .key = 1, .bounds = {0, 0, VIEW_WIDTH, VIEW_HEIGHT}};
    *world = (World){.path = nothing, .levels = level, .level_count = 1, .first_level = level, .memory = memory};
    world_build_index(world);
    return world;
}
