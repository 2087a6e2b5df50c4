// LDtk projects as people really save them, and as they break.
#include "tests/support/ldtk_samples.h"

#include "engine/core/file.h"
#include "engine/core/json.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *sample_text(void) {
    return read_text(LDTK_SAMPLES "sample.ldtk");
}

static const char *describe_layer(const Layer *layer) {
    const char *text = format_text("%s %d %g %g %d %s:", layer->name, layer->visible, layer->opacity, layer->parallax_x,
                                   layer->offset.x, layer->tileset ? layer->tileset->name : "");
    for (int i = 0; i < layer->tile_count; i++) {
        Tile tile = layer->tiles[i];
        text = format_text("%s %d,%d,%d,%d,%d,%d", text, tile.x, tile.y, tile.source_x, tile.source_y, tile.flip,
                           tile.alpha);
    }
    return text;
}

// Its looks in words, and the hash of the rest.
static const char *describe(const World *world) {
    const char *text = format_text("%llx", (unsigned long long)world->play_hash);
    size_t folder_length = strlen(path_folder(world->path).text);
    for (int i = 0; i < world->tileset_count; i++)
        if (world->tilesets[i].image_path)
            text = format_text("%s %s", text, world->tilesets[i].image_path + folder_length);
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        text = format_text("%s\n%x %g %g", text, level->color, level->background.crop[0], level->background.scale_y);
        for (int i = 0; i < level->layer_count; i++)
            text = format_text("%s\n%s", text, describe_layer(&level->layers[i]));
    }
    return text;
}

static void assert_reads_the_same(const char *json) {
    assert_string_equal(describe(sample_world_from(json)), describe(sample_world(LDTK_SAMPLES "sample.ldtk")));
}

static char *refusal_of_file(const char *path) {
    Error error;
    assert_null(world_load(path, &error));
    assert_contains(error.text, path);
    return format_text("%s", error.text);
}

static char *refusal(const char *json) {
    return refusal_of_file(scratch_file("broken.ldtk", json));
}

static char *repeated(const char *item, int count) {
    size_t length = strlen(item);
    char *list = format_text("%*s", count * (int)(length + 1) - 1, "");
    for (int i = 0; i < count; i++) {
        memcpy(list + i * (length + 1), item, length + 1);
        list[i * (length + 1) + length] = i + 1 < count ? ',' : 0;
    }
    return list;
}

static void spelling_makes_no_difference(void **state) {
    (void)state;
    char *minified = sample_text(), *windows = "\xef\xbb\xbf";
    cJSON_Minify(minified = replace_text(minified, "C:\\\\", "DRIVE")); // it misreads a backslash before a quote
    assert_reads_the_same(replace_text(minified, "DRIVE", "C:\\\\"));
    for (char *line = strtok(sample_text(), "\n"); line; line = strtok(NULL, "\n"))
        windows = format_text("%s%s\r\n", windows, line);
    assert_reads_the_same(windows);
    assert_reads_the_same(sample_edited("art/stone", ".\\\\art\\\\stone"));
    assert_reads_the_same(sample_edited("été", "\\u00e9t\\u00e9"));
    assert_reads_the_same(sample_edited("[0,16], \"src\": [18,2]", "[ -0 ,\t1.6e1 ], \"src\" : [18.0,2E0]"));
    assert_reads_the_same(sample_edited("1,1,7,9", "1.0,1,70e-1,9"));
    assert_reads_the_same(sample_edited("\"gridTiles\": []", "\"gridTiles\" : null"));
    assert_reads_the_same(sample_edited("\"defs\"", "\"mine\": {\"gridTiles\": 0, \"intGridCsv\": [\"x\"]}, \"defs\""));
}

static void the_locale_makes_no_difference(void **state) {
    (void)state;
    if (!setlocale(LC_ALL, "de_DE.UTF-8") && !setlocale(LC_ALL, "German"))
        skip();
    const World *found = sample_world_from(sample_text());
    setlocale(LC_ALL, "C");
    assert_string_equal(describe(found), describe(sample_world_from(sample_text())));
}

static void shuffle_keys_and_add_unknown_ones(cJSON *json, uint64_t *seed) {
    static const char *const values[] = {"null", "-1.5e3", "\"]}\\\"\"", "[1,[2],{\"px\":3}]", "{\"src\":[]}", "[]"};
    for (cJSON *child = json->child; child; child = child->next)
        shuffle_keys_and_add_unknown_ones(child, seed);
    if (!cJSON_IsObject(json))
        return;
    cJSON_AddRawToObject(json, "unknown", values[random_below(seed, COUNT_OF(values))]);
    for (int left = cJSON_GetArraySize(json); left > 0; left--)
        cJSON_AddItemToArray(json, cJSON_DetachItemFromArray(json, random_below(seed, left)));
}

