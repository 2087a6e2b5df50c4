#include "sim/nose.h"

#include "sim/entities/entity.h"
#include "sim/physics.h"
#include "sim/player.h"
#include "sim/undo.h"

// Air on its way, cell by cell.
typedef struct Gust {
    Breath breath;
    Point cell; // the middle of the one that it has reached
    bool can_hit_him, hit_him;
    int ducts[AIR_LEG_LIMIT]; // the one that each leg leaves
    AirPath path;
} Gust;

static Gust nose_gust_from_him(const Sim *sim) {
    const Player *player = sim->player;
    Point cell = {player_stance(sim) + PLAYER_WIDTH / 2, player->y + PLAYER_HEIGHT - TILE_SIZE / 2};
    return (Gust){.breath = {player->nose, player->facing}, .cell = cell, .ducts = {NO_ENTITY}};
}

static void nose_leave_duct(const Sim *sim, Gust *gust, int index) {
    const Entity *duct = &sim->state->entities[index];
    gust->cell = box_middle(duct->box);
    gust->breath.direction = duct->plan.setting;
    gust->ducts[gust->path.leg_count] = index;
}

// Kinds come in their order, so a block hides the plant or the brazier that it covers.
static int nose_entity_met(const Sim *sim, const Gust *gust) {
    for (int i = 0; i < sim->state->entity_count; i++) {
        const Entity *entity = &sim->state->entities[i];
        if (!rect_contains(entity->box, gust->cell))
            continue;
        const EntityClass *hooks = entity_class(entity);
        if (entity->solid || (hooks->stops_air && hooks->stops_air(sim, entity, gust->breath)))
            return i;
    }
    return NO_ENTITY;
}

static void nose_trace_leg(const Sim *sim, Gust *gust) {
    AirPath *path = &gust->path;
    int half = gust->breath.direction * TILE_SIZE / 2;
    bool from_duct = gust->ducts[path->leg_count] != NO_ENTITY;
    AirLeg *leg = &path->legs[path->leg_count++];
    leg->from = leg->to = (Point){gust->cell.x + (from_duct ? half : 0), gust->cell.y};

    path->target = from_duct ? NO_ENTITY : nose_entity_met(sim, gust);
    for (int tile = 0; tile < AIR_TILES && path->target == NO_ENTITY; tile++) {
        leg->to.x = gust->cell.x + half;
        gust->cell.x += 2 * half;
        path->target = nose_entity_met(sim, gust);
        gust->hit_him = gust->can_hit_him && rect_contains(body_of(sim->player), gust->cell);
        if (gust->hit_him || path->target != NO_ENTITY || !rect_contains(level_area(sim->level), gust->cell) ||
            physics_cells(sim, (Rect){gust->cell.x, gust->cell.y, 1, 1}) & TOUCH_SOLID)
            return;
        leg->to.x = gust->cell.x + half;
    }
}

// The duct that the air comes out of, if its last leg went into one.
static int nose_next_duct(const Sim *sim, const Gust *gust) {
    if (gust->hit_him || gust->path.target == NO_ENTITY)
        return NO_ENTITY;
    const Entity *entity = &sim->state->entities[gust->path.target];
    return entity->kind == ENTITY_DUCT ? entity->plan.partner : NO_ENTITY;
}

static void nose_trace(const Sim *sim, Gust *gust) {
    nose_trace_leg(sim, gust);
    while (gust->path.leg_count < AIR_LEG_LIMIT && nose_next_duct(sim, gust) != NO_ENTITY) {
        nose_leave_duct(sim, gust, nose_next_duct(sim, gust));
        nose_trace_leg(sim, gust);
    }
}

AirPath nose_air_path(const Sim *sim) {
    Gust gust = nose_gust_from_him(sim);
    nose_trace(sim, &gust);
    return gust.path;
}

// Returns whether the air did anything to what it met.
static bool nose_deliver(Sim *sim, const Gust *gust) {
    static const EventKind streaks[NOSE_COUNT] = {EVENT_AIR_IN, EVENT_AIR_OUT, EVENT_AIR_FIRE};
    Entity *entities = sim->state->entities;
    for (int i = 0; i < gust->path.leg_count; i++) {
        event_between(sim, streaks[gust->breath.load], gust->path.legs[i].from, gust->path.legs[i].to);
        if (gust->ducts[i] != NO_ENTITY)
            entities[gust->ducts[i]].age = 0;
    }
    if (gust->hit_him || gust->path.target == NO_ENTITY)
        return false;
    Entity *target = &entities[gust->path.target];
    const EntityClass *hooks = entity_class(target);
    return hooks->take_air && hooks->take_air(sim, target, gust->breath);
}

