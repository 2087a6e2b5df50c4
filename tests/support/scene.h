// A world made from rows of text, and one game in it, for tests of the rules.
//
//     scene_start("P B a g\n"
//                 "#######\n", "a Plate; g Gate sources=a inverted=0");
//     scene_hold(40, BUTTON_RIGHT);
//     assert_true(scene_entity('a')->on);
//
// Cells are # solid, = platform, H ladder, % grate and ^ spikes. P is the start, and each B, p and R is a block, a
// pepper plant and a relic. Any other letter is one entity, as large as the box round all its cells, that the legend
// describes. References are letters; a capital refers into the first level. Rows may be ragged.
// In the legend, dx and dy move an entity by pixels.
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include "sim/sim.h"
#include "tests/support/support.h"

typedef struct SceneLevel {
    const char *name;
    const char *rows;
    const char *legend;
    Point at;   // in the world
    Point size; // in cells. If it is larger than the rows, they lie at the bottom left and the last one runs on
    int grid;   // 16 unless given
    Point offset;
    int depth;
    bool no_collision;
} SceneLevel;

typedef struct Scene {
    World *world;
    GameState state;
    int events[EVENT_KIND_COUNT]; // how many since the start
} Scene;

extern Scene scene;

// Replaces the world and leaves the state alone, as a reload does.
#define SCENE_LOAD(...) scene_load((SceneLevel[]){__VA_ARGS__}, COUNT_OF(((SceneLevel[]){__VA_ARGS__})))
void scene_load(const SceneLevel *levels, int count);
void scene_new_game(void);
// Loads one level, checks its wiring and starts a new game. It has four empty rows above those given.
void scene_start(const char *rows, const char *legend);
// Loads such a level in place of the last, and fits the state to it.
void scene_edit(const char *rows, const char *legend);

// Every tick checks that he is in no wall.
void scene_hold(int ticks, Buttons held);
// Lets go until all is at rest, or play in the level has ended.
void scene_settle(void);
// These three settle afterwards. A tap is one tick long.
void scene_tap(Buttons buttons);
void scene_walk_to(int column);
void scene_push(Buttons direction);

// The first entity with that letter.
Entity *scene_entity(char letter);
// Columns count from 0 at the left. Heights count the cells between his feet, or a box, and the level's bottom edge.
#define assert_stands(column, height) \
    (assert_int_equal(scene_column(), column), assert_int_equal(scene_altitude(), (height)*TILE_SIZE))
int scene_column(void);
int scene_altitude(void);
bool scene_block_at(int column, int height);
const char *scene_level_name(void);

#endif