static void key_order_and_unknown_keys_make_no_difference(void **state) {
    (void)state;
    for (uint64_t round = 0; round < 20; round++) {
        uint64_t seed = round;
        cJSON *json = cJSON_Parse(sample_text());
        shuffle_keys_and_add_unknown_ones(json, &seed);
        char *text = round % 2 ? cJSON_Print(json) : cJSON_PrintUnformatted(json);
        assert_reads_the_same(text);
        free(text);
        cJSON_Delete(json);
    }
}

static void level_files_may_be_anywhere(void **state) {
    (void)state;
    const char *project = read_text(LDTK_SAMPLES "worlds.ldtk");
    scratch_file("l'été 2/East.ldtkl", format_text("\xef\xbb\xbf%s", read_text(LDTK_SAMPLES "worlds/East.ldtkl")));
    const char *moved = scratch_file("my gäme/a.ldtk", replace_text(project, "worlds/", "..\\\\l'été 2\\\\"));
    assert_string_equal(describe(sample_world(moved)), describe(sample_world(LDTK_SAMPLES "worlds.ldtk")));
}

static void a_broken_level_file_is_named(void **state) {
    (void)state;
    const char *project = scratch_file("split/a.ldtk", read_text(LDTK_SAMPLES "worlds.ldtk"));
    const char *level = read_text(LDTK_SAMPLES "worlds/East.ldtkl");
    assert_contains(refusal_of_file(project), "a.ldtk: level East: ");
    assert_contains(refusal_of_file(project), "worlds/East.ldtkl: No such file");
    scratch_file("split/worlds/East.ldtkl", "");
    assert_contains(refusal_of_file(project), "East.ldtkl: the file is empty");
    scratch_file("split/worlds/East.ldtkl", replace_text(level, "[0,1]", "[0]"));
    assert_contains(refusal_of_file(project), "East.ldtkl: layer Walls: \"intGridCsv\" has 1 cells");
}

static void other_files_are_told_apart(void **state) {
    (void)state;
    assert_contains(refusal(""), "the file is empty");
    assert_contains(refusal(" \r\n"), "the file is empty");
    assert_contains(refusal("<?xml version=\"1.0\"?><map/>"), "line 1, column 1: this is not valid JSON");
    assert_contains(refusal("{\"tiledversion\": \"1.10\", \"layers\": []}"), "not an LDtk project");
    assert_contains(refusal("[1]"), "not an LDtk project");
    assert_contains(refusal("{\"defs\": {}, \"levels\": []}"), "no levels");
    assert_contains(refusal("{\"jsonVersion\": \"0.5.0\", \"defs\": {}}"), "saved by LDtk 0.5.0");
    assert_contains(refusal_of_file(LDTK_SAMPLES "worlds/East.ldtkl"), "open the .ldtk project");
    assert_contains(refusal_of_file(LDTK_SAMPLES "worlds"), "is a folder");
    assert_contains(refusal_of_file(LDTK_SAMPLES "none.ldtk"), "No such file");
}

static void syntax_errors_have_their_true_line_and_column(void **state) {
    (void)state;
    assert_contains(refusal(sample_edited("1,1,7,9", "1,1,,9")), "line 56, column 14: this is not valid JSON");
    assert_contains(refusal(sample_edited("\"a\": 0.5", "\"a\": x")), "line 61, column 75: this is not");
    assert_contains(refusal(sample_edited("[24,0], \"f\": 1 }]}", "[24,0] }]]")), "line 67, column 97: this is not");
    assert_contains(refusal(sample_edited("été\\\"\"}", "été\\\"\";")), "line 29, column 98: this is not");
    assert_contains(refusal(sample_edited("0,0,7,0,\n", "0,0,7,0,\n<<<<<<< HEAD\n")), "line 56, column 1: a merge");
    assert_contains(refusal(sample_edited("\"defs\"", "<<<<<<< HEAD\n\"defs\"")), "line 4, column 1: a merge");
    assert_contains(refusal(format_text("%s}", sample_text())), "line 82, column 1: this is not");
}

static void a_file_cut_anywhere_is_refused(void **state) {
    (void)state;
    const char *text = sample_text();
    uint64_t seed = 1;
    for (int length = 1; length < (int)strlen(text) - 1; length += 1 + random_below(&seed, 60))
        assert_contains(refusal(format_text("%.*s", length, text)), "cut short");
}

