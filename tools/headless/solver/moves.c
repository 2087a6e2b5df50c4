#include "tools/headless/solver/moves.h"

enum { HOP_TICKS = 5, STALL_TICKS = 5, MOVE_TICK_LIMIT = 1200 };

Route moves_to_try(bool daring) {
    static const struct {
        MoveKind kind;
        int nearest, farthest;
    } spans[] = {
        {MOVE_WALK, 1, 1},         {MOVE_CLIMB, 1, 1}, {MOVE_PUSH, 1, 1},      {MOVE_NOSE, 1, 1},
        {MOVE_STEP_OFF, 2, 6},     {MOVE_JUMP, 0, 7},  {MOVE_HOP, 2, 3},       {MOVE_GRAB, 0, 4},
        {MOVE_DROP_THROUGH, 0, 3}, {MOVE_LEAP, 3, 9},  {MOVE_LATE_LEAP, 3, 9}, {MOVE_TUCK, 1, 1},
    };
    Route moves = {0};
    for (int i = 0; i < COUNT_OF(spans) && (daring || spans[i].kind < MOVE_LEAP); i++) {
        for (int reach = spans[i].nearest; reach <= spans[i].farthest; reach++) {
            LIST_ADD(moves, (Move){spans[i].kind, reach});
            if (reach != 0)
                LIST_ADD(moves, (Move){spans[i].kind, -reach});
        }
    }
    return moves;
}

bool move_needs_edge(Move move) {
    return move.kind == MOVE_STEP_OFF || move.kind == MOVE_LEAP || move.kind == MOVE_LATE_LEAP ||
           move.kind == MOVE_TUCK;
}

void move_columns(Move move, int *left, int *right) {
    int reach = move.kind == MOVE_CLIMB ? 0 : move.reach;
    int margin = move.kind == MOVE_PUSH || move.kind == MOVE_TUCK ? 2 : 1;
    *left = int_min(0, reach) - margin;
    *right = int_max(0, reach) + margin;
}

static bool is_lost(const Run *run) {
    return run->state.player.action == ACTION_HURT || (run->state.cut && !run_over(run));
}

static bool play_on(Run *run, Buttons held) {
    run_tick(run, held);
    return !run_over(run) && !is_lost(run);
}

static bool has_hold(const Player *player) {
    return player->grounded || player->action == ACTION_CLIMB;
}

static Buttons sideways(int direction) {
    return direction < 0 ? BUTTON_LEFT : direction > 0 ? BUTTON_RIGHT : 0;
}

// Lets go in time to stop in the middle of the column.
static Buttons towards(const Player *player, int column) {
    int distance = column * TILE_SIZE + (TILE_SIZE - PLAYER_WIDTH) / 2 - player->x;
    int braking = player->speed.x * player->speed.x / (2 * RUN_BRAKING * SUBPIXELS);
    return int_abs(distance) > int_max(2, braking) ? sideways(distance) : 0;
}

static bool wait_for_rest(Run *run) {
    for (int tick = 0; tick < MOVE_TICK_LIMIT && !run_over(run) && play_on(run, 0); tick++) {
        if (sim_at_rest(&run->state))
            return true;
    }
    return run_over(run);
}

// Heads for a column, holding jump at first, and settles for the one that he is in when the way is blocked.
static bool steer(Run *run, int column, int jump_ticks, Buttons on_arrival) {
    const Player *player = &run->state.player;
    int stalled = 0, limit = MOVE_TICK_LIMIT + int_abs(column - run_cell(run).x) * TILE_SIZE;
    for (int tick = 0; tick < limit; tick++) {
        bool jumping = tick < jump_ticks;
        Buttons held = towards(player, column);
        if (!held && !jumping && has_hold(player))
            return wait_for_rest(run);
        if (!play_on(run, (held ? held : on_arrival) | (jumping ? BUTTON_JUMP : 0)))
            return run_over(run);
        if (has_hold(player) || player->speed.y > APEX_SPEED)
            jump_ticks = 0;
        stalled = has_hold(player) && player->moved.x == 0 && !run->state.busy ? stalled + 1 : 0;
        if (stalled > 2 * STALL_TICKS || (on_arrival && player->action == ACTION_CLIMB))
            return wait_for_rest(run);
        if (stalled > STALL_TICKS || player->action == ACTION_LEAN)
            column = run_cell(run).x;
    }
    return false;
}

