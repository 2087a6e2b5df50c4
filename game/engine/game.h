// All that the engine knows about a game. A game fills in one of these and gets reloads, migration, fault recovery,
// replays, the timeline and the inspector. Hooks marked optional may be NULL.
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/core/buttons.h"
#include "engine/core/file.h"
#include "engine/ldtk/world.h"

typedef struct Engine Engine;

// What traces, replays and the developer tools read from a state. Positions are in world pixels.
typedef struct Probe {
    uint32_t level_key;
    Rect body;
    Point camera;
    bool grounded, ended;
} Probe;

// Something that the developer can see outlined and click on. `data` points at its part of the state.
typedef struct Collider {
    Rect bounds;
    const void *data;
} Collider;

// The player's wishes for one frame. The engine keeps each press until a tick has used it.
typedef struct Controls {
    Buttons held;
    uint8_t presses[BUTTON_LIMIT];
    bool paused;
    int speed_percent; // starts as 100
} Controls;

typedef struct Game {
    const char *world_path; // optional; an LDtk project, from the data folder
    const char *const *button_names;
    int button_count;

    // The rules: pure functions of the state and the world. The state is the game's `GameState`.
    void (*start)(void *state, const World *world, const Level *level); // a NULL level starts a new game
    void (*tick)(void *state, const World *world, Buttons held);
    Probe (*probe)(const void *state, const World *world);
    // Optional. Makes any state safe and valid for this world, and leaves a valid one as it is.
    void (*fit)(void *state, const World *world);
    bool (*check_world)(const World *world, Error *error);                               // optional
    int (*colliders)(const void *state, const World *world, Collider *found, int limit); // optional

    // The presentation. It may change the game's `Shell`, which starts zeroed, but not the state.
    void (*open)(Engine *engine);                       // optional; once, before the first frame
    void (*update)(Engine *engine, Controls *controls); // every frame, before its ticks
    void (*ticked)(Engine *engine);                     // optional; after each tick
    void (*draw)(Engine *engine);                       // between gfx_begin and gfx_end
    void (*draw_level)(Engine *engine, Point top_left); // optional; the state's level, for a still picture
} Game;

// Each game defines this.
const Game *game_description(void);

// The game's own world. The path is empty when it has none, and loading that gives a blank one.
Path game_world_path(const Game *game, const char *data_folder);
// Loads a world and lets the game check it.
World *game_load_world(const Game *game, const char *path, Error *error);
// Finds a level that a user named. The error lists the names that there are.
const Level *game_find_level(const World *world, const char *name, Error *error);
void game_fit_state(const Game *game, void *state, const World *world);
const Level *game_level(const Game *game, const void *state, const World *world);
uint64_t game_state_hash(const void *state);

#endif