static void bad_values_are_refused_with_their_place(void **state) {
    (void)state;
    const char *cases[][3] = {
        {"\"pxWid\": 64", "\"pxWid\": 0", "level Attic: \"pxWid\" must be a whole number from 1 to 32768, but is 0"},
        {"\"pxHei\": 40", "\"pxHei\": -40", "level Attic: \"pxHei\""},
        {"\"pxHei\": 40", "\"pxHei\": 32769", "to 32768, but is 32769"},
        {"\"pxWid\": 64", "\"pxWid\": \"64\"", "but is \"64\""},
        {"\"pxWid\": 64,", "", "but is missing"},
        {"-64", "1e999", "level Attic: \"worldX\""},
        {"#40465B", "blue", "level Attic: \"__bgColor\" must be a colour"},
        {"[2,1.5]", "[-2,1.5]", "level Attic: \"__bgPos\""},
        {"\"Free\"", "\"Spiral\"", "none of LDtk's layouts"},
        {"\"levels\": [", "\"levels\": 3, \"x\": [", "\"levels\" must be a list, but is 3"},
        {"\"levels\": [", "\"levels\": [7,", "\"levels\" must be a list of objects"},
        {"\"layerInstances\": [", "\"layerInstances\": null, \"x\": [", "level Attic: it has neither"},
        {"\"tileGridSize\": 24", "\"tileGridSize\": 0", "tileset Large: \"tileGridSize\""},
        {"\"value\": 7", "\"value\": -7", "layer Ground: \"value\" must be a whole number from 0 to"},
        {"\"__gridSize\": 16", "\"__gridSize\": 0", "level Attic: layer Ground: \"__gridSize\""},
        {"\"__cWid\": 4", "\"__cWid\": -4", "layer Ground: \"__cWid\""},
        {"4, \"__cHei\": 3", "65536, \"__cHei\": 65536", "needs 4294967296"},
        {"0,0,7,0,", "0,0,7,", "layer Ground: \"intGridCsv\" has 11 cells, but a grid of 4 x 3 needs 12"},
        {"0,0,7,0,", "0,0,7,0,0,", "has 13 cells"},
        {"1,1,7,9", "1,\"1\",7,9", "layer Ground: \"intGridCsv\": line 56, column 12: expected a whole number"},
        {"1,1,7,9", "1,-1,7,9", "line 56, column 12"},
        {"1,1,7,9", "1,1.5,7,9", "line 56, column 12"},
        {"\"gridTiles\": []", "\"gridTiles\": 0", "layer Ground: \"gridTiles\": line 64, column 21: expected a list"},
        {"[0,16]", "[0]", "\"autoLayerTiles\": line 60, column 20: \"px\" must be two"},
        {"[18,2]", "[-18,2]", "\"src\" must be"},
        {"\"src\": [18,2],", "", "a tile needs"},
        {"\"f\": 3", "\"f\": 4", "\"f\" must be"},
        {"\"a\": 0.5", "\"a\": null", "\"a\" must be"},
        {"\"IntGrid\"", "\"Objects\"", "layer Ground: \"__type\""},
        {"\"layerDefUid\": 11", "\"layerDefUid\": 99", "layer Ground: \"layerDefUid\" names no"},
        {"DefUid\": 1,", "DefUid\": 99,", "layer Ground: \"__tilesetDefUid\" names no"},
        {"\"visible\": true", "\"visible\": 1", "true or false"},
        {"\"width\": 32", "\"width\": 0", "level Attic: layer Things: entity Chest: \"width\""},
        {"[30,35]", "\"here\"", "entity Chest: \"px\""},
        {"-12", "\"many\"", "entity Chest: field Coins: the value must be a number"},
        {"-12", "1.5", "field Coins: the value must be a whole number"},
        {"[{\"cx\": 1, \"cy\": 2}, null]", "{}", "field Path: \"__value\" must be a list"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal(sample_edited(cases[i][0], cases[i][1])), cases[i][2]);
}

static void limits_hold(void **state) {
    (void)state;
    const char *project = "{\"defs\": {}, \"levels\": [LEVELS]}";
    const char *level = "{\"identifier\": \"L\", \"pxWid\": 32768, \"pxHei\": 32768, \"layerInstances\": []}";
    const World *largest = sample_world_from(replace_text(project, "LEVELS", repeated(level, WORLD_MAX_LEVELS)));
    assert_int_equal(largest->level_count, WORLD_MAX_LEVELS);
    assert_contains(refusal(replace_text(project, "LEVELS", repeated(level, WORLD_MAX_LEVELS + 1))), "10000 levels");
    assert_contains(refusal(replace_text(project, "LEVELS", repeated("{}", WORLD_MAX_LEVELS + 1))), "10000 levels");

    const char *lists[][2] = {{"\"layerInstances\": [", "layers, past the limit of 1024"},
                              {"\"intGridValues\": [", "values, past the limit of 1024"},
                              {"\"entityInstances\": [", "entities, past the limit of 100000"}};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const char *crowded = format_text("%s%s,", lists[i][0], repeated("{}", WORLD_MAX_ENTITIES));
        assert_contains(refusal(sample_edited(lists[i][0], crowded)), lists[i][1]);
    }
    assert_contains(refusal(repeated("[[[[[[[[0", 1000)), "line 1, column");

    FILE *sparse = fopen(scratch_path("huge.ldtk"), "wb");
    assert_true(sparse && fseek(sparse, WORLD_MAX_JSON, SEEK_SET) == 0 && fputc(' ', sparse) != EOF);
    fclose(sparse);
    assert_contains(refusal_of_file(scratch_path("huge.ldtk")), "limit of 256 MB");
}

