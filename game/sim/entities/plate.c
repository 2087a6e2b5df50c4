// On while a block or the wanderer rests with its middle on it. A thrown block passes over without touching.
#include "sim/entities/entity.h"

static bool plate_is_under(const Entity *plate, Rect body) {
    Point foot = box_foot(body);
    return foot.y == plate->box.y + plate->box.h && foot.x >= plate->box.x && foot.x < plate->box.x + plate->box.w;
}

static bool plate_is_weighted(const Sim *sim, const Entity *plate) {
    for (int i = 0; i < sim->state->entity_count; i++) {
        const Entity *block = &sim->state->entities[i];
        if (block->kind == ENTITY_BLOCK && plate_is_under(plate, block->box) && int_abs(block->speed.x) < THROW_PIXELS)
            return true;
    }
    return sim->player->grounded && plate_is_under(plate, body_of(sim->player));
}

static void plate_tick(Sim *sim, Entity *plate) {
    if (entity_switch(sim, plate, plate_is_weighted(sim, plate)))
        event_at(sim, plate->on ? EVENT_PLATE_ON : EVENT_PLATE_OFF, plate->box);
}

const EntityClass plate_class = {.type = "Plate", .is_source = true, .tick = plate_tick};
