// The replay format, through nosedive-headless.
#include "engine/core/replay.h"
#include "tests/support/support.h"

#include <string.h>

static const char clean[] = "level Forest_1\n20\n30 right\n12 right jump\n40\nexpect player.grounded == true\n";

static Output play(const char *text) {
    return RUN(HEADLESS, "replay", scratch_file("test.replay", text));
}

static void assert_refused(const char *text, const char *message) {
    Output output = play(text);
    assert_int_equal(output.status, 1);
    assert_contains(output.err, format_text("test.replay:%s", message));
}

static void a_file_as_people_type_it_plays_the_same(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "\xef\xbb\xbfLEVEL forest_1\r\n20\r\n30 Right\r\n12 RIGHT Jump\r\n40\r\nEXPECT player.grounded == TRUE",
        ("# a walk\n\n  level\tForest_1  # here\n20#wait\n\n\t30   right \n12 jump right\n0 left\n15\n25\n"
         "expect player.grounded==1\n"),
        "20\r30 right\r12 right jump\r40\r",
        "20\n\u00a030\u00a0right\n12 right\u00a0jump\u00a0# pasted\n40",
    };
    Output expected = play(clean);
    assert_int_equal(expected.status, 0);
    assert_contains(expected.out, "ticks 102 hash ");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Output output = play(spellings[i]);
        assert_string_equal(output.err, "");
        assert_string_equal(output.out, expected.out);
    }
    assert_contains(play("").err, "holds no input");
}

static void mistakes_are_named_by_line(void **state) {
    (void)state;
    assert_refused("1\n\n3 jmup", "3: unknown button \"jmup\"; the buttons are left right");
    assert_refused("1\r\nwalk 3", "2: unknown word \"walk\"");
    assert_refused("-4 left", "1: unknown word \"-4\"");
    assert_refused("1.5 left", "1: \"1.5\" is not a whole number");
    assert_refused("1\n99999999999999999999999", "2: the replay is longer than the limit");
    assert_refused("\nlevel Nowhere", "2: there is no level named \"Nowhere\"");
    assert_refused("1\nlevel Forest_1", "2: `level` must come before the first input");
    assert_refused("level Forest_1\nlevel Forest_2", "2: `level` is given twice");
    assert_refused("world", "1: `world` needs a value");
    assert_refused("expect player.z == 1", "1: the state has no field \"player.z\"");
    assert_refused("expect entities[999].age == 1", "1: the state has no field");
    assert_refused("expect player == 1", "1: \"player\" has parts");
    assert_refused("expect player.x = 1", "1: write `expect FIELD == VALUE`");
    assert_refused("expect player.nose == SOUP", "1: \"SOUP\" is not a value of player.nose");
    assert_refused("expect level < Forest_2", "1: level takes only == and !=");
    assert_refused("expect level != Frost_2", "1: found Forest_1: there is no level named \"Frost_2\"");
    assert_refused("expect hash == xyz", "1: \"xyz\" is not a hash");
    assert_refused("state {\"player\": {\"wings\": 2}}", "1: state: player: wings: there is no such field");
    assert_refused("\nstate {\"tick\": ", "2: ");
    assert_refused("recorded yesterday", "1: write `recorded rules HASH levels HASH`");
}

static void a_failed_expectation_gives_the_value_found(void **state) {
    (void)state;
    Output output = play("7\nexpect tick == 8\nexpect level == Forest_2\nexpect player.nose != nose_empty\n3\n");
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "test.replay:2: expected tick == 8, found 7\n");
    assert_contains(output.err, "test.replay:3: expected level == Forest_2, found Forest_1\n");
    assert_contains(output.err, "test.replay:4: expected player.nose != nose_empty, found NOSE_EMPTY\n");
    assert_contains(output.out, "ticks 10 hash ");
}

static void each_comparison_holds_exactly_when_it_should(void **state) {
    (void)state;
    static const char *const comparisons[][2] = {{"==", "010"}, {"!=", "101"}, {"<", "001"},
                                                 {"<=", "011"}, {">", "100"},  {">=", "110"}};
    for (int i = 0; i < COUNT_OF(comparisons); i++) {
        const char *sign = comparisons[i][0];
        Output output = play(format_text("5\nexpect tick %s -4\nexpect tick %s 5\nexpect tick %s 6", sign, sign, sign));
        for (int line = 2; line <= 4; line++)
            assert_int_equal(!strstr(output.err, format_text("replay:%d:", line)), comparisons[i][1][line - 2] == '1');
    }
}

