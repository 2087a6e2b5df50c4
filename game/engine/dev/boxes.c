#include "engine/dev/boxes.h"

#include "engine/dev/panel.h"

enum { BOXES_LIMIT = 256 };

static int boxes_list(const Engine *engine, Collider *found) {
    const Game *game = engine->game;
    return game->colliders ? game->colliders(engine->state, engine->world, found, BOXES_LIMIT) : 0;
}

const void *boxes_pick(const Engine *engine, Point point) {
    Collider colliders[BOXES_LIMIT];
    const Collider *smallest = NULL;
    for (int i = boxes_list(engine, colliders); i-- > 0;) {
        Rect box = colliders[i].bounds;
        if (rect_contains(box, point) && (!smallest || box.w * box.h < smallest->bounds.w * smallest->bounds.h))
            smallest = &colliders[i];
    }
    return smallest ? smallest->data : NULL;
}

// Outlines only the edges where one kind of cell meets another.
static void boxes_draw_cells(Gfx *gfx, const Level *level, Point camera) {
    static const Color colors[] = {[CELL_SOLID] = PANEL_GREEN,
                                   [CELL_PLATFORM] = PANEL_BLUE,
                                   [CELL_LADDER] = PANEL_YELLOW,
                                   [CELL_GRATE] = PANEL_DIM,
                                   [CELL_HAZARD] = PANEL_RED};
    const Layer *layer = level->collision;
    int size = layer->grid_size;
    Point origin = {level->bounds.x + layer->offset.x, level->bounds.y + layer->offset.y};
    Point first = {floor_div(camera.x - origin.x, size), floor_div(camera.y - origin.y, size)};
    for (int row = first.y; row <= first.y + VIEW_HEIGHT / size + 1; row++) {
        for (int column = first.x; column <= first.x + VIEW_WIDTH / size + 1; column++) {
            CellKind kind = layer_cell_kind(layer, column, row);
            for (int side = 0; kind != CELL_EMPTY && side < 4; side++) {
                int dx = (side == 0) - (side == 1), dy = (side == 2) - (side == 3);
                Rect edge = {origin.x + column * size + (dx > 0 ? size - 1 : 0),
                             origin.y + row * size + (dy > 0 ? size - 1 : 0), dx ? 1 : size, dy ? 1 : size};
                if (layer_cell_kind(layer, column + dx, row + dy) != kind)
                    gfx_rect(gfx, edge, colors[kind], 0);
            }
        }
    }
}

void boxes_draw(const Engine *engine, bool shows_all, const void *chosen) {
    const Level *level = game_level(engine->game, engine->state, engine->world);
    if (shows_all && level->collision)
        boxes_draw_cells(engine->gfx, level, engine->game->probe(engine->state, engine->world).camera);
    Collider colliders[BOXES_LIMIT];
    for (int i = boxes_list(engine, colliders); i-- > 0;)
        if (shows_all || colliders[i].data == chosen)
            gfx_outline(engine->gfx, colliders[i].bounds, colliders[i].data == chosen ? PANEL_YELLOW : 0xff5ad2ffu);
}
