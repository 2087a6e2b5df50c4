#include "engine/dev/trail.h"

#include "engine/memory.h"

enum { TRAIL_REACH = 4 * TICKS_PER_SECOND };

static void trail_follow(Engine *engine, void *state, const Buttons *inputs, int count, TrailPath *path) {
    game_fit_state(engine->game, state, engine->world);
    for (path->count = 0; path->count < int_min(count, TRAIL_POINT_LIMIT); path->count++) {
        engine->game->tick(state, engine->world, inputs[path->count]);
        Rect body = engine->game->probe(state, engine->world).body;
        path->points[path->count] = (Point){body.x + body.w / 2, body.y + body.h};
    }
}

// Input means nothing across a jump, so the stretch stops at the nearest ones.
static void trail_follow_history(Engine *engine, DevTools *tools, TrailPath *path) {
    History *history = &tools->history;
    int now = (int)tools->timeline.moment, count;
    int first = int_max(now - TRAIL_REACH, (int)history->first),
        last = int_min(now + TRAIL_REACH, (int)history->end - 1);
    Buttons inputs[2 * TRAIL_REACH];
    while (first + (count = (int)history_inputs(history, (uint32_t)first, (uint32_t)(last - first), inputs)) < now)
        first += count + 1;
    history_read(history, (uint32_t)first, state_slot(&engine->memory->scratch));
    trail_follow(engine, &engine->memory->scratch, inputs, count, path);
}

void trail_update(Engine *engine) {
    DevTools *tools = &engine->memory->session.dev;
    Trail *trail = &tools->trail;
    bool is_of_loop = tools->loop.mode == LOOP_PLAYING;
    if (!trail->shown || !(is_of_loop || tools->timeline.paused)) {
        trail->now.count = trail->before.count = 0;
        return;
    }
    uint32_t moment = is_of_loop ? tools->loop.marked_moment : tools->timeline.moment;
    bool same_input = trail->now.count && trail->is_of_loop == is_of_loop && trail->moment == moment;
    if (same_input && !trail->outdated)
        return;

    TrailPath path = {0};
    if (is_of_loop) {
        state_copy(&engine->memory->scratch, &tools->loop.start);
        trail_follow(engine, &engine->memory->scratch, tools->loop.inputs, (int)tools->loop.count, &path);
    } else {
        trail_follow_history(engine, tools, &path);
    }
    if (!same_input)
        trail->before.count = 0;
    else if (memcmp(&path, &trail->now, sizeof path) != 0)
        trail->before = trail->now;
    trail->now = path;
    trail->is_of_loop = is_of_loop;
    trail->moment = moment;
    trail->outdated = false;
}

static void trail_draw_dots(Gfx *gfx, const TrailPath *path, int size, Color color) {
    for (int i = 0; i < path->count; i++)
        if (i == 0 || memcmp(&path->points[i], &path->points[i - 1], sizeof(Point)) != 0)
            gfx_rect(gfx, (Rect){path->points[i].x - size / 2, path->points[i].y - size / 2, size, size}, color, 0);
}

void trail_draw(const Engine *engine) {
    const Trail *trail = &engine->memory->session.dev.trail;
    trail_draw_dots(engine->gfx, &trail->before, 2, 0xffffff90u);
    trail_draw_dots(engine->gfx, &trail->now, 4, 0x14111fffu);
    trail_draw_dots(engine->gfx, &trail->now, 2, PANEL_BLUE);
}
