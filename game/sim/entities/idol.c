// The temple's own nose. Awake while its sources are on, it takes a sneeze of pepper, and sneezes out whoever stands
// below it.
#include "sim/entities/wiring.h"
#include "sim/stage.h"

static bool idol_spawn(const Wiring *wiring, Entity *idol) {
    return wiring_sources(wiring, &idol->plan);
}

static bool idol_stops_air(const Sim *sim, const Entity *idol, Breath breath) {
    return breath.load == NOSE_PEPPER && !idol->on && sim_powered(sim->state, idol);
}

static bool idol_take_air(Sim *sim, Entity *idol, Breath breath) {
    (void)breath;
    event_at(sim, EVENT_IDOL_FED, idol->box);
    return entity_switch(sim, idol, true);
}

static void idol_tick(Sim *sim, Entity *idol) {
    Rect below = {idol->box.x, idol->box.y + idol->box.h, idol->box.w, sim->level->bounds.h};
    if (idol->on && entity_stood_in(sim, below)) {
        stage_finish(sim, PHASE_FINALE);
        event_at(sim, EVENT_IDOL_INHALE, idol->box);
    }
}

const EntityClass idol_class = {
    .type = "Idol", .spawn = idol_spawn, .tick = idol_tick, .stops_air = idol_stops_air, .take_air = idol_take_air};
