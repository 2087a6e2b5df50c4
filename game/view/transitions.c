#include "view/transitions.h"

#include "view/scenes.h"

enum { IRIS_TICKS = 24, IRIS_RADIUS = 720, FLASH_TICKS = 12 };

// Closed at 0 ticks, and wide open from IRIS_TICKS.
static void transitions_iris(Gfx *gfx, Point middle, int ticks) {
    if (ticks >= IRIS_TICKS)
        return;
    int open = int_max(0, ticks), radius = IRIS_RADIUS * open * open / (IRIS_TICKS * IRIS_TICKS), half = 0;
    middle = (Point){int_clamp(middle.x, 0, VIEW_WIDTH), int_clamp(middle.y, 0, VIEW_HEIGHT)};
    for (int y = 0; y < VIEW_HEIGHT; y++) {
        int room = radius * radius - (y - middle.y) * (y - middle.y);
        while (half * half < room)
            half++;
        while (half > 0 && half * half > room)
            half--;
        gfx_rect(gfx, (Rect){0, y, int_max(0, middle.x - half), 1}, COLOR_INK, 0);
        gfx_rect(gfx, (Rect){middle.x + half, y, int_max(0, VIEW_WIDTH - middle.x - half), 1}, COLOR_INK, 0);
    }
}

static void transitions_flash(const Shot *shot, int age) {
    if (!shot->options->no_flash && age >= 0 && age < FLASH_TICKS)
        gfx_rect(shot->gfx, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, shot_fade(FLASH_TICKS - age, FLASH_TICKS * 3 / 2),
                 0);
}

void transitions_draw(const Shot *shot) {
    const GameState *state = shot->state;
    Point him = shot_moved(shot->feet, -shot->camera.x, -shot->camera.y - PLAYER_HEIGHT / 2);
    Point middle = {VIEW_WIDTH / 2, VIEW_HEIGHT / 2};
    int age = state->phase_age;
    gfx_camera(shot->gfx, (Point){0, 0});
    if (state->phase == PHASE_PLAY && (state->arrival == ARRIVAL_DOOR || state->arrival == ARRIVAL_FALL)) {
        transitions_iris(shot->gfx, him, age);
    } else if (state->phase == PHASE_LEAVE) {
        transitions_iris(shot->gfx, him, LEAVE_TICKS - 1 - age);
    } else if (state->phase == PHASE_FALL) {
        transitions_iris(shot->gfx, middle, int_min(age + 4, 2 * (FALL_TICKS - 1 - age)));
    } else if (state->phase == PHASE_FINALE) {
        transitions_iris(shot->gfx, middle, 2 * int_abs(age - FINALE_OUTSIDE));
        transitions_flash(shot, age - FINALE_WINDUP);
    }
}