// The lists have a reader of their own, which must never disagree with cJSON about what is JSON.
static void damage_is_a_syntax_error_exactly_when_cjson_says_so(void **state) {
    (void)state;
    static const char letters[] = "[]{},:\"\\-+.e019n \n";
    const char *sample = sample_text(), *lists = strstr(sample, "\"intGridCsv\"");
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        char *text = format_text("%s", sample);
        int at = (int)(lists - sample) + random_below(&seed, (int)(strstr(lists, "Cellar") - lists));
        text[at] = letters[random_below(&seed, sizeof letters - 1)];
        Arena arena = {0};
        Error expected, found = {""};
        bool is_json = json_parse(text, strlen(text), &arena, &expected);
        world_free(world_load(scratch_file("damaged.ldtk", text), &found));
        if (is_json)
            assert_null(strstr(found.text, "JSON"));
        else
            assert_contains(found.text, expected.text);
        arena_release(&arena);
    }
}

// Returns the `index`th number in the tree, or NULL with `index` lowered by how many there were.
static cJSON *find_number(cJSON *json, int *index) {
    cJSON *found = cJSON_IsNumber(json) && (*index)-- == 0 ? json : NULL;
    for (cJSON *child = json->child; child && !found; child = child->next)
        found = find_number(child, index);
    return found;
}

static void assert_within_reach(const Level *level) {
    enum { REACH = 1 << 26 };
    for (const Layer *layer = level->layers; layer < level->layers + level->layer_count; layer++) {
        assert_true(layer->grid_size > 0 && layer->columns * layer->grid_size < REACH);
        for (int i = 0; i < layer->tile_count; i++)
            assert_true(int_abs(layer->tiles[i].x) < REACH && int_abs(layer->tiles[i].y) < REACH);
    }
    for (int i = 0; i < level->entity_count; i++) {
        Rect box = level->entities[i].bounds;
        assert_true(box.w > 0 && box.h > 0 && int_abs(box.x) < REACH && int_abs(box.y) < REACH);
    }
}

static void extreme_numbers_are_refused_or_safe_to_add_up(void **state) {
    (void)state;
    static const double extremes[] = {0, -1, 1e-9, 16, 1024, -1024, 32768, 1 << 20, -(1 << 20), INT32_MAX, -1e300};
    cJSON *json = cJSON_Parse(sample_text());
    uint64_t seed = 1;
    int left = INT32_MAX;
    find_number(json, &left);
    int total = INT32_MAX - left;
    // An edit that loads stays, so that the extremes come to meet.
    for (int round = 0; round < 400; round++) {
        cJSON *number = find_number(json, &(int){random_below(&seed, total)});
        assert_non_null(number);
        double before = cJSON_GetNumberValue(number);
        cJSON_SetNumberValue(number, extremes[random_below(&seed, COUNT_OF(extremes))]);
        char *text = cJSON_PrintUnformatted(json);
        Error error;
        World *world = world_load(scratch_file("extreme.ldtk", text), &error);
        for (int i = 0; world && i < world->level_count; i++)
            assert_within_reach(&world->levels[i]);
        if (!world)
            cJSON_SetNumberValue(number, before);
        world_free(world);
        free(text);
    }
    cJSON_Delete(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spelling_makes_no_difference),
        cmocka_unit_test(the_locale_makes_no_difference),
        cmocka_unit_test(key_order_and_unknown_keys_make_no_difference),
        cmocka_unit_test(level_files_may_be_anywhere),
        cmocka_unit_test(a_broken_level_file_is_named),
        cmocka_unit_test(other_files_are_told_apart),
        cmocka_unit_test(syntax_errors_have_their_true_line_and_column),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(bad_values_are_refused_with_their_place),
        cmocka_unit_test(limits_hold),
        cmocka_unit_test(damage_is_a_syntax_error_exactly_when_cjson_says_so),
        cmocka_unit_test(extreme_numbers_are_refused_or_safe_to_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
