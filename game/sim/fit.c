#include "sim/fit.h"

#include "sim/camera.h"
#include "sim/entities/entity.h"
#include "sim/physics.h"
#include "sim/stage.h"
#include "sim/undo.h"

#include <string.h>

// Far beyond anything that play produces, and small enough that the rules' arithmetic can't overflow.
enum { FIT_SPEED_LIMIT = 64 * SUBPIXELS, FIT_DISTANCE_LIMIT = 1 << 30 };

#define FIT_ENUM(field, count) ((field) = (unsigned)(field) < (unsigned)(count) ? (field) : 0)

static void fit_int(int32_t *value, int low, int high) {
    *value = int_clamp(*value, low, high);
}

static void fit_point(Point *point, int limit) {
    fit_int(&point->x, -limit, limit);
    fit_int(&point->y, -limit, limit);
}

// Reading a bool that holds neither 0 nor 1 is undefined, so this reads its byte.
static void fit_bool(bool *value) {
    *value = *(unsigned char *)value != 0;
}

static void fit_link(const GameState *state, int32_t *index, EntityKind kind) {
    if (*index < 0 || *index >= state->entity_count || state->entities[*index].kind != kind)
        *index = NO_ENTITY;
}

static void fit_player_ranges(Player *player) {
    fit_point(&player->speed, FIT_SPEED_LIMIT);
    fit_point(&player->remainder, SUBPIXELS - 1);
    fit_point(&player->moved, CAMERA_RANGE);
    player->facing = player->facing < 0 ? -1 : 1;
    FIT_ENUM(player->action, ACTION_COUNT);
    fit_int(&player->action_age, 0, AGE_LIMIT);
    fit_int(&player->landing_age, 0, AGE_LIMIT);
    fit_int(&player->coyote_ticks, 0, COYOTE_TICKS + 1);
    fit_int(&player->buffer_ticks, 0, JUMP_BUFFER_TICKS + 1);
    fit_int(&player->goal_x, -FIT_DISTANCE_LIMIT, FIT_DISTANCE_LIMIT);
    fit_bool(&player->grounded);
    fit_bool(&player->can_cut_jump);
}

static void fit_ranges(GameState *state) {
    FIT_ENUM(state->phase, PHASE_COUNT);
    FIT_ENUM(state->arrival, ARRIVAL_COUNT);
    fit_int(&state->phase_age, 0, AGE_LIMIT);
    state->ended = state->phase == PHASE_ENDED;
    fit_bool(&state->cut);
    fit_bool(&state->busy);
    fit_bool(&state->in_move);
    fit_bool(&state->footed);
    fit_player_ranges(&state->player);

    fit_point(&state->camera.remainder, SUBPIXELS - 1);
    fit_point(&state->camera.moved, CAMERA_RANGE);
    fit_point(&state->camera.slide, CAMERA_RANGE);
    fit_int(&state->camera.slide_ticks, 0, CAMERA_SLIDE_TICKS);

    fit_int(&state->entity_count, 0, ENTITY_LIMIT);
    fit_int(&state->event_count, 0, EVENT_LIMIT);
    for (int i = 0; i < state->event_count; i++) {
        FIT_ENUM(state->events[i].kind, EVENT_KIND_COUNT);
        fit_point(&state->events[i].at, FIT_DISTANCE_LIMIT);
        fit_point(&state->events[i].to, FIT_DISTANCE_LIMIT);
    }
    fit_int(&state->tally.relic_count, 0, RELIC_LIMIT);
    fit_int(&state->undo_count, 0, UNDO_LIMIT);
    fit_int(&state->undo_next, 0, UNDO_LIMIT - 1);
}

static bool fit_is_same_entity(const Entity *a, const Entity *b) {
    return a->plan.key == b->plan.key && a->kind == b->kind && a->plan.setting == b->plan.setting &&
           memcmp(&a->plan.home, &b->plan.home, sizeof(Rect)) == 0;
}

