// Any bytes as an LDtk project. What loads is also played for a moment.
#include "engine/ldtk/world.h"
#include "sim/sim.h"

#include <stdio.h>
#include <stdlib.h>

static void play(const World *world, const Level *level) {
    static GameState state;
    sim_start(&state, world, level);
    for (int tick = 0; tick < 16; tick++)
        sim_tick(&state, world, (Buttons)(world->play_hash >> tick / 4 * BUTTON_COUNT) % (1 << BUTTON_COUNT));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FILE *file = fopen("input.ldtk", "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
    Error error;
    World *world = world_load("input.ldtk", &error);
    if (!world)
        return 0;
    sim_check_world(world, &error);
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        if (world_level(world, level->key) != level || !world_level_named(world, level->name))
            abort();
        play(world, level);
    }
    world_free(world);
    return 0;
}
