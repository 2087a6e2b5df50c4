// What the engine hands to a game's presentation hooks. It is good for one call only: keep no copy.
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "engine/game.h"
#include "engine/gfx/gfx.h"
#include "host/game_api.h"

enum { BLEND_ONE = 256 };

struct Engine {
    const Game *game;
    const HostApi *host;
    const World *world;
    Gfx *gfx; // NULL when running without GL

    const void *state, *previous; // after the last tick, and before it
    int blend;                    // how far this frame lies from `previous` to `state`, 0 to BLEND_ONE
    void *shell;

    const HostInput *input; // without what the developer tools took
    double seconds;         // since the last frame
    bool direct_play;       // a world, level or replay was named: no title screen, no saved progress
    bool replaying;
    bool level_was_started; // by a developer tool, on this frame

    struct Memory *memory; // the engine's own
};

// Puts another state in place of the running one, as for a new or a continued game. Recordings begin again from it.
void engine_begin(Engine *engine, const void *state);
// Shows a line over the game for a few seconds, and prints it on stderr.
void engine_notice(Engine *engine, const char *format, ...) PRINTF_LIKE(2);

#endif
