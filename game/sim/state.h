// The whole game as one plain struct. A table generated from this header describes every field, so it holds only
// integers, bools, enums, arrays and structs. A new field that takes its value from a range gets a line in fit.c.
//
// Positions are whole pixels from the level's top left corner, except in events. Speeds are in SUBPIXELS a tick.
// An age counts ticks from 0 and stops at AGE_LIMIT.
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "engine/core/buttons.h"
#include "engine/core/geometry.h"
#include "sim/entities/list.h"

enum {
    ENTITY_LIMIT = 32, // in one level; a set of entities is one bit for each in a uint32_t
    EVENT_LIMIT = 12,
    RELIC_LIMIT = 32,
    UNDO_LIMIT = 256,
    GLYPH_COUNT = 6,
    AGE_LIMIT = 3600,
    NO_ENTITY = -1,
};

typedef enum Button {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_NOSE = 1 << 5,
    BUTTON_UNDO = 1 << 6,
    BUTTON_RESTART = 1 << 7,
    BUTTON_SKIP = 1 << 8,
} Button;

typedef enum Action {
    ACTION_IDLE,
    ACTION_RUN,
    ACTION_JUMP,
    ACTION_FALL,
    ACTION_CLIMB,
    ACTION_LEAN, // against a block, about to push it
    // The rest play out without the controls.
    ACTION_PUSH,
    ACTION_SNIFF,  // the air moves at age SNIFF_WINDUP
    ACTION_SNEEZE, // the air moves at age SNEEZE_WINDUP, and pepper then turns this into a recoil
    ACTION_RECOIL,
    ACTION_TUMBLE, // straight down, after a recoil
    ACTION_HURT,
    ACTION_COUNT,
} Action;

typedef enum Nose { NOSE_EMPTY, NOSE_PEPPER, NOSE_FLAME, NOSE_COUNT } Nose;

typedef struct Player {
    int32_t x, y; // the top left corner of his box
    Point speed;
    Point remainder;
    Point moved;    // pixels, on this tick
    int32_t facing; // -1 or 1
    Action action;
    int32_t action_age;
    int32_t landing_age;
    int32_t coyote_ticks, buffer_ticks; // how many are left
    Nose nose;
    int32_t flame_home; // the brazier that the flame in his nose came from
    int32_t gust_duct;  // the duct that his sneeze will leave when the recoil ends
    int32_t lift;       // the lift that bears his weight, which it does until he stands on something else
    int32_t goal_x;     // where a push, a recoil or the step before a breath takes him
    bool grounded;
    bool can_cut_jump;
} Player;

#define ENTITY_KIND_ENUM(NAME, name) ENTITY_##NAME,
typedef enum EntityKind { ENTITY_KINDS(ENTITY_KIND_ENUM) ENTITY_KIND_COUNT } EntityKind;

// What the level says about an entity. Play never changes it.
typedef struct EntityPlan {
    uint32_t key;
    Rect home;
    int32_t setting;  // Brazier: 1 if it starts lit. Gate: 1 if inverted. Duct: the way it faces, -1 or 1.
                      // Lift: pixels down to its other stop, negative if that is above. Prompt: a set of Buttons.
    int32_t partner;  // the other Lift or Duct, or a Hole's Pepper
    uint32_t sources; // the plates and braziers that drive a Gate or an Idol
    int32_t glyph;    // a source's own, which what it drives shows too; -1 if it drives nothing
} EntityPlan;

typedef struct Entity {
    EntityKind kind;
    EntityPlan plan;
    Rect box;
    Point moved;    // pixels, on this tick
    Point speed;    // Block: x is whole pixels a tick. Lift: y is the pixels of its last step
    int32_t travel; // pixels that a block has yet to slide
    int32_t age;    // since `on` changed, a Pepper was sniffed or air left a Duct
    bool on;        // Plate pressed, Gate open, Brazier lit, Relic taken, Hole open, Idol fed
    bool solid;
} Entity;

