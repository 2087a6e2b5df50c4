// The host's command line, and what it does before it needs a window.
#include "tests/support/window.h"

#include <uv.h>

static void expect(Output output, int status, const char *message) {
    assert_int_equal(output.status, status);
    assert_string_equal(output.out, "");
    assert_contains(output.err, message);
}

static void help_and_version_go_to_stdout(void **state) {
    (void)state;
    Output help = RUN(NOSEDIVE, "--help"), version = RUN(NOSEDIVE, "--version");
    assert_int_equal(help.status, 0);
    assert_contains(help.out, "--replay FILE");
    assert_int_equal(version.status, 0);
    assert_string_equal(version.out, "Nosedive " GAME_VERSION "\n");
}

static void a_wrong_call_exits_with_2(void **state) {
    (void)state;
    expect(RUN(NOSEDIVE, "--levels", "x"), 2, "--levels is not an option");
    expect(RUN(NOSEDIVE, "--level"), 2, "--level needs a value");
    expect(RUN(NOSEDIVE, "--record", "--mute"), 2, "--record needs a value");
    expect(RUN(NOSEDIVE, "a.ldtk", "b.ldtk"), 2, "b.ldtk is a second world");
    const char *sizes[] = {"640", "640x", "x360", "0x0", "-640x360", "640x360x2", "99999999999999999999x360"};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        expect(RUN(NOSEDIVE, "--window", sizes[i]), 2, "is not a window size");
}

static void bad_input_exits_with_1_and_needs_no_display(void **state) {
    (void)state;
    expect(RUN(NOSEDIVE, scratch_path("missing.ldtk")), 1, "missing.ldtk");
    expect(RUN(NOSEDIVE, scratch_file("cut.ldtk", "{\"levels\": [")), 1, "cut.ldtk");
    expect(RUN(NOSEDIVE, "--level=Nowhere"), 1, "Nowhere");
    expect(RUN(NOSEDIVE, "--replay", scratch_file("bad.replay", "10 right\n5 sideways\n")), 1, "bad.replay:2");
    expect(RUN(NOSEDIVE, "--checkout", scratch_path("nothing")), 1, "can't find its data");
}

static void a_missing_display_is_explained(void **state) {
    (void)state;
#ifdef _WIN32
    skip(); // there is always a desktop
#endif
    expect(RUN(NOSEDIVE), 1, "can't open an OpenGL 3.3 window");
}

int main(void) {
    uv_os_unsetenv("DISPLAY");
    uv_os_unsetenv("WAYLAND_DISPLAY");
    uv_os_unsetenv("XDG_RUNTIME_DIR");
    uv_os_setenv("XDG_DATA_HOME", scratch_path("saves"));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_stdout),
        cmocka_unit_test(a_wrong_call_exits_with_2),
        cmocka_unit_test(bad_input_exits_with_1_and_needs_no_display),
        cmocka_unit_test(a_missing_display_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
