#include "sim/entities/placing.h"

#include "sim/physics.h"

// Tiles are counted from the collision layer's corner. Heights are free where its floors don't keep to tiles either.
static bool placing_is_on_grid(const Layer *cells, Rect box) {
    Point origin = cells ? cells->offset : (Point){0, 0};
    bool has_rows = cells && cells->grid_size % TILE_SIZE == 0;
    return (box.x - origin.x) % TILE_SIZE == 0 && (!has_rows || (box.y - origin.y) % TILE_SIZE == 0);
}

bool placing_check(const World *world, const Level *level, const Entity *entities, int index, Error *error) {
    const EntityClass *hooks = entity_class(&entities[index]);
    Rect box = entities[index].box;
    bool is_body = hooks->solidity == SOLID_ALWAYS;
    if (!hooks->may_be_off_grid && !placing_is_on_grid(level->collision, box))
        return error_set(error, "it is off the %d px grid", TILE_SIZE);
    if (hooks->may_be_in_wall)
        return true;
    if (is_body ? !physics_inside(level, box) : !rect_overlaps(level_area(level), box))
        return error_set(error, "it is outside the level");

    unsigned touched = physics_cells(&(Sim){.world = world, .level = level}, box);
    if (is_body ? touched & TOUCH_WALL : touched == TOUCH_SOLID)
        return error_set(error, "it is inside a wall");
    for (int i = 0; is_body && i < index; i++)
        if (entity_class(&entities[i])->solidity == SOLID_ALWAYS && rect_overlaps(entities[i].box, box))
            return error_set(error, "it overlaps a %s", entity_class(&entities[i])->type);
    return true;
}
