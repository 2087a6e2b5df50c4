#include "engine/gfx/renderer.h"

#include <string.h>

#define FONT_PATH "assets/font.png"

enum { FONT_COLUMNS = 16, FONT_ROWS = 14, FONT_GLYPHS = FONT_COLUMNS * FONT_ROWS, FONT_BLANK_WIDTH = 3, FONT_GAP = 1 };

typedef struct Font {
    Rect glyphs[FONT_GLYPHS];
} Font;

static Rect font_ink(const Bitmap *bitmap, Rect cell) {
    int left = cell.x + cell.w, right = cell.x;
    for (int y = cell.y; y < cell.y + cell.h; y++)
        for (int x = cell.x; x < cell.x + cell.w; x++)
            if (bitmap->pixels[4 * (y * bitmap->width + x) + 3]) {
                left = int_min(left, x);
                right = int_max(right, x + 1);
            }
    return left < right ? (Rect){left, cell.y, right - left, cell.h} : (Rect){cell.x, cell.y, FONT_BLANK_WIDTH, 0};
}

const void *font_read(const Bitmap *bitmap, Arena *memory, Error *error) {
    int width = FONT_COLUMNS * FONT_CELL_WIDTH, height = FONT_ROWS * FONT_LINE_HEIGHT;
    if (bitmap->width != width || bitmap->height != height) {
        error_set(error, "a font must be %dx%d pixels, not %dx%d", width, height, bitmap->width, bitmap->height);
        return NULL;
    }
    Font *font = ARENA_NEW(memory, Font, 1);
    for (int i = 0; i < FONT_GLYPHS; i++) {
        Point corner = {i % FONT_COLUMNS * FONT_CELL_WIDTH, i / FONT_COLUMNS * FONT_LINE_HEIGHT};
        font->glyphs[i] = font_ink(bitmap, (Rect){corner.x, corner.y, FONT_CELL_WIDTH, FONT_LINE_HEIGHT});
    }
    return font;
}

// Steps over one character. A control character is blank, and any other that the font lacks is a question mark.
static const Rect *font_next_glyph(const Font *font, const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = 1, code = bytes[0];
    while (code >= 0x80 && (bytes[length] & 0xc0) == 0x80)
        length++;
    if (code >= 0x80)
        code = length == 2 && (code & 0xfe) == 0xc2 ? (code & 3) << 6 | (bytes[1] & 0x3f) : '?';
    *text += length;
    return &font->glyphs[code > ' ' ? code - ' ' : 0];
}

int gfx_text(Gfx *gfx, Point at, Color color, const char *text) {
    const AssetContents *font = asset_get(gfx, FONT_PATH, ASSET_FONT);
    int widest = 0;
    for (Point pen = at; font->data && *text;) {
        if (*text == '\n') {
            pen = (Point){at.x, pen.y + FONT_LINE_HEIGHT};
            text++;
            continue;
        }
        const Rect *glyph = font_next_glyph(font->data, &text);
        gfx_draw(gfx, &font->image, *glyph, pen, color, 0);
        widest = int_max(widest, pen.x + glyph->w - at.x);
        pen.x += glyph->w + FONT_GAP;
    }
    return widest;
}

int gfx_text_width(Gfx *gfx, const char *text) {
    return gfx_text(gfx, (Point){0, 0}, COLOR_NONE, text);
}

int gfx_text_fit(Gfx *gfx, const char *text, int width) {
    const Font *font = asset_get(gfx, FONT_PATH, ASSET_FONT)->data;
    const char *line_end = text + strcspn(text, "\n"), *after_space = NULL;
    int pen = 0;
    for (const char *next = text; font && next < line_end;) {
        const char *letter = next;
        pen += font_next_glyph(font, &next)->w;
        if (*letter == ' ')
            after_space = next;
        else if (pen > width && letter > text)
            return (int)((after_space ? after_space : letter) - text);
        pen += FONT_GAP;
    }
    return (int)(line_end - text) + (*line_end == '\n');
}
