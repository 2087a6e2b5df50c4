// nosedive-level, as a designer calls it.
#include "tests/support/level_text.h"

#include <string.h>

#define ENTITIES "levels/0/layerInstances/0/entityInstances/"
#define COLLISION "levels/0/layerInstances/2/"

static const char HALL[] = "level Hall -32,16 64x40 #102030 Teaches=[Push Step]\n"
                           "layer Entities\n"
                           "Player 0,1\n"
                           "Gate 3,0 1x2 sources=[plate1]\n"
                           "plate1: Plate 2,1\n"
                           "Sign 1.5,0 count=3 weight=-0.25 shown=true words=\"é \\\"x\\\" // y=[\\n\" tint=#FF8000 "
                           "path=[1,2 null 0,0]\n"
                           "layer Collision\n"
                           "=H%^\n"
                           "...6\n"
                           "###.\n";

static void assert_json(const char *world, const char *path, const char *expected) {
    cJSON *json = level_text_json(world);
    char text[4096];
    assert_true(cJSON_PrintPreallocated(json_at(json, path), text, sizeof text, false));
    assert_string_equal(text, expected);
    cJSON_Delete(json);
}

static char *text_in_json(const char *world, const char *path) {
    cJSON *json = level_text_json(world);
    char *text = format_text("\"%s\"", json_at(json, path)->valuestring);
    cJSON_Delete(json);
    return text;
}

static void a_level_prints_as_it_was_written(void **state) {
    (void)state;
    char *printed = RUN(LEVEL_TOOL, "print", level_text_world(HALL), "Hall").out;
    const char *layers = strstr(HALL, "layer Entities"), *grid = strstr(HALL, "layer Collision");
    assert_contains(printed, format_text("%.*s", (int)(layers - HALL), HALL));
    assert_contains(printed, format_text("%.*s", (int)(grid - layers), layers));
    assert_contains(printed, "=H%^ // 0\n...6 // 1\n###. // 2\n");
}

static void fields_are_stored_for_both_the_editor_and_games(void **state) {
    (void)state;
    const char *world = level_text_world(HALL), *plate = text_in_json(world, ENTITIES "2/iid");
    assert_json(world, ENTITIES "0/px", "[8,32]");
    assert_json(world, ENTITIES "0/__worldX", "-24");
    assert_json(world, ENTITIES "1/height", "32");
    assert_json(world, ENTITIES "1/fieldInstances/0/__value/0/entityIid", plate);
    assert_json(world, ENTITIES "1/fieldInstances/0/realEditorValues/0/params/0", plate);
    assert_json(world, ENTITIES "3/fieldInstances/4/__value", "\"#FF8000\"");
    assert_json(world, ENTITIES "3/fieldInstances/4/realEditorValues", "[{\"id\":\"V_Int\",\"params\":[16744448]}]");
    assert_json(world, ENTITIES "3/fieldInstances/5/__value", "[{\"cx\":1,\"cy\":2},null,{\"cx\":0,\"cy\":0}]");
    assert_json(world, "nextUid", "201");
}

static void rules_are_baked_with_the_first_on_top(void **state) {
    (void)state;
    const char *world = level_text_world("level Rock 64x32\nlayer Collision\n....\n###.\n");
    assert_json(world, COLLISION "autoLayerTiles",
                "[{\"px\":[0,16],\"src\":[0,0],\"f\":0,\"t\":0,\"d\":[24,4],\"a\":1},"
                "{\"px\":[16,16],\"src\":[0,0],\"f\":0,\"t\":0,\"d\":[24,5],\"a\":1},"
                "{\"px\":[32,16],\"src\":[16,0],\"f\":1,\"t\":1,\"d\":[23,6],\"a\":1}]");
    assert_int_equal(level_text_write(world, "level Rock\nlayer Collision tileset=Jade rules=[\"Wet moss\"]").status,
                     0);
    assert_json(world, COLLISION "autoLayerTiles/5",
                "{\"px\":[32,12],\"src\":[16,16],\"f\":0,\"t\":3,\"d\":[21,6],\"a\":1}");
    assert_json(world, COLLISION "__tilesetRelPath", "\"jade.png\"");
    assert_contains(RUN(LEVEL_TOOL, "print", world).out, "layer Collision tileset=Jade rules=[\"Wet moss\"]\n");
}

static void what_the_text_leaves_out_stays(void **state) {
    (void)state;
    const char *world = level_text_world(HALL), *before = read_text(world);
    assert_int_equal(level_text_write(world, "level Hall\nlayer Collision\n").status, 0);
    assert_string_equal(read_text(world), before);
    assert_int_equal(level_text_write(world, "level Hall 80x32\n").status, 0);
    assert_json(world, COLLISION "intGridCsv", "[2,3,4,5,0,0,0,0,6,0]");
}