// Runs until his feet leave the ground, which must happen in the next tile.
static bool run_off_edge(Run *run, int direction) {
    const Player *player = &run->state.player;
    for (int tick = 0; player->grounded && tick < TILE_SIZE; tick++) {
        if (!play_on(run, sideways(direction)) || player->action == ACTION_LEAN)
            return false;
    }
    return player->action == ACTION_FALL;
}

static bool leap(Run *run, int column, int direction, int delay) {
    if (!run_off_edge(run, direction))
        return false;
    for (int tick = 0; tick < delay; tick++) {
        if (!play_on(run, sideways(direction)) || run->state.player.action != ACTION_FALL)
            return false;
    }
    return steer(run, column, MOVE_TICK_LIMIT, 0);
}

static bool tuck(Run *run, int column, int direction) {
    if (!run_off_edge(run, direction))
        return false;
    for (int tick = 0; tick < COYOTE_TICKS; tick++) {
        if (!play_on(run, 0))
            return false;
    }
    return steer(run, column - direction, 0, 0);
}

static bool climb(Run *run, int direction) {
    const Player *player = &run->state.player;
    int feet = (run_cell(run).y + 1 + direction) * TILE_SIZE;
    for (int stalled = 0; stalled < 2 && (feet - player->y - PLAYER_HEIGHT) * direction > 0;) {
        if (!play_on(run, direction < 0 ? BUTTON_UP : BUTTON_DOWN))
            return run_over(run);
        stalled += player->moved.y == 0;
    }
    return wait_for_rest(run);
}

static bool push(Run *run, int direction) {
    const Player *player = &run->state.player;
    for (int tick = 0; player->action != ACTION_PUSH; tick++) {
        if (tick > STALL_TICKS + (player->action == ACTION_LEAN ? 2 * LEAN_TICKS : 0) ||
            !play_on(run, sideways(direction)))
            return false;
    }
    return wait_for_rest(run);
}

static bool use_nose(Run *run, int direction) {
    const Player *player = &run->state.player;
    if (player->facing != direction && !(play_on(run, sideways(direction)) && wait_for_rest(run)))
        return false;
    AirPath air = sim_air_path(&run->state, run->world);
    if (air.leg_count == 0 || (player->nose == NOSE_EMPTY && air.target == NO_ENTITY))
        return false;
    play_on(run, BUTTON_NOSE);
    return wait_for_rest(run);
}

bool move_play(Run *run, Move move) {
    int column = run_cell(run).x + move.reach, direction = int_sign(move.reach);
    switch ((MoveKind)move.kind) {
    case MOVE_WALK:
        return steer(run, column, 0, 0);
    case MOVE_CLIMB:
        return climb(run, direction);
    case MOVE_PUSH:
        return push(run, direction);
    case MOVE_NOSE:
        return use_nose(run, direction);
    case MOVE_STEP_OFF:
        return run_off_edge(run, direction) && steer(run, column, 0, 0);
    case MOVE_JUMP:
        return steer(run, column, MOVE_TICK_LIMIT, 0);
    case MOVE_HOP:
        return steer(run, column, HOP_TICKS, 0);
    case MOVE_GRAB:
        return steer(run, column, MOVE_TICK_LIMIT, BUTTON_UP);
    case MOVE_DROP_THROUGH:
        return play_on(run, BUTTON_DOWN | BUTTON_JUMP) && run->state.player.action != ACTION_JUMP &&
               steer(run, column, 0, 0);
    case MOVE_LEAP:
        return leap(run, column, direction, 0);
    case MOVE_LATE_LEAP:
        return leap(run, column, direction, COYOTE_TICKS - 1);
    case MOVE_TUCK:
        return tuck(run, column, direction);
    case MOVE_WAIT:
        break;
    }
    return wait_for_rest(run);
}

bool route_play(Run *run, const Move *moves, int count) {
    for (int i = 0; i < count && !run_over(run); i++) {
        if (!move_play(run, moves[i]))
            return false;
    }
    return true;
}
