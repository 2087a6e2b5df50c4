// The small LDtk projects in tests/fixtures/ldtk/, and edits of them.
#ifndef TESTS_SUPPORT_LDTK_SAMPLES_H
#define TESTS_SUPPORT_LDTK_SAMPLES_H

#include "engine/ldtk/world.h"
#include "tests/support/support.h"

#define LDTK_SAMPLES SOURCE_FOLDER "/tests/fixtures/ldtk/"

// These fail the test when the project is refused. A world lasts until the test program ends.
const World *sample_world(const char *path);
const World *sample_world_from(const char *json);
// The text of sample.ldtk, with the first `old` replaced.
char *sample_edited(const char *old, const char *replacement);

#endif
