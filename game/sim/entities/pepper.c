// A plant that fills an empty nose with pepper. It regrows at once; only the view takes its time.
#include "sim/entities/entity.h"

static bool pepper_stops_air(const Sim *sim, const Entity *pepper, Breath breath) {
    (void)sim;
    (void)pepper;
    return breath.load == NOSE_EMPTY;
}

static bool pepper_take_air(Sim *sim, Entity *pepper, Breath breath) {
    (void)breath;
    sim->player->nose = NOSE_PEPPER;
    pepper->age = 0;
    event_at(sim, EVENT_INHALE_PEPPER, pepper->box);
    return true;
}

const EntityClass pepper_class = {.type = "Pepper", .stops_air = pepper_stops_air, .take_air = pepper_take_air};
