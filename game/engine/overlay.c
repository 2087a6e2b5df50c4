#include "engine/overlay.h"

#include "engine/core/text.h"

#include <stdio.h>
#include <string.h>

void overlay_notify(Overlay *overlay, const char *text) {
    Text notice = {overlay->notice, sizeof overlay->notice, overlay->notice_age > 0.5 ? 0 : strlen(overlay->notice), 0};
    text_add(&notice, "%s%s", notice.length ? "\n" : "", text);
    overlay->notice_age = 0;
    overlay->notice_seconds = 2.5 + (double)notice.length / 25;
}

void overlay_update(Overlay *overlay, double seconds) {
    overlay->notice_age += seconds;
    overlay->frames_counted++;
    overlay->seconds_counted += seconds;
    if (overlay->seconds_counted >= 0.5) {
        overlay->fps = (int32_t)(overlay->frames_counted / overlay->seconds_counted + 0.5);
        overlay->frames_counted = 0;
        overlay->seconds_counted = 0;
    }
}

Point overlay_paragraph(Gfx *gfx, Rect area, Color color, const char *text) {
    Point size = {0, 0};
    for (; *text && size.y + FONT_LINE_HEIGHT <= area.h; size.y += FONT_LINE_HEIGHT) {
        char line[512];
        int length = gfx_text_fit(gfx, text, area.w);
        snprintf(line, sizeof line, "%.*s", length - (text[length - 1] == '\n'), text);
        size.x = int_max(size.x, gfx_text_width(gfx, line));
        if (color != COLOR_NONE)
            gfx_text(gfx, (Point){area.x, area.y + size.y}, color, line);
        text += length;
    }
    return size;
}

static void overlay_draw_label(Gfx *gfx, Rect area, const char *text) {
    Point size = overlay_paragraph(gfx, area, COLOR_NONE, text);
    area.x += (area.w - size.x) / 2;
    gfx_rect(gfx, (Rect){area.x - 4, area.y - 1, size.x + 7, size.y + 3}, OVERLAY_SHADE, 0);
    overlay_paragraph(gfx, area, OVERLAY_INK, text);
}

void overlay_draw(const Overlay *overlay, Gfx *gfx) {
    gfx_camera(gfx, (Point){0, 0});
    if (overlay->shows_fps && overlay->fps) {
        char text[32];
        snprintf(text, sizeof text, "%d fps", overlay->fps);
        overlay_draw_label(gfx, (Rect){2, 3, 48, FONT_LINE_HEIGHT}, text);
    }
    if (overlay->notice_age < overlay->notice_seconds)
        overlay_draw_label(gfx, (Rect){70, 3, VIEW_WIDTH - 140, 8 * FONT_LINE_HEIGHT}, overlay->notice);
}
