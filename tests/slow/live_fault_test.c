// Crashes and hangs under the real host.
#include "tests/support/live.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#define NULL_ACCESS "*(volatile int *)0 = 1;"

typedef struct Stop {
    const char *state, *line;
} Stop;

// The tick says what state it was given, and spoils that before it faults.
static Stop cause_fault(Window *game, const char *code, const char *kind) {
    const char *place = live_inject(format_text("%s state->tick += 99; state->player.x += 50; %s", TELL_STATE, code));
    Stop stop = {window_wait(game, "state"), window_wait(game, "fault")};
    assert_contains(stop.line, kind);
    assert_contains(stop.line, format_text(" at %s", place));
    return stop;
}

static void expect_resume(Window *game, Stop stop) {
    live_inject("static int told; if (!told++) " TELL_STATE);
    assert_string_equal(window_wait(game, "state"), stop.state);
    window_wait(game, "resume");
}

static void each_fault_stops_at_its_line_and_the_next_save_resumes_that_tick(void **unused) {
    (void)unused;
    const char *faults[][2] = {
        {NULL_ACCESS, "null access"},
        {"void (*volatile nothing)(void) = NULL; nothing();", "null access"},
        {"void *volatile nowhere = NULL; memcpy(nowhere, state, 1000 + state->tick % 2);", "null access"},
        {"int *volatile wild = (int *)0x100000000000; *wild = 1;", "bad memory access"},
        {"for (volatile int i = 0;; i++) state->events[i].at.x = 7;", "bad memory access"},
        {"for (volatile int i = 0;; i--) state->events[i].at.x = 7;", "bad memory access"},
        {"volatile int zero = 0; state->tick = 7 / zero;", "division by zero"},
        {"assert(state->tick == 0);", "failed assert"},
        {"abort();", "abort"},
        {"for (volatile int i = 0; i < 2; i = 0) {}", "endless loop"},
        {"for (;;) { void *volatile block = malloc(5000); free(block); }", "endless loop"},
    };
    Window *game = live_play();
    const char *window = window_id(game);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        Stop stop = cause_fault(game, faults[i][0], faults[i][1]);
        assert_null(strstr(stop.line, "inside"));
        expect_resume(game, stop);
    }
    assert_string_equal(window_id(game), window);
    live_finish(game);
}

static void endless_recursion_is_a_stack_overflow(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_inject("static int told; if (!told++) " TELL_STATE "state->tick++; sim_tick(state, world, held);");
    Stop stop = {window_wait(game, "state"), window_wait(game, "fault")};
    assert_contains(stop.line, "stack overflow (SIGSEGV) at game/sim/sim.c:");
    expect_resume(game, stop);
    live_finish(game);
}

static void an_overrun_local_array_is_survived(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_inject(TELL_STATE "char few[8]; volatile size_t many = 50000; memset(few, 1, many); return;");
    Stop stop = {window_wait(game, "state"), window_wait(game, "fault")};
    assert_contains(stop.line, "game/sim/sim.c:");
    expect_resume(game, stop);
    live_finish(game);
}

static void good_bad_bad_good(void **unused) {
    (void)unused;
    Window *game = live_play();
    Rect area = window_bounds(game);
    Stop first = cause_fault(game, NULL_ACCESS, "null access");
    assert_true(live_shows_panel(area));
    Stop second = cause_fault(game, "abort();", "abort");
    assert_string_equal(first.state, second.state);
    live_inject("this is no C;");
    window_wait(game, "error build");
    live_save(LIVE_LIBRARY, "junk");
    window_wait(game, "error library");
    assert_int_equal(window_count(game, "resume"), 0);
    expect_resume(game, first);
    WINDOW_UNTIL(!live_shows_panel(area)) {
    }
    live_finish(game);
    assert_int_equal(window_count(game, "fault"), 2);
}

static void quitting_after_a_fault_writes_the_state_from_before_it(void **unused) {
    (void)unused;
    Window *game = live_play();
    Stop stop = cause_fault(game, NULL_ACCESS, "null access");
    assert_contains(stop.state, format_text("state %.0f ", live_number(live_finish(game), "tick")));
}

// Drawing, fitting the state, and the engine's own frame, which also draws the message.
static void a_fault_outside_a_tick_is_survived(void **unused) {
    (void)unused;
    const char *places[][2] = {
        {"game/view/view.c", "view_draw"}, {"game/sim/fit.c", "sim_fit"}, {"game/engine/gfx/gfx.c", "gfx_end"}};
    Window *game = live_play();
    live_run(game, "state->player.x = 200");
    live_run(game, "");
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *place = live_inject_into(places[i][0], places[i][1], NULL_ACCESS);
        live_add_state("", format_text("int added[%zu];", i + 1)); // a new layout is fitted
        assert_contains(window_wait(game, "fault"), place);
        assert_contains(window_title(game), place);
        live_inject_into(places[i][0], places[i][1], "");
        window_wait(game, "resume");
    }
    assert_int_equal(live_number(live_finish(game), "player.x"), 200);
}

