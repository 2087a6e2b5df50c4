#include "engine/dev/inspector.h"

#include "engine/memory.h"
#include "engine/play.h"

#include <stdio.h>

enum { INSPECTOR_TAB_HEIGHT = 15, INSPECTOR_GRAPH_HEIGHT = 18 };

static const char inspector_legend[] = "Click, or PgUp PgDn Enter: choose\n"
                                       "[ ] or digits, Enter: change\n"
                                       "F2 boxes  F3 fps  F5 restart\n"
                                       "F6 timeline  F7 loop  F8 trail\n"
                                       "F9 save replay  F12 screenshot";

typedef struct InspectorLayout {
    Rect whole, tabs, list, graph, legend;
} InspectorLayout;

static InspectorLayout inspector_layout(const DevTools *tools) {
    int x = tools->inspector.on_left ? 0 : VIEW_WIDTH - INSPECTOR_WIDTH;
    int height = VIEW_HEIGHT - (tools->timeline.paused ? TIMELINE_HEIGHT : 0);
    int legend_top = height - 5 * FONT_LINE_HEIGHT - 2, graph_top = legend_top - INSPECTOR_GRAPH_HEIGHT - 2;
    return (InspectorLayout){
        .whole = {x, 0, INSPECTOR_WIDTH, height},
        .tabs = {x + INSPECTOR_WIDTH - 120, 0, 120, INSPECTOR_TAB_HEIGHT},
        .list = {x, INSPECTOR_TAB_HEIGHT + 2, INSPECTOR_WIDTH, graph_top - INSPECTOR_TAB_HEIGHT - 4},
        .graph = {x, graph_top, INSPECTOR_WIDTH, INSPECTOR_GRAPH_HEIGHT},
        .legend = {x + 4, legend_top, INSPECTOR_WIDTH - 4, height - legend_top},
    };
}

static void inspector_update_levels(Engine *engine, Inspector *inspector, Rect area, const DevInput *dev) {
    int count = engine->world->level_count, visible = area.h / FONT_LINE_HEIGHT;
    int moves = panel_take_key(dev, KEY_PAGE_DOWN) - panel_take_key(dev, KEY_PAGE_UP);
    int pointed = inspector->level_scroll + (dev->mouse.y - area.y) / FONT_LINE_HEIGHT;
    bool clicked = panel_take_click(dev, area) && pointed < count;
    int chosen = inspector->chosen_level = clicked ? pointed : int_clamp(inspector->chosen_level + moves, 0, count - 1);
    if (moves)
        inspector->level_scroll = int_clamp(inspector->level_scroll, chosen - visible + 1, chosen);
    inspector->level_scroll = int_clamp(inspector->level_scroll - 3 * dev->input->wheel, 0, count - visible);
    if (panel_take_key(dev, KEY_ENTER) || clicked)
        play_start(engine, &engine->world->levels[chosen]);
}

static void inspector_pick_entity(Engine *engine, Inspector *inspector, Point point) {
    const void *data = boxes_pick(engine, point);
    if (data) {
        state_tree_reveal(&inspector->tree, state_slot(engine->state), data);
        inspector->shows_levels = false;
    }
}

void inspector_update(Engine *engine, const DevInput *dev) {
    DevTools *tools = &engine->memory->session.dev;
    Inspector *inspector = &tools->inspector;
    inspector->frame_milliseconds[inspector->next_frame] = (float)(engine->seconds * 1000);
    inspector->next_frame = (inspector->next_frame + 1) % INSPECTOR_WIDTH;
    inspector->shown ^= dev->input->keys[KEY_F1].presses & 1;
    if (!inspector->shown)
        return;

    Probe probe = engine->game->probe(engine->state, engine->world);
    Rect body = rect_moved(probe.body, -probe.camera.x, -probe.camera.y);
    inspector->on_left ^= rect_overlaps(inspector_layout(tools).whole, body) && body.w < INSPECTOR_WIDTH;
    InspectorLayout layout = inspector_layout(tools);

    inspector->shows_levels ^= panel_take_key(dev, KEY_TAB) & 1;
    if (panel_take_click(dev, layout.tabs))
        inspector->shows_levels = dev->mouse.x >= layout.tabs.x + layout.tabs.w / 2;
    if (inspector->shows_levels)
        inspector_update_levels(engine, inspector, layout.list, dev);
    else if (state_tree_update(&inspector->tree, state_slot(engine->state), layout.list, dev))
        play_fit(engine);
    if (!panel_take_click(dev, layout.whole) && panel_take_click(dev, (Rect){0, 0, VIEW_WIDTH, layout.whole.h}))
        inspector_pick_entity(engine, inspector, (Point){probe.camera.x + dev->mouse.x, probe.camera.y + dev->mouse.y});
}

