// `nosedive-headless solve` on a designer's own small worlds.
#include "tests/support/level_text.h"

#include "engine/core/file.h"

#include <string.h>

// A block has to go through the tunnel to serve as a step. The loft is three cells up, like the exit.
static const char STEP[] = "level Step 0,0 320x128 Teaches=[Step]\n"
                           "layer Collision\n"
                           "...#..#....#........\n"
                           "......#....#........\n"
                           "......#....#........\n"
                           "......#....#........\n"
                           "###...#....#...#####\n"
                           "###............#####\n"
                           "###............#####\n"
                           "####################\n"
                           "layer Entities\n"
                           "Player 7,6\n"
                           "Block 10,6\n"
                           "Exit 18,1\n";

static const char GATE[] = "level Gate 0,0 256x80 Teaches=[Plate]\n"
                           "layer Collision\n"
                           "...........#....\n"
                           "................\n"
                           "................\n"
                           "................\n"
                           "################\n"
                           "layer Entities\n"
                           "Player 1,3\n"
                           "Block 4,3\n"
                           "a: Plate 6,3\n"
                           "Gate 11,1 sources=a\n"
                           "Exit 14,1\n";

static const char PIT[] = "level Pit 0,0 256x96 Teaches=[Recoil]\n"
                          "layer Collision\n"
                          "................\n"
                          "................\n"
                          "................\n"
                          "................\n"
                          "#####.......####\n"
                          "#####^^^^^^^####\n"
                          "layer Entities\n"
                          "Player 2,3\n"
                          "Pepper 0,3\n"
                          "Exit 14,1\n";

#define SOLVE(text, ...) RUN(HEADLESS, "solve", level_text_world(text), __VA_ARGS__)
#define PROVE(text) SOLVE(text, "--prove", "--random-ticks", "50000", "--out", scratch_path("out"))

static void assert_replay_passes(const char *name) {
    Output output = RUN(HEADLESS, "replay", scratch_path(format_text("out/%s.replay", name)));
    assert_string_equal(output.err, "");
    assert_int_equal(output.status, 0);
}

static void assert_refuted(const char *text, const char *line) {
    Output output = PROVE(text);
    assert_contains(output.out, line);
    assert_contains(output.out, "NOT PROVEN");
    assert_int_equal(output.status, 1);
}

static void it_finds_the_fewest_moves_and_writes_a_replay(void **state) {
    (void)state;
    Output output = SOLVE(GATE, "--moves", "--out", scratch_path("out"));
    assert_int_equal(output.status, 0);
    assert_contains(output.out, "Gate solved in 2 moves");
    assert_contains(output.out, "a block weights a plate; block 5,3 to 6,3\n");
    assert_string_equal(output.err, "");
    const char *replay = read_text(scratch_path("out/Gate.replay"));
    assert_contains(replay, "world ../own world/wörld.ldtk\nlevel Gate\n");
    assert_contains(replay, "expect tally.moves == 2\n");
    assert_replay_passes("Gate");
}

static void a_number_sign_in_the_worlds_path_starts_no_comment(void **state) {
    (void)state;
    assert_int_equal(SOLVE(GATE, "--moves").status, 0);
    const char *world = scratch_file("own world/take #2.ldtk", read_text(scratch_path("own world/wörld.ldtk")));
    assert_int_equal(RUN(HEADLESS, "solve", world, "--out", scratch_path("out")).status, 0);
    assert_contains(read_text(scratch_path("out/Gate.replay")), "take #2.ldtk");
    assert_replay_passes("Gate");
}

static void the_solution_is_the_same_on_any_number_of_threads(void **state) {
    (void)state;
    const char *text = replace_text(STEP, "Block 10,6", "Block 9,6\nBlock 5,6\nPepper 4,6");
    const char *alone = SOLVE(text, "--jobs", "1", "--out", scratch_path("out")).out;
    const char *replay = read_text(scratch_path("out/Step.replay"));
    assert_contains(alone, "Step solved");
    assert_string_equal(SOLVE(text, "--jobs", "5", "--out", scratch_path("out")).out, alone);
    assert_string_equal(read_text(scratch_path("out/Step.replay")), replay);
}

static void no_solution_is_told_from_giving_up(void **state) {
    (void)state;
    Output output = SOLVE(replace_text(GATE, "Block 4,3\n", ""), "--out", scratch_path("none"));
    assert_contains(output.out, "Gate unsolved: no solution among its moves");
    assert_int_equal(output.status, 1);
    assert_false(file_exists(scratch_path("none/Gate.replay")));
    output = SOLVE(GATE, "--limit", "20");
    assert_contains(output.out, "Gate unsolved: gave up");
    assert_int_equal(output.status, 1);
}

