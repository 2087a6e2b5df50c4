// Follows its sources at once, so nobody can race it, but never shuts on a body.
#include "sim/entities/wiring.h"
#include "sim/physics.h"

// It spawns open, and shuts on its first tick if nobody is in it.
static bool gate_spawn(const Wiring *wiring, Entity *gate) {
    gate->on = true;
    gate->plan.setting = wiring_field(wiring, "inverted")->integer != 0;
    return wiring_sources(wiring, &gate->plan);
}

static bool gate_is_occupied(const Sim *sim, const Entity *gate) {
    return rect_overlaps(gate->box, body_of(sim->player)) || physics_solids(sim, gate->box);
}

static void gate_tick(Sim *sim, Entity *gate) {
    bool open = sim_powered(sim->state, gate) != (gate->plan.setting != 0);
    if (entity_switch(sim, gate, open || (gate->on && gate_is_occupied(sim, gate))))
        event_at(sim, gate->on ? EVENT_GATE_OPEN : EVENT_GATE_SHUT, gate->box);
}

const EntityClass gate_class = {.type = "Gate", .solidity = SOLID_WHILE_OFF, .spawn = gate_spawn, .tick = gate_tick};
