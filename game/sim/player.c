#include "sim/player.h"

#include "sim/entities/entity.h"
#include "sim/ladder.h"
#include "sim/nose.h"
#include "sim/physics.h"
#include "sim/undo.h"

void player_act(Player *player, Action action) {
    if (player->action != action)
        player->action_age = 0;
    player->action = action;
}

void player_stop(Player *player) {
    player->speed = player->remainder = (Point){0, 0};
    player->coyote_ticks = player->buffer_ticks = 0;
    player->can_cut_jump = false;
}

void player_place(Sim *sim, Point at) {
    Player *player = sim->player;
    player->x = player->goal_x = at.x;
    player->y = at.y;
    player->gust_duct = NO_ENTITY;
    player->grounded = physics_supported(sim, body_of(player), NULL);
    player_stop(player);
    player_act(player, player->grounded ? ACTION_IDLE : ACTION_FALL);
}

bool player_approach_goal(Sim *sim, int pixels) {
    Player *player = sim->player;
    int step = physics_reach_x(sim, body_of(player), int_clamp(player->goal_x - player->x, -pixels, pixels), NULL);
    player->x += step;
    return step != 0;
}

int player_stance(const Sim *sim) {
    const Player *player = sim->player;
    const int columns[] = {player->x + PLAYER_WIDTH / 2, player->x, player->x + PLAYER_WIDTH - 1};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        Rect box = body_at(physics_cell_stance(sim, columns[i]), player->y);
        if (physics_supported(sim, box, NULL) && !physics_blocked(sim, box, NULL))
            return box.x;
    }
    return player->x;
}

bool player_in_hazard(const Sim *sim) {
    Rect box = body_of(sim->player);
    return physics_cells(sim, (Rect){box.x + 2, box.y + 2, box.w - 4, box.h - 2}) & TOUCH_HAZARD;
}

int player_axis(const Sim *sim, Buttons negative, Buttons positive) {
    return !!(sim->held & positive) - !!(sim->held & negative);
}

bool player_fits(const Sim *sim, int dx, int dy) {
    return !physics_blocked(sim, rect_moved(body_of(sim->player), dx, dy), NULL);
}

static bool player_step_up(Sim *sim, int direction) {
    for (int rise = 1; rise <= LEDGE_STEP && sim->player->speed.y >= 0; rise++)
        if (player_fits(sim, direction, -rise)) {
            sim->player->x += direction;
            sim->player->y -= rise;
            return true;
        }
    return false;
}

void player_run(Sim *sim, int top_speed) {
    Player *player = sim->player;
    int direction = player_axis(sim, BUTTON_LEFT, BUTTON_RIGHT);
    int rate = direction && direction * player->speed.x >= 0 ? RUN_ACCELERATION : RUN_BRAKING;
    player->speed.x += int_clamp(direction * top_speed - player->speed.x, -rate, rate);
    if (direction)
        player->facing = direction;

    int wanted = physics_pixels(&player->remainder.x, player->speed.x);
    int reach = physics_reach_x(sim, body_of(player), wanted, NULL);
    player->x += reach;
    if (reach != wanted && !player_step_up(sim, int_sign(wanted)))
        player->speed.x = player->remainder.x = 0;
}

bool player_round_corner(Sim *sim, int dy) {
    Player *player = sim->player;
    for (int distance = 1; distance <= CORNER_SLIDE; distance++)
        for (int dx = -distance; dx <= distance; dx += 2 * distance)
            if (dx * player->speed.x >= 0 && player_fits(sim, dx, dy)) {
                player->x += dx;
                player->y += dy;
                return true;
            }
    return false;
}

static void player_rise(Sim *sim, int pixels) {
    Player *player = sim->player;
    int top = player->y - pixels;
    do
        player->y += physics_reach_y(sim, body_of(player), top - player->y, NULL);
    while (player->y > top && player_round_corner(sim, -1));
    if (player->y > top)
        player->speed.y = player->remainder.y = 0;
}

static void player_catch_ledge(Sim *sim) {
    for (int rise = 1; rise <= LEDGE_STEP; rise++)
        if (physics_on_ledge(sim, rect_moved(body_of(sim->player), 0, -rise)) && player_fits(sim, 0, -rise)) {
            sim->player->y -= rise;
            return;
        }
}

static void player_fly(Sim *sim) {
    Player *player = sim->player;
    bool floats = sim->held & BUTTON_JUMP && player_has_controls(player) && int_abs(player->speed.y) < APEX_SPEED;
    player->speed.y = int_min(player->speed.y + (floats ? GRAVITY / 2 : GRAVITY), FALL_SPEED);
    if (player->can_cut_jump && player->speed.y < 0 && !(sim->held & BUTTON_JUMP)) {
        player->speed.y /= 2;
        player->can_cut_jump = false;
    }

    int pixels = physics_pixels(&player->remainder.y, player->speed.y);
    if (player->speed.y < 0) {
        player_rise(sim, -pixels);
        return;
    }
    player->can_cut_jump = false;
    player_catch_ledge(sim);
    player->y += physics_reach_y(sim, body_of(player), pixels, NULL);
}

void player_find_ground(Sim *sim) {
    Player *player = sim->player;
    bool was_grounded = player->grounded;
    player->grounded = player->speed.y >= 0 && physics_supported(sim, body_of(player), NULL);
    if (!player->grounded)
        return;
    if (!was_grounded && player->speed.y > 0) {
        player->landing_age = 0;
        event_at(sim, EVENT_LAND, body_of(player));
    }
    player->speed.y = player->remainder.y = 0;
    player->can_cut_jump = false;
}

