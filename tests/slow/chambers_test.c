// Solves and proves some of the game's chambers afresh. `nosedive-headless solve --prove` does them all.
#include "tests/support/support.h"

#include <stdlib.h>

static void chambers_of_each_look_are_solved_and_proven(void **state) {
    (void)state;
    static const char *const names[] = {"Chamber_01", "Chamber_03", "Chamber_08", "Chamber_12", "Chamber_16"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Output output = RUN(HEADLESS, "solve", "--level", names[i], "--prove", "--out", scratch_path("out"));
        assert_contains(output.out, "\n  proven\n");
        assert_int_equal(output.status, 0);
        assert_int_equal(RUN(HEADLESS, "replay", scratch_path(format_text("out/%s.replay", names[i]))).status, 0);
    }
}

static void progress_shows_on_a_terminal(void **state) {
    (void)state;
    setenv("HEADLESS", HEADLESS, 1);
    Output output = RUN("script", "-qec", "\"$HEADLESS\" solve --level Chamber_01", "/dev/null");
    assert_contains(output.out, "Chamber_01: 1 moves deep, ");
    assert_contains(output.out, "Chamber_01 solved");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chambers_of_each_look_are_solved_and_proven),
        cmocka_unit_test(progress_shows_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
