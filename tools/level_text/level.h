// Levels and their layers, and the members that the editor derives from others (those that start with "__").
#ifndef TOOLS_LEVEL_TEXT_LEVEL_H
#define TOOLS_LEVEL_TEXT_LEVEL_H

#include "engine/core/arena.h"
#include "engine/core/geometry.h"
#include "tools/level_text/project.h"

// Adds an empty level of the project's default size, to the right of the others.
cJSON *level_add(cJSON *project, const char *name);
// Crops or extends every layer at its right and bottom.
bool level_resize(const cJSON *project, cJSON *level, Point size, Error *error);
// Derives colours, tileset names, entities' places and every level's neighbours.
void levels_refresh(cJSON *project);

const cJSON *layer_tileset(const cJSON *project, const cJSON *layer);
// An IntGrid's values, row by row.
int *layer_cells(const cJSON *layer, Arena *arena);
// The cell of a hand-placed tile.
Point layer_tile_cell(const cJSON *layer, const cJSON *tile);
// The character that stands for an IntGrid value in text, or 0 when it has none.
char layer_symbol(const cJSON *definition, int value);

#endif
