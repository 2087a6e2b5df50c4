#include "sim/physics.h"

static unsigned physics_layer_cells(const Layer *layer, Rect box) {
    int size = layer->grid_size;
    int left = box.x - layer->offset.x, top = box.y - layer->offset.y;
    int right = left + box.w - 1, bottom = top + box.h - 1;
    if (right < 0 || bottom < 0)
        return 0;
    int first_column = int_max(left, 0) / size, last_column = int_min(right / size, layer->columns - 1);
    int first_row = int_max(top, 0) / size, last_row = int_min(bottom / size, layer->rows - 1);

    unsigned touched = 0;
    for (int row = first_row; row <= last_row; row++) {
        unsigned kinds = 0;
        for (int column = first_column; column <= last_column; column++)
            kinds |= 1u << layer->values[layer->cells[row * layer->columns + column]].kind;
        if (bottom < row * size + size / 2)
            kinds &= ~(unsigned)TOUCH_HAZARD;
        if (kinds & TOUCH_PLATFORM && top == row * size)
            kinds |= TOUCH_PLATFORM_TOP;
        touched |= kinds;
    }
    return touched;
}

bool physics_inside(const Level *level, Rect box) {
    return box.x >= 0 && box.y >= 0 && box.x + box.w <= level->bounds.w && box.y + box.h <= level->bounds.h;
}

// A layer's last cells may stick out of its level, where they don't count.
static unsigned physics_clipped_cells(const Level *level, Rect box) {
    int left = int_max(box.x, 0), right = int_min(box.x + box.w, level->bounds.w);
    int top = int_max(box.y, 0), bottom = int_min(box.y + box.h, level->bounds.h);
    if (!level->collision || left >= right || top >= bottom)
        return 0;
    return physics_layer_cells(level->collision, (Rect){left, top, right - left, bottom - top});
}

static unsigned physics_beyond(const Sim *sim, Rect box, Point corner) {
    const Level *level = sim->level;
    bool below = corner.y >= level->bounds.h;
    if (below && !level->collision)
        return TOUCH_SOLID;
    const Level *other = world_level_at(sim->world, level, point_in_world(level, corner));
    if (other)
        return physics_clipped_cells(
            other, rect_moved(box, level->bounds.x - other->bounds.x, level->bounds.y - other->bounds.y));
    return below && corner.x >= 0 && corner.x < level->bounds.w ? 0 : TOUCH_SOLID;
}

unsigned physics_cells(const Sim *sim, Rect box) {
    const Level *level = sim->level;
    if (physics_inside(level, box))
        return level->collision ? physics_layer_cells(level->collision, box) : 0;

    unsigned touched = physics_clipped_cells(level, box);
    for (int i = 0; i < 4; i++) {
        Point corner = {box.x + i % 2 * (box.w - 1), box.y + i / 2 * (box.h - 1)};
        if (!rect_contains(level_area(level), corner))
            touched |= physics_beyond(sim, box, corner);
    }
    return touched;
}

uint32_t physics_solids(const Sim *sim, Rect box) {
    uint32_t found = 0;
    for (int i = 0; i < sim->state->entity_count; i++) {
        const Entity *entity = &sim->state->entities[i];
        if (entity->solid && rect_overlaps(entity->box, box))
            found |= 1u << i;
    }
    return found;
}

// Whether anything but a cell is in the way.
static bool physics_crowded(const Sim *sim, Rect box, const Entity *self) {
    if (!self)
        return physics_solids(sim, box) != 0;
    return !physics_inside(sim->level, box) || rect_overlaps(box, body_of(sim->player)) ||
           physics_solids(sim, box) & ~entity_bit(sim, self);
}

bool physics_blocked(const Sim *sim, Rect box, const Entity *self) {
    return physics_cells(sim, box) & TOUCH_WALL || physics_crowded(sim, box, self);
}

static Rect physics_under(Rect box) {
    return (Rect){box.x, box.y + box.h, box.w, 1};
}

static bool physics_is_ledge(const Sim *sim, Rect row, unsigned touched) {
    return touched & TOUCH_PLATFORM_TOP ||
           (touched & TOUCH_LADDER && !(physics_cells(sim, rect_moved(row, 0, -1)) & TOUCH_LADDER));
}

bool physics_on_ledge(const Sim *sim, Rect box) {
    Rect under = physics_under(box);
    return physics_is_ledge(sim, under, physics_cells(sim, under));
}

bool physics_supported(const Sim *sim, Rect box, const Entity *self) {
    Rect under = physics_under(box);
    unsigned touched = physics_cells(sim, under);
    return touched & TOUCH_WALL || physics_is_ledge(sim, under, touched) || physics_crowded(sim, under, self);
}

// Most moves meet nothing, which one look at the strip ahead shows. The others go pixel by pixel.
static bool physics_strip_is_clear(const Sim *sim, Rect strip, unsigned stops, const Entity *self) {
    return physics_inside(sim->level, strip) && !(physics_cells(sim, strip) & stops) &&
           !physics_crowded(sim, strip, self);
}

int physics_reach_x(const Sim *sim, Rect box, int dx, const Entity *self) {
    Rect strip = {dx < 0 ? box.x + dx : box.x + box.w, box.y, int_abs(dx), box.h};
    if (dx == 0 || physics_strip_is_clear(sim, strip, TOUCH_WALL, self))
        return dx;
    int reach = 0;
    while (reach != dx && !physics_blocked(sim, rect_moved(box, reach + int_sign(dx), 0), self))
        reach += int_sign(dx);
    return reach;
}

int physics_reach_y(const Sim *sim, Rect box, int dy, const Entity *self) {
    Rect strip = {box.x, dy < 0 ? box.y + dy : box.y + box.h, box.w, int_abs(dy)};
    if (dy == 0 || physics_strip_is_clear(sim, strip, TOUCH_WALL | TOUCH_PLATFORM | TOUCH_LADDER, self))
        return dy;
    int reach = 0;
    while (reach < dy && !physics_supported(sim, rect_moved(box, 0, reach), self))
        reach++;
    while (reach > dy && !physics_blocked(sim, rect_moved(box, 0, reach - 1), self))
        reach--;
    return reach;
}

int physics_pixels(int32_t *remainder, int speed) {
    int total = speed ? *remainder + speed : 0;
    *remainder = total % SUBPIXELS;
    return total / SUBPIXELS;
}

int physics_cell_stance(const Sim *sim, int x) {
    int origin = sim->level->collision ? sim->level->collision->offset.x : 0;
    return x - floor_mod(x - origin, TILE_SIZE) + (TILE_SIZE - PLAYER_WIDTH) / 2;
}
