#include "engine/dev/timeline.h"

#include "engine/memory.h"
#include "engine/play.h"

#include <stdio.h>

static const Rect timeline_area = {0, VIEW_HEIGHT - TIMELINE_HEIGHT, VIEW_WIDTH, TIMELINE_HEIGHT};
static const Rect timeline_bar = {8, VIEW_HEIGHT - 22, VIEW_WIDTH - 16, 6};

void timeline_seek(Engine *engine, uint32_t moment) {
    Memory *memory = engine->memory;
    DevTools *tools = &memory->session.dev;
    tools->timeline.moment = moment;
    history_read(&tools->history, moment, state_slot(&memory->state));
    play_fit(engine);
}

void timeline_branch(Engine *engine) {
    Session *session = &engine->memory->session;
    uint32_t moment = session->dev.timeline.moment, undone = dev_ticks_undone(engine);
    if (!undone)
        return;
    history_truncate(&session->dev.history, moment);
    recorder_rewind(&session->recorder, undone, engine->state);
    session->playback = PLAYBACK_OFF;
    loop_rewind(&session->dev.loop, undone, moment);
}

void timeline_jumped(Engine *engine) {
    DevTools *tools = &engine->memory->session.dev;
    tools->timeline.moment = tools->history.end;
    history_add_jump(&tools->history, state_slot(engine->state));
}

static int timeline_x(const History *history, uint32_t moment) {
    int64_t span = int_max((int)(history->end - 1 - history->first), 1);
    return timeline_bar.x + (int)((int64_t)(moment - history->first) * (timeline_bar.w - 1) / span);
}

static int timeline_wanted_offset(Timeline *timeline, const History *history, const DevInput *dev) {
    int last = (int)(history->end - 1 - history->first), offset = (int)(timeline->moment - history->first);
    timeline->dragging = panel_take_click(dev, timeline_area) || (timeline->dragging && dev->input->mouse_button.down);
    if (timeline->dragging)
        return (int)((int64_t)int_clamp(dev->mouse.x - timeline_bar.x, 0, timeline_bar.w - 1) * last /
                     (timeline_bar.w - 1));
    if (panel_take_key(dev, KEY_HOME))
        return 0;
    if (panel_take_key(dev, KEY_END))
        return last;
    int steps = panel_take_key(dev, KEY_RIGHT) + panel_take_key(dev, '.') - panel_take_key(dev, KEY_LEFT) -
                panel_take_key(dev, ',');
    bool is_tick = !panel_shift_held(dev);
    return int_clamp(offset + steps * (is_tick ? 1 : TICKS_PER_SECOND), 0, last + (is_tick ? 1 : 0));
}

void timeline_update(Engine *engine, const DevInput *dev, bool may_tick) {
    Session *session = &engine->memory->session;
    Timeline *timeline = &session->dev.timeline;
    History *history = &session->dev.history;
    timeline->paused ^= dev->input->keys[KEY_F6].presses & 1;
    if (timeline->paused) {
        uint32_t wanted = history->first + (uint32_t)timeline_wanted_offset(timeline, history, dev);
        if (wanted < history->end && wanted != timeline->moment)
            timeline_seek(engine, wanted);
        else if (wanted == history->end && timeline->moment == wanted - 1 && may_tick)
            play_next_tick(engine);
    } else if (may_tick) {
        timeline_branch(engine);
    }
}

static void timeline_draw_marks(Gfx *gfx, const History *history) {
    static const Color colors[] = {[MARK_RELOAD] = PANEL_GREEN, [MARK_FAULT] = PANEL_RED, [MARK_JUMP] = PANEL_DIM};
    for (int i = 0; i < HISTORY_MARK_LIMIT; i++) {
        HistoryMark mark = history->marks[i];
        int top = timeline_bar.y - (mark.kind == MARK_FAULT ? 3 : 0);
        if (mark.kind != MARK_NONE && mark.moment >= history->first)
            gfx_rect(gfx, (Rect){timeline_x(history, mark.moment) - 1, top, 2, timeline_bar.h + 2}, colors[mark.kind],
                     0);
    }
}

void timeline_draw(const Engine *engine) {
    const DevTools *tools = &engine->memory->session.dev;
    const History *history = &tools->history;
    if (!tools->timeline.paused)
        return;
    Gfx *gfx = engine->gfx;
    int cursor = timeline_x(history, tools->timeline.moment), top = timeline_area.y + 1;
    gfx_rect(gfx, timeline_area, OVERLAY_SHADE, 0);
    gfx_rect(gfx, timeline_bar, PANEL_CHOSEN, 0);
    gfx_rect(gfx, (Rect){timeline_bar.x, timeline_bar.y, cursor - timeline_bar.x, timeline_bar.h}, 0x6a78c0ffu, 0);
    timeline_draw_marks(gfx, history);
    gfx_rect(gfx, (Rect){cursor - 1, timeline_bar.y - 2, 3, timeline_bar.h + 4}, PANEL_YELLOW, 0);

    char text[128];
    uint32_t seconds = (history->end - history->first) / TICKS_PER_SECOND;
    snprintf(text, sizeof text, "Paused %u ticks back (%.2f s). History: %u:%02u", dev_ticks_undone(engine),
             (double)dev_ticks_undone(engine) / TICKS_PER_SECOND, seconds / 60, seconds % 60);
    gfx_text(gfx, (Point){timeline_bar.x, top}, OVERLAY_INK, text);
    int x = VIEW_WIDTH - 84;
    x += gfx_text(gfx, (Point){x, top}, PANEL_GREEN, "reload") + 10;
    gfx_text(gfx, (Point){x, top}, PANEL_RED, "fault");
    gfx_text(gfx, (Point){timeline_bar.x, VIEW_HEIGHT - 14}, PANEL_DIM,
             "Left, Right: a tick    Shift: a second    Home, End or drag    F6: play on from here    F7: loop    "
             "F8: trail");
}
