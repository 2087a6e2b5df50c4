// A golden handkerchief, taken at a touch. Undo can put it back; it joins the tally when he leaves the level.
#include "sim/entities/entity.h"

static void relic_tick(Sim *sim, Entity *relic) {
    if (rect_overlaps(relic->box, body_of(sim->player)) && entity_switch(sim, relic, true))
        event_at(sim, EVENT_RELIC, relic->box);
}

const EntityClass relic_class = {.type = "Relic", .may_be_off_grid = true, .tick = relic_tick};

bool sim_level_has_relic(const Level *level) {
    Entity entities[ENTITY_LIMIT];
    int count = entities_spawn(level, entities);
    for (int i = 0; i < count; i++)
        if (entities[i].kind == ENTITY_RELIC)
            return true;
    return false;
}
