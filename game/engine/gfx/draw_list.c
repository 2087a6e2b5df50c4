#include "engine/gfx/renderer.h"

#include <math.h>

enum { DRAW_EFFECTS = DRAW_SILHOUETTE | DRAW_DITHER };

// One axis of a quad: its pixels in the picture, and the texture coordinates at their outer edges.
typedef struct QuadSide {
    int from, to;
    float uv_from, uv_to;
} QuadSide;

static Rect draw_overlap(Rect a, Rect b) {
    int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(0, int_min(a.x + a.w, b.x + b.w) - x), int_max(0, int_min(a.y + a.h, b.y + b.h) - y)};
}

void gfx_begin(Gfx *gfx, Color clear) {
    DrawList *list = &gfx->list;
    list->camera = list->eye = (Point){0, 0};
    list->clip = (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT};
    list->quad_count = list->batch_count = 0;
    gfx_rect(gfx, list->clip, clear, 0);
}

void gfx_camera(Gfx *gfx, Point top_left) {
    gfx->list.camera = top_left;
}

void gfx_eye(Gfx *gfx, Point offset) {
    gfx->list.eye = offset;
}

Rect draw_visible(const Gfx *gfx) {
    return rect_moved(gfx->list.clip, gfx->list.camera.x, gfx->list.camera.y);
}

Rect draw_clip_to(Gfx *gfx, Rect area) {
    Rect before = gfx->list.clip;
    gfx->list.clip = draw_overlap(before, rect_moved(area, -gfx->list.camera.x, -gfx->list.camera.y));
    return before;
}

void draw_will_cover(Gfx *gfx, Rect area) {
    if (area.w < VIEW_WIDTH)
        return;
    Rect covered = draw_overlap(draw_visible(gfx), area);
    if (covered.w == VIEW_WIDTH && covered.h == VIEW_HEIGHT)
        gfx->list.quad_count = gfx->list.batch_count = 0;
}

static uint32_t draw_vertex_tint(Color color, unsigned flags) {
    uint32_t alpha = color & 255;
    bool adds_by_tint = (flags & (DRAW_ADD | DRAW_EFFECTS)) == DRAW_ADD;
    return CHANNEL_TIMES(color >> 24, alpha) | CHANNEL_TIMES(color >> 16 & 255, alpha) << 8 |
           CHANNEL_TIMES(color >> 8 & 255, alpha) << 16 | (adds_by_tint ? 0 : alpha << 24);
}

static uint32_t draw_effects(const DrawList *list, unsigned flags) {
    return (flags & (DRAW_EFFECTS | DRAW_ADD)) | (list->camera.x & 3) << 8 | (list->camera.y & 3) << 16;
}

// Returns room for a quad's corners, or NULL when the list is full.
static inline Vertex *draw_append(DrawList *list, unsigned texture, Shading shading, uint32_t effects) {
    Batch *batch = &list->batches[list->batch_count];
    if (list->quad_count == DRAW_LIST_QUADS) {
        list->overflowed = true;
        return NULL;
    }
    if (list->batch_count > 0 && batch[-1].texture == texture && batch[-1].quad_count < BATCH_QUADS &&
        batch[-1].shading >= shading && batch[-1].effects == effects) {
        batch[-1].quad_count++;
    } else {
        *batch = (Batch){texture, 1, shading, effects};
        list->batch_count++;
    }
    return &list->vertices[4 * list->quad_count++];
}

static inline void draw_quad(DrawList *list, unsigned texture, const QuadSide *x, const QuadSide *y, Color color,
                             unsigned flags) {
    uint32_t tint = COLOR_WHITE;
    Vertex *corners = NULL;
    if (color == COLOR_WHITE && flags < DRAW_ADD) {
        corners = draw_append(list, texture, SHADING_PLAIN, 0);
    } else if (color & 255) {
        tint = draw_vertex_tint(color, flags);
        corners = flags & DRAW_EFFECTS ? draw_append(list, texture, SHADING_EFFECTS, draw_effects(list, flags))
                                       : draw_append(list, texture, SHADING_TINTED, 0);
    }
    if (!corners)
        return;
    corners[0].x = corners[2].x = (int16_t)x->from;
    corners[1].x = corners[3].x = (int16_t)x->to;
    corners[0].y = corners[1].y = (int16_t)y->from;
    corners[2].y = corners[3].y = (int16_t)y->to;
    corners[0].u = corners[2].u = x->uv_from;
    corners[1].u = corners[3].u = x->uv_to;
    corners[0].v = corners[1].v = y->uv_from;
    corners[2].v = corners[3].v = y->uv_to;
    corners[0].tint = corners[1].tint = corners[2].tint = corners[3].tint = tint;
}

// Clips `size` pixels from `at` to the range from `low` to `high`. False when none is left.
static bool draw_cut(QuadSide *side, int at, int size, int low, int high) {
    side->from = at > low ? at : low;
    side->to = at + size < high ? at + size : high;
    return side->from < side->to;
}

static void draw_map_texels(QuadSide *side, int at, int size, int source, float texel_size, bool flipped) {
    int first = side->from - at, last = side->to - at;
    side->uv_from = (float)(source + (flipped ? size - first : first)) * texel_size;
    side->uv_to = (float)(source + (flipped ? size - last : last)) * texel_size;
}

