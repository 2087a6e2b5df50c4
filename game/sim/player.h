// The wanderer: running, jumping and pushing. Ladders are in ladder.h, and his nose in nose.h.
#ifndef SIM_PLAYER_H
#define SIM_PLAYER_H

#include "sim/context.h"

void player_tick(Sim *sim);
// After the entities: if they took the floor from under him he drops, with no late jump to time.
void player_check_floor(Sim *sim);

// Stands him still at a place. He keeps what his nose holds and the way he faces.
void player_place(Sim *sim, Point at);
void player_stop(Player *player);
// Starts an action, unless it is the current one.
void player_act(Player *player, Action action);
// Moves him towards goal_x, and returns whether he moved.
bool player_approach_goal(Sim *sim, int pixels);
// Where he would stand in the middle of the cell that bears him.
int player_stance(const Sim *sim);
bool player_in_hazard(const Sim *sim);

// The steps that running and climbing share.
int player_axis(const Sim *sim, Buttons negative, Buttons positive);
bool player_fits(const Sim *sim, int dx, int dy);
void player_run(Sim *sim, int top_speed);
// Takes one pixel up or down past a corner that he only clips, never against the way he is going.
bool player_round_corner(Sim *sim, int dy);
void player_find_ground(Sim *sim);

static inline bool player_has_controls(const Player *player) {
    return player->action < ACTION_PUSH;
}

static inline bool player_has_footing(const Player *player) {
    return player->grounded || player->action == ACTION_CLIMB;
}

#endif
