// An attempt at one level: the real rules, watched for the mechanics that he uses. Every tick of the solver goes
// through here.
#ifndef TOOLS_HEADLESS_SOLVER_RUN_H
#define TOOLS_HEADLESS_SOLVER_RUN_H

#include "sim/sim.h"
#include "tools/headless/solver/containers.h"

// X(NAME, its name in a level's Teaches field, what a solution says about it)
#define MECHANICS(X) \
    X(STEP, "Step", "stands on a block") \
    X(DROP, "Drop", "drops") \
    X(PUSH, "Push", "pushes a block") \
    X(PULL, "Pull", "pulls a block") \
    X(PEPPER, "Pepper", "sniffs pepper") \
    X(FLAME, "Flame", "sniffs a flame") \
    X(FIRE, "Fire", "lights a brazier") \
    X(FLAME_HOME, "FlameHome", "lets the flame go home") \
    X(THROW, "Throw", "throws a block") \
    X(IDOL, "Idol", "feeds the idol") \
    X(GRATE, "Grate", "through a grate") \
    X(DUCT, "Duct", "through a duct") \
    X(RECOIL, "Recoil", "recoils") \
    X(GUST, "Gust", "rides his own gust") \
    X(PLATE, "Plate", "a block weights a plate") \
    X(LIFT, "Lift", "the lifts move") \
    X(NOSE, "Nose", "")

#define MECHANIC_ENUM(NAME, name, phrase) MECHANIC_##NAME,
typedef enum Mechanic { MECHANICS(MECHANIC_ENUM) MECHANIC_COUNT } Mechanic;

typedef uint32_t Mechanics;
#define USES(NAME) ((Mechanics)1 << MECHANIC_##NAME)

extern const char *const mechanic_names[MECHANIC_COUNT];

// The buttons held on each tick.
typedef LIST(Buttons) Script;

// All that the rules read of a GameState, as long as undo is never pressed.
typedef struct Moment {
    uint32_t words[offsetof(GameState, undo) / sizeof(uint32_t)];
} Moment;

typedef struct Run {
    const World *world;
    const Level *level;
    Mechanics used;
    Script *script; // records the ticks, unless NULL
    GameState state;
} Run;

Moment run_moment(const Run *run);
// Goes to a moment, with no mechanic used yet.
void run_resume(Run *run, const Moment *moment);
void run_tick(Run *run, Buttons held);

// The attempt is over when he has left the level, and won if that leads on: by its exit, or into a later level.
bool run_over(const Run *run);
bool run_won(const Run *run);
// The first entity of a kind, or NULL.
const Entity *run_entity(const Run *run, EntityKind kind);
// The tile that holds his feet.
Point run_cell(const Run *run);

#endif