static void the_trace_has_a_row_for_each_tick_and_ends_on_the_final_hash(void **state) {
    (void)state;
    const char *out = RUN(HEADLESS, "replay", scratch_file("trace.replay", clean), "--trace").out;
    assert_ptr_equal(strstr(out, "tick,level,x,y,grounded,camera_x,camera_y,ended,hash\n1,Forest_1,"), out);
    assert_contains(out, "\n102,Forest_1,");
    const char *hash = strrchr(out, ' ') + 1;
    assert_contains(out, format_text(",0,%sticks 102 hash", hash));
    assert_int_equal(play(format_text("%sexpect hash == %s", clean, hash)).status, 0);
    assert_refused(format_text("%s1\nexpect hash == %s", clean, hash), "8: expected hash");
}

static void a_written_state_starts_a_replay_that_goes_on_the_same(void **state) {
    (void)state;
    const char *saved = scratch_path("state.json");
    assert_int_equal(RUN(HEADLESS, "replay", scratch_file("a.replay", "20 right jump"), "--state-out", saved).status,
                     0);
    assert_contains(read_text(saved), "\"action\":\"ACTION_");
    assert_string_equal(strrchr(play(format_text("state %s50 right", read_text(saved))).out, ' '),
                        strrchr(play("20 right jump\n50 right").out, ' '));
    assert_int_equal(play("state {\"player\": {\"nose\": \"NOSE_PEPPER\"}}\n1\nexpect player.nose == 1").status, 0);
}

static void a_world_is_found_from_the_replay(void **state) {
    (void)state;
    scratch_file("my worlds/wörld#1.ldtk",
                 "{\"defs\":{\"layers\":[]},\"levels\":[{\"identifier\":\"Bare\",\"pxWid\":64,\"pxHei\":64,"
                 "\"layerInstances\":[]}]}");
    const char *path = scratch_file("sub/a.replay", "world ..\\my worlds/wörld#1.ldtk # mine\n5\nexpect level == Bare");
    assert_string_equal(RUN(HEADLESS, "replay", path).err, "");
    assert_int_equal(RUN(HEADLESS, "replay", path, "--world", (SOURCE_FOLDER "/levels/nosedive.ldtk")).status, 1);
}

static void wrong_calls_exit_with_2_and_bad_files_with_1(void **state) {
    (void)state;
    assert_int_equal(RUN(HEADLESS, "--help").status, 0);
    assert_contains(RUN(HEADLESS, "--version").out, GAME_VERSION);
    assert_int_equal(RUN(HEADLESS).status, 2);
    assert_int_equal(RUN(HEADLESS, "dance").status, 2);
    assert_int_equal(RUN(HEADLESS, "replay").status, 2);
    assert_int_equal(RUN(HEADLESS, "replay", "a", "--shot").status, 2);
    assert_int_equal(RUN(HEADLESS, "replay", "a", "--fast").status, 2);
    assert_int_equal(RUN(HEADLESS, "replay", "a", "--shot", "--trace").status, 2);
    assert_int_equal(RUN(HEADLESS, "replay", "a", "--world=").status, 2);
    assert_int_equal(RUN(HEADLESS, "check", "").status, 2);
    Output output = RUN(HEADLESS, "replay", scratch_path("absent.replay"), scratch_file("good.replay", clean));
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "absent.replay");
    assert_contains(output.out, "ticks 102");
}

static void utf_16_is_refused_by_name(void **state) {
    (void)state;
    Error error;
    assert_null(replay_parse(game_description(), "wide",
                             "\xff\xfe"
                             "1\0\n\0",
                             6, &error));
    assert_string_equal(error.text, "wide:1: this is not UTF-8 text");
}

static void too_many_lines_are_refused(void **state) {
    (void)state;
    enum { SIZE = 4000001 };
    assert_refused(memset(format_text("%*s", SIZE, ""), '\n', SIZE), "1: the replay has more than the limit");
}

#ifndef _WIN32
static void results_that_cannot_be_printed_are_a_failure(void **state) {
    (void)state;
    Output output = RUN("sh", "-c", "\"$0\" replay \"$1\" >&-", HEADLESS, scratch_file("good.replay", clean));
    assert_int_equal(output.status, 1);
    assert_contains(output.err, "standard output");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_type_it_plays_the_same),
        cmocka_unit_test(mistakes_are_named_by_line),
        cmocka_unit_test(a_failed_expectation_gives_the_value_found),
        cmocka_unit_test(each_comparison_holds_exactly_when_it_should),
        cmocka_unit_test(the_trace_has_a_row_for_each_tick_and_ends_on_the_final_hash),
        cmocka_unit_test(a_written_state_starts_a_replay_that_goes_on_the_same),
        cmocka_unit_test(a_world_is_found_from_the_replay),
        cmocka_unit_test(wrong_calls_exit_with_2_and_bad_files_with_1),
        cmocka_unit_test(utf_16_is_refused_by_name),
        cmocka_unit_test(too_many_lines_are_refused),
#ifndef _WIN32
        cmocka_unit_test(results_that_cannot_be_printed_are_a_failure),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