static void resizing_keeps_hand_placed_tiles_in_their_cells(void **state) {
    (void)state;
    const char *painted = replace_text(read_text(level_text_world("level Hall")), "\"gridTiles\":[]",
                                       "\"gridTiles\":[{\"d\":[5],\"t\":1},{\"d\":[3],\"t\":2}]");
    const char *world = scratch_file("painted.ldtk", painted);
    assert_int_equal(level_text_write(world, "level Hall 48x48").status, 0);
    assert_json(world, "levels/0/layerInstances/0/gridTiles", "[{\"d\":[4],\"t\":1}]");
}

static void entities_keep_their_iids_when_moved_or_reordered(void **state) {
    (void)state;
    const char *world = level_text_world("level Hall\nlayer Entities\nBlock 0,0\nBlock 1,0\n");
    const char *first = text_in_json(world, ENTITIES "0/iid"), *second = text_in_json(world, ENTITIES "1/iid");
    assert_string_not_equal(first, second);
    level_text_write(world, "level Hall\nlayer Entities\nBlock 1,0\nBlock 3,2\nBlock 2,2\n");
    assert_json(world, ENTITIES "0/iid", second);
    assert_json(world, ENTITIES "1/iid", first);
    assert_string_not_equal(text_in_json(world, ENTITIES "2/iid"), first);
    assert_string_not_equal(text_in_json(world, ENTITIES "2/iid"), second);
}

static void neighbours_follow_the_levels(void **state) {
    (void)state;
    const char *world = level_text_world("level A\nlevel B\nlevel C 128,48\n");
    assert_json(world, "levels/0/__neighbours",
                format_text("[{\"levelIid\":%s,\"dir\":\"e\"}]", text_in_json(world, "levels/1/iid")));
    assert_json(world, "levels/2/__neighbours/0/dir", "\"nw\"");
    level_text_write(world, "level B 500,0");
    assert_json(world, "levels/0/__neighbours", "[]");
}

static void a_bom_and_crlf_make_no_difference(void **state) {
    (void)state;
    const char *clean = read_text(level_text_world("level A 32x16\nlayer Collision\n#.\n"));
    assert_string_equal(
        read_text(level_text_world("\xef\xbb\xbf// é\r\n level\tA 32x16 \r\n\r\nlayer Collision\r\n  #. // x\r\n")),
        clean);
}

static void random_levels_survive_a_round_trip(void **state) {
    (void)state;
    uint64_t seed = 7;
    const char *text = "";
    for (int level = 0; level < 12; level++) {
        int columns = 1 + random_below(&seed, 9), rows = 1 + random_below(&seed, 9);
        text = format_text("%slevel L%d %dx%d\nlayer Collision\n", text, level, columns * 16, rows * 16 - 5);
        for (int i = 0; i < columns * rows; i++)
            text = format_text("%s%c%s", text, "..##=H%^6"[random_below(&seed, 9)], (i + 1) % columns ? "" : "\n");
        text = format_text("%slayer Entities\n", text);
        for (int i = 0; i < 4; i++)
            text = format_text("%ss%d: Sign %g,%d next=s%d\n", text, i, random_below(&seed, columns * 16) / 16.0,
                               random_below(&seed, rows), random_below(&seed, 4));
    }
    const char *world = level_text_world(text), *before = read_text(world);
    assert_string_equal(level_text_round_trip(world).err, "");
    assert_string_equal(read_text(world), before);
}

static void bad_text_is_reported_by_line_and_changes_nothing(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"level Hall", "room Hall", ":1: expected \"level NAME\""},
        {"level Hall", "level 2nd", ":1: expected a name of letters"},
        {"64x40", "64by40", ":1: \"64by40\" is not a place"},
        {"64x40", "99999x99999", ":1: layer Entities: 6250 x 6250 cells"},
        {"64x40", "0x40", ":1: layer Entities: 0 x 3 cells"},
        {"Push Step]", "Fly]", ":1: Teaches: \"Fly\" is not a value"},
        {"Push Step]", "Push", ":1: a list lacks its ]"},
        {"layer Entities", "layer Things", ":2: the project has no layer \"Things\""},
        {"layer Entities", "layer Paint", ":2: hand-placed tiles"},
        {"Player 0,1", "Dragon 0,1", ":3: the project has no entity \"Dragon\""},
        {"Player 0,1", "Player", ":3: expected a place"},
        {"Player 0,1", "Player 9,1", ":3: 9,1 lies outside"},
        {"Player 0,1", "plate1: Player 0,1", ":5: the label plate1 is used twice"},
        {"1x2", "1x0", ":4: expected at most a size"},
        {"[plate1]", "[plate2]", ":4: sources: no entity is labelled \"plate2\""},
        {"count=3", "count=10", ":6: count: \"10\" is not a value"},
        {"count=3", "count=1.5", ":6: count: \"1.5\" is not a value"},
        {"count=3", "count=[3]", ":6: count takes one value"},
        {"count=3", "count=3 count=4", ":6: count is set twice"},
        {"count=3", "size=3", ":6: there is no field size"},
        {"tint=#FF8000", "tint=\"red", ":6: a quoted text is not closed"},
        {"layer Collision", "layer Entities", ":7: the layer Entities is given twice"},
        {"layer Collision", "layer Collision tileset=Ice", ":7: the project has no tileset \"Ice\""},
        {"layer Collision", "layer Collision rules=[Snow]", ":7: this layer has no rule group \"Snow\""},
        {"...6\n", "", ":7: 2 rows follow, but the level's height takes 3"},
        {"...6", "...", ":9: the row has 3 cells, but the level's width takes 4"},
        {"...6", "..?.", ":9: column 2: no value"},
        {"...6", ".. 6", ":9: column 2: a row has no gaps"},
    };
    const char *world = level_text_world(HALL), *before = read_text(world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Output output = level_text_write(world, replace_text(HALL, cases[i][0], cases[i][1]));
        assert_contains(output.err, format_text("edit.txt%s", cases[i][2]));
        assert_int_equal(output.status, 1);
        assert_string_equal(read_text(world), before);
    }
}

