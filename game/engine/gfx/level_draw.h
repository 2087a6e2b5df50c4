// Draws LDtk levels as the editor does, under a camera in world pixels, clipped to the level.
// The cost of a frame depends on what is in view, not on the size of the level or the world.
#ifndef ENGINE_GFX_LEVEL_DRAW_H
#define ENGINE_GFX_LEVEL_DRAW_H

#include "engine/gfx/gfx.h"
#include "engine/ldtk/world.h"

// Loads the world's images and prepares its tiles. On failure the world that was in use stays in use.
// Only levels of the world in use may be drawn.
bool gfx_use_world(Gfx *gfx, const World *world, Error *error);

// The background colour and image.
void level_draw_background(Gfx *gfx, const Level *level);
// A visible layer's tiles, or the flat colours of an IntGrid that has none, with parallax. Not its entities.
void level_draw_layer(Gfx *gfx, const Level *level, const Layer *layer);
// A visible layer's tiles alone, at rest.
void level_draw_tiles(Gfx *gfx, const Level *level, const Layer *layer);
// An entity's editor tile, if it has one.
void level_draw_entity(Gfx *gfx, const LevelEntity *entity);

#endif
