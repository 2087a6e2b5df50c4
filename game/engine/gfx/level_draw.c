#include "engine/gfx/level_draw.h"

#include "engine/gfx/renderer.h"

#include <math.h>

_Static_assert((int)TILE_FLIP_X == DRAW_FLIP_X && (int)TILE_FLIP_Y == DRAW_FLIP_Y, "a tile's flips are draw flags");

// Where a layer's pixels go in the world: scaled about the level's corner, then moved.
typedef struct LayerPlace {
    Point shift;
    double scale;
} LayerPlace;

static int layer_round(double value) {
    return (int)floor(value + 0.5);
}

static LayerPlace layer_place_at_rest(const Level *level) {
    return (LayerPlace){{level->bounds.x, level->bounds.y}, 1};
}

static LayerPlace layer_place_with_parallax(const Gfx *gfx, const Level *level, const Layer *layer) {
    LayerPlace place = layer_place_at_rest(level);
    double x = gfx->list.camera.x + gfx->list.eye.x - level->bounds.x + VIEW_WIDTH / 2.0;
    double y = gfx->list.camera.y + gfx->list.eye.y - level->bounds.y + VIEW_HEIGHT / 2.0;
    if (layer->parallax_scaling) {
        place.scale = fmax(0.01, 1 - layer->parallax_x);
    } else {
        x -= layer->parallax_area.x / 2.0;
        y -= layer->parallax_area.y / 2.0;
    }
    place.shift.x += layer_round(layer->parallax_x * x);
    place.shift.y += layer_round(layer->parallax_y * y);
    return place;
}

// Each edge is rounded on its own, so rectangles that meet in the layer meet in the picture.
static Rect layer_to_world(const LayerPlace *place, Rect rect) {
    int left = layer_round(rect.x * place->scale), right = layer_round((rect.x + rect.w) * place->scale);
    int top = layer_round(rect.y * place->scale), bottom = layer_round((rect.y + rect.h) * place->scale);
    return (Rect){place->shift.x + left, place->shift.y + top, right - left, bottom - top};
}

static int layer_cell_at(int pixel, double scale, int origin, int cell_size, int cell_count) {
    return (int)fmin(fmax(floor(((pixel + 0.5) / scale - origin) / cell_size), 0), cell_count - 1);
}

// The columns and rows of a grid, laid over the layer from `origin`, that the clip may let through.
static Rect layer_cells_in_view(const Gfx *gfx, const LayerPlace *place, Point origin, int cell_size, int columns,
                                int rows) {
    Rect seen = rect_moved(draw_visible(gfx), -place->shift.x, -place->shift.y);
    if (seen.w == 0 || seen.h == 0)
        return (Rect){0};
    int left = layer_cell_at(seen.x - 1, place->scale, origin.x, cell_size, columns);
    int top = layer_cell_at(seen.y - 1, place->scale, origin.y, cell_size, rows);
    int right = layer_cell_at(seen.x + seen.w, place->scale, origin.x, cell_size, columns);
    int bottom = layer_cell_at(seen.y + seen.h, place->scale, origin.y, cell_size, rows);
    return (Rect){left, top, right + 1 - left, bottom + 1 - top};
}

static void layer_draw_chunk(Gfx *gfx, const Layer *layer, const LayerPlace *place, const int *first, const int *end) {
    const Image *image = world_art_tileset(&gfx->art, layer->tileset);
    int size = layer->tileset->tile_size;
    for (; first < end; first++) {
        const Tile *tile = &layer->tiles[*first];
        Rect source = {tile->source_x, tile->source_y, size, size};
        Color tint = 0xffffff00u | (Color)((float)tile->alpha * layer->opacity + 0.5f);
        if (place->scale == 1)
            gfx_draw(gfx, image, source, (Point){place->shift.x + tile->x, place->shift.y + tile->y}, tint, tile->flip);
        else
            gfx_draw_scaled(gfx, image, source, layer_to_world(place, (Rect){tile->x, tile->y, size, size}), tint,
                            tile->flip);
    }
}

static void layer_draw_tiles(Gfx *gfx, const Layer *layer, const TileIndex *index, const LayerPlace *place) {
    int size = 1 << index->shift;
    Rect chunks = layer_cells_in_view(gfx, place, index->origin, size, index->columns, index->rows);
    for (int row = chunks.y; row < chunks.y + chunks.h; row++)
        for (int column = chunks.x; column < chunks.x + chunks.w; column++) {
            const int *start = &index->starts[row * index->columns + column];
            Rect chunk = {index->origin.x + column * size, index->origin.y + row * size, size, size};
            Rect clip = draw_clip_to(gfx, layer_to_world(place, chunk));
            layer_draw_chunk(gfx, layer, place, index->tiles + start[0], index->tiles + start[1]);
            gfx->list.clip = clip;
        }
}

