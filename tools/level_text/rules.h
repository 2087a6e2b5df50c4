// LDtk's auto-layer rules. The editor keeps the tiles that it finds in a file and recomputes them only around what is
// painted, so the tiles baked here must be the very ones that it would choose.
#ifndef TOOLS_LEVEL_TEXT_RULES_H
#define TOOLS_LEVEL_TEXT_RULES_H

#include "tools/level_text/project.h"

// Recomputes the tiles of every auto layer in the level. A rule with Perlin noise is refused.
bool rules_bake(const cJSON *project, cJSON *level, Error *error);

#endif
