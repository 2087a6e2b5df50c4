// Any described value as JSON: structs are objects, enums are names, and integers past 2^53 are strings.
#ifndef ENGINE_CORE_VALUE_JSON_H
#define ENGINE_CORE_VALUE_JSON_H

#include "engine/core/json.h"
#include "engine/core/reflect.h"
#include "engine/core/text.h"

// Writes one line, and allocates nothing. Given a `base` of the same type, it leaves out what is the same there.
void value_to_json(Text *text, Slot slot, void *base);
bool value_save_json(const char *path, Slot slot, Error *error);

// Sets what the JSON names and leaves the rest. The error tells of the first field that is unknown or doesn't fit, and
// the others are still set.
bool value_from_json(Slot slot, const cJSON *json, Error *error);

#endif