static void layer_draw_colors(Gfx *gfx, const Layer *layer, const LayerPlace *place) {
    int size = layer->grid_size;
    Color alpha = (Color)layer_round(255 * layer->opacity);
    Rect cells = layer_cells_in_view(gfx, place, layer->offset, size, layer->columns, layer->rows);
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        const uint16_t *row = &layer->cells[y * layer->columns];
        for (int x = cells.x, end = x; x < cells.x + cells.w; x = end) {
            while (end < cells.x + cells.w && row[end] == row[x])
                end++;
            Rect run = {layer->offset.x + x * size, layer->offset.y + y * size, (end - x) * size, size};
            if (row[x])
                gfx_rect(gfx, layer_to_world(place, run), layer->values[row[x]].color << 8 | alpha, 0);
        }
    }
}

static void layer_draw(Gfx *gfx, const Level *level, const Layer *layer, LayerPlace place, bool with_colors) {
    const TileIndex *index = &world_art_level(&gfx->art, level)->layers[layer - level->layers];
    Rect clip = draw_clip_to(gfx, level->bounds);
    if (index->tiles)
        layer_draw_tiles(gfx, layer, index, &place);
    else if (with_colors && layer->visible && layer->cells)
        layer_draw_colors(gfx, layer, &place);
    gfx->list.clip = clip;
}

void level_draw_layer(Gfx *gfx, const Level *level, const Layer *layer) {
    layer_draw(gfx, level, layer, layer_place_with_parallax(gfx, level, layer), true);
}

void level_draw_tiles(Gfx *gfx, const Level *level, const Layer *layer) {
    layer_draw(gfx, level, layer, layer_place_at_rest(level), false);
}

void level_draw_background(Gfx *gfx, const Level *level) {
    gfx_rect(gfx, level->bounds, level->color << 8 | 255, 0);
    const Image *image = world_art_level(&gfx->art, level)->background;
    const LevelBackground *background = &level->background;
    double width = trunc(background->crop[2]), height = trunc(background->crop[3]); // as the editor cuts it
    Stretch x = {(double)level->bounds.x + background->x, width * background->scale_x, background->crop[0], width};
    Stretch y = {(double)level->bounds.y + background->y, height * background->scale_y, background->crop[1], height};
    Rect clip = draw_clip_to(gfx, level->bounds);
    if (background->repeats)
        draw_repeated(gfx, image, (Rect){(int)x.source, (int)y.source, (int)width, (int)height},
                      (Point){layer_round(x.at), layer_round(y.at)}, level->bounds, COLOR_WHITE, 0);
    else
        draw_stretched(gfx, image, x, y, COLOR_WHITE, 0);
    gfx->list.clip = clip;
}

// One of the nine parts of a rectangle, counted row by row.
static Rect level_slice(Rect rect, const int borders[4], int part) {
    int x[] = {0, borders[3], rect.w - borders[1], rect.w}, y[] = {0, borders[0], rect.h - borders[2], rect.h};
    int column = part % 3, row = part / 3;
    return (Rect){rect.x + x[column], rect.y + y[row], x[column + 1] - x[column], y[row + 1] - y[row]};
}

void level_draw_entity(Gfx *gfx, const LevelEntity *entity) {
    const Image *image = world_art_tileset(&gfx->art, entity->tile.tileset);
    Rect box = rect_moved(entity->tile_bounds, entity->level->bounds.x, entity->level->bounds.y);
    if (!image || !rect_overlaps(box, draw_visible(gfx)))
        return;
    Color tint = 0xffffff00u | entity->tile_alpha;
    Rect clip = draw_clip_to(gfx, entity->level->bounds);
    if (entity->tile_repeats)
        for (int part = 0; part < 9; part++) {
            Rect area = level_slice(box, entity->tile_borders, part);
            Rect source = level_slice(entity->tile.source, entity->tile_borders, part);
            draw_repeated(gfx, image, source, (Point){area.x, area.y}, area, tint, 0);
        }
    else
        gfx_draw_scaled(gfx, image, entity->tile.source, box, tint, 0);
    gfx->list.clip = clip;
}
