#include "sim/undo.h"

#include "sim/camera.h"
#include "sim/entities/entity.h"
#include "sim/fit.h"
#include "sim/physics.h"
#include "sim/player.h"
#include "sim/stage.h"

Puzzle undo_capture(const Sim *sim) {
    const Player *player = sim->player;
    Puzzle puzzle = {.x = player->x,
                     .y = player->y,
                     .nose = (uint8_t)player->nose,
                     .climbing = player->action == ACTION_CLIMB,
                     .flame_home = (int8_t)player->flame_home,
                     .lift = (int8_t)player->lift};
    for (int i = 0; i < sim->state->entity_count; i++) {
        const Entity *entity = &sim->state->entities[i];
        puzzle.on |= (uint32_t)entity->on << i;
        puzzle.dx[i] = (int16_t)(entity->box.x - entity->plan.home.x);
        puzzle.dy[i] = (int16_t)(entity->box.y - entity->plan.home.y);
    }
    return puzzle;
}

// An entry may be older than an edit to the level, or typed by hand, so what it yields is fitted like any state.
static void undo_restore(Sim *sim, Puzzle puzzle) {
    GameState *state = sim->state;
    Player *player = sim->player;
    for (int i = 0; i < state->entity_count; i++) {
        Entity *entity = &state->entities[i];
        entity->box = rect_moved(entity->plan.home, puzzle.dx[i], puzzle.dy[i]);
        entity->on = puzzle.on >> i & 1;
        entity->age = AGE_LIMIT;
        entity_halt(entity);
    }
    player->x = puzzle.x;
    player->y = puzzle.y;
    player->nose = (Nose)puzzle.nose;
    player->flame_home = (int)puzzle.flame_home;
    player->lift = (int)puzzle.lift;
    fit_puzzle(sim);
    player_place(sim, (Point){player->x, player->y});
    if (puzzle.climbing) {
        player->grounded = false;
        player_act(player, ACTION_CLIMB);
    }
    state->safe = undo_capture(sim);
    state->busy = state->in_move = false;
    state->cut = true;
    camera_snap(sim);
}

void undo_record(Sim *sim, const Puzzle *before) {
    GameState *state = sim->state;
    if (state->in_move || state->phase != PHASE_PLAY)
        return;
    state->in_move = true;
    state->safe = state->undo[state->undo_next] = *before;
    state->undo_next = (state->undo_next + 1) % UNDO_LIMIT;
    state->undo_count += state->undo_count < UNDO_LIMIT;
    state->tally.moves++;
}

void undo_record_now(Sim *sim) {
    Puzzle now = undo_capture(sim);
    undo_record(sim, &now);
}

// Within one cell and on both feet, so that he doesn't come back on a brink, or half on a lift.
static bool undo_is_firm(const Sim *sim) {
    const Player *player = sim->player;
    Rect foot = {player->x, player->y, 1, PLAYER_HEIGHT};
    return physics_cell_stance(sim, foot.x) == physics_cell_stance(sim, foot.x + PLAYER_WIDTH - 1) &&
           physics_supported(sim, foot, NULL) && physics_supported(sim, rect_moved(foot, PLAYER_WIDTH - 1, 0), NULL);
}

void undo_watch(Sim *sim) {
    GameState *state = sim->state;
    const Player *player = sim->player;
    bool footing = player_has_footing(player);
    if (state->busy || (player->action != ACTION_CLIMB && player->y - DROP_HEIGHT > state->safe.y)) {
        Puzzle before = state->safe;
        undo_record(sim, &before);
    }
    if (state->busy || !footing || !player_has_controls(player))
        return;
    if (!state->footed)
        state->entry = (Point){player->x, player->y};
    if (state->in_move || player->y != state->safe.y || (player->x != state->safe.x && undo_is_firm(sim)))
        state->safe = undo_capture(sim);
    state->footed = true;
    state->in_move = false;
}

// Until he next has footing there is no safe moment, and what happens counts as no move.
void undo_forget(GameState *state) {
    state->undo_count = state->undo_next = 0;
    state->footed = false;
    state->in_move = true;
}

static const Puzzle *undo_pop(GameState *state) {
    state->undo_count--;
    state->undo_next = (state->undo_next + UNDO_LIMIT - 1) % UNDO_LIMIT;
    return &state->undo[state->undo_next];
}

void undo_step(Sim *sim) {
    if (sim->player->action == ACTION_HURT) {
        undo_respawn(sim);
        return;
    }
    if (sim->state->undo_count > 0)
        undo_restore(sim, *undo_pop(sim->state));
    else
        stage_restart(sim);
    event_at(sim, EVENT_UNDO, body_of(sim->player));
}

void undo_respawn(Sim *sim) {
    GameState *state = sim->state;
    if (state->in_move && state->undo_count > 0)
        undo_pop(state);
    if (state->footed)
        undo_restore(sim, state->safe);
    if (!state->footed || player_in_hazard(sim))
        stage_restart(sim);
    event_at(sim, EVENT_RESPAWN, body_of(sim->player));
}
