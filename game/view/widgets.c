#include "view/widgets.h"

#include "view/shot.h"

#define WIDGET_LABEL_COLOR 0x412338ffu

// Where the three parts of a length begin, and where the last ends.
static int widget_cut(int start, int length, int border, int index) {
    const int offsets[] = {0, border, length - border, length};
    return start + offsets[index];
}

static Rect widget_ninth(Rect rect, int border, int column, int row) {
    int x = widget_cut(rect.x, rect.w, border, column), y = widget_cut(rect.y, rect.h, border, row);
    return (Rect){x, y, widget_cut(rect.x, rect.w, border, column + 1) - x,
                  widget_cut(rect.y, rect.h, border, row + 1) - y};
}

// Stretches a picture over `bounds`, all but its border.
static void widget_frame(Gfx *gfx, const char *name, Rect bounds, Color tint) {
    Sprite frame = sprite_frame(gfx, SHEET_INTERFACE, name, 0);
    for (int i = 0; frame.image && i < 9; i++)
        gfx_draw_scaled(gfx, frame.image, widget_ninth(frame.source, PANEL_BORDER, i % 3, i / 3),
                        widget_ninth(bounds, PANEL_BORDER, i % 3, i / 3), tint, 0);
}

void widget_logo(Gfx *gfx, Point centre) {
    shot_draw(gfx, SHEET_INTERFACE, "logo", 0, centre);
}

void widget_panel(Gfx *gfx, Rect bounds) {
    widget_frame(gfx, "panel", bounds, COLOR_WHITE);
}

void widget_cursor(Gfx *gfx, Point tip, int age) {
    shot_draw(gfx, SHEET_INTERFACE, "cursor", age, tip);
}

void widget_relic(Gfx *gfx, Point centre, bool found) {
    shot_draw(gfx, SHEET_INTERFACE, "relic", found, centre);
}

int widget_key_width(Gfx *gfx, const char *label) {
    return int_max(KEY_CAP_HEIGHT, gfx_text_width(gfx, label) + 8);
}

void widget_key_faded(Gfx *gfx, Point top_left, const char *label, Color fade) {
    int width = widget_key_width(gfx, label);
    widget_frame(gfx, "key", (Rect){top_left.x, top_left.y, width, KEY_CAP_HEIGHT}, fade);
    Point at = {top_left.x + (width - gfx_text_width(gfx, label) + 1) / 2, top_left.y};
    gfx_text(gfx, at, WIDGET_LABEL_COLOR & fade, label);
}

void widget_key(Gfx *gfx, Point top_left, const char *label) {
    widget_key_faded(gfx, top_left, label, COLOR_WHITE);
}
