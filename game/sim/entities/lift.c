// A counterweighted pair with two stops. The heavier side sinks, with all that it carries, once both ways are clear.
// The one that starts at its upper stop moves both.
#include "sim/entities/wiring.h"
#include "sim/physics.h"
#include "sim/player.h"

enum { LIFT_DROP_LIMIT = 1000 };

// One lift and all that moves with it.
typedef struct LiftSide {
    Entity *lift;
    uint32_t entities;
    bool has_rider;
    int weight;
} LiftSide;

static bool lift_spawn(const Wiring *wiring, Entity *lift) {
    if (!wiring_pair(wiring, lift))
        return false;
    int own = wiring_field(wiring, "drop")->integer;
    int other = field_named(wiring->roster->sources[lift->plan.partner]->fields, "drop")->integer;
    if (int_min(own, other) != 0 || int_max(own, other) < 1 || int_max(own, other) > LIFT_DROP_LIMIT)
        return wiring_fail(wiring, "one lift of a pair needs a 'drop' from 1 to %d, and the other 0", LIFT_DROP_LIMIT);
    lift->plan.setting = (own - other) * TILE_SIZE;
    return true;
}

// The lift at the bottom of the stack that has this pixel at its top.
static const Entity *lift_under(const Sim *sim, Point point) {
    const Entity *entity = entity_solid_at(sim, point);
    while (entity && entity->kind == ENTITY_BLOCK)
        entity = entity_solid_at(sim, box_foot(entity->box));
    return entity && entity->kind == ENTITY_LIFT ? entity : NULL;
}

// He boards when nothing else bears him, and leaves when the lift no longer does.
static void lift_weigh_him(Sim *sim, const Entity *lift) {
    Player *player = sim->player;
    int index = entity_index(sim, lift);
    bool borne = false, borne_otherwise = false;
    if (player->grounded && player->x < lift->box.x + lift->box.w && player->x + PLAYER_WIDTH > lift->box.x)
        for (int dx = 0; dx < PLAYER_WIDTH; dx += PLAYER_WIDTH - 1) {
            Rect foot = {player->x + dx, player->y, 1, PLAYER_HEIGHT};
            if (lift_under(sim, box_foot(foot)) == lift)
                borne = true;
            else if (physics_supported(sim, foot, NULL))
                borne_otherwise = true;
        }
    if (borne && !borne_otherwise)
        player->lift = index;
    else if (!borne && player->lift == index)
        player->lift = NO_ENTITY;
}

static LiftSide lift_side(const Sim *sim, Entity *lift) {
    const GameState *state = sim->state;
    LiftSide side = {lift, entity_bit(sim, lift), state->player.lift == entity_index(sim, lift), 0};
    side.weight = side.has_rider ? PLAYER_WEIGHT : 0;
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *block = &state->entities[i];
        Point foot = box_foot(block->box);
        if (block->kind == ENTITY_BLOCK && foot.x >= lift->box.x && foot.x < lift->box.x + lift->box.w &&
            lift_under(sim, foot) == lift) {
            side.entities |= 1u << i;
            side.weight += BLOCK_WEIGHT;
        }
    }
    return side;
}

// A rider first steps wholly onto the lift, so that he doesn't catch on the shaft.
static int lift_rider_x(const Sim *sim, const Entity *lift) {
    return int_clamp(sim->player->x, lift->box.x, lift->box.x + lift->box.w - PLAYER_WIDTH);
}

static bool lift_sweep_is_clear(const Sim *sim, const LiftSide *side, Rect box, int dy) {
    Rect sweep = {box.x, box.y + int_min(dy, 0), box.w, box.h + int_abs(dy)};
    return physics_inside(sim->level, sweep) && !(physics_cells(sim, sweep) & TOUCH_WALL) &&
           !(physics_solids(sim, sweep) & ~side->entities) &&
           (side->has_rider || !rect_overlaps(sweep, body_of(sim->player)));
}

static bool lift_way_is_clear(const Sim *sim, const LiftSide *side, int dy) {
    for (int i = 0; i < sim->state->entity_count; i++)
        if (side->entities >> i & 1 && !lift_sweep_is_clear(sim, side, sim->state->entities[i].box, dy))
            return false;
    Rect rider = body_at(lift_rider_x(sim, side->lift), sim->player->y);
    return !side->has_rider || (!physics_blocked(sim, rider, NULL) && lift_sweep_is_clear(sim, side, rider, dy));
}

static bool lift_centre_rider(Sim *sim, const LiftSide *side) {
    if (!side->has_rider)
        return false;
    sim->player->goal_x = lift_rider_x(sim, side->lift);
    return player_approach_goal(sim, SHUFFLE_PIXELS);
}

static void lift_carry(Sim *sim, const LiftSide *side, int dy, bool arrives) {
    Entity *lift = side->lift;
    for (int i = 0; i < sim->state->entity_count; i++)
        if (side->entities >> i & 1)
            entity_move(sim, &sim->state->entities[i], 0, dy);
    if (side->has_rider)
        sim->player->y += dy;
    if (arrives || lift->speed.y == 0)
        event_at(sim, arrives ? EVENT_LIFT_STOP : EVENT_LIFT_START, lift->box);
    lift->speed.y = arrives ? 0 : dy;
}

static int lift_offset(const Entity *lift) {
    return lift->box.y - lift->plan.home.y;
}

static void lift_balance(Sim *sim, Entity *lift, Entity *partner) {
    LiftSide own = lift_side(sim, lift), other = lift_side(sim, partner);
    int offset = lift_offset(lift);
    bool sinks = own.weight == other.weight ? 2 * offset > lift->plan.setting : own.weight > other.weight;
    int distance = (sinks ? lift->plan.setting : 0) - offset;
    if (distance == 0 || !lift_way_is_clear(sim, &own, distance) || !lift_way_is_clear(sim, &other, -distance))
        return;
    if (lift_centre_rider(sim, &own) || lift_centre_rider(sim, &other)) {
        sim->moving = true;
        return;
    }
    int step = int_clamp(distance, -LIFT_PIXELS, LIFT_PIXELS);
    lift_carry(sim, &own, step, step == distance);
    lift_carry(sim, &other, -step, step == distance);
}

// Lifts wait until he has footing and everything else is still, so no jump or throw can be timed against them.
static void lift_tick(Sim *sim, Entity *lift) {
    if (lift->plan.setting <= 0 || sim->moving || !player_has_footing(sim->player) || !player_has_controls(sim->player))
        return;
    Entity *partner = &sim->state->entities[lift->plan.partner];
    lift_weigh_him(sim, lift);
    lift_weigh_him(sim, partner);
    lift_balance(sim, lift, partner);
}

static bool lift_may_be_here(const Sim *sim, const Entity *lift) {
    int offset = lift_offset(lift), far = lift->plan.setting;
    return lift->box.x == lift->plan.home.x && offset >= int_min(far, 0) && offset <= int_max(far, 0) &&
           lift_offset(&sim->state->entities[lift->plan.partner]) == -offset;
}

const EntityClass lift_class = {
    .type = "Lift", .solidity = SOLID_ALWAYS, .spawn = lift_spawn, .tick = lift_tick, .may_be_here = lift_may_be_here};
