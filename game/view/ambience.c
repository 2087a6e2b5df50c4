#include "view/ambience.h"

#include "view/wanderer.h"

#include <string.h>

enum { SCENT_LENGTH = 200, SCENT_FLECK_GAP = 29, DRIFT_MARGIN = 32 };

typedef struct Drift {
    const char *look, *animation;
    int count;
    Point speed; // sixteenths of a pixel a tick
} Drift;

static const Drift ambience_drifts[] = {
    {"Forest", "leaf", 9, {-5, 5}},  {"Forest", "autumn", 9, {-7, 4}},   {"Ruins", "mote", 22, {1, 1}},
    {"Halls", "spark", 22, {1, -3}}, {"Sanctum", "spore", 26, {-1, -1}},
};

void ambience_tick(ViewState *view, const Player *player) {
    view->scent_lag = (view->scent_lag - player->moved.y * SUBPIXELS) * 31 / 32;
}

static void ambience_draw_specks(Gfx *gfx, const Drift *drift, Point camera, int clock) {
    int width = VIEW_WIDTH + DRIFT_MARGIN, height = VIEW_HEIGHT + DRIFT_MARGIN;
    for (int i = 0; i < drift->count; i++) {
        uint32_t seed = (uint32_t)(drift - ambience_drifts) << 16 | (uint32_t)i << 2;
        int time = clock * (6 + i % 5) / 8 + shot_noise(seed, 4096);
        int x = shot_noise(seed + 1, width) + time * drift->speed.x / 16 + shot_wave(time, 190, 9);
        int y = shot_noise(seed + 2, height) + time * drift->speed.y / 16;
        Point at = {floor_mod(x - camera.x, width) - DRIFT_MARGIN / 2,
                    floor_mod(y - camera.y, height) - DRIFT_MARGIN / 2};
        shot_draw(gfx, SHEET_EFFECTS, drift->animation, time, at);
    }
}

void ambience_draw_drift(Gfx *gfx, const char *look, Point camera, int clock) {
    gfx_camera(gfx, (Point){0, 0});
    for (int i = 0; look && i < COUNT_OF(ambience_drifts); i++)
        if (strcmp(look, ambience_drifts[i].look) == 0)
            ambience_draw_specks(gfx, &ambience_drifts[i], camera, clock);
}

void ambience_draw_scent(Gfx *gfx, Point nose, Point source, int flow) {
    int length = source.x - nose.x;
    for (int along = 0; along < length; along++) {
        int place = nose.x + along + flow, room = int_min(int_min(along, length - along), 40);
        int sway = shot_wave(place + flow, 150, 8 * 16), twist = shot_wave(place, 83, 4 * 16);
        Point middle = shot_moved(nose, along, (source.y - nose.y) * along / length);
        for (int side = -1; side <= 1; side += 2) {
            Point at = shot_moved(middle, 0, floor_div((sway + side * twist) * room / 40, 16) - room / 5);
            int thickness = 1 + shot_wave(place + side * 31, 127, 1) + (side > 0);
            sprite_draw(gfx, sprite_frame(gfx, SHEET_EFFECTS, "scent", thickness), at, shot_fade(room, 90), 0);
            if (room > 8 && floor_mod(place + side * 7, SCENT_FLECK_GAP) == 0)
                shot_draw(gfx, SHEET_EFFECTS, "pepper", floor_mod(place, 12), shot_moved(at, 0, side * 4));
        }
    }
}

// The scent comes from the right, and at last from the plant beside the hole.
static void ambience_draw_trail(const Shot *shot) {
    const GameState *state = shot->state;
    Point nose = shot_moved(shot->feet, NOSE_REACH, -NOSE_HEIGHT);
    Point source = shot_moved(nose, SCENT_LENGTH, shot->view->scent_lag / SUBPIXELS - TILE_SIZE);
    for (const Entity *hole = state->entities; hole < state->entities + state->entity_count; hole++) {
        if (hole->kind != ENTITY_HOLE || hole->plan.partner == NO_ENTITY)
            continue;
        Rect plant = sim_entity_box(state, shot->world, &state->entities[hole->plan.partner]);
        if (plant.x < source.x)
            source = (Point){plant.x + plant.w / 2, plant.y};
    }
    if (state->phase == PHASE_PLAY && state->player.nose == NOSE_EMPTY)
        ambience_draw_scent(shot->gfx, nose, source, shot->clock / 2);
}

void ambience_draw(const Shot *shot) {
    ambience_draw_drift(shot->gfx, shot_look(shot->level), shot->camera, shot->clock);
    gfx_camera(shot->gfx, shot->camera);
    if (shot_outdoors(shot->level))
        ambience_draw_trail(shot);
}
