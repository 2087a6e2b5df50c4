// nosedive-level against projects that the real editor saved, and the game's world against the editor's schema.
#include "tests/support/level_text.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

// NOLINTNEXTLINE(bugprone-macro-parentheses): `item` is a name being declared
#define EACH(item, parent, key) for (cJSON *item = json_at(parent, key)->child; item != NULL; item = item->next)

static struct { int projects, round_trips, tiles, left_out; } totals;

static bool is_perlin_rule(const cJSON *project, int uid) {
    EACH(layer, project, "defs/layers") {
        EACH(group, layer, "autoRuleGroups") {
            EACH(rule, group, "rules") {
                if (json_at(rule, "uid")->valueint == uid)
                    return cJSON_IsTrue(json_at(rule, "perlinActive"));
            }
        }
    }
    return false;
}

static char *without_perlin_rules(const cJSON *project) {
    cJSON *copy = cJSON_Duplicate(project, true);
    EACH(layer, copy, "defs/layers") {
        EACH(group, layer, "autoRuleGroups") {
            EACH(rule, group, "rules") {
                if (cJSON_IsTrue(json_at(rule, "perlinActive")))
                    cJSON_ReplaceItemInObject(rule, "active", cJSON_CreateFalse());
            }
        }
    }
    char *text = cJSON_PrintUnformatted(copy), *path = scratch_file("corpus.ldtk", text);
    cJSON_free(text);
    cJSON_Delete(copy);
    return path;
}

static int drop_tiles(cJSON *layer, const bool *cells) {
    int dropped = 0;
    for (cJSON *tile = json_at(layer, "autoLayerTiles")->child, *next; tile; tile = next) {
        next = tile->next;
        if (cells[json_at(tile, "d/1")->valueint]) {
            cJSON_Delete(cJSON_DetachItemViaPointer(json_at(layer, "autoLayerTiles"), tile));
            dropped++;
        }
    }
    return dropped;
}

// Cells where a Perlin rule matched are left out. Everywhere else the tiles must be the same, and in the same order.
static void compare_tiles(const cJSON *project, cJSON *saved, cJSON *baked, const char *path) {
    size_t cell_count = json_at(saved, "__cWid")->valueint * json_at(saved, "__cHei")->valueint;
    bool *left_out = test_malloc(cell_count);
    // This layer keeps 17 tiles in cells that opaque ones close. The official sample that it was copied from does not.
    bool is_stale = strstr(path, "LDtkWorldImageExporter") &&
                    strcmp(json_at(saved, "__identifier")->valuestring, "Background") == 0 &&
                    json_at(saved, "levelId")->valueint == 0;
    memset(left_out, is_stale, cell_count);
    EACH(tile, saved, "autoLayerTiles") {
        left_out[json_at(tile, "d/1")->valueint] |= is_perlin_rule(project, json_at(tile, "d/0")->valueint);
    }
    totals.left_out += drop_tiles(saved, left_out);
    drop_tiles(baked, left_out);
    test_free(left_out);
    totals.tiles += cJSON_GetArraySize(json_at(saved, "autoLayerTiles"));
    if (!cJSON_Compare(json_at(saved, "autoLayerTiles"), json_at(baked, "autoLayerTiles"), true))
        fail_msg("%s: the tiles of %s differ", path, json_at(saved, "__identifier")->valuestring);
}

// The editor stores a field at its default as [] or as [null].
static void unify_defaults(cJSON *json) {
    cJSON *stored = cJSON_GetObjectItem(json, "realEditorValues");
    if (stored && cJSON_IsNull(stored->child) && !cJSON_IsArray(json_at(json, "__value")))
        cJSON_DeleteItemFromArray(stored, 0);
    for (cJSON *child = json->child; child; child = child->next)
        unify_defaults(child);
}

static void check_project(cJSON *saved, const char *path) {
    const char *world = without_perlin_rules(saved);
    Output output = level_text_round_trip(world);
    if (output.status == 0) {
        totals.round_trips++;
    } else {
        assert_contains(output.err, "\"Heavy sword\" is not a value"); // one sample names a value that is gone
        assert_string_equal(RUN(LEVEL_TOOL, "bake", world).err, "");
    }
    cJSON *written = level_text_json(world), *level = json_at(written, "levels/0");
    EACH(saved_level, saved, "levels") {
        cJSON *layer = json_at(level, "layerInstances")->child;
        EACH(saved_layer, saved_level, "layerInstances") {
            compare_tiles(saved, saved_layer, layer, path);
            layer = layer->next;
        }
        unify_defaults(saved_level);
        unify_defaults(level);
        if (!cJSON_Compare(saved_level, level, true))
            fail_msg("%s: %s changed", path, json_at(level, "identifier")->valuestring);
        level = level->next;
    }
    totals.projects++;
    cJSON_Delete(written);
}

static int visit_file(const char *path, const struct stat *status, int kind) {
    (void)status, (void)kind;
    if (strcmp(path + strlen(path) - strlen(".ldtk"), ".ldtk") != 0)
        return 0;
    cJSON *saved = level_text_json(path);
    if (strncmp(json_at(saved, "jsonVersion")->valuestring, "1.5.", 4) == 0 &&
        !cJSON_IsTrue(json_at(saved, "externalLevels")) && json_at(saved, "levels")->child)
        check_project(saved, path);
    cJSON_Delete(saved);
    return 0;
}

static void it_reproduces_what_the_editor_saved(void **state) {
    (void)state;
    assert_int_equal(ftw(corpus_path("projects"), visit_file, 16), 0);
    printf("%d tiles reproduced in %d projects (%d through text); %d more were left out\n", totals.tiles,
           totals.projects, totals.round_trips, totals.left_out);
    assert_true(totals.tiles > 0);
}

static void the_games_world_validates_against_the_schema(void **state) {
    (void)state;
    const char *schema = corpus_path("JSON_SCHEMA.json");
    const char *world = scratch_file("game.ldtk", read_text(GAME_WORLD));
    assert_string_equal(level_text_write(world, "level Added\nlayer Entities\na: Plate 1,1\nGate 3,1 sources=a").err,
                        "");
    Output output = RUN("/usr/bin/python3", "-m", "jsonschema", "-F", "{error.json_path}: {error.validator}\n", "-i",
                        world, schema);
    assert_string_equal(output.status ? output.err : "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reproduces_what_the_editor_saved),
        cmocka_unit_test(the_games_world_validates_against_the_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
