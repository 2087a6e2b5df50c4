// An entity as a line of text: `[label:] Type COLUMN,ROW [WIDTHxHEIGHT] [Field=value]...`, measured in cells.
#ifndef TOOLS_LEVEL_TEXT_ENTITIES_H
#define TOOLS_LEVEL_TEXT_ENTITIES_H

#include "tools/level_text/project.h"

#include <stdio.h>

// Makes an entity, without an iid or field values, from a line's words after the label.
cJSON *entity_from_words(const cJSON *project, const cJSON *layer, const cJSON *words, Error *error);
// Replaces the layer's entities, taking `entities` over. Those that were there before, even if moved, keep their iids.
void entities_replace(const cJSON *project, cJSON *layer, cJSON *entities);
bool entity_set_fields(const cJSON *project, cJSON *entity, const cJSON *settings, const cJSON *labels, Error *error);

// Invents labels for the level's entities that something in it refers to. The caller deletes them.
cJSON *entities_label(const cJSON *level);
void entity_print(FILE *out, const cJSON *project, const cJSON *layer, const cJSON *entity, const cJSON *labels);

#endif
