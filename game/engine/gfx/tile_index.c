#include "engine/gfx/tile_index.h"

enum { TILE_INDEX_SMALLEST_SHIFT = 7, TILE_INDEX_SPARE_CHUNKS = 256 };

// Chunks grow until no tile touches more than four, and a few tiles far apart can't make a large table.
static TileIndex tile_index_layout(const Layer *layer) {
    int size = layer->tileset->tile_size;
    Point low = {layer->tiles[0].x, layer->tiles[0].y}, high = low;
    for (const Tile *tile = layer->tiles; tile < layer->tiles + layer->tile_count; tile++) {
        low = (Point){int_min(low.x, tile->x), int_min(low.y, tile->y)};
        high = (Point){int_max(high.x, tile->x), int_max(high.y, tile->y)};
    }
    for (TileIndex index = {.origin = low, .shift = TILE_INDEX_SMALLEST_SHIFT};; index.shift++) {
        index.columns = ((high.x + size - 1 - low.x) >> index.shift) + 1;
        index.rows = ((high.y + size - 1 - low.y) >> index.shift) + 1;
        if (1 << index.shift >= size &&
            (int64_t)index.columns * index.rows <= layer->tile_count + TILE_INDEX_SPARE_CHUNKS)
            return index;
    }
}

// Without `index->tiles` this counts each chunk's tiles. With it, it fills each chunk's part backwards from its end.
static void tile_index_sweep(TileIndex *index, const Layer *layer) {
    int reach = layer->tileset->tile_size - 1, shift = index->shift;
    for (int i = layer->tile_count - 1; i >= 0; i--) {
        int x = layer->tiles[i].x - index->origin.x, y = layer->tiles[i].y - index->origin.y;
        for (int row = y >> shift; row <= (y + reach) >> shift; row++)
            for (int column = x >> shift; column <= (x + reach) >> shift; column++) {
                int *start = &index->starts[row * index->columns + column];
                if (index->tiles)
                    index->tiles[--*start] = i;
                else
                    ++*start;
            }
    }
}

TileIndex tile_index_build(const Layer *layer, Arena *arena) {
    TileIndex index = tile_index_layout(layer);
    int chunk_count = index.columns * index.rows;
    index.starts = ARENA_NEW(arena, int, chunk_count + 1);
    tile_index_sweep(&index, layer);
    for (int i = 1; i <= chunk_count; i++)
        index.starts[i] += index.starts[i - 1];
    index.tiles = ARENA_NEW(arena, int, index.starts[chunk_count]);
    tile_index_sweep(&index, layer);
    return index;
}
