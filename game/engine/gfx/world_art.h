// What gfx_use_world prepares for drawing a world. Its arrays run parallel to the world's.
#ifndef ENGINE_GFX_WORLD_ART_H
#define ENGINE_GFX_WORLD_ART_H

#include "engine/gfx/gfx.h"
#include "engine/gfx/tile_index.h"

typedef struct LevelArt {
    const Image *background; // NULL with no image
    TileIndex *layers;
} LevelArt;

typedef struct WorldArt {
    const World *world;
    const Image **tilesets; // NULL for one that is unused or has no image
    LevelArt *levels;
    Arena memory;
} WorldArt;

static inline const Image *world_art_tileset(const WorldArt *art, const Tileset *tileset) {
    return tileset ? art->tilesets[tileset - art->world->tilesets] : NULL;
}

static inline const LevelArt *world_art_level(const WorldArt *art, const Level *level) {
    return &art->levels[level - art->world->levels];
}

#endif
