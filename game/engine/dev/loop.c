#include "engine/dev/loop.h"

#include "engine/capture.h"
#include "engine/memory.h"
#include "engine/play.h"

#include <stdio.h>

static void loop_close(Engine *engine, DevTools *tools) {
    Loop *loop = &tools->loop;
    uint32_t now = tools->timeline.moment, first = loop->marked_moment;
    if (now < first) { // the end was marked first, on the timeline
        state_copy(&loop->start, engine->state);
        first = now;
    }
    loop->count = now + loop->marked_moment - 2 * first;
    if (!loop->count || loop->count > LOOP_TICK_LIMIT || first < tools->history.first ||
        history_inputs(&tools->history, first, loop->count, loop->inputs) < loop->count) {
        engine_notice(engine, "A loop must be from one tick to 30 minutes long, with no restart in it");
        loop->mode = LOOP_OFF;
        return;
    }
    loop->mode = LOOP_PLAYING;
    timeline_branch(engine);
    loop->position = 0;
    capture_finish_part(engine);
}

void loop_advance_mode(Engine *engine) {
    DevTools *tools = &engine->memory->session.dev;
    if (tools->loop.mode == LOOP_OFF) {
        tools->loop.mode = LOOP_MARKED;
        tools->loop.marked_moment = tools->timeline.moment;
        state_copy(&tools->loop.start, engine->state);
    } else if (tools->loop.mode == LOOP_MARKED) {
        loop_close(engine, tools);
    } else {
        tools->loop.mode = LOOP_OFF;
    }
}

bool loop_tick(Engine *engine) {
    DevTools *tools = &engine->memory->session.dev;
    Loop *loop = &tools->loop;
    if (loop->mode != LOOP_PLAYING)
        return false;
    if (loop->position == 0) {
        state_copy(&engine->memory->state, &loop->start);
        play_fit(engine);
        play_anew(engine);
        timeline_jumped(engine);
    }
    play_tick(engine, loop->inputs[loop->position]);
    loop->position = (loop->position + 1) % loop->count;
    return true;
}

void loop_rewind(Loop *loop, uint32_t ticks, uint32_t moment) {
    if (loop->mode == LOOP_MARKED && loop->marked_moment > moment)
        loop->mode = LOOP_OFF;
    if (loop->mode == LOOP_PLAYING)
        loop->position = ticks <= loop->position ? loop->position - ticks : 0;
}

void loop_draw(const Engine *engine) {
    const Loop *loop = &engine->memory->session.dev.loop;
    if (loop->mode == LOOP_OFF)
        return;
    Rect area = {(VIEW_WIDTH - 170) / 2, VIEW_HEIGHT - TIMELINE_HEIGHT - 20, 170, 17};
    char text[64] = "Loop start marked. F7 closes it";
    gfx_rect(engine->gfx, area, OVERLAY_SHADE, 0);
    if (loop->mode == LOOP_PLAYING) {
        snprintf(text, sizeof text, "Looping %.1f s. F7 clears it", (double)loop->count / TICKS_PER_SECOND);
        int width = (int)(area.w * loop->position / loop->count);
        gfx_rect(engine->gfx, (Rect){area.x, area.y + area.h - 2, width, 2}, PANEL_BLUE, 0);
    }
    Point at = {area.x + (area.w - gfx_text_width(engine->gfx, text)) / 2, area.y + 1};
    gfx_text(engine->gfx, at, PANEL_BLUE, text);
}