static void the_first_library_may_fault(void **unused) {
    (void)unused;
    const char *functions[] = {"sim_tick", "sim_start"};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        const char *place = live_inject_into("game/sim/sim.c", functions[i], NULL_ACCESS);
        assert_int_equal(live_build().status, 0);
        Window *game = LIVE_OPEN("--level", "Forest_1");
        assert_contains(window_wait(game, "fault"), place);
        assert_contains(window_title(game), place);
        live_inject("");
        window_wait(game, "resume");
        assert_true(live_number(live_finish(game), "tick") > 0);
    }
}

static void the_first_library_may_be_junk(void **unused) {
    (void)unused;
    live_save(LIVE_LIBRARY, "junk");
    Window *game = LIVE_OPEN("--level", "Forest_1");
    window_wait(game, "error library");
    assert_contains(window_title(game), "not a library");
    live_inject("");
    window_wait(game, "ready");
    assert_string_equal(window_title(game), "Nosedive");
    live_finish(game);
}

static void a_fault_in_the_allocator_or_the_driver_comes_back_through_a_restart(void **unused) {
    (void)unused;
    const char *faults[][2] = {
        {"void *volatile twice = malloc(5000), *after = malloc(5000); free(twice); free(twice); free(after);", "free"},
        {"extern void (*glad_glGetIntegerv)(unsigned, int *); glad_glGetIntegerv(0x0D33, (int *)8);", ".so"},
    };
    Window *game = live_play();
    Rect area = window_bounds(game);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        Stop stop = cause_fault(game, faults[i][0], ", inside ");
        assert_contains(strstr(stop.line, "inside"), faults[i][1]);
        Rect again = window_bounds(game);
        assert_memory_equal(&again, &area, sizeof area);
        WINDOW_UNTIL(live_shows_panel(area)) {
        }
        expect_resume(game, stop);
    }
    live_finish(game);
    assert_int_equal(window_count(game, "ready"), 1);
}

static void a_slow_load_is_no_hang(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_inject_into("game/engine/ldtk/load.c", "*world_load",
                     "long clock(void); for (long end = clock() + 2000000; clock() < end;)"
                     "for (volatile int i = 0; i < 1000000; i++) {}");
    window_wait(game, "reload code");
    live_finish(game);
    assert_int_equal(window_count(game, "fault"), 0);
}

static void a_fault_in_the_host_ends_the_process(void **unused) {
    (void)unused;
    Window *game = live_play();
    kill(game->pid, SIGSEGV);
    assert_int_equal(window_end(game), 128 + SIGSEGV);

    // The host is the next to touch what this takes away.
    game = live_play();
    live_inject_into("game/engine/api.c", "api_frame",
                     "int mprotect(void *, size_t, int); mprotect(host->window, 1, 0); return;");
    assert_int_equal(window_end(game), 128 + SIGSEGV);
    assert_int_equal(window_count(game, "fault"), 0);
}

static void gdb_stops_on_the_right_lines_and_a_pause_is_no_hang(void **unused) {
    (void)unused;
    Window *gdb = WINDOW_OPEN("gdb", "-batch", "-nx", "-readnow", "-ex", "set breakpoint pending on", "-ex",
                              "break sim_marked", "-ex", "run", "-ex", "shell sleep 2", "-ex", "delete", "-ex",
                              "continue", "-ex", "continue", "--args", LIVE_COMMAND, "--level", "Forest_1");
    window_wait(gdb, "ready");
    live_save("game/sim/marked.c", "\n\nvoid sim_marked(void) {\n    static volatile int calls; calls++;\n}\n");
    live_inject("void sim_marked(void); sim_marked(); static int ticks; if (++ticks == 9) fputs(\"on\\n\", stderr);");
    assert_contains(window_wait(gdb, "Thread 1 \"nosedive\" hit Breakpoint"), "game/sim/marked.c:4");
    window_wait(gdb, "on");
    assert_int_equal(window_count(gdb, "fault"), 0);

    const char *place = live_inject(NULL_ACCESS);
    window_wait(gdb, "Thread 1 \"nosedive\" received signal SIGSEGV");
    assert_contains(window_wait(gdb, "0x"), place);
    assert_contains(window_wait(gdb, "fault"), place);
    window_quit(gdb);
}

int main(int count, char **words) {
    cmocka_set_test_filter(count > 1 ? words[1] : "*");
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    const struct CMUnitTest tests[] = {
        LIVE_TEST(each_fault_stops_at_its_line_and_the_next_save_resumes_that_tick),
        LIVE_TEST(endless_recursion_is_a_stack_overflow),
        LIVE_TEST(an_overrun_local_array_is_survived),
        LIVE_TEST(good_bad_bad_good),
        LIVE_TEST(quitting_after_a_fault_writes_the_state_from_before_it),
        LIVE_TEST(a_fault_outside_a_tick_is_survived),
        LIVE_TEST(the_first_library_may_fault),
        LIVE_TEST(the_first_library_may_be_junk),
        LIVE_TEST(a_fault_in_the_allocator_or_the_driver_comes_back_through_a_restart),
        LIVE_TEST(a_slow_load_is_no_hang),
        LIVE_TEST(a_fault_in_the_host_ends_the_process),
        LIVE_TEST(gdb_stops_on_the_right_lines_and_a_pause_is_no_hang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
