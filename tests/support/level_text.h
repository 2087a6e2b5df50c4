// Worlds written by nosedive-level, as a designer would make them.
#ifndef TESTS_SUPPORT_LEVEL_TEXT_H
#define TESTS_SUPPORT_LEVEL_TEXT_H

#include "tests/support/support.h"

#include <cjson/cJSON.h>

#define LEVEL_TOOL (BUILD_FOLDER "/nosedive-level")
#define GAME_WORLD (SOURCE_FOLDER "/levels/nosedive.ldtk")
#define EMPTY_WORLD (SOURCE_FOLDER "/tests/fixtures/level_text/empty.ldtk")

// Runs `write` with the text as edit.txt.
Output level_text_write(const char *world, const char *text);
// A fresh copy of EMPTY_WORLD with the text written to it. Returns its path.
char *level_text_world(const char *text);
// Prints every level and writes that text back. Returns the outcome of writing.
Output level_text_round_trip(const char *world);

// The caller deletes the tree.
cJSON *level_text_json(const char *path);
// Follows a path such as "levels/0/pxWid", which must exist.
cJSON *json_at(const cJSON *json, const char *path);

#endif
