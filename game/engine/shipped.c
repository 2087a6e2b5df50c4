// What the shipped build does in place of the developer tools.
#include "engine/dev_hooks.h"

#if !DEVELOPER_BUILD

void dev_cache_built(Engine *engine, const char *cause) {
    if (cause)
        engine->host->fail(cause);
}

void dev_begin_frame(Engine *engine, const HostFrame *frame) {
    (void)engine, (void)frame;
}

bool dev_update(Engine *engine, const HostFrame *frame, HostInput *input) {
    (void)engine, (void)frame, (void)input;
    return false;
}

void dev_draw_tools(const Engine *engine) {
    (void)engine;
}

void dev_draw_problems(Engine *engine, const HostFrame *frame) {
    (void)frame;
    for (Error problem; gfx_take_problem(engine->gfx, &problem);)
        engine_notice(engine, "%s", problem.text);
}

bool dev_play_tick(Engine *engine) {
    (void)engine;
    return false;
}

void dev_ticked(Engine *engine, Buttons held) {
    (void)engine, (void)held;
}

void dev_begun(Engine *engine) {
    (void)engine;
}

void dev_reloaded(Engine *engine) {
    (void)engine;
}

uint32_t dev_ticks_undone(const Engine *engine) {
    (void)engine;
    return 0;
}

#endif
