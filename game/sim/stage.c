#include "sim/stage.h"

#include "sim/camera.h"
#include "sim/entities/entity.h"
#include "sim/physics.h"
#include "sim/player.h"
#include "sim/undo.h"

enum { STAGE_SEARCH_RADIUS = 128 };

static Point stage_standing_at(Point foot) {
    return (Point){foot.x - PLAYER_WIDTH / 2, foot.y - PLAYER_HEIGHT};
}

static bool stage_is_free(const Sim *sim, Point at) {
    Rect box = body_at(at.x, at.y);
    return rect_contains(level_area(sim->level), box_middle(box)) && !physics_blocked(sim, box, NULL);
}

// The first cell, in reading order, with room to stand.
static bool stage_find_footing(const Sim *sim, Point *found) {
    const Layer *layer = sim->level->collision;
    for (int i = 0; layer && i < layer->columns * (layer->rows - 1); i++) {
        int column = i % layer->columns, row = i / layer->columns + 1, size = layer->grid_size;
        if (layer_cell_kind(layer, column, row) == CELL_EMPTY)
            continue;
        Point at = stage_standing_at((Point){layer->offset.x + column * size + size / 2, layer->offset.y + row * size});
        Rect box = body_at(at.x, at.y);
        if (at.y >= 0 && stage_is_free(sim, at) && physics_supported(sim, box, NULL) &&
            !(physics_cells(sim, box) & TOUCH_HAZARD)) {
            *found = at;
            return true;
        }
    }
    return false;
}

// Searches growing diamonds, each from the top down: he would rather end up on a new wall than under it.
Point stage_free_spot(const Sim *sim, Point near) {
    for (int radius = 0; radius <= STAGE_SEARCH_RADIUS; radius++)
        for (int dy = -radius; dy <= radius; dy++)
            for (int side = -1; side <= 1; side += 2) {
                Point at = {near.x + side * (radius - int_abs(dy)), near.y + dy};
                if (stage_is_free(sim, at))
                    return at;
            }
    stage_find_footing(sim, &near);
    return near;
}

static Point stage_start(const Sim *sim) {
    const Level *level = sim->level;
    Point at = stage_standing_at(level->start ? box_foot(level->start->bounds) : box_foot(level_area(level)));
    if (!level->start)
        stage_find_footing(sim, &at);
    return at;
}

// Gates spawn open. They shut here, unseen and unheard, on all but him.
static void stage_settle(Sim *sim) {
    GameState *state = sim->state;
    int event_count = state->event_count;
    undo_forget(state);
    entities_tick(sim);
    for (int i = 0; i < state->entity_count; i++)
        state->entities[i].age = AGE_LIMIT;
    state->event_count = event_count;
    state->busy = sim->moving;
}

static void stage_set_phase(GameState *state, Phase phase) {
    state->phase = phase;
    state->phase_age = 0;
    state->ended = phase == PHASE_ENDED;
}

static void stage_load(Sim *sim, const Level *level, Arrival arrival) {
    GameState *state = sim->state;
    sim->level = level;
    state->level = level->key;
    state->arrival = arrival;
    stage_set_phase(state, PHASE_PLAY);
    state->entity_count = entities_spawn(level, state->entities);
    sim->player->flame_home = sim->player->gust_duct = sim->player->lift = NO_ENTITY;
    if (arrival != ARRIVAL_WALK || sim->player->nose == NOSE_FLAME)
        sim->player->nose = NOSE_EMPTY;
}

static void stage_put_him(Sim *sim, Point near) {
    Rect area = level_area(sim->level);
    near = (Point){int_clamp(near.x, -PLAYER_WIDTH / 2, area.w - 1), int_clamp(near.y, -PLAYER_HEIGHT / 2, area.h - 1)};
    sim->player->facing = 1;
    player_place(sim, stage_free_spot(sim, near));
    // Only now can he be standing on a gate.
    stage_settle(sim);
    player_place(sim, (Point){sim->player->x, sim->player->y});
    undo_watch(sim);
    camera_snap(sim);
    sim->state->cut = true;
}

