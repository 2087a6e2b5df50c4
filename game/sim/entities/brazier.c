// Holds one flame. Flames are conserved: each is in a brazier or in his nose.
#include "sim/entities/wiring.h"

static bool brazier_spawn(const Wiring *wiring, Entity *brazier) {
    brazier->on = wiring_field(wiring, "lit")->integer != 0;
    brazier->plan.setting = brazier->on;
    return true;
}

static bool brazier_stops_air(const Sim *sim, const Entity *brazier, Breath breath) {
    (void)sim;
    return breath.load == NOSE_FLAME || (breath.load == NOSE_EMPTY && brazier->on);
}

static bool brazier_take_air(Sim *sim, Entity *brazier, Breath breath) {
    if (!entity_switch(sim, brazier, breath.load == NOSE_FLAME))
        return false;
    if (!brazier->on) {
        sim->player->nose = NOSE_FLAME;
        sim->player->flame_home = entity_index(sim, brazier);
    }
    event_at(sim, brazier->on ? EVENT_BRAZIER_LIT : EVENT_INHALE_FLAME, brazier->box);
    return true;
}

const EntityClass brazier_class = {.type = "Brazier",
                                   .is_source = true,
                                   .spawn = brazier_spawn,
                                   .stops_air = brazier_stops_air,
                                   .take_air = brazier_take_air};
