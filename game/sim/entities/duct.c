// One of a pair of stone noses. Air that enters the open side of one leaves the other; nose.c follows it there.
#include "sim/entities/wiring.h"

static bool duct_spawn(const Wiring *wiring, Entity *duct) {
    bool left = wiring_field_is(wiring, "facing", "Left");
    duct->plan.setting = left ? -1 : 1;
    if (!wiring_pair(wiring, duct))
        return false;
    return left || wiring_field_is(wiring, "facing", "Right") || wiring_fail(wiring, "'facing' must be Left or Right");
}

const EntityClass duct_class = {.type = "Duct", .solidity = SOLID_ALWAYS, .spawn = duct_spawn};
