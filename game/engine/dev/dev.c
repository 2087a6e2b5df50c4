#include "engine/dev/dev.h"

#include "engine/cache.h"
#include "engine/memory.h"
#include "engine/play.h"

static void dev_restart_level(Engine *engine) {
    uint32_t key = engine->game->probe(engine->state, engine->world).level_key;
    Error error;
    dev_problem(engine, PROBLEM_LEVEL, cache_reload_world(engine, &error) ? NULL : error.text);
    play_start(engine, world_level(engine->world, key));
}

// Once the window is up, a developer who has broken a file gets to mend it.
void dev_cache_built(Engine *engine, const char *cause) {
    if (engine->memory->session.has_drawn)
        dev_problem(engine, PROBLEM_LEVEL, cause);
    else if (cause)
        engine->host->fail(cause);
}

void dev_begin_frame(Engine *engine, const HostFrame *frame) {
    DevTools *tools = &engine->memory->session.dev;
    if (frame->fault && !tools->is_fault_marked)
        history_mark(&tools->history, MARK_FAULT);
    tools->is_fault_marked = frame->fault != NULL;
    data_reload(engine, frame);
}

bool dev_update(Engine *engine, const HostFrame *frame, HostInput *input) {
    DevTools *tools = &engine->memory->session.dev;
    Rect picture = gfx_viewport(frame->width, frame->height);
    DevInput dev = {input,
                    {floor_div((input->mouse_x - picture.x) * VIEW_WIDTH, int_max(picture.w, 1)),
                     floor_div((input->mouse_y - picture.y) * VIEW_HEIGHT, int_max(picture.h, 1))}};
    if (input->keys[KEY_F5].presses)
        dev_restart_level(engine);
    if (input->keys[KEY_F7].presses)
        loop_advance_mode(engine);
    tools->shows_boxes ^= input->keys[KEY_F2].presses & 1;
    tools->trail.shown ^= input->keys[KEY_F8].presses & 1;
    inspector_update(engine, &dev);
    timeline_update(engine, &dev, !frame->fault);
    if (!frame->fault)
        trail_update(engine);
    return tools->timeline.paused;
}

void dev_draw_tools(const Engine *engine) {
    gfx_camera(engine->gfx, engine->game->probe(engine->state, engine->world).camera);
    boxes_draw(engine, engine->memory->session.dev.shows_boxes, inspector_chosen(engine));
    trail_draw(engine);
    gfx_camera(engine->gfx, (Point){0, 0});
    loop_draw(engine);
    timeline_draw(engine);
    inspector_draw(engine);
}

bool dev_play_tick(Engine *engine) {
    return loop_tick(engine);
}

void dev_ticked(Engine *engine, Buttons held) {
    DevTools *tools = &engine->memory->session.dev;
    tools->timeline.moment = tools->history.end;
    history_add(&tools->history, state_slot(engine->state), held);
}

void dev_begun(Engine *engine) {
    DevTools *tools = &engine->memory->session.dev;
    tools->loop.mode = LOOP_OFF;
    if (tools->history.end) {
        timeline_branch(engine);
        history_mark(&tools->history, MARK_JUMP);
    }
    timeline_jumped(engine);
}

void dev_reloaded(Engine *engine) {
    DevTools *tools = &engine->memory->session.dev;
    history_mark(&tools->history, MARK_RELOAD);
    tools->trail.outdated = true;
}

uint32_t dev_ticks_undone(const Engine *engine) {
    const DevTools *tools = &engine->memory->session.dev;
    return tools->history.end - 1 - tools->timeline.moment;
}
