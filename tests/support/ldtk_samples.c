#include "tests/support/ldtk_samples.h"

const World *sample_world(const char *path) {
    static World *volatile loaded[1024]; // so that the leak checker sees them
    static int count;
    Error error;
    World *world = world_load(path, &error);
    if (!world)
        fail_msg("%s", error.text);
    assert_true(count < COUNT_OF(loaded));
    return loaded[count++] = world;
}

const World *sample_world_from(const char *json) {
    return sample_world(scratch_file("sample.ldtk", json));
}

char *sample_edited(const char *old, const char *replacement) {
    return replace_text(read_text(LDTK_SAMPLES "sample.ldtk"), old, replacement);
}
