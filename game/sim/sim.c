#include "sim/sim.h"

#include "sim/camera.h"
#include "sim/entities/entity.h"
#include "sim/nose.h"
#include "sim/physics.h"
#include "sim/player.h"
#include "sim/stage.h"
#include "sim/undo.h"

#include <string.h>

const char *const sim_button_names[BUTTON_COUNT] = {"left", "right", "up",      "down", "jump",
                                                    "nose", "undo",  "restart", "skip"};

void sim_start(GameState *state, const World *world, const Level *level) {
    memset(state, 0, sizeof *state);
    Sim sim = {.state = state, .player = &state->player, .world = world};
    state->player.landing_age = AGE_LIMIT;
    stage_begin(&sim, level ? level : world->first_level, ARRIVAL_START);
}

static void sim_advance_clocks(GameState *state) {
    state->tick++;
    state->tally.ticks += !state->ended;
    state->event_count = 0;
    state->cut = false;
    age_by_a_tick(&state->phase_age);
    age_by_a_tick(&state->player.action_age);
    age_by_a_tick(&state->player.landing_age);
    for (int i = 0; i < state->entity_count; i++) {
        age_by_a_tick(&state->entities[i].age);
        state->entities[i].moved = (Point){0, 0};
    }
}

static void sim_move_everything(Sim *sim) {
    GameState *state = sim->state;
    player_tick(sim);
    entities_tick(sim);
    state->busy = sim->moving;
    if (sim->shifted)
        player_check_floor(sim);
    if (state->phase == PHASE_PLAY || state->phase == PHASE_TEMPTED)
        stage_check_edges(sim);
    undo_watch(sim);
}

static void sim_play(Sim *sim) {
    if (sim->pressed & BUTTON_SKIP) {
        stage_finish(sim, PHASE_LEAVE);
    } else if (sim->pressed & BUTTON_RESTART) {
        stage_restart(sim);
        event_at(sim, EVENT_RESTART, body_of(sim->player));
    } else if (sim->pressed & BUTTON_UNDO) {
        undo_step(sim);
    } else if (sim->player->action == ACTION_HURT && sim->player->action_age >= HURT_TICKS) {
        undo_respawn(sim);
    } else {
        sim_move_everything(sim);
    }
}

static Point sim_player_in_world(const Sim *sim) {
    return point_in_world(sim->level, (Point){sim->player->x, sim->player->y});
}

static Point sim_motion(const GameState *state, Point from, Point to) {
    return state->cut ? (Point){0, 0} : (Point){to.x - from.x, to.y - from.y};
}

void sim_tick(GameState *state, const World *world, Buttons held) {
    Sim sim = sim_context(state, world);
    Point player_was = sim_player_in_world(&sim), camera_was = camera_in_world(&sim);
    sim_advance_clocks(state);

    if (state->phase == PHASE_PLAY) {
        sim.held = held;
        sim.pressed = held & ~state->held;
        sim_play(&sim);
    } else {
        if (state->phase == PHASE_TEMPTED)
            sim_move_everything(&sim);
        stage_tick_phase(&sim);
    }
    camera_tick(&sim);

    state->held = held;
    state->player.moved = sim_motion(state, player_was, sim_player_in_world(&sim));
    state->camera.moved = sim_motion(state, camera_was, camera_in_world(&sim));
}

static Rect sim_box_in_world(const GameState *state, const World *world, Rect box) {
    Rect bounds = world_level(world, state->level)->bounds;
    return rect_moved(box, bounds.x, bounds.y);
}

Rect sim_player_box(const GameState *state, const World *world) {
    return sim_box_in_world(state, world, body_of(&state->player));
}

Rect sim_entity_box(const GameState *state, const World *world, const Entity *entity) {
    return sim_box_in_world(state, world, entity->box);
}

Point sim_camera(const GameState *state, const World *world) {
    Sim sim = sim_context(state, world);
    return camera_in_world(&sim);
}

bool sim_player_stuck(const GameState *state, const World *world) {
    Sim sim = sim_context(state, world);
    return physics_blocked(&sim, body_of(&state->player), NULL);
}

bool sim_has_relic(const Tally *tally, uint32_t level_key) {
    for (int i = 0; i < tally->relic_count; i++)
        if (tally->relics[i] == level_key)
            return true;
    return false;
}

static bool sim_takes_input(const GameState *state) {
    return state->phase == PHASE_PLAY && !state->busy && player_has_controls(&state->player);
}

AirPath sim_air_path(const GameState *state, const World *world) {
    if (!sim_takes_input(state) || !state->player.grounded)
        return (AirPath){.target = NO_ENTITY};
    Sim sim = sim_context(state, world);
    AirPath path = nose_air_path(&sim);
    for (int i = 0; i < path.leg_count; i++)
        path.legs[i] =
            (AirLeg){point_in_world(sim.level, path.legs[i].from), point_in_world(sim.level, path.legs[i].to)};
    return path;
}

bool sim_at_rest(const GameState *state) {
    const Player *player = &state->player;
    return sim_takes_input(state) && player_has_footing(player) && player->speed.x == 0 && player->buffer_ticks == 0;
}

static bool sim_reads_before(Rect a, Rect b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

Puzzle sim_puzzle(const GameState *state, const World *world) {
    Sim sim = sim_context(state, world);
    Puzzle puzzle = undo_capture(&sim);
    if (state->player.grounded)
        puzzle.x = player_stance(&sim);

    const Entity *entities = state->entities;
    for (int i = 0, first = NO_ENTITY; i < state->entity_count; i++) {
        if (entities[i].kind != ENTITY_BLOCK)
            continue;
        first = first == NO_ENTITY ? i : first;
        int slot = first;
        for (int j = first; j < state->entity_count && entities[j].kind == ENTITY_BLOCK; j++)
            slot += sim_reads_before(entities[j].box, entities[i].box);
        puzzle.dx[slot] = (int16_t)(entities[i].box.x - entities[slot].plan.home.x);
        puzzle.dy[slot] = (int16_t)(entities[i].box.y - entities[slot].plan.home.y);
    }
    return puzzle;
}