static void nose_recoil(Sim *sim, int direction) {
    Player *player = sim->player;
    player->goal_x = physics_cell_stance(sim, player->x + PLAYER_WIDTH / 2) + direction * RECOIL_TILES * TILE_SIZE;
    player->facing = -direction;
    player->grounded = false;
    player->action = ACTION_RECOIL;
    player->action_age = 0;
    player_stop(player);
}

static void nose_sniff(Sim *sim) {
    Gust gust = nose_gust_from_him(sim);
    nose_trace(sim, &gust);
    Puzzle before = undo_capture(sim);
    if (nose_deliver(sim, &gust))
        undo_record(sim, &before);
}

static void nose_sneeze_fire(Sim *sim) {
    Player *player = sim->player;
    Gust gust = nose_gust_from_him(sim);
    nose_trace(sim, &gust);
    event_at(sim, EVENT_SNEEZE_FIRE, body_of(player));
    if (!nose_deliver(sim, &gust)) {
        Entity *home = &sim->state->entities[player->flame_home];
        event_between(sim, EVENT_FLAME_HOME, gust.path.legs[gust.path.leg_count - 1].to, box_middle(home->box));
        entity_switch(sim, home, true);
    }
    player->flame_home = NO_ENTITY;
}

// Only the first leg blows now. What enters a duct comes out when the recoil has ended.
static void nose_sneeze_pepper(Sim *sim) {
    Gust gust = nose_gust_from_him(sim);
    nose_trace_leg(sim, &gust);
    event_at(sim, EVENT_SNEEZE, body_of(sim->player));
    nose_deliver(sim, &gust);
    sim->player->gust_duct = nose_next_duct(sim, &gust);
    nose_recoil(sim, -sim->player->facing);
}

static void nose_breathe(Sim *sim) {
    if (sim->player->nose == NOSE_EMPTY) {
        nose_sniff(sim);
        return;
    }
    undo_record_now(sim);
    if (sim->player->nose == NOSE_FLAME)
        nose_sneeze_fire(sim);
    else
        nose_sneeze_pepper(sim);
    sim->player->nose = NOSE_EMPTY;
}

static void nose_end_recoil(Sim *sim) {
    Player *player = sim->player;
    if (player->gust_duct != NO_ENTITY) {
        Gust gust = {.breath.load = NOSE_PEPPER, .can_hit_him = true};
        nose_leave_duct(sim, &gust, player->gust_duct);
        player->gust_duct = NO_ENTITY;
        nose_trace(sim, &gust);
        nose_deliver(sim, &gust);
        if (gust.hit_him) {
            nose_recoil(sim, gust.breath.direction);
            return;
        }
    }
    player->grounded = physics_supported(sim, body_of(player), NULL);
    player_act(player, player->grounded ? ACTION_IDLE : ACTION_TUMBLE);
}

// He only sets out for the next cell if he can reach its middle, so a recoil always ends in the middle of one.
static void nose_tick_recoil(Sim *sim) {
    Player *player = sim->player;
    int direction = int_sign(player->goal_x - player->x);
    int here = physics_cell_stance(sim, player->x + PLAYER_WIDTH / 2);
    int next = (here - player->x) * direction > 0 ? here : here + direction * TILE_SIZE;
    if (physics_reach_x(sim, body_of(player), next - player->x, NULL) != next - player->x)
        player->goal_x = here;
    player->buffer_ticks = 0;
    if (!player_approach_goal(sim, int_min(RECOIL_PIXELS, int_abs(next - player->x))))
        nose_end_recoil(sim);
}

void nose_begin(Sim *sim) {
    Player *player = sim->player;
    player_stop(player);
    player->goal_x = player_stance(sim);
    player_act(player, player->nose == NOSE_EMPTY ? ACTION_SNIFF : ACTION_SNEEZE);
    event_at(sim, player->nose == NOSE_EMPTY ? EVENT_SNIFF : EVENT_WINDUP, body_of(player));
}

static void nose_tick_breath(Sim *sim, int windup, int length) {
    Player *player = sim->player;
    if (player->action_age <= windup) {
        // His step to the middle of the cell may set the puzzle moving. He holds his breath until it stops.
        if (sim->state->busy)
            player->action_age -= player->action_age > 0;
        else if (player->action_age < windup)
            player_approach_goal(sim, SHUFFLE_PIXELS);
        else
            nose_breathe(sim);
    } else if (player->action_age >= length) {
        player_act(player, ACTION_IDLE);
    }
}

void nose_tick(Sim *sim) {
    if (sim->player->action == ACTION_RECOIL)
        nose_tick_recoil(sim);
    else if (sim->player->action == ACTION_SNIFF)
        nose_tick_breath(sim, SNIFF_WINDUP, SNIFF_TICKS);
    else
        nose_tick_breath(sim, SNEEZE_WINDUP, SNEEZE_TICKS);
}