static void sound_chambers_are_proven(void **state) {
    (void)state;
    const char *const chambers[] = {STEP, GATE, PIT};
    for (int i = 0; i < 3; i++) {
        Output output = PROVE(chambers[i]);
        assert_contains(output.out, "\n  proven\n");
        assert_int_equal(output.status, 0);
    }
}

static void a_relic_is_solved_too(void **state) {
    (void)state;
    Output output = SOLVE(format_text("%sRelic 0,3\n", STEP), "--relics", "--out", scratch_path("out"));
    assert_contains(output.out, "Step solved in 3 moves");
    assert_contains(output.out, "  relic solved in");
    assert_contains(read_text(scratch_path("out/Step_relic.replay")), "expect tally.relic_count == 1");
    assert_replay_passes("Step_relic");
    assert_refuted(format_text("%sRelic 8,0\n", STEP), "  relic unsolved");
}

static void a_mechanic_that_can_be_avoided_is_not_taught(void **state) {
    (void)state;
    assert_refuted(replace_text(GATE, "[Plate]", "[Pull]"), "FAIL  no solution without Pull\n");
    assert_replay_passes("Gate_shortcut");
    assert_refuted(replace_text(GATE, "[Plate]", "[]"), "FAIL  the level's Teaches field names no mechanic");
}

static void a_way_by_running_and_jumping_is_found(void **state) {
    (void)state;
    assert_refuted(replace_text(PIT, "#####.......####", "#####..==...####"),
                   "FAIL  no solution by running and jumping alone");
}

static void a_gap_that_skill_can_cross_is_found_twice(void **state) {
    (void)state;
    const char *narrow = replace_text(PIT, "#####.......####", "#####.....######");
    assert_refuted(narrow, "FAIL  no solution is shorter by daring jumps");
    assert_refuted(narrow, "FAIL  50000 ticks of random play find no way round");
    assert_contains(SOLVE(replace_text(narrow, "Pepper 0,3\n", ""), "--moves").out, "needs a daring jump");
}

static void an_idle_part_is_found(void **state) {
    (void)state;
    const char *text = format_text("%sPepper 13,3\n", GATE);
    assert_refuted(text, "FAIL  without the Pepper at 13,3: nothing is lost");
    assert_refuted(text, "ok    without the Gate at 11,1: the solution is shorter");
    assert_refuted(text, "ok    without the Block at 4,3: the solution is lost");
}

static void a_playthrough_walks_and_climbs_from_level_to_level(void **state) {
    (void)state;
    const char *text = format_text("level Path -128,0 128x160\n"
                                   "layer Collision\n"
                                   "........\n........\n........\n........\n"
                                   "...H####\n...H####\n...H####\n...H####\n...H####\n########\n"
                                   "layer Entities\nPlayer 0,8\n%s%s",
                                   GATE, replace_text(PIT, "0,0", "0,500"));
    Output output = SOLVE(text, "--playthrough", "--out", scratch_path("out"));
    assert_contains(output.out, "Path solved in 0 moves");
    assert_int_equal(output.status, 0);
    assert_contains(read_text(scratch_path("out/playthrough.replay")), "expect level == Pit\n");
    assert_contains(read_text(scratch_path("out/playthrough.replay")), "expect ended == true\n");
    assert_replay_passes("playthrough");
    assert_null(strstr(SOLVE(text, "--moves").out, "Path"));
}

static void wrong_calls_and_bad_input_are_told_apart(void **state) {
    (void)state;
    assert_int_equal(SOLVE(GATE, "--jobs", "0").status, 2);
    assert_int_equal(SOLVE(GATE, "--limit", "many").status, 2);
    assert_int_equal(SOLVE(GATE, "--playthrough", "--prove").status, 2);
    assert_int_equal(SOLVE(GATE, "--level", "Nowhere").status, 1);
    assert_int_equal(SOLVE(GATE, "--out", scratch_file("a file", "")).status, 1);
    assert_contains(SOLVE(replace_text(GATE, " sources=a", ""), "--moves").err, "level Gate: Gate at 176, 16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_fewest_moves_and_writes_a_replay),
        cmocka_unit_test(a_number_sign_in_the_worlds_path_starts_no_comment),
        cmocka_unit_test(the_solution_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(no_solution_is_told_from_giving_up),
        cmocka_unit_test(sound_chambers_are_proven),
        cmocka_unit_test(a_relic_is_solved_too),
        cmocka_unit_test(a_mechanic_that_can_be_avoided_is_not_taught),
        cmocka_unit_test(a_way_by_running_and_jumping_is_found),
        cmocka_unit_test(a_gap_that_skill_can_cross_is_found_twice),
        cmocka_unit_test(an_idle_part_is_found),
        cmocka_unit_test(a_playthrough_walks_and_climbs_from_level_to_level),
        cmocka_unit_test(wrong_calls_and_bad_input_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
