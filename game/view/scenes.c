#include "view/scenes.h"

#include "engine/gfx/backdrop.h"
#include "view/ambience.h"
#include "view/wanderer.h"

#define SCENES_FOREST "assets/backdrops/title.json"

enum {
    SCENES_GROUND = 312, // where the forest's floor is on screen
    SHAFT_SPEED = 8,     // depths are in units of which he falls this many a tick
    SHAFT_LENS = 100,    // the depth at which a thing has its own size
    SHAFT_NEAREST = 40,  // the depth of what is level with him
    SHAFT_RING_GAP = 20,
    SHAFT_RINGS = 20,
    SHAFT_STONES = 22,
    SHAFT_RADIUS = 190,
    SHAFT_LEAVES = 40,
    SHAFT_LEAF_DEPTH = 320,
    ENDING_LANDING = FINALE_TICKS - 50,
    ENDING_TEMPLE_X = 104,
    ENDING_REST_X = 520,
};

void scenes_preload(Gfx *gfx) {
    backdrop_preload(gfx, SCENES_FOREST);
}

void scenes_draw_title(Gfx *gfx, uint32_t tick) {
    int clock = shot_clock(tick);
    Point camera = {(int32_t)(tick % (1u << 28)) * (RUN_SPEED / SUBPIXELS), 0}, feet = {VIEW_WIDTH / 4, SCENES_GROUND};
    Point nose = shot_moved(feet, camera.x + NOSE_REACH, -NOSE_HEIGHT);
    backdrop_draw(gfx, SCENES_FOREST, BACKDROP_BEHIND, camera, tick);
    ambience_draw_drift(gfx, "Forest", camera, clock);
    wanderer_draw_figure(gfx, wanderer_figure("run", clock), feet);
    gfx_camera(gfx, camera);
    ambience_draw_scent(gfx, nose, shot_moved(nose, VIEW_WIDTH * 5 / 6, -TILE_SIZE), clock / 2);
    gfx_camera(gfx, (Point){0, 0});
    backdrop_draw(gfx, SCENES_FOREST, BACKDROP_IN_FRONT, camera, tick);
}

// Shadows are cool.
static Color scenes_gloom(int light) {
    Color level = (Color)int_clamp(light, 0, 255);
    return level * 0x01010000u | (level * 3 / 4 + 64) << 8 | 0xffu;
}

// One ring of the shaft's wall, `depth` below him. They are earth at first, and masonry near the temple.
static void scenes_draw_ring(Gfx *gfx, Point middle, int ring, int depth) {
    int scale = SCALE_ONE * SHAFT_LENS / depth;
    const char *kind = ring * SHAFT_RING_GAP < FALL_TICKS * SHAFT_SPEED / 2 ? "earth" : "stone";
    Color shade = scenes_gloom((scale * 3 / 2 - 56) & ~31);
    for (int i = 0; i < SHAFT_STONES; i++) {
        uint32_t seed = (uint32_t)(ring * SHAFT_STONES + i);
        int turn = i * 64 + ring * 37 % 64, radius = (SHAFT_RADIUS + shot_noise(seed, 14)) * scale / SCALE_ONE;
        Point at = shot_moved(middle, shot_wave(turn + SHAFT_STONES * 16, SHAFT_STONES * 64, radius),
                              shot_wave(turn, SHAFT_STONES * 64, radius));
        shot_draw_scaled(gfx, sprite_frame(gfx, SHEET_SCENES, kind, shot_noise(~seed, 8)), at, scale * 5 / 4, shade, 0);
    }
}

// The leaves that covered the hole fall more slowly than he does, so they rush up at the eye.
static void scenes_draw_leaves(Gfx *gfx, Point middle, int fallen) {
    for (uint32_t i = 0; i < SHAFT_LEAVES; i++) {
        int depth = SHAFT_NEAREST / 2 + floor_mod(shot_noise(3 * i, SHAFT_LEAF_DEPTH) - fallen / 2, SHAFT_LEAF_DEPTH);
        int scale = SCALE_ONE * SHAFT_LENS / depth, turn = shot_noise(3 * i + 1, 256) + fallen / 24;
        int radius = (40 + shot_noise(3 * i + 2, 110)) * scale / SCALE_ONE;
        Sprite leaf = sprite_frame(gfx, SHEET_EFFECTS, i % 2 ? "leaf" : "autumn", fallen / 3 + (int)i * 7);
        shot_draw_scaled(gfx, leaf, shot_moved(middle, shot_wave(turn + 64, 256, radius), shot_wave(turn, 256, radius)),
                         (scale / SCALE_ONE + 1) * SCALE_ONE, scenes_gloom(scale * 2), 0);
    }
}

void scenes_draw_fall(const Shot *shot) {
    Gfx *gfx = shot->gfx;
    int age = int_min(shot->state->phase_age, FALL_TICKS - 1);
    int fallen = age * SHAFT_SPEED + shot->blend * SHAFT_SPEED / BLEND_ONE, bottom = FALL_TICKS * SHAFT_SPEED;
    Point middle = {VIEW_WIDTH / 2, VIEW_HEIGHT / 2};
    gfx_rect(gfx, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, COLOR_INK, 0);
    int floor_scale = SCALE_ONE * 5 / 4 * SHAFT_LENS / (bottom - fallen + SHAFT_NEAREST);
    shot_draw_scaled(gfx, sprite_frame(gfx, SHEET_SCENES, "floor", 0), middle, floor_scale,
                     scenes_gloom(128 + floor_scale), 0);
    int nearest = fallen / SHAFT_RING_GAP + 1;
    for (int ring = int_min(nearest + SHAFT_RINGS, bottom / SHAFT_RING_GAP); ring >= nearest; ring--)
        scenes_draw_ring(gfx, middle, ring, ring * SHAFT_RING_GAP - fallen + SHAFT_NEAREST);
    scenes_draw_leaves(gfx, middle, fallen);

    Figure figure = wanderer_figure("hurt", age);
    figure.droop = shot_wave(age, 9, 3);
    figure.scale = 2 * SCALE_ONE;
    figure.flags = age / 40 % 2 ? DRAW_FLIP_X : 0;
    int sway = int_min(FALL_TICKS - age, 60);
    wanderer_draw_figure(gfx, figure,
                         shot_moved(middle, shot_wave(age + 20, 110, sway), shot_wave(age, 70, sway / 3) + 24));
}

