#include "sim/entities/entity.h"

#include "sim/player.h"

#define ENTITY_CLASS_ADDRESS(NAME, name) &name##_class,
const EntityClass *const entity_classes[ENTITY_KIND_COUNT] = {ENTITY_KINDS(ENTITY_CLASS_ADDRESS)};

void entities_tick(Sim *sim) {
    sim->moving = false;
    for (int i = 0; i < sim->state->entity_count; i++) {
        Entity *entity = &sim->state->entities[i];
        const EntityClass *hooks = entity_class(entity);
        if (hooks->tick)
            hooks->tick(sim, entity);
    }
}

void entity_update_solid(Entity *entity) {
    Solidity solidity = entity_class(entity)->solidity;
    entity->solid = solidity == SOLID_ALWAYS || (solidity == SOLID_WHILE_OFF && !entity->on);
}

bool entity_switch(Sim *sim, Entity *entity, bool on) {
    if (entity->on == on)
        return false;
    entity->on = on;
    entity->age = 0;
    entity_update_solid(entity);
    sim->shifted = true;
    return true;
}

void entity_move(Sim *sim, Entity *entity, int dx, int dy) {
    entity->box = rect_moved(entity->box, dx, dy);
    entity->moved = (Point){dx, dy};
    sim->moving = sim->shifted = true;
}

void entity_halt(Entity *entity) {
    entity->speed = (Point){0, 0};
    entity->travel = 0;
}

Entity *entity_solid_at(const Sim *sim, Point point) {
    for (int i = 0; i < sim->state->entity_count; i++) {
        Entity *entity = &sim->state->entities[i];
        if (entity->solid && rect_contains(entity->box, point))
            return entity;
    }
    return NULL;
}

bool entity_stood_in(const Sim *sim, Rect box) {
    const Player *player = sim->player;
    return rect_contains(box, box_middle(body_of(player))) && player->grounded && player_has_controls(player) &&
           sim->state->phase == PHASE_PLAY && !sim->moving;
}

bool sim_powered(const GameState *state, const Entity *entity) {
    uint32_t sources = entity->plan.sources;
    for (int i = 0; sources; i++, sources >>= 1)
        if (sources & 1 && !state->entities[i].on)
            return false;
    return entity->plan.sources != 0;
}