static void projects_that_it_would_damage_are_refused(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"\"uid\":24,", "\"uid\":24,\"perlinActive\":true,", "rule 24 of group \"Rock\": Perlin noise"},
        {"\"pattern\":[1]", "\"pattern\":[1,1]", "the pattern is not a square"},
        {"1.5.3", "1.4.1", "save it with LDtk 1.5 first"},
        {"\"nextUid\"", "\"externalLevels\":true,\"nextUid\"", "separate files"},
        {"\"nextUid\"", "\"worlds\":[{}],\"nextUid\"", "multi-world"},
        {"\"gridSize\":16", "\"gridSize\":0", "no grid size"},
        {"\"defs\"", "\"deaf\"", "not an LDtk project"},
    };
    const char *good = read_text(level_text_world(HALL));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = replace_text(good, cases[i][0], cases[i][1]), *world = scratch_file("odd.ldtk", text);
        Output output = RUN(LEVEL_TOOL, "bake", world);
        assert_contains(output.err, "odd.ldtk: ");
        assert_contains(output.err, cases[i][2]);
        assert_int_equal(output.status, 1);
        assert_string_equal(read_text(world), text);
    }
}

static void calls_get_the_usual_statuses(void **state) {
    (void)state;
    assert_contains(RUN(LEVEL_TOOL, "--help").out, "nosedive-level print WORLD");
    assert_string_equal(RUN(LEVEL_TOOL, "--version").out, "nosedive-level " GAME_VERSION "\n");
    assert_int_equal(RUN(LEVEL_TOOL).status, 2);
    assert_int_equal(RUN(LEVEL_TOOL, "write", EMPTY_WORLD).status, 2);
    assert_int_equal(RUN(LEVEL_TOOL, "print", EMPTY_WORLD, "--all").status, 2);
    assert_int_equal(RUN(LEVEL_TOOL, "print", EMPTY_WORLD, "Nowhere").status, 1);
    assert_int_equal(RUN(LEVEL_TOOL, "print", scratch_path("missing.ldtk")).status, 1);
}

// Fails after a rule is edited in the file without `nosedive-level bake`.
static void the_games_tiles_are_what_its_rules_give(void **state) {
    (void)state;
    const char *world = scratch_file("game.ldtk", read_text(GAME_WORLD));
    assert_string_equal(RUN(LEVEL_TOOL, "bake", world).err, "");
    cJSON *saved = level_text_json(GAME_WORLD), *baked = level_text_json(world);
    for (const cJSON *a = json_at(saved, "levels/0"), *b = json_at(baked, "levels/0"); a; a = a->next, b = b->next) {
        if (!cJSON_Compare(json_at(a, "layerInstances"), json_at(b, "layerInstances"), true))
            fail_msg("%s is out of date", json_at(a, "identifier")->valuestring);
    }
    cJSON_Delete(saved);
    cJSON_Delete(baked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_prints_as_it_was_written),
        cmocka_unit_test(fields_are_stored_for_both_the_editor_and_games),
        cmocka_unit_test(rules_are_baked_with_the_first_on_top),
        cmocka_unit_test(what_the_text_leaves_out_stays),
        cmocka_unit_test(resizing_keeps_hand_placed_tiles_in_their_cells),
        cmocka_unit_test(entities_keep_their_iids_when_moved_or_reordered),
        cmocka_unit_test(neighbours_follow_the_levels),
        cmocka_unit_test(a_bom_and_crlf_make_no_difference),
        cmocka_unit_test(random_levels_survive_a_round_trip),
        cmocka_unit_test(bad_text_is_reported_by_line_and_changes_nothing),
        cmocka_unit_test(projects_that_it_would_damage_are_refused),
        cmocka_unit_test(calls_get_the_usual_statuses),
        cmocka_unit_test(the_games_tiles_are_what_its_rules_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
