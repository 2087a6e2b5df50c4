#include "engine/dev/problems.h"

#include "engine/memory.h"

#include <stdio.h>

static const char *const problem_kinds[PROBLEM_COUNT] = {"shader", "asset", "level"};

void dev_problem(Engine *engine, Problem kind, const char *cause) {
    Error *shown = &engine->memory->session.dev.problems[kind];
    error_set(shown, "%s", cause ? cause : "");
    for (char *end = shown->text; (end = strchr(end, '\n'));) // the log has one line for each event
        *end = ' ';
    if (cause)
        fprintf(stderr, "error %s %s\n", problem_kinds[kind], shown->text);
}

// Opaque, because it may be drawn again and again over a frozen picture. Returns where the next one goes.
static int problem_draw(Gfx *gfx, int top, const char *heading, const char *text) {
    Rect area = {26, top + FONT_LINE_HEIGHT + 5, VIEW_WIDTH - 48, 7 * FONT_LINE_HEIGHT};
    Rect panel = {16, top, VIEW_WIDTH - 32, overlay_paragraph(gfx, area, COLOR_NONE, text).y + FONT_LINE_HEIGHT + 10};
    gfx_rect(gfx, panel, PROBLEM_PANEL_COLOR, 0);
    gfx_rect(gfx, (Rect){panel.x, panel.y, 3, panel.h}, PANEL_RED, 0);
    gfx_text(gfx, (Point){area.x, top + 3}, PANEL_RED, heading);
    overlay_paragraph(gfx, area, OVERLAY_INK, text);
    return top + panel.h + 4;
}

void dev_draw_problems(Engine *engine, const HostFrame *frame) {
    for (Error problem; gfx_take_problem(engine->gfx, &problem);)
        dev_problem(engine, strstr(problem.text, "shaders/") ? PROBLEM_SHADER : PROBLEM_ASSET, problem.text);
    int top = 2 * FONT_LINE_HEIGHT + 8; // below a notice
    gfx_camera(engine->gfx, (Point){0, 0});
    if (frame->fault)
        top =
            problem_draw(engine->gfx, top, "The game has stopped. Save a fix and it goes on from here.", frame->fault);
    if (frame->build_error)
        top = problem_draw(engine->gfx, top, "The build was refused. The last good code stays.", frame->build_error);
    for (int kind = 0; kind < PROBLEM_COUNT; kind++) {
        const char *cause = engine->memory->session.dev.problems[kind].text;
        char heading[80];
        snprintf(heading, sizeof heading, "The %s was refused. The last good one stays.", problem_kinds[kind]);
        if (*cause)
            top = problem_draw(engine->gfx, top, heading, cause);
    }
}