void stage_begin(Sim *sim, const Level *level, Arrival arrival) {
    stage_load(sim, level, arrival);
    stage_put_him(sim, stage_start(sim));
}

// A level without a start entity may have no way on from its first cell, but it has from where he walked in.
void stage_restart(Sim *sim) {
    GameState *state = sim->state;
    Arrival arrival = state->arrival;
    bool from_entry = arrival == ARRIVAL_WALK && state->footed && !sim->level->start;
    stage_load(sim, sim->level, ARRIVAL_START);
    stage_put_him(sim, from_entry ? state->entry : stage_start(sim));
    state->arrival = arrival;
    state->phase_age = AGE_LIMIT;
}

static void stage_bank_relic(GameState *state) {
    Tally *tally = &state->tally;
    for (int i = 0; i < state->entity_count; i++)
        if (state->entities[i].kind == ENTITY_RELIC && state->entities[i].on && tally->relic_count < RELIC_LIMIT &&
            !sim_has_relic(tally, state->level))
            tally->relics[tally->relic_count++] = state->level;
}

static void stage_walk_into(Sim *sim, const Level *level) {
    Player *player = sim->player;
    Point view = camera_in_world(sim);
    Point shift = {sim->level->bounds.x - level->bounds.x, sim->level->bounds.y - level->bounds.y};
    stage_bank_relic(sim->state);
    stage_load(sim, level, ARRIVAL_WALK);
    Point at = stage_free_spot(sim, (Point){player->x + shift.x, player->y + shift.y});
    player->x = at.x;
    player->y = at.y;
    player->goal_x = player_has_controls(player) ? at.x : player->goal_x + shift.x;
    stage_settle(sim);
    camera_slide_from(sim, view);
}

void stage_check_edges(Sim *sim) {
    Rect box = body_of(sim->player), area = level_area(sim->level);
    if (rect_contains(area, box_middle(box)))
        return;
    const Level *other = world_level_at(sim->world, sim->level, point_in_world(sim->level, box_middle(box)));
    if (sim->state->phase == PHASE_TEMPTED) {
        stage_finish(sim, PHASE_FALL);
    } else if (other) {
        stage_walk_into(sim, other);
    } else if (!rect_overlaps(area, box)) {
        stage_restart(sim);
        event_at(sim, EVENT_RESPAWN, body_of(sim->player));
    }
}

void stage_finish(Sim *sim, Phase phase) {
    Player *player = sim->player;
    stage_bank_relic(sim->state);
    stage_set_phase(sim->state, phase);
    player_stop(player);
    if (player->grounded)
        player_act(player, ACTION_IDLE);
    if (phase == PHASE_LEAVE)
        event_at(sim, EVENT_EXIT, body_of(player));
}

static void stage_go_on(Sim *sim, Arrival arrival) {
    const Level *next = sim->level + 1;
    if (next < sim->world->levels + sim->world->level_count)
        stage_begin(sim, next, arrival);
    else
        stage_set_phase(sim->state, PHASE_ENDED);
}

void stage_tick_phase(Sim *sim) {
    Phase phase = sim->state->phase;
    int age = sim->state->phase_age;
    if (phase == PHASE_LEAVE && age >= LEAVE_TICKS)
        stage_go_on(sim, ARRIVAL_DOOR);
    else if (phase == PHASE_TEMPTED && age >= TEMPT_TICKS)
        stage_finish(sim, PHASE_FALL);
    else if (phase == PHASE_FALL && age >= FALL_TICKS)
        stage_go_on(sim, ARRIVAL_FALL);
    else if (phase == PHASE_FINALE && age == FINALE_WINDUP)
        event_at(sim, EVENT_IDOL_SNEEZE, body_of(sim->player));
    else if (phase == PHASE_FINALE && age >= FINALE_TICKS)
        stage_set_phase(sim->state, PHASE_ENDED);
}
