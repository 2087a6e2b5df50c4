// Files, paths, JSON and arenas.
#include "tests/support/support.h"

#include "engine/core/file.h"
#include "engine/core/geometry.h"
#include "engine/core/json.h"

#include <string.h>
#include <unistd.h>

static void check_path(Path path, const char *expected) {
    assert_string_equal(path.text, expected);
}

static void paths_join_with_forward_slashes(void **state) {
    (void)state;
    check_path(path_join("a/", "./b\\c//d"), "a/b/c/d");
    check_path(path_join(".", "../b"), "../b");
    check_path(path_join("/", "b"), "/b");
    check_path(path_join("a", "/b"), "/b");
    check_path(path_join("a", "C:\\b"), "C:/b");
    check_path(path_join("\\\\host\\a", "b"), "//host/a/b");
    check_path(path_join("", "."), ".");
    check_path(path_folder("a/b/c.png"), "a/b");
    check_path(path_folder("c.png"), ".");
    check_path(path_folder("/c.png"), "/");
    assert_string_equal(path_name("a\\b.png"), "b.png");
    assert_int_equal(strlen(path_join("a", format_text("%2000s/b", "")).text), sizeof(Path) - 1);
}

static void two_spellings_have_one_absolute_path(void **state) {
    (void)state;
    Path real = path_absolute(scratch_file("here/file", "")), missing = path_absolute(scratch_path("here/not/yet"));
    check_path(path_absolute(scratch_path("here/../here/./file")), real.text);
    check_path(path_absolute(scratch_path("here/../here/not/yet")), missing.text);
    check_path(path_join(path_absolute(".").text, "missing"), path_absolute("missing").text);
}

static void a_relative_path_climbs_to_the_shared_folder(void **state) {
    (void)state;
    assert_string_equal(path_relative(scratch_path("a"), scratch_path("a/w.ldtk")).text, "w.ldtk");
    assert_string_equal(path_relative(scratch_path("ab/c"), scratch_path("a/w.ldtk")).text, "../../a/w.ldtk");
    assert_string_equal(path_relative("/nowhere", "/elsewhere/w.ldtk").text, path_absolute("/elsewhere/w.ldtk").text);
}

static void writing_makes_folders_and_replaces(void **state) {
    (void)state;
    scratch_file("new/földer/file", "the longer text");
    assert_string_equal(read_text(scratch_file("new/földer/file", "short\r\n")), "short\r\n");
    Error error;
    assert_false(file_write(scratch_path("new/földer/file/below"), "", 0, &error));
    assert_contains(error.text, "file/below: ");
    assert_false(file_write(scratch_path("new"), "", 0, &error));
}

static void a_link_is_written_through(void **state) {
    (void)state;
#ifdef _WIN32
    skip();
#else
    const char *target = scratch_file("target", "old");
    assert_int_equal(symlink(target, scratch_path("link")), 0);
    scratch_file("link", "new");
    assert_string_equal(read_text(target), "new");
#endif
}

static void reading_stops_at_the_limit(void **state) {
    (void)state;
    Arena arena = {0};
    Error error;
    size_t size;
    const char *path = scratch_file("four", "1234");
    assert_string_equal(file_read(path, 4, &arena, &size, &error), "1234");
    assert_int_equal(size, 4);
    assert_null(file_read(path, 3, &arena, &size, &error));
    assert_contains(error.text, "four: the file is larger than the limit");
    arena_release(&arena);
}

static void json_errors_name_line_column_and_cause(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"\xef\xbb\xbf[\"é\" 1]", "line 1, column 6: this is not valid JSON"},
        {"{\r\n\"a\": 1,\r\n}\r\n", "line 3, column 1: this is not valid JSON"},
        {"{\"a\": 1, b: 2}", "line 1, column 10: this is not valid JSON"},
        {"[1, NaN]", "line 1, column 5: this is not valid JSON: unexpected NaN"},
        {"{}\n{}", "line 2, column 1: this is not valid JSON"},
        {"{\"a\": [1,\n2", "line 2, column 2: the JSON is cut short"},
        {"{\"a\": \"}}} and", "the JSON is cut short"},
        {"[1,\n=======\n2]", "line 2, column 1: a merge conflict"},
        {"\xef\xbb\xbf\n", "the file is empty"},
    };
    Arena arena = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(json_parse(cases[i][0], strlen(cases[i][0]), &arena, &error));
        assert_contains(error.text, cases[i][1]);
    }
    assert_true(cJSON_IsObject(json_parse("\xef\xbb\xbf{}", 5, &arena, &error)));
    arena_release(&arena);
}

static void too_many_values_are_refused_unparsed(void **state) {
    (void)state;
    Arena arena = {0};
    Error error;
    char *commas = memset(test_malloc(JSON_MAX_VALUES + 1), ',', JSON_MAX_VALUES + 1);
    assert_null(json_parse(commas, JSON_MAX_VALUES + 1, &arena, &error));
    assert_contains(error.text, "limit of 16000000 values");
    assert_int_equal(arena.total, 0);
    test_free(commas);
}

static void cjson_gets_its_allocator_back(void **state) {
    (void)state;
    Arena arena = {0};
    Error error;
    assert_non_null(json_parse("[1]", 3, &arena, &error));
    size_t left = arena.left;
    cJSON_Delete(cJSON_Parse("[2]"));
    assert_int_equal(arena.left, left);
    arena_release(&arena);
}

static void arena_pieces_are_zeroed_aligned_and_apart(void **state) {
    (void)state;
    Arena arena = {0};
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        size_t size = (size_t)random_below(&seed, 1 << random_below(&seed, 16));
        unsigned char *piece = arena_alloc(&arena, size), seen = 0;
        for (size_t k = 0; k < size; k++)
            seen |= piece[k];
        assert_true(seen == 0 && (uintptr_t)piece % 8 == 0);
        memset(piece, 0xff, size);
    }
    arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_join_with_forward_slashes),
        cmocka_unit_test(two_spellings_have_one_absolute_path),
        cmocka_unit_test(a_relative_path_climbs_to_the_shared_folder),
        cmocka_unit_test(writing_makes_folders_and_replaces),
        cmocka_unit_test(a_link_is_written_through),
        cmocka_unit_test(reading_stops_at_the_limit),
        cmocka_unit_test(json_errors_name_line_column_and_cause),
        cmocka_unit_test(too_many_values_are_refused_unparsed),
        cmocka_unit_test(cjson_gets_its_allocator_back),
        cmocka_unit_test(arena_pieces_are_zeroed_aligned_and_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
