// Any bytes as a replay. What parses is played in the game's own world, for a bounded time.
#include "engine/core/replay.h"
#include "sim/state.h"

#include <stdlib.h>

enum { MOST_STEPS = 200 };

static void play(const Replay *replay, const World *world) {
    static GameState state;
    Error error;
    if (!replay_start(replay, world, &state, &error))
        return;
    ReplayCursor cursor = {0};
    ReplayStatus status = REPLAY_TICK;
    for (int i = 0; i < MOST_STEPS && status != REPLAY_END; i++) {
        Buttons held;
        status = replay_next(replay, &cursor, world, &state, &held, &error);
        if (status == REPLAY_TICK)
            replay->game->tick(&state, world, held);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const World *world;
    Error error;
    world = world ? world : world_load("nosedive.ldtk", &error);
    if (!world)
        abort();
    Replay *replay = replay_parse(game_description(), "input.replay", (const char *)bytes, size, &error);
    if (replay) {
        play(replay, world);
        replay_free(replay);
    }
    return 0;
}
