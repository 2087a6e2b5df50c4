// One of a pair of stone noses. Air that enters the open side of one leaves the other; nose.c follows it there.
// It is carved on the wall behind, so bodies pass it, and so does air from its back.
#include "sim/entities/wiring.h"

static bool duct_spawn(const Wiring *wiring, Entity *duct) {
    bool left = wiring_field_is(wiring, "facing", "Left");
    duct->plan.setting = left ? -1 : 1;
    if (!wiring_pair(wiring, duct))
        return false;
    return left || wiring_field_is(wiring, "facing", "Right") || wiring_fail(wiring, "'facing' must be Left or Right");
}

static bool duct_stops_air(const Sim *sim, const Entity *duct, Breath breath) {
    (void)sim;
    return breath.direction == -duct->plan.setting;
}

const EntityClass duct_class = {
    .type = "Duct", .may_be_in_wall = true, .spawn = duct_spawn, .stops_air = duct_stops_air};