// Far enough through that player_catch_ledge doesn't put him back.
static bool player_drop_through(Sim *sim) {
    Player *player = sim->player;
    if (!player->grounded || !(sim->held & BUTTON_DOWN) || !player_fits(sim, 0, LEDGE_STEP + 1))
        return false;
    player->y += LEDGE_STEP + 1;
    player_act(player, ACTION_FALL);
    return true;
}

static void player_try_jump(Sim *sim) {
    Player *player = sim->player;
    if (player_has_footing(player))
        player->coyote_ticks = COYOTE_TICKS + 1;
    else if (player->coyote_ticks > 0)
        player->coyote_ticks--;
    if (player->buffer_ticks == 0 || player->coyote_ticks == 0)
        return;

    if (!player_drop_through(sim)) {
        player->speed.y = -JUMP_SPEED;
        player->remainder.y = 0;
        player->can_cut_jump = true;
        player_act(player, ACTION_JUMP);
        event_at(sim, EVENT_JUMP, body_of(player));
    }
    player->coyote_ticks = player->buffer_ticks = 0;
    player->grounded = false;
}

static Entity *player_block_ahead(const Sim *sim) {
    Rect box = body_of(sim->player);
    int floor = box.y + box.h;
    Entity *entity = entity_solid_at(sim, (Point){sim->player->facing < 0 ? box.x - 1 : box.x + box.w, floor - 1});
    return entity && entity->kind == ENTITY_BLOCK && box_foot(entity->box).y == floor ? entity : NULL;
}

static void player_lean(Sim *sim, Entity *block) {
    Player *player = sim->player;
    player_act(player, ACTION_LEAN);
    if (player->action_age < LEAN_TICKS || !block_can_slide(sim, block, player->facing))
        return;
    undo_record_now(sim);
    block_slide(block, player->facing * PUSH_PIXELS, 1);
    player_stop(player);
    player->goal_x = player->x + player->facing * TILE_SIZE;
    player_act(player, ACTION_PUSH);
    event_at(sim, EVENT_PUSH, block->box);
}

static void player_choose_action(Sim *sim) {
    Player *player = sim->player;
    bool steers = player_axis(sim, BUTTON_LEFT, BUTTON_RIGHT) != 0;
    Entity *block = player->grounded && steers ? player_block_ahead(sim) : NULL;
    if (block)
        player_lean(sim, block);
    else if (!player->grounded)
        player_act(player, player->speed.y < 0 ? ACTION_JUMP : ACTION_FALL);
    else
        player_act(player, steers || player->speed.x ? ACTION_RUN : ACTION_IDLE);
    if (player->action == ACTION_RUN && player->moved.x && player->action_age % STEP_TICKS == 1)
        event_at(sim, EVENT_STEP, body_of(player));
}

static void player_obey(Sim *sim) {
    Player *player = sim->player;
    if (sim->pressed & BUTTON_NOSE && player->grounded) {
        int direction = player_axis(sim, BUTTON_LEFT, BUTTON_RIGHT);
        player->facing = direction ? direction : player->facing;
        nose_begin(sim);
        return;
    }
    player_try_jump(sim);
    ladder_try_grab(sim);
    if (player->action == ACTION_CLIMB) {
        ladder_climb(sim);
        return;
    }
    player_run(sim, RUN_SPEED);
    if (!player->grounded)
        player_fly(sim);
    player_find_ground(sim);
    player_choose_action(sim);
}

static void player_push(Sim *sim) {
    Player *player = sim->player;
    if (!player_approach_goal(sim, PUSH_PIXELS) && !blocks_sliding(sim))
        player_act(player, ACTION_IDLE);
}

// He hangs until a thrown block has stopped, so the two never meet between cells.
static void player_tumble(Sim *sim) {
    if (blocks_sliding(sim))
        return;
    player_fly(sim);
    player_find_ground(sim);
    if (sim->player->grounded)
        player_act(sim->player, ACTION_IDLE);
}

static void player_wait(Player *player) {
    if (player->grounded) {
        player->speed.x = player->remainder.x = 0;
        player_act(player, ACTION_IDLE);
    }
}

void player_tick(Sim *sim) {
    Player *player = sim->player;
    bool obeys = player_has_controls(player) && !sim->state->busy;
    if (sim->pressed & BUTTON_JUMP)
        player->buffer_ticks = JUMP_BUFFER_TICKS + 1;

    if (obeys)
        player_obey(sim);
    else if (player_has_controls(player))
        player_wait(player);
    else if (player->action == ACTION_PUSH)
        player_push(sim);
    else if (player->action == ACTION_TUMBLE)
        player_tumble(sim);
    else if (player->action != ACTION_HURT)
        nose_tick(sim);

    // The tick of a landing doesn't count, because he can first jump on the one after.
    if (player->buffer_ticks > 0 && !(obeys && player->grounded))
        player->buffer_ticks--;
    if (player->action != ACTION_HURT && player_in_hazard(sim)) {
        player_stop(player);
        player_act(player, ACTION_HURT);
        event_at(sim, EVENT_HURT, body_of(player));
    }
}

void player_check_floor(Sim *sim) {
    Player *player = sim->player;
    if (!player->grounded || player->action == ACTION_HURT || physics_supported(sim, body_of(player), NULL))
        return;
    player->grounded = false;
    player_stop(player);
    player->speed.y = SUBPIXELS; // he must be in a trapdoor before it can shut again
    player_act(player, ACTION_TUMBLE);
}
