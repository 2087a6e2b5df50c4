// Kills a game that does little else but save, and checks what the next run finds.
#include "tests/support/menus.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define LEVELS "Forest_1 Chamber_01 Chamber_02"
enum { KILLS = 200 };

static void save_for_ever(FakeHost *host, int started) {
    for (;;) {
        choose(host, DEVICE_KEYBOARD, "Continue");
        fake_host_tap(host, KEY_F11);
        fake_host_tap(host, KEY_ESCAPE);
        choose(host, DEVICE_KEYBOARD, "Back to the title");
        if (write(started, "", 1) != 1)
            _exit(1);
    }
}

static void kill_while_saving(FakeHost *host, int microseconds) {
    int started[2], status;
    char byte;
    assert_int_equal(pipe(started), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(started[0]);
        save_for_ever(host, started[1]);
    }
    close(started[1]);
    assert_int_equal(read(started[0], &byte, 1), 1);
    usleep((useconds_t)microseconds);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    close(started[0]);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void no_kill_loses_progress_or_settings(void **state) {
    (void)state;
    FakeHost *host = small_game_start(LEVELS, (HostOptions){0});
    choose(host, DEVICE_KEYBOARD, "Options");
    choose(host, DEVICE_KEYBOARD, "Music");
    choose(host, DEVICE_KEYBOARD, "Back");
    choose(host, DEVICE_KEYBOARD, "New game");
    walk_out(host);
    uint32_t chamber = host->state->level;
    fake_host_stop(host);

    uint64_t seed = 200;
    int ticks = 0, drafts = 0;
    for (int round = 0; round <= KILLS; round++) {
        drafts += strstr(list_folder(scratch_path("saves")), ".tmp") != NULL;
        host = small_game_start(LEVELS, (HostOptions){0});
        assert_null(strstr(list_folder(scratch_path("saves")), ".tmp"));
        const Shell *shell = shell_of(host);
        assert_string_equal(host->memory->session.overlay.notice, "");
        assert_int_equal(shell->settings.values[SETTING_MUSIC], 90);
        assert_int_equal(shell->progress.current, chamber);
        assert_true(shell->progress.visits[0].relic && shell->progress.ticks > ticks);
        ticks = shell->progress.ticks;
        if (round < KILLS)
            kill_while_saving(host, random_below(&seed, 5000));
        fake_host_stop(host);
    }
    print_message("%d kills came in the middle of a write\n", drafts);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_kill_loses_progress_or_settings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
