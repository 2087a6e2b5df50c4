// A lid over the shaft into the temple. Near its pepper plant he can't help himself, and sneezes himself onto it.
#include "sim/entities/wiring.h"
#include "sim/nose.h"
#include "sim/player.h"
#include "sim/stage.h"

static bool hole_spawn(const Wiring *wiring, Entity *hole) {
    return wiring_link(wiring, "pepper", ENTITY_PEPPER, &hole->plan);
}

// Anywhere from just before the plant onwards, so that he can't jump past it.
static void hole_tempt(Sim *sim, const Entity *hole) {
    Point plant = box_foot(sim->state->entities[hole->plan.partner].box), foot = box_foot(body_of(sim->player));
    int away = plant.x < box_foot(hole->box).x ? -1 : 1;
    if (foot.y == plant.y && (plant.x - foot.x) * away <= TEMPT_TILES * TILE_SIZE &&
        entity_stood_in(sim, level_area(sim->level))) {
        stage_finish(sim, PHASE_TEMPTED);
        sim->player->facing = away;
    }
}

static void hole_breathe(Sim *sim, Nose nose) {
    sim->player->nose = nose;
    sim->player->flame_home = NO_ENTITY;
    nose_begin(sim);
}

static void hole_play_scene(Sim *sim, Entity *hole) {
    Player *player = sim->player;
    int age = sim->state->phase_age;
    if (age == TEMPT_SNIFF_AGE)
        hole_breathe(sim, NOSE_EMPTY);
    else if (age == TEMPT_SNEEZE_AGE)
        hole_breathe(sim, NOSE_PEPPER);
    else if (player->action == ACTION_RECOIL)
        player->goal_x = box_foot(hole->box).x - PLAYER_WIDTH / 2;
    else if (age > TEMPT_SNEEZE_AGE + SNEEZE_TICKS && player->action_age >= TEMPT_TEETER_TICKS &&
             entity_switch(sim, hole, true))
        event_at(sim, EVENT_HOLE_OPEN, hole->box);
    else if (hole->on && player->y > hole->box.y + 2 * TILE_SIZE)
        stage_finish(sim, PHASE_FALL);
}

static void hole_tick(Sim *sim, Entity *hole) {
    if (sim->state->phase == PHASE_TEMPTED)
        hole_play_scene(sim, hole);
    else if (hole->plan.partner != NO_ENTITY)
        hole_tempt(sim, hole);
}

const EntityClass hole_class = {.type = "Hole", .solidity = SOLID_WHILE_OFF, .spawn = hole_spawn, .tick = hole_tick};
