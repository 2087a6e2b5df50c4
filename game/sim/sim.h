// The rules: a pure function of the state, the world and the buttons held. No GL, files, clock, heap or floats.
//
//     sim_start(&state, world, NULL);
//     for (;;) sim_tick(&state, world, held);
//
// Every function but sim_start and sim_fit needs a state that one of those two has made for this world.
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "engine/ldtk/world.h"
#include "sim/state.h"
#include "sim/tuning.h"

// The names of the Button bits, lowest first.
enum { BUTTON_COUNT = 9 };
extern const char *const sim_button_names[BUTTON_COUNT];

// Overwrites the whole state. With no level it is a new game.
void sim_start(GameState *state, const World *world, const Level *level);
void sim_tick(GameState *state, const World *world, Buttons held);

// Makes any bytes a valid state for this world, and leaves a valid state exactly as it is. Call it after a world
// reload, a migration or an edit. The wanderer stays where he is, or moves to the nearest free spot. Unchanged
// entities keep their state, changed and new ones respawn. If the level is gone, the first one starts.
void sim_fit(GameState *state, const World *world);

// Reports the first miswired or misplaced entity, by level and position. The rules are safe to run all the same.
bool sim_check_world(const World *world, Error *error);

// These three are in world pixels.
Rect sim_player_box(const GameState *state, const World *world);
Rect sim_entity_box(const GameState *state, const World *world, const Entity *entity);
Point sim_camera(const GameState *state, const World *world);

// Whether his box overlaps a wall, a grate or a solid entity, which it never should.
bool sim_player_stuck(const GameState *state, const World *world);
// Whether every source of a Gate or an Idol is on.
bool sim_powered(const GameState *state, const Entity *entity);
bool sim_has_relic(const Tally *tally, uint32_t level_key);
bool sim_level_has_relic(const Level *level);

enum { AIR_LEG_LIMIT = 4 };

typedef struct AirLeg {
    Point from, to;
} AirLeg;

// One straight leg from his nose, and one more from each duct that the air leaves.
typedef struct AirPath {
    AirLeg legs[AIR_LEG_LIMIT];
    int leg_count;
    int target; // the entity that it meets, or NO_ENTITY
} AirPath;

// Where the nose button would send air now, in world pixels. It has no legs while he can't use his nose.
AirPath sim_air_path(const GameState *state, const World *world);

// Nothing more will happen until a button is pressed: he stands or hangs still, and so does the puzzle.
bool sim_at_rest(const GameState *state);
// The puzzle with him in the middle of his cell and the blocks in reading order, so that equal puzzles have equal
// bytes. A search may copy just the part of the state before `undo`, as long as it never presses undo.
Puzzle sim_puzzle(const GameState *state, const World *world);

#endif