void scenes_draw_inhaled(const Shot *shot) {
    const GameState *state = shot->state;
    Point nostril = shot->feet;
    for (const Entity *idol = state->entities; idol < state->entities + state->entity_count; idol++)
        if (idol->kind == ENTITY_IDOL && idol->on)
            nostril = shot_moved(shot_foot(sim_entity_box(state, shot->world, idol)), -12, -4);
    int age = state->phase_age, whole = FINALE_OUTSIDE * FINALE_OUTSIDE * 3 / 4, part = int_min(age * age, whole);
    Point feet = shot_moved(shot->feet, (nostril.x - shot->feet.x) * part / whole + shot_wave(age, 24, 3),
                            (nostril.y - shot->feet.y) * part / whole);
    for (int i = 0; i < 24; i++) {
        int left = 24 - (age + i) % 24;
        Point at = shot_moved(nostril, (shot_noise((uint32_t)i, 200) - 100) * left / 24, left * (3 + i % 3));
        shot_draw(shot->gfx, SHEET_EFFECTS, "dust", left, at);
    }
    Figure figure = wanderer_figure("hurt", age);
    figure.scale = int_min(SCALE_ONE, (whole - part) * 4 * SCALE_ONE / whole);
    wanderer_draw_figure(shot->gfx, figure, feet);
}

// Where he is, `time` ticks after the sneeze: out over the trees and down again.
static Point scenes_flight(Point nostril, int time) {
    int whole = ENDING_LANDING - FINALE_WINDUP, left = int_max(0, whole - time);
    int x = ENDING_REST_X + (nostril.x - ENDING_REST_X) * left * left / (whole * whole);
    return (Point){x, SCENES_GROUND + (nostril.y - SCENES_GROUND) * left / whole - time * left / 19};
}

// A cloud of puffs that spreads from a point and thins.
static void scenes_draw_burst(Gfx *gfx, const char *animation, Point from, Rect spread, int count, int time) {
    for (int i = 0; i < count; i++) {
        int life = 24 + i % 5 * 8, gone = life * life - (life - time) * (life - time);
        Point to = {spread.x + shot_noise(2u * i, spread.w), spread.y + shot_noise(2u * i + 1, spread.h)};
        if (time >= 0 && time < life)
            shot_draw(gfx, SHEET_EFFECTS, animation, time * 24 / life,
                      shot_moved(from, to.x * gone / (life * life), to.y * gone / (life * life)));
    }
}

static void scenes_draw_flight(const Shot *shot, Point nostril, int age) {
    int time = age - FINALE_WINDUP, landed = age - ENDING_LANDING;
    Point feet = scenes_flight(nostril, time);
    for (int back = 2; back < 24 && back < time; back += 2)
        if (landed < back)
            shot_draw(shot->gfx, SHEET_EFFECTS, "sparkle", back, scenes_flight(nostril, (time - back) / 2 * 2));
    Figure figure = landed < 0    ? wanderer_figure("hurt", time)
                    : landed < 32 ? wanderer_figure("land", landed / 4)
                                  : wanderer_figure("idle", shot->clock);
    figure.droop = shot_wave(age, 10, int_clamp((40 - landed) / 10, 0, 3));
    figure.flags = landed < 32 ? 0 : DRAW_FLIP_X;
    wanderer_draw_figure(shot->gfx, figure, feet);
    scenes_draw_burst(shot->gfx, "cloud", nostril, (Rect){0, -90, 260, 130}, 40, time);
    scenes_draw_burst(shot->gfx, "pepper", nostril, (Rect){0, -160, 420, 220}, 90, time);
    scenes_draw_burst(shot->gfx, "dust", feet, (Rect){-30, -10, 60, 10}, 14, landed);
}

void scenes_draw_ending(const Shot *shot, int age, Point shake) {
    Gfx *gfx = shot->gfx;
    Point camera = {shake.x, 0}, base = {ENDING_TEMPLE_X, SCENES_GROUND + 2};
    const char *face = age < FINALE_WINDUP ? "temple_gasp" : age < ENDING_LANDING ? "temple_sneeze" : "temple_asleep";
    Sprite temple = sprite_frame(gfx, SHEET_SCENES, face, 0);
    backdrop_draw(gfx, SCENES_FOREST, BACKDROP_BEHIND, camera, shot->state->tick);
    sprite_draw(gfx, temple, shot_moved(base, shake.y, 0), COLOR_WHITE, 0);
    ambience_draw_drift(gfx, "Forest", camera, shot->clock);
    if (age >= FINALE_WINDUP)
        scenes_draw_flight(shot, shot_moved(base, temple.anchor.x, temple.anchor.y), age);
    backdrop_draw(gfx, SCENES_FOREST, BACKDROP_IN_FRONT, camera, shot->state->tick);
}
