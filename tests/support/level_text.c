#include "tests/support/level_text.h"

#include <stdlib.h>
#include <string.h>

Output level_text_write(const char *world, const char *text) {
    return RUN(LEVEL_TOOL, "write", world, scratch_file("edit.txt", text));
}

char *level_text_world(const char *text) {
    char *world = scratch_file("own world/wörld.ldtk", read_text(EMPTY_WORLD));
    Output output = level_text_write(world, text);
    assert_string_equal(output.err, "");
    assert_int_equal(output.status, 0);
    return world;
}

Output level_text_round_trip(const char *world) {
    Output printed = RUN(LEVEL_TOOL, "print", world);
    assert_string_equal(printed.err, "");
    return level_text_write(world, printed.out);
}

cJSON *level_text_json(const char *path) {
    cJSON *json = cJSON_Parse(read_text(path));
    assert_non_null(json);
    return json;
}

cJSON *json_at(const cJSON *json, const char *path) {
    size_t length = strcspn(path, "/");
    cJSON *found = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(path, NULL, 10))
                                       : cJSON_GetObjectItemCaseSensitive(json, format_text("%.*s", (int)length, path));
    if (!found)
        fail_msg("nothing at %s", path);
    return path[length] ? json_at(found, path + length + 1) : found;
}
