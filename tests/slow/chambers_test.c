// Solves and proves some of the game's chambers afresh. `nosedive-headless solve --prove` does them all.
#include "tests/support/support.h"

static void chambers_of_each_look_are_solved_and_proven(void **state) {
    (void)state;
    static const char *const names[] = {"Chamber_01", "Chamber_03", "Chamber_05", "Chamber_16"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Output output = RUN(HEADLESS, "solve", "--level", names[i], "--prove", "--out", scratch_path("out"));
        assert_contains(output.out, "\n  proven\n");
        assert_int_equal(output.status, 0);
        assert_int_equal(RUN(HEADLESS, "replay", scratch_path(format_text("out/%s.replay", names[i]))).status, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chambers_of_each_look_are_solved_and_proven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