void gfx_draw(Gfx *gfx, const Image *image, Rect source, Point at, Color tint, unsigned flags) {
    if (!image || image->page_columns != 1 || image->page_rows != 1) {
        gfx_draw_scaled(gfx, image, source, (Rect){at.x, at.y, source.w, source.h}, tint, flags);
        return;
    }
    DrawList *list = &gfx->list;
    int left = at.x - list->camera.x, top = at.y - list->camera.y;
    QuadSide x, y;
    if (!draw_cut(&x, left, source.w, list->clip.x, list->clip.x + list->clip.w) ||
        !draw_cut(&y, top, source.h, list->clip.y, list->clip.y + list->clip.h))
        return;
    draw_map_texels(&x, left, source.w, source.x, image->texel_width, flags & DRAW_FLIP_X);
    draw_map_texels(&y, top, source.h, source.y, image->texel_height, flags & DRAW_FLIP_Y);
    draw_quad(list, image->pages[0], &x, &y, tint, flags);
}

// The pixels from `low` to `high` whose middles fall on one page. The outer pages also take what overhangs the image.
static bool draw_cut_to_page(QuadSide *side, Stretch stretch, bool flipped, int low, int high, int page_start,
                             int page_size, int image_size) {
    const double nudge = 1.0 / 512; // so that a middle on the line between two texels takes the same one everywhere
    double step = (flipped ? -stretch.source_size : stretch.source_size) / stretch.size;
    double at_zero = stretch.source + (flipped ? stretch.source_size : 0) - stretch.at * step + nudge - page_start;
    int texels = int_min(page_size, image_size - page_start);
    double first = ((page_start == 0 ? -HUGE_VAL : 0) - at_zero) / step;
    double last = ((page_start + texels == image_size ? HUGE_VAL : texels) - at_zero) / step;
    double from = ceil(fmax(fmax(low, stretch.at), fmin(first, last)) - 0.5);
    double to = ceil(fmin(fmin(high, stretch.at + stretch.size), fmax(first, last)) - 0.5);
    if (from >= to)
        return false;
    int whole = texture_side(texels);
    *side = (QuadSide){(int)from, (int)to, (at_zero + from * step) / whole, (at_zero + to * step) / whole};
    return true;
}

void draw_stretched(Gfx *gfx, const Image *image, Stretch x, Stretch y, Color tint, unsigned flags) {
    if (!image || x.size <= 0 || y.size <= 0 || x.source_size <= 0 || y.source_size <= 0)
        return;
    Rect clip = gfx->list.clip;
    x.at -= gfx->list.camera.x;
    y.at -= gfx->list.camera.y;
    for (int i = 0, size = image->page_size; i < image->page_columns * image->page_rows; i++) {
        int left = i % image->page_columns * size, top = i / image->page_columns * size;
        QuadSide across, down;
        if (draw_cut_to_page(&across, x, flags & DRAW_FLIP_X, clip.x, clip.x + clip.w, left, size, image->width) &&
            draw_cut_to_page(&down, y, flags & DRAW_FLIP_Y, clip.y, clip.y + clip.h, top, size, image->height))
            draw_quad(&gfx->list, image->pages[i], &across, &down, tint, flags);
    }
}

void gfx_draw_scaled(Gfx *gfx, const Image *image, Rect source, Rect target, Color tint, unsigned flags) {
    Stretch x = {target.x, target.w, source.x, source.w}, y = {target.y, target.h, source.y, source.h};
    draw_stretched(gfx, image, x, y, tint, flags);
}

void draw_repeated(Gfx *gfx, const Image *image, Rect source, Point origin, Rect area, Color tint, unsigned flags) {
    if (source.w <= 0 || source.h <= 0)
        return;
    Rect clip = draw_clip_to(gfx, area), seen = draw_visible(gfx);
    // A single column or row is stretched instead: the same pixels from one quad.
    int width = source.w == 1 ? VIEW_WIDTH : source.w, height = source.h == 1 ? VIEW_HEIGHT : source.h;
    for (int y = seen.y - floor_mod(seen.y - origin.y, height); y < seen.y + seen.h; y += height)
        for (int x = seen.x - floor_mod(seen.x - origin.x, width); x < seen.x + seen.w; x += width)
            gfx_draw_scaled(gfx, image, source, (Rect){x, y, width, height}, tint, flags);
    gfx->list.clip = clip;
}

void gfx_rect(Gfx *gfx, Rect rect, Color color, unsigned flags) {
    if ((color & 255) == 255 && !(flags & DRAW_ADD))
        draw_will_cover(gfx, rect);
    DrawList *list = &gfx->list;
    QuadSide x = {.uv_to = 1}, y = {.uv_to = 1};
    if (draw_cut(&x, rect.x - list->camera.x, rect.w, list->clip.x, list->clip.x + list->clip.w) &&
        draw_cut(&y, rect.y - list->camera.y, rect.h, list->clip.y, list->clip.y + list->clip.h))
        draw_quad(list, gfx->device.white, &x, &y, color, flags);
}

void gfx_outline(Gfx *gfx, Rect rect, Color color) {
    if (rect.w <= 2 || rect.h <= 2) {
        gfx_rect(gfx, rect, color, 0);
        return;
    }
    gfx_rect(gfx, (Rect){rect.x, rect.y, rect.w, 1}, color, 0);
    gfx_rect(gfx, (Rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, color, 0);
    gfx_rect(gfx, (Rect){rect.x, rect.y + 1, 1, rect.h - 2}, color, 0);
    gfx_rect(gfx, (Rect){rect.x + rect.w - 1, rect.y + 1, 1, rect.h - 2}, color, 0);
}
