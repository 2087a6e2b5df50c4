#include "view/wanderer.h"

#include "view/scenes.h"

enum { WANDERER_DROOP_LIMIT = 3, WANDERER_LAND_TICKS = 8 };

static const char *const wanderer_bodies[ACTION_COUNT] = {
    [ACTION_IDLE] = "idle",      [ACTION_RUN] = "run",       [ACTION_JUMP] = "jump",   [ACTION_FALL] = "fall",
    [ACTION_CLIMB] = "climb",    [ACTION_LEAN] = "push",     [ACTION_PUSH] = "push",   [ACTION_SNIFF] = "sniff",
    [ACTION_SNEEZE] = "wind_up", [ACTION_RECOIL] = "recoil", [ACTION_TUMBLE] = "fall", [ACTION_HURT] = "hurt",
};

static const char *const wanderer_noses[NOSE_COUNT] = {
    [NOSE_EMPTY] = "nose_empty",
    [NOSE_PEPPER] = "nose_pepper",
    [NOSE_FLAME] = "nose_flame",
};

Figure wanderer_figure(const char *body, int age) {
    return (Figure){body, wanderer_noses[NOSE_EMPTY], age, .scale = SCALE_ONE, .tint = COLOR_WHITE};
}

void wanderer_draw_figure(Gfx *gfx, Figure figure, Point feet) {
    Sprite body = sprite_frame(gfx, SHEET_WANDERER, figure.body, figure.age);
    // The tip of the nose stays where the head was a moment ago.
    Sprite earlier = sprite_frame(gfx, SHEET_WANDERER, figure.body, int_max(0, figure.age - 2));
    int droop = int_clamp(figure.droop + earlier.anchor.y - body.anchor.y, -WANDERER_DROOP_LIMIT, WANDERER_DROOP_LIMIT);
    Sprite nose = sprite_frame(gfx, SHEET_WANDERER, figure.nose, WANDERER_DROOP_LIMIT + droop);
    int facing = figure.flags & DRAW_FLIP_X ? -1 : 1;
    Point root =
        shot_moved(feet, facing * body.anchor.x * figure.scale / SCALE_ONE, body.anchor.y * figure.scale / SCALE_ONE);
    shot_draw_scaled(gfx, body, feet, figure.scale, figure.tint, figure.flags);
    shot_draw_scaled(gfx, nose, root, figure.scale + figure.swell, figure.tint, figure.flags);
}

void wanderer_tick(ViewState *view, const Player *player) {
    int rest = -player->moved.y * SUBPIXELS / 2;
    if (player->action == ACTION_SNEEZE && player->action_age < SNEEZE_WINDUP)
        rest = -2 * SUBPIXELS * player->action_age / SNEEZE_WINDUP;
    view->nose_speed = (view->nose_speed + (rest - view->nose_droop) / 4) * 7 / 8;
    view->nose_droop += view->nose_speed;
    view->swell_ticks = int_max(0, view->swell_ticks - 1);
}

static Figure wanderer_pose(const Player *player) {
    Figure figure = wanderer_figure(wanderer_bodies[player->action], player->action_age);
    figure.nose = wanderer_noses[player->nose];
    bool sneezed = player->action == ACTION_SNEEZE && player->action_age >= SNEEZE_WINDUP;
    bool recoils = player->action == ACTION_RECOIL;
    if (sneezed || (recoils && player->action_age < 8)) {
        figure.body = "sneeze";
        figure.age -= sneezed ? SNEEZE_WINDUP : 0;
        figure.nose = "nose_blowing";
    } else if (player->action == ACTION_SNEEZE) {
        figure.swell = player->action_age * SCALE_ONE / 4 / SNEEZE_WINDUP;
    } else if (player->action == ACTION_SNIFF && player->nose == NOSE_EMPTY && player->action_age >= SNIFF_WINDUP) {
        figure.nose = "nose_flared";
    } else if (player->action == ACTION_CLIMB) {
        figure.age = floor_mod(-player->y, 4 * TILE_SIZE) / 2;
    } else if (player->action == ACTION_IDLE && player->landing_age < WANDERER_LAND_TICKS) {
        figure.body = "land";
        figure.age = player->landing_age;
    }
    return figure;
}

void wanderer_draw(const Shot *shot) {
    const GameState *state = shot->state;
    Figure figure = wanderer_pose(&state->player);
    figure.droop = shot->view->nose_droop / (SUBPIXELS * 3 / 4);
    figure.swell += shot->view->swell_ticks * 8;
    figure.flags = state->player.facing < 0 ? DRAW_FLIP_X : 0;
    if (state->phase == PHASE_LEAVE) {
        figure.tint = shot_fade(LEAVE_TICKS * 2 / 3 - state->phase_age, LEAVE_TICKS / 2);
        figure.flags |= DRAW_DITHER;
    }
    if (state->phase == PHASE_FINALE)
        scenes_draw_inhaled(shot);
    else
        wanderer_draw_figure(shot->gfx, figure, shot->feet);
}
