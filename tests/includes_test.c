// Includes run one way, only the renderer calls GL, and rules and drawing code never allocate.
#include "tests/support/support.h"

static void assert_none(const char *pattern, const char *folder, const char *except) {
    Output output = RUN("grep", "-rnE", "--include=*.[ch]", format_text("--exclude-dir=%s", except), pattern,
                        format_text(SOURCE_FOLDER "/%s", folder));
    assert_string_equal(output.out, "");
    assert_int_equal(output.status, 1);
}

static void includes_run_one_way(void **state) {
    (void)state;
    assert_none("#include \"(engine|sim|view|ui|game|tools)/", "host", "");
    assert_none("#include \"(sim|view|ui|game)/", "game/engine", "");
    assert_none("#include \"(view|ui|host|engine/gfx|engine/dev)/", "game/sim", "");
    assert_none("#include \"ui/", "game/view", "");
    assert_none("#include \"(tools|tests|bench)/|#include \"host/([^g]|gu)", "game", "");
    assert_none("#include \"(view|ui)/|#include \"sim/(sim|state)\\.h", "examples", "");
}

static void only_the_renderer_calls_gl(void **state) {
    (void)state;
    assert_none("\\bgl[A-Z][A-Za-z0-9]*\\(", "game", "gfx");
}

static void rules_and_drawing_code_are_plain(void **state) {
    (void)state;
    static const char allocation[] = "\\b(malloc|calloc|realloc|free|arena_alloc|ARENA_NEW)\\(";
    assert_none(allocation, "game/sim", "");
    assert_none(allocation, "game/view", "");
    assert_none("^[^/]*\\b(float|double|fopen|time|rand)[ (]", "game/sim", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_run_one_way),
        cmocka_unit_test(only_the_renderer_calls_gl),
        cmocka_unit_test(rules_and_drawing_code_are_plain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
