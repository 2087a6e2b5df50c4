// The archive in a minimal Debian root, and an installation whose checkout is gone.
#include "engine/core/file.h"
#include "tests/support/package.h"
#include "tests/support/window.h"

#define ARCHIVE (DIST "nosedive-linux.tar.gz")
#define CLEAN_ROOT (SOURCE_FOLDER "/scripts/clean_root.sh")

static const char walk[] = "level Chamber_01\n30 right\n10 jump\n";

static void assert_plays(Window *game) {
    const char *expected = RUN(HEADLESS, "replay", scratch_file("walk.replay", walk)).out;
    assert_string_equal(format_text("%s\n", window_wait(game, "ticks ")), expected);
    Rect screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    WINDOW_UNTIL(screen_count(screen, 0) < SCREEN_WIDTH * SCREEN_HEIGHT - 100000);
    assert_int_equal(window_quit(game), 0);
}

static const char *unpack(const char *name) {
    scratch_file(format_text("%s/walk.replay", name), walk);
    const char *folder = scratch_path(name);
    assert_int_equal(RUN("tar", "-C", folder, "-xzf", ARCHIVE).status, 0);
    return folder;
}

static void the_archive_runs_in_a_clean_root_as_an_ordinary_user(void **state) {
    (void)state;
    const char *folder = unpack("my gämes");
    assert_shippable(ARCHIVE, format_text("%s/nosedive", folder),
                     (const char *[]){"glfw", "cjson", "openal", "sndio", "libstb", "glad", NULL});
    Output output = RUN(CLEAN_ROOT, folder, "sh", "-c", "id -un; ls /usr/bin/cc /usr/lib/*/libglfw* 2>/dev/null");
    assert_string_equal(output.out, "nobody\n");
    assert_plays(WINDOW_OPEN(CLEAN_ROOT, folder, "/mnt/nosedive/nosedive", "--replay", "/mnt/walk.replay"));
}

static void a_missing_part_gives_a_readable_message(void **state) {
    (void)state;
    const char *game = format_text("%s/nosedive", unpack("broken")), *program = format_text("%s/nosedive", game);
    Window *window = WINDOW_OPEN("env", "MESA_GL_VERSION_OVERRIDE=2.1", program);
    assert_int_equal(window_end(window), 1);
    assert_contains(window->log, "OpenGL 3.3");

    static const char *const parts[] = {"assets", "levels"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_int_equal(RUN("rm", "-r", format_text("%s/%s", game, parts[i])).status, 0);
        window = WINDOW_OPEN(program);
        assert_int_equal(window_end(window), 1);
        assert_contains(window->log, parts[i]);
    }
}

static void an_installation_outlives_its_clone(void **state) {
    (void)state;
    const char *clone = scratch_path("a clone"), *prefix = scratch_path("my $prefix");
    assert_int_equal(RUN("git", "clone", "-q", ("file://" SOURCE_FOLDER), clone).status, 0);
    assert_int_equal(RUN(format_text("%s/build.sh", clone), "install", prefix).status, 0);
    assert_int_equal(RUN("rm", "-rf", clone).status, 0);

    const char *entry = format_text("%s/share/applications/nosedive.desktop", prefix);
    assert_string_equal(RUN("desktop-file-validate", entry).out, "");
    assert_contains(read_text(entry), "/my \\\\$prefix/bin/nosedive\"\n");
    assert_true(file_exists(format_text("%s/share/icons/hicolor/64x64/apps/nosedive.png", prefix)));
    assert_plays(WINDOW_OPEN(format_text("%s/bin/nosedive", prefix), "--replay", scratch_file("walk.replay", walk)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_archive_runs_in_a_clean_root_as_an_ordinary_user, window_teardown),
        cmocka_unit_test_teardown(a_missing_part_gives_a_readable_message, window_teardown),
        cmocka_unit_test_teardown(an_installation_outlives_its_clone, window_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