typedef enum EventKind {
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_STEP,
    EVENT_CLIMB,
    EVENT_HURT,
    EVENT_RESPAWN,
    EVENT_PUSH,
    EVENT_SNIFF,
    EVENT_WINDUP, // a sneeze is coming
    EVENT_SNEEZE,
    EVENT_SNEEZE_FIRE,
    EVENT_AIR_IN, // these three: one straight stretch of air, `at` the end nearer the nose and `to` the farther
    EVENT_AIR_OUT,
    EVENT_AIR_FIRE,
    EVENT_INHALE_PEPPER,
    EVENT_INHALE_FLAME,
    EVENT_FLAME_HOME, // from `at` back `to` its brazier
    EVENT_BRAZIER_LIT,
    EVENT_BLOCK_SLIDE, // pulled or thrown
    EVENT_BLOCK_HIT,   // thrown into something
    EVENT_BLOCK_LAND,
    EVENT_PLATE_ON,
    EVENT_PLATE_OFF,
    EVENT_GATE_OPEN,
    EVENT_GATE_SHUT,
    EVENT_LIFT_START,
    EVENT_LIFT_STOP,
    EVENT_RELIC,
    EVENT_UNDO,
    EVENT_RESTART,
    EVENT_EXIT,
    EVENT_HOLE_OPEN,
    EVENT_IDOL_FED,
    EVENT_IDOL_INHALE,
    EVENT_IDOL_SNEEZE,
    EVENT_KIND_COUNT,
} EventKind;

// In world pixels. `at` is the middle of the bottom edge of whoever it happened to, and `to` the same unless noted.
typedef struct Event {
    EventKind kind;
    Point at, to;
} Event;

typedef enum Phase {
    PHASE_PLAY,
    PHASE_LEAVE,   // LEAVE_TICKS of going through the door, or skipping
    PHASE_TEMPTED, // he sniffs the pepper and sneezes himself down the hole, by his ordinary actions
    PHASE_FALL,    // FALL_TICKS of falling towards the next level; the view draws it
    PHASE_FINALE,  // FINALE_TICKS; the temple sneezes at FINALE_WINDUP, and the view draws his flight
    PHASE_ENDED,
    PHASE_COUNT,
} Phase;

// How he came into the level. The view fades in by this and the age of PHASE_PLAY.
typedef enum Arrival { ARRIVAL_START, ARRIVAL_WALK, ARRIVAL_DOOR, ARRIVAL_FALL, ARRIVAL_COUNT } Arrival;

typedef struct Camera {
    Point at; // the view's top left corner, without the slide
    Point remainder;
    Point moved; // pixels, on this tick, with the slide
    Point slide; // where the view was, from `at`, when he walked into this level
    int32_t slide_ticks;
} Camera;

// What the menus save, and put back after sim_start.
typedef struct Tally {
    uint32_t ticks, moves;
    int32_t relic_count;
    uint32_t relics[RELIC_LIMIT]; // the keys of the levels whose relic he carried out
} Tally;

// A settled puzzle: an undo entry and the solver's key. It has no padding, so its bytes can be compared and hashed.
typedef struct Puzzle {
    int32_t x, y;
    uint32_t on;
    uint8_t nose, climbing;
    int8_t flame_home, lift;
    int16_t dx[ENTITY_LIMIT], dy[ENTITY_LIMIT]; // each entity's pixels from home
} Puzzle;

typedef struct GameState {
    uint32_t tick;
    uint32_t level; // its key
    Phase phase;
    int32_t phase_age;
    Arrival arrival;
    Buttons held;
    bool ended;
    bool cut;     // things jumped on this tick: don't interpolate from the last
    bool busy;    // the puzzle is moving, and he waits for it
    bool in_move; // a puzzle move has begun and not yet settled
    bool footed;  // he has stood in this level, first at `entry`
    Point entry;
    Player player;
    Camera camera;
    int32_t entity_count;
    Entity entities[ENTITY_LIMIT]; // in the order of their kinds
    int32_t event_count;
    Event events[EVENT_LIMIT]; // what happened on this tick
    Tally tally;
    Puzzle safe; // the last moment at which he had firm footing and nothing moved
    int32_t undo_count, undo_next;
    Puzzle undo[UNDO_LIMIT]; // a ring; last, because only the undo button reads it
} GameState;

#endif
