#include "sim/ladder.h"

#include "sim/physics.h"
#include "sim/player.h"

// Whether there is ladder in one column of pixels of his box.
static bool ladder_at(const Sim *sim, int dx) {
    return physics_cells(sim, (Rect){sim->player->x + dx, sim->player->y, 1, PLAYER_HEIGHT}) & TOUCH_LADDER;
}

static bool ladder_below(const Sim *sim) {
    Point foot = box_foot(body_of(sim->player));
    return physics_cells(sim, (Rect){foot.x, foot.y, 1, 1}) & TOUCH_LADDER;
}

static bool ladder_leads(const Sim *sim, int direction) {
    if (direction > 0 && ladder_below(sim))
        return true;
    return ladder_at(sim, PLAYER_WIDTH / 2) && !(direction > 0 && physics_supported(sim, body_of(sim->player), NULL));
}

void ladder_try_grab(Sim *sim) {
    Player *player = sim->player;
    int direction = player_axis(sim, BUTTON_UP, BUTTON_DOWN);
    if (direction && player->action != ACTION_CLIMB && player->speed.y >= -CLIMB_SPEED &&
        ladder_leads(sim, direction)) {
        player->speed = player->remainder = (Point){0, 0};
        player->grounded = player->can_cut_jump = false;
        player_act(player, ACTION_CLIMB);
    }
}

static void ladder_centre_him(Sim *sim) {
    int dx = ladder_at(sim, PLAYER_WIDTH) - ladder_at(sim, -1);
    sim->player->x += physics_reach_x(sim, body_of(sim->player), dx, NULL);
}

void ladder_climb(Sim *sim) {
    Player *player = sim->player;
    int direction = player_axis(sim, BUTTON_UP, BUTTON_DOWN);
    player_run(sim, CLIMB_SPEED);
    if (direction && player->speed.x == 0)
        ladder_centre_him(sim);

    int pixels = int_abs(physics_pixels(&player->remainder.y, direction * CLIMB_SPEED));
    for (; pixels > 0 && ladder_leads(sim, direction); pixels--) {
        if (player_fits(sim, 0, direction))
            player->y += direction;
        else
            player_round_corner(sim, direction);
    }
    if (!ladder_leads(sim, direction)) {
        player_act(player, ACTION_FALL);
        player_find_ground(sim);
    } else if (direction && player->action_age % STEP_TICKS == 0) {
        event_at(sim, EVENT_CLIMB, body_of(player));
    }
}
