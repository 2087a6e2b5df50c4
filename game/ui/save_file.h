// A versioned JSON file in the player's save folder. Whatever goes wrong, the player is told and play goes on.
#ifndef UI_SAVE_FILE_H
#define UI_SAVE_FILE_H

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/engine.h"

enum { SAVE_VERSION = 1, SAVE_SIZE_LIMIT = 64 << 10 };

// Fills `result` only if the whole file makes sense.
typedef bool SaveReader(void *result, const cJSON *root, const World *world, Error *error);

// A file that is damaged or from a newer version is renamed, untouched. Returns whether the name may be written to,
// which it may not while such a file is still there.
bool save_file_load(Engine *engine, const char *name, SaveReader *read, void *result);
// Begins the object with its version. Each field that is added starts with a comma.
Text save_file_begin(char buffer[SAVE_SIZE_LIMIT]);
void save_file_write(Engine *engine, const char *name, Text *text);

// Leaves `value` as it is when the item is NULL. True and false are 1 and 0.
bool save_file_number(const cJSON *item, int low, int high, int32_t *value, Error *error);

#endif