static void fit_carry_over(Entity *fresh, Entity *old) {
    fit_bool(&old->on);
    fresh->on = old->on;
    fresh->age = int_clamp(old->age, 0, AGE_LIMIT);
    fresh->box.x = int_clamp(old->box.x, -FIT_DISTANCE_LIMIT, FIT_DISTANCE_LIMIT);
    fresh->box.y = int_clamp(old->box.y, -FIT_DISTANCE_LIMIT, FIT_DISTANCE_LIMIT);
    fresh->moved = old->moved;
    fresh->speed = old->speed;
    fresh->travel = int_clamp(old->travel, 0, THROW_TILES * TILE_SIZE);
    fit_point(&fresh->moved, CAMERA_RANGE);
    fit_point(&fresh->speed, FIT_SPEED_LIMIT);
}

// Spawns the level's entities afresh, and gives those that haven't changed their old state.
static void fit_entities(Sim *sim) {
    GameState *state = sim->state;
    Player *player = sim->player;
    Entity fresh[ENTITY_LIMIT];
    int count = entities_spawn(sim->level, fresh), in_place = 0;
    int32_t *links[] = {&player->flame_home, &player->gust_duct, &player->lift};
    int32_t new_links[] = {NO_ENTITY, NO_ENTITY, NO_ENTITY};

    for (int i = 0; i < count; i++) {
        int old = 0;
        while (old < state->entity_count && !fit_is_same_entity(&fresh[i], &state->entities[old]))
            old++;
        if (old == state->entity_count)
            continue;
        fit_carry_over(&fresh[i], &state->entities[old]);
        in_place += old == i;
        for (int link = 0; link < COUNT_OF(links); link++)
            if (*links[link] == old)
                new_links[link] = i;
    }
    // Undo entries go by index.
    if (in_place != count || count != state->entity_count)
        undo_forget(state);
    for (int link = 0; link < COUNT_OF(links); link++)
        *links[link] = new_links[link];
    memcpy(state->entities, fresh, sizeof fresh);
    state->entity_count = count;
}

// One that goes home may land on another, which must then go too.
static void fit_places(Sim *sim) {
    GameState *state = sim->state;
    for (int i = 0; i < state->entity_count; i++)
        entity_update_solid(&state->entities[i]);
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < state->entity_count; i++) {
            Entity *entity = &state->entities[i];
            const EntityClass *hooks = entity_class(entity);
            bool at_home = entity->box.x == entity->plan.home.x && entity->box.y == entity->plan.home.y;
            if (at_home || (hooks->may_be_here && hooks->may_be_here(sim, entity)))
                continue;
            entity->box = entity->plan.home;
            entity_halt(entity);
            changed = true;
        }
    }
}

static void fit_nose(GameState *state) {
    Player *player = &state->player;
    FIT_ENUM(player->nose, NOSE_COUNT);
    fit_link(state, &player->flame_home, ENTITY_BRAZIER);
    if (player->nose == NOSE_FLAME && (player->flame_home == NO_ENTITY || state->entities[player->flame_home].on))
        player->nose = NOSE_EMPTY;
    if (player->nose != NOSE_FLAME)
        player->flame_home = NO_ENTITY;
}

void fit_puzzle(Sim *sim) {
    Player *player = sim->player;
    fit_places(sim);
    fit_nose(sim->state);
    fit_link(sim->state, &player->gust_duct, ENTITY_DUCT);
    fit_link(sim->state, &player->lift, ENTITY_LIFT);

    fit_int(&player->x, -PLAYER_WIDTH / 2, sim->level->bounds.w - PLAYER_WIDTH / 2 - 1);
    fit_int(&player->y, -PLAYER_HEIGHT / 2, sim->level->bounds.h - 1);
    if (physics_blocked(sim, body_of(player), NULL)) {
        Point at = stage_free_spot(sim, (Point){player->x, player->y});
        player->x = at.x;
        player->y = at.y;
    }
}

void sim_fit(GameState *state, const World *world) {
    fit_ranges(state);
    Sim sim = sim_context(state, world);
    if (!sim.level) {
        stage_begin(&sim, world->first_level, ARRIVAL_START);
        return;
    }
    fit_entities(&sim);
    fit_puzzle(&sim);
    state->camera.at = camera_clamp(sim.level, state->camera.at);
}
