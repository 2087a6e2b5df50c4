// Changing the state's structs under the real host.
#include "tests/support/live.h"

#include <string.h>

static char *change_layout(Window *game, const char *types, const char *fields) {
    live_add_state(types, fields);
    return window_wait(game, "migrate");
}

static void expect_json(const cJSON *state, const char *path, const char *expected) {
    char *text = cJSON_PrintUnformatted(live_value(state, path));
    assert_non_null(text);
    assert_string_equal(text, expected);
    cJSON_free(text);
}

static void values_move_by_name(void **unused) {
    (void)unused;
    Window *game = live_play();
    const char *line = change_layout(
        game, "typedef enum Mood { CALM, CROSS, GLAD } Mood; typedef struct Pair { int32_t a, b; } Pair;",
        "int32_t gone, first, second, big; int8_t small; uint8_t grown[2], shrunk[3]; Pair pairs[2]; Mood mood;");
    assert_contains(line, "pairs");
    live_run(game, "state->gone = 9; state->first = 1; state->second = 2; state->big = -1000; state->small = -5;"
                   "memcpy(state->grown, \"\\1\\2\", 2); memcpy(state->shrunk, \"\\3\\4\\5\", 3);"
                   "state->pairs[1] = (Pair){6, 7}; state->mood = CROSS; state->player.x = 200");
    live_run(game, "");

    line = change_layout(
        game, "typedef enum Mood { NEW, GLAD, CALM, CROSS } Mood; typedef struct Pair { int16_t b, c, a; } Pair;",
        "Mood mood; Pair pairs[3]; int32_t fresh, second, first; int8_t big; int64_t small;"
        "uint8_t grown[3], shrunk[2];");
    const char *named[] = {"fresh", "gone", "big", "small"};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        assert_contains(line, named[i]);

    const cJSON *state = live_finish(game);
    assert_null(live_value(state, "gone"));
    const char *expected[][2] = {
        {"fresh", "0"},        {"first", "1"},      {"second", "2"},
        {"big", "-128"},       {"small", "-5"},     {"grown", "[1,2,0]"},
        {"shrunk", "[3,4]"},   {"player.x", "200"}, {"pairs.1", "{\"b\":7,\"c\":0,\"a\":6}"},
        {"mood", "\"CROSS\""},
    };
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        expect_json(state, expected[i][0], expected[i][1]);
    assert_int_equal(window_count(game, "fault") + window_count(game, "error"), 0);
}

static void a_reorder_at_equal_size_is_noticed(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_run(game, "state->player.x = 200; state->player.y = 346");
    live_run(game, "");
    live_edit("game/sim/state.h", "int32_t x, y;", "int32_t y, x;");
    window_wait(game, "migrate");
    const cJSON *state = live_finish(game);
    expect_json(state, "player.x", "200");
    expect_json(state, "player.y", "346");
}

static void a_smaller_array_of_the_game_itself_is_safe(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_run(game, "state->undo_count = UNDO_LIMIT; state->undo_next = UNDO_LIMIT - 1");
    live_run(game, "");
    live_edit("game/sim/state.h", "UNDO_LIMIT = ", "UNDO_LIMIT = 4 + 0 * ");
    assert_contains(window_wait(game, "migrate"), "undo");
    const cJSON *state = live_finish(game);
    assert_int_equal(cJSON_GetArraySize(live_value(state, "undo")), 4);
    assert_true(live_number(state, "undo_next") < 4);
}

static void what_the_table_cannot_describe_is_a_build_error(void **unused) {
    (void)unused;
    Window *game = live_play();
    const char *text = live_read("game/sim/state.h").data;
    int line = 1;
    for (const char *letter = strstr(text, "typedef struct GameState {"); letter > text; letter--)
        line += *letter == '\n';
    const char *fields[] = {"int *pointer;", "void (*function)(void);", "union { int a; char b; } either;",
                            "unsigned bits : 3;"};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        live_add_state("", fields[i]);
        assert_contains(window_wait(game, "error build"), format_text("game/sim/state.h:%d", line));
    }
    live_finish(game);
    assert_int_equal(window_count(game, "reload"), 0);
}

static void a_state_past_the_limit_is_refused(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_run(game, "state->player.x = 200");
    live_add_state("", "uint8_t huge[300 << 20];");
    assert_contains(window_wait(game, "error"), "GameState");
    expect_json(live_finish(game), "player.x", "200");
}

static void a_change_to_the_engine_keeps_the_game(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_run(game, "state->player.x = 200");
    live_run(game, "");
    live_edit("game/engine/ldtk/world.h", "typedef struct Level {", "typedef struct Level { char spacer[40];");
    assert_contains(window_wait(game, "reload code game/engine"), "world.h");
    live_run(game, "");
    expect_json(live_finish(game), "player.x", "200");
    assert_int_equal(window_count(game, "fault") + window_count(game, "error"), 0);
}

int main(int count, char **words) {
    cmocka_set_test_filter(count > 1 ? words[1] : "*");
    const struct CMUnitTest tests[] = {
        LIVE_TEST(values_move_by_name),
        LIVE_TEST(a_reorder_at_equal_size_is_noticed),
        LIVE_TEST(a_smaller_array_of_the_game_itself_is_safe),
        LIVE_TEST(what_the_table_cannot_describe_is_a_build_error),
        LIVE_TEST(a_state_past_the_limit_is_refused),
        LIVE_TEST(a_change_to_the_engine_keeps_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
