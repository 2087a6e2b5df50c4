// Every level of the LDtk corpus, drawn by `nosedive-headless render`, against the picture that it should give.
#include "engine/core/json.h"
#include "tests/support/picture.h"
#include "tests/support/support.h"

static const char *text_of(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

static void assert_case_passes(const cJSON *item) {
    const char *project = corpus_path(text_of(item, "project")), *level = text_of(item, "level");
    const char *out = scratch_path("level.png");
    print_message("%s\n", text_of(item, "expected"));
    Output output = RUN(HEADLESS, "render", project, "--level", level, "--out", out, "--tiles-only");
    if (output.status != 0)
        fail_msg("%s", output.err);
    Bitmap found = picture_load(out), expected = picture_load(corpus_path(text_of(item, "expected")));
    assert_pictures_match(&found, &expected, 3);
    bitmap_free(&found);
    bitmap_free(&expected);
}

static void every_case_is_drawn_as_the_editor_draws_it(void **state) {
    (void)state;
    Arena arena = {0};
    Error error;
    const cJSON *cases = json_load(corpus_path("cases.json"), 1 << 20, &arena, &error), *item;
    assert_true(cJSON_GetArraySize(cases) > 0);
    cJSON_ArrayForEach(item, cases) assert_case_passes(item);
    arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_case_is_drawn_as_the_editor_draws_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
