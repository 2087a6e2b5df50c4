#include "sim/camera.h"

#include "sim/physics.h"

static int camera_clamp_axis(int at, int level_size, int view_size) {
    int spare = level_size - view_size;
    return spare < 0 ? floor_div(spare, 2) : int_clamp(at, 0, spare);
}

Point camera_clamp(const Level *level, Point top_left) {
    return (Point){camera_clamp_axis(top_left.x, level->bounds.w, VIEW_WIDTH),
                   camera_clamp_axis(top_left.y, level->bounds.h, VIEW_HEIGHT)};
}

static Point camera_target(const Sim *sim) {
    Point middle = box_middle(body_of(sim->player));
    return camera_clamp(sim->level, (Point){middle.x - VIEW_WIDTH / 2, middle.y - VIEW_HEIGHT / 2});
}

// The step is rounded up, so the view arrives. Behind a steady run the gap settles on one value, so he doesn't tremble.
static void camera_ease(int32_t *at, int32_t *remainder, int target) {
    int pixels = int_clamp(target - *at, -CAMERA_RANGE, CAMERA_RANGE);
    int gap = pixels ? pixels * SUBPIXELS - *remainder : 0;
    *at += physics_pixels(remainder, (gap + int_sign(gap) * (CAMERA_EASE - 1)) / CAMERA_EASE);
}

void camera_tick(Sim *sim) {
    Camera *camera = &sim->state->camera;
    Point target = camera_target(sim);
    camera_ease(&camera->at.x, &camera->remainder.x, target.x);
    camera_ease(&camera->at.y, &camera->remainder.y, target.y);
    camera->slide_ticks -= camera->slide_ticks > 0;
}

void camera_snap(Sim *sim) {
    sim->state->camera = (Camera){.at = camera_target(sim)};
}

void camera_slide_from(Sim *sim, Point top_left) {
    Camera *camera = &sim->state->camera;
    camera_snap(sim);
    Point now = camera_in_world(sim);
    camera->slide.x = int_clamp(top_left.x - now.x, -CAMERA_RANGE, CAMERA_RANGE);
    camera->slide.y = int_clamp(top_left.y - now.y, -CAMERA_RANGE, CAMERA_RANGE);
    camera->slide_ticks = CAMERA_SLIDE_TICKS;
}

// Smoothstep, from the whole distance down to none.
static int camera_slide_left(int distance, int64_t ticks) {
    int64_t all = CAMERA_SLIDE_TICKS;
    return (int)(distance * ticks * ticks * (3 * all - 2 * ticks) / (all * all * all));
}

Point camera_in_world(const Sim *sim) {
    const Camera *camera = &sim->state->camera;
    Point at = point_in_world(sim->level, camera->at);
    if (camera->slide_ticks > 0) {
        at.x += camera_slide_left(camera->slide.x, camera->slide_ticks);
        at.y += camera_slide_left(camera->slide.y, camera->slide_ticks);
    }
    return at;
}
