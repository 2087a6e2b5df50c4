// `nosedive-headless check`, as a user calls it.
#include "tests/support/ldtk_samples.h"

#include "engine/core/json.h"

#include <stb/stb_image_write.h>
#include <stdio.h>

// Only the images that are drawn exist.
static Output check_sample(void) {
    const char *project = scratch_file("a.ldtk", read_text(LDTK_SAMPLES "sample.ldtk"));
    return RUN(HEADLESS, "check", project);
}

static int add_images(void **state) {
    (void)state;
    const uint32_t pixel = 0;
    return !stbi_write_png(scratch_file("art/stone.png", ""), 1, 1, 4, &pixel, 0) ||
           !stbi_write_png(scratch_file("art/sky.png", ""), 1, 1, 4, &pixel, 0);
}

static const cJSON *first_of(const cJSON *object, const char *key) {
    return cJSON_GetObjectItem(object, key)->child;
}

static void it_prints_levels_and_entities(void **state) {
    (void)state;
    Output output = check_sample();
    assert_int_equal(output.status, 0);
    assert_string_equal(output.err, "note: skipped the tilesets without an image file: Icons\n");
    cJSON *json = cJSON_Parse(output.out);
    char text[4096];
    assert_true(cJSON_PrintPreallocated(json, text, sizeof text, false));
    assert_contains(text, "\"first_level\":\"Cellar\"");
    assert_contains(text, "{\"name\":\"Attic\",\"x\":-64,\"y\":16,\"width\":64,\"height\":40,");
    assert_contains(text, "\"collision\":\"Ground\",\"start\":null,\"fields\":{\"Title\":\"Grenier \\\"été\\\"\"}");
    assert_contains(text, "{\"type\":\"Chest\",\"iid\":\"chest\",\"x\":16,\"y\":24,\"width\":32,\"height\":8,");
    cJSON_Delete(json);
}

static void fields_are_printed_as_they_were_saved(void **state) {
    (void)state;
    cJSON *printed = cJSON_Parse(check_sample().out), *saved = cJSON_Parse(read_text(LDTK_SAMPLES "sample.ldtk"));
    const cJSON *value = first_of(first_of(first_of(printed, "levels"), "entities"), "fields");
    const cJSON *chest = first_of(first_of(first_of(saved, "levels"), "layerInstances"), "entityInstances");
    for (const cJSON *field = first_of(chest, "fieldInstances"); field; field = field->next, value = value->next) {
        assert_string_equal(value->string, cJSON_GetObjectItem(field, "__identifier")->valuestring);
        assert_true(cJSON_Compare(value, cJSON_GetObjectItem(field, "__value"), true));
    }
    cJSON_Delete(printed);
    cJSON_Delete(saved);
}

static void assert_refused(Output output, const char *place, const char *cause) {
    assert_int_equal(output.status, 1);
    assert_string_equal(output.out, "");
    assert_contains(output.err, place);
    assert_contains(output.err, cause);
}

static void an_image_that_is_drawn_must_load(void **state) {
    (void)state;
    scratch_file("art/sky.png", "not a picture");
    assert_refused(check_sample(), "a.ldtk: level Attic: background: ", "sky.png: not an image");
    remove(scratch_path("art/stone.png"));
    assert_refused(check_sample(), "a.ldtk: level Attic: layer Ground: tileset Stone: ", "stone.png: No such file");
}

static void a_broken_project_or_call_sets_the_status(void **state) {
    (void)state;
    assert_refused(RUN(HEADLESS, "check", scratch_file("b.ldtk", "{\n\"defs\": [")), "b.ldtk: line 2", "cut short");
    assert_int_equal(RUN(HEADLESS, "check").status, 2);
    assert_int_equal(RUN(HEADLESS, "check", "--all").status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(it_prints_levels_and_entities, add_images),
        cmocka_unit_test_setup(fields_are_printed_as_they_were_saved, add_images),
        cmocka_unit_test_setup(an_image_that_is_drawn_must_load, add_images),
        cmocka_unit_test(a_broken_project_or_call_sets_the_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
