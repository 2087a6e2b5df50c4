// What stops a box, and how far it can go. All in level pixels.
//
// The wanderer's surroundings reach into neighbouring levels. Where there is none, the sides and the top are walls and
// the bottom is open. Entities never leave their level, and he is solid to them. `self` is NULL for him.
#ifndef SIM_PHYSICS_H
#define SIM_PHYSICS_H

#include "sim/context.h"

typedef enum Touch {
    TOUCH_SOLID = 1 << CELL_SOLID,
    TOUCH_PLATFORM = 1 << CELL_PLATFORM,
    TOUCH_LADDER = 1 << CELL_LADDER,
    TOUCH_GRATE = 1 << CELL_GRATE,
    TOUCH_HAZARD = 1 << CELL_HAZARD,        // only the lower half of the cell counts
    TOUCH_PLATFORM_TOP = TOUCH_HAZARD << 1, // the box's first row of pixels is a platform's
    TOUCH_WALL = TOUCH_SOLID | TOUCH_GRATE,
} Touch;

// The Touch bits of the cells that a box overlaps.
unsigned physics_cells(const Sim *sim, Rect box);
// The set of solid entities that it overlaps.
uint32_t physics_solids(const Sim *sim, Rect box);

bool physics_inside(const Level *level, Rect box);
bool physics_blocked(const Sim *sim, Rect box, const Entity *self);
// Whether it rests on a one-way platform or the top of a ladder.
bool physics_on_ledge(const Sim *sim, Rect box);
bool physics_supported(const Sim *sim, Rect box, const Entity *self);

// The part of a move that it can make, in signed pixels. Ledges stop a move down.
int physics_reach_x(const Sim *sim, Rect box, int dx, const Entity *self);
int physics_reach_y(const Sim *sim, Rect box, int dy, const Entity *self);

// Adds a speed to the carried remainder, and takes out the whole pixels.
int physics_pixels(int32_t *remainder, int speed);
// The x at which his box is in the middle of the puzzle's cell that holds `x`.
int physics_cell_stance(const Sim *sim, int x);

#endif
