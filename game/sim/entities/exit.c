// A doorway to the next level, with no way back.
#include "sim/entities/entity.h"
#include "sim/stage.h"

static void exit_tick(Sim *sim, Entity *door) {
    Rect threshold = {door->box.x + door->box.w / 4, door->box.y, door->box.w / 2 + 1, door->box.h};
    if (entity_stood_in(sim, threshold))
        stage_finish(sim, PHASE_LEAVE);
}

const EntityClass exit_class = {.type = "Exit", .may_be_off_grid = true, .tick = exit_tick};
