// What the parts of the view share while they draw one frame. Unless noted, they draw in world pixels.
#ifndef VIEW_SHOT_H
#define VIEW_SHOT_H

#include "engine/gfx/sprite.h"
#include "sim/sim.h"
#include "view/view.h"

#define SHEET_WANDERER "assets/sprites/wanderer.json"
#define SHEET_THINGS "assets/sprites/things.json"
#define SHEET_EFFECTS "assets/sprites/effects.json"
#define SHEET_SCENES "assets/sprites/scenes.json"
#define SHEET_INTERFACE "assets/sprites/interface.json"

#define COLOR_INK 0x0c0a16ffu

enum { SCALE_ONE = 256 };

typedef struct Shot {
    Gfx *gfx;
    const World *world;
    const Level *level;
    const GameState *state;
    const ViewState *view;
    const ViewOptions *options;
    int blend;
    int clock; // ticks, for what is always in motion
    Point camera;
    Point feet; // the middle of the bottom edge of his box
} Shot;

// The value of a level's Look field, or NULL in a project that has none.
const char *shot_look(const Level *level);
bool shot_outdoors(const Level *level);
// The Shot clock for a tick. It starts again every few hours, so that sums with it stay small.
int shot_clock(uint32_t tick);
// Something close to a sine.
int shot_wave(int phase, int period, int amplitude);
// A number from 0 to below `limit`, always the same for the same seed.
int shot_noise(uint32_t seed, int limit);
// White, `part` of `whole` opaque.
Color shot_fade(int part, int whole);

void shot_draw(Gfx *gfx, const char *sheet, const char *animation, int age, Point at);
void shot_draw_scaled(Gfx *gfx, Sprite sprite, Point at, int scale, Color tint, unsigned flags);
// Covers an area with copies of a sprite, one of which has its corner at `phase`.
void shot_fill(Gfx *gfx, Sprite sprite, Rect area, Point phase);

static inline Point shot_foot(Rect box) {
    return (Point){box.x + box.w / 2, box.y + box.h};
}

static inline Point shot_moved(Point point, int dx, int dy) {
    return (Point){point.x + dx, point.y + dy};
}

#endif