const void *inspector_chosen(const Engine *engine) {
    const Inspector *inspector = &engine->memory->session.dev.inspector;
    return inspector->shown ? state_tree_chosen(&inspector->tree, state_slot(engine->state)) : NULL;
}

static void inspector_draw_levels(const Engine *engine, const Inspector *inspector, Rect area) {
    const Level *current = game_level(engine->game, engine->state, engine->world);
    int end = int_min(engine->world->level_count, inspector->level_scroll + area.h / FONT_LINE_HEIGHT);
    for (int i = inspector->level_scroll; i < end; i++) {
        const Level *level = &engine->world->levels[i];
        Rect line = {area.x, area.y + (i - inspector->level_scroll) * FONT_LINE_HEIGHT, area.w, FONT_LINE_HEIGHT};
        if (i == inspector->chosen_level)
            gfx_rect(engine->gfx, line, PANEL_CHOSEN, 0);
        gfx_text(engine->gfx, (Point){line.x + 6, line.y}, level == current ? PANEL_YELLOW : OVERLAY_INK, level->name);
    }
}

// The graph's full height is three frames at 60 Hz.
static void inspector_draw_graph(Gfx *gfx, const Inspector *inspector, Rect area) {
    float worst = 0;
    for (int i = 0; i < INSPECTOR_WIDTH; i++) {
        float milliseconds = inspector->frame_milliseconds[(inspector->next_frame + i) % INSPECTOR_WIDTH];
        int height = int_clamp((int)(milliseconds * (float)area.h / 50 + 0.5f), 1, area.h);
        Color color = milliseconds > 25 ? 0xa83c48ffu : 0x3c7a58ffu;
        gfx_rect(gfx, (Rect){area.x + i, area.y + area.h - height, 1, height}, color, 0);
        worst = milliseconds > worst ? milliseconds : worst;
    }
    char text[64];
    snprintf(text, sizeof text, "worst frame %.1f ms", worst);
    gfx_text(gfx, (Point){area.x + 4, area.y - 1}, OVERLAY_INK, text);
}

void inspector_draw(const Engine *engine) {
    Memory *memory = engine->memory;
    DevTools *tools = &memory->session.dev;
    const Inspector *inspector = &tools->inspector;
    if (!inspector->shown)
        return;
    Gfx *gfx = engine->gfx;
    InspectorLayout layout = inspector_layout(tools);
    gfx_rect(gfx, layout.whole, OVERLAY_SHADE, 0);
    Rect tab = {layout.tabs.x, 0, layout.tabs.w / 2, layout.tabs.h};
    gfx_rect(gfx, rect_moved(tab, inspector->shows_levels ? tab.w : 0, 0), PANEL_CHOSEN, 0);
    gfx_text(gfx, (Point){tab.x + 16, 1}, OVERLAY_INK, "State");
    gfx_text(gfx, (Point){tab.x + tab.w + 14, 1}, OVERLAY_INK, "Levels");
    gfx_text(gfx, (Point){tab.x - 22, 1}, PANEL_DIM, "Tab");

    if (inspector->shows_levels) {
        inspector_draw_levels(engine, inspector, layout.list);
    } else {
        uint32_t moment = tools->timeline.moment;
        bool looks_back = tools->timeline.paused && moment > tools->history.first;
        if (looks_back)
            history_read(&tools->history, moment - 1, state_slot(&memory->scratch));
        const void *earlier = looks_back ? &memory->scratch : &memory->previous;
        state_tree_draw(&inspector->tree, state_slot(engine->state), earlier, layout.list, gfx);
    }
    inspector_draw_graph(gfx, inspector, layout.graph);
    overlay_paragraph(gfx, layout.legend, PANEL_DIM, inspector_legend);
}
