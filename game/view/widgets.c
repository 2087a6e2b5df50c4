#include "view/widgets.h"

#include "view/shot.h"

#define WIDGET_LABEL_COLOR 0x412338ffu

enum { KEY_CAP_BORDER = 7, PANEL_BORDER = 16, PANEL_OVERHANG = 4 };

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

void widget_logo(Gfx *gfx, Point centre) {
    shot_draw(gfx, SHEET_INTERFACE, "logo", 0, centre);
}

void widget_panel(Gfx *gfx, Rect bounds) {
    Rect frame = {bounds.x - PANEL_OVERHANG, bounds.y - PANEL_OVERHANG, bounds.w + 2 * PANEL_OVERHANG,
                  bounds.h + 2 * PANEL_OVERHANG};
    for (int i = 0; i < 9; i++) {
        Sprite part = sprite_frame(gfx, SHEET_INTERFACE, "panel", 0);
        Rect area = widget_ninth(frame, PANEL_BORDER, i % 3, i / 3);
        part.source = widget_ninth(part.source, PANEL_BORDER, i % 3, i / 3);
        shot_fill(gfx, part, area, (Point){area.x, area.y});
    }
    shot_draw(gfx, SHEET_INTERFACE, "ivy", 0, (Point){frame.x, frame.y});
    shot_draw(gfx, SHEET_INTERFACE, "crest", 0, (Point){frame.x + frame.w / 2, frame.y});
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
    Sprite cap = sprite_frame(gfx, SHEET_INTERFACE, "key", 0);
    Rect bounds = {top_left.x, top_left.y, width, KEY_CAP_HEIGHT};
    for (int i = 0; cap.image && i < 9; i++)
        gfx_draw_scaled(gfx, cap.image, widget_ninth(cap.source, KEY_CAP_BORDER, i % 3, i / 3),
                        widget_ninth(bounds, KEY_CAP_BORDER, i % 3, i / 3), fade, 0);
    Point at = {top_left.x + (width - gfx_text_width(gfx, label) + 1) / 2, top_left.y};
    gfx_text(gfx, at, WIDGET_LABEL_COLOR & fade, label);
}

void widget_key(Gfx *gfx, Point top_left, const char *label) {
    widget_key_faded(gfx, top_left, label, COLOR_WHITE);
}
