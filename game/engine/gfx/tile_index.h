// Finds the tiles of a layer that lie in an area. The layer is cut into square chunks, and each lists, in drawing
// order, every tile that touches it. Drawing chunk by chunk, clipped to each, is then the same as drawing them all.
#ifndef ENGINE_GFX_TILE_INDEX_H
#define ENGINE_GFX_TILE_INDEX_H

#include "engine/ldtk/world.h"

typedef struct TileIndex {
    Point origin; // of the first chunk, in the level
    int shift;    // a chunk is 1 << shift pixels wide
    int columns, rows;
    int *starts; // where each chunk's part of `tiles` starts, row by row, and then where the last ends
    int *tiles;  // indices into the layer's
} TileIndex;

// The layer has a tileset and at least one tile.
TileIndex tile_index_build(const Layer *layer, Arena *arena);

#endif
