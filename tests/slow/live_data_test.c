// Saving shaders, images, sounds and worlds under the real host.
#include "tests/support/live.h"

#include "engine/gfx/bitmap.h"

#include <stb/stb_image_write.h>
#include <stdio.h>
#include <string.h>

#define WORLD "levels/nosedive.ldtk"
enum { MAGENTA = 0xff00ff, COLUMNS = 20, ROWS = 10, LEVEL_COUNT = 3, NO_WALL = -1 };

static void expect_bad_versions_refused(Window *game, const char *file, const char *kind) {
    Bytes good = live_read(file);
    const char *error = format_text("error %s", kind), *name = strrchr(file, '/') + 1;
    live_write(file, (Bytes){good.data, good.size * 3 / 4});
    assert_contains(window_wait(game, error), name);
    live_save(file, "");
    assert_contains(window_wait(game, error), name);
    live_save(file, "{\"some\": \"other file\"}");
    assert_contains(window_wait(game, error), name);
    remove(live_path(file));
    assert_contains(window_wait(game, error), name);
}

static void a_shader_reloads_and_a_bad_one_keeps_the_last(void **unused) {
    (void)unused;
    Window *game = live_play();
    Rect area = window_bounds(game);
    const char *shader = LIVE_SHADER, *text = live_read(shader).data;
    live_save(shader, format_text("%.*s color = vec4(1, 0, 1, 1); }\n", (int)(strrchr(text, '}') - text), text));
    const char *line = window_wait(game, "reload shader");
    assert_contains(line, format_text("reload shader %s ", shader));
    assert_contains(line, " ms");
    WINDOW_UNTIL(screen_count(area, MAGENTA) == area.w * area.h) {
    }
    expect_bad_versions_refused(game, shader, "shader");
    assert_int_equal(screen_count(area, MAGENTA), area.w * area.h);
    live_save(shader, text);
    WINDOW_UNTIL(screen_count(area, MAGENTA) == 0 && !live_shows_panel(area)) {
    }
    live_finish(game);
}

static void paint_magenta(const char *file) {
    Bitmap bitmap;
    Error error;
    assert_true(bitmap_load(&bitmap, live_path(file), &error));
    for (int i = 0; i < bitmap.width * bitmap.height; i++)
        memcpy(bitmap.pixels + 4 * i, (uint8_t[]){255, 0, 255}, 3);
    assert_true(stbi_write_png(live_path(file), bitmap.width, bitmap.height, 4, bitmap.pixels, 0));
    bitmap_free(&bitmap);
}

static void an_image_reloads_and_a_bad_one_keeps_the_last(void **unused) {
    (void)unused;
    Window *game = live_play();
    Rect area = window_bounds(game);
    const char *images[] = {"assets/tilesets/forest.png", "assets/sprites/wanderer.png"};
    for (size_t i = 0; i < sizeof images / sizeof *images; i++) {
        Bytes good = live_read(images[i]);
        paint_magenta(images[i]);
        assert_contains(window_wait(game, "reload asset"), images[i]);
        WINDOW_UNTIL(screen_count(area, MAGENTA) > 50) {
        }
        expect_bad_versions_refused(game, images[i], "asset");
        assert_true(screen_count(area, MAGENTA) > 50);
        assert_true(live_shows_panel(area));
        live_write(images[i], good);
        window_wait(game, "reload asset");
        WINDOW_UNTIL(screen_count(area, MAGENTA) == 0 && !live_shows_panel(area)) {
        }
    }
    live_finish(game);
}

static void sounds_and_music_reload(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_write("assets/sounds/jump.wav", live_read("assets/sounds/land.wav"));
    window_wait(game, "reload asset assets/sounds/jump.wav");
    expect_bad_versions_refused(game, "assets/sounds/jump.wav", "asset");
    live_write("assets/music/forest.ogg", live_read("assets/music/halls.ogg"));
    window_wait(game, "reload asset assets/music/forest.ogg");
    live_finish(game);
}

static void a_bad_world_keeps_the_last(void **unused) {
    (void)unused;
    Window *game = live_play();
    live_run(game, "state->player.x = 200");
    Bytes good = live_read(WORLD);
    expect_bad_versions_refused(game, WORLD, "level");
    // The world that was in use is gone with the old engine, and the file is missing.
    live_edit("game/engine/engine.h", "struct Engine {", "struct Engine { int spacer;");
    live_inject("");
    window_wait(game, "error level");
    live_write(WORLD, good);
    live_run(game, "");
    assert_int_equal(live_number(live_finish(game), "player.x"), 200);
}

static char *entity_json(const char *type, int column) {
    return format_text("{\"__identifier\": \"%s\", \"iid\": \"%s\", \"__tags\": [\"nosedive\"], \"px\": [%d, %d],"
                       "\"__pivot\": [0, 0], \"width\": 16, \"height\": 16}",
                       type, type, column * 16, (ROWS - 2) * 16);
}

static void save_level(int index, int wall_column, int block_column) {
    char *cells = "";
    for (int i = 0; i < COLUMNS * ROWS; i++)
        cells = format_text("%s%s%d", cells, i ? "," : "", i / COLUMNS == ROWS - 1 || i % COLUMNS == wall_column);
    live_save(format_text("elsewhere/world/L%d.ldtkl", index),
              format_text("{\"identifier\": \"L%d\", \"worldX\": %d, \"worldY\": 0, \"pxWid\": 320, \"pxHei\": 160,"
                          "\"layerInstances\": [{\"__identifier\": \"Collision\", \"__type\": \"IntGrid\","
                          "\"__gridSize\": 16, \"__cWid\": 20, \"__cHei\": 10, \"layerDefUid\": 1,"
                          "\"intGridCsv\": [%s], \"entityInstances\": [%s, %s, %s]}]}",
                          index, index * 320, cells, entity_json("Player", 5), entity_json("Brazier", 12),
                          entity_json("Block", block_column)));
}

// As LDtk does: the project first, then each level file is deleted, and then each is written.
static void save_project(int wall_column, int block_column) {
    char *levels = "";
    for (int i = 0; i < LEVEL_COUNT; i++)
        levels = format_text("%s%s{\"identifier\": \"L%d\", \"iid\": \"L%d\", \"layerInstances\": null,"
                             "\"externalRelPath\": \"world/L%d.ldtkl\"}",
                             levels, i ? "," : "", i, i, i);
    live_save("elsewhere/world.ldtk",
              format_text("{\"externalLevels\": true, \"defs\": {\"layers\": [{\"identifier\": \"Collision\","
                          "\"uid\": 1, \"intGridValues\": [{\"value\": 1}]}]}, \"levels\": [%s]}",
                          levels));
    window_sleep(20);
    RUN("rm", "-rf", live_path("elsewhere/world"));
    RUN("mkdir", live_path("elsewhere/world"));
    for (int i = 0; i < LEVEL_COUNT; i++) {
        window_sleep(20);
        save_level(i, wall_column, block_column);
    }
}

static Window *play_project(void) {
    RUN("mkdir", live_path("elsewhere"));
    save_project(NO_WALL, 15);
    Window *game = LIVE_OPEN(live_path("elsewhere/world.ldtk"));
    window_wait(game, "ready");
    return game;
}

static void ldtks_way_of_saving_gives_one_reload(void **unused) {
    (void)unused;
    Window *game = play_project();
    for (int saves = 1; saves <= 3; saves++) {
        save_project(NO_WALL, 15);
        window_wait(game, "reload level");
    }
    save_level(1, 3, 15);
    window_wait(game, "reload level");
    assert_int_equal(window_count(game, "error"), 0);
    remove(live_path("elsewhere/world/L2.ldtkl"));
    assert_contains(window_wait(game, "error level"), "L2.ldtkl");
    live_finish(game);
    assert_int_equal(window_count(game, "reload"), 4);
}

static const cJSON *entity_of_kind(const cJSON *state, const char *kind) {
    const cJSON *entity;
    cJSON_ArrayForEach(entity, live_value(state, "entities")) {
        if (strcmp(cJSON_GetStringValue(live_value(entity, "kind")), kind) == 0)
            break;
    }
    assert_non_null(entity);
    return entity;
}

static void the_wanderer_and_unchanged_entities_stay(void **unused) {
    (void)unused;
    for (int walled = 0; walled < 2; walled++) {
        Window *game = play_project();
        live_run(game, "state->player.x = 8 * 16 + 5; for (int i = 0; i < state->entity_count; i++)"
                       "state->entities[i].on |= state->entities[i].kind == ENTITY_BRAZIER");
        save_project(walled ? 8 : 2, 17);
        window_wait(game, "reload level");
        const cJSON *state = live_finish(game);
        assert_int_equal(live_number(state, "player.x"), walled ? 9 * 16 : 8 * 16 + 5);
        assert_true(cJSON_IsTrue(live_value(entity_of_kind(state, "ENTITY_BRAZIER"), "on")));
        assert_int_equal(live_number(entity_of_kind(state, "ENTITY_BLOCK"), "box.x"), 17 * 16);
    }
}

static void a_level_save_can_mend_a_fault(void **unused) {
    (void)unused;
    Window *game = play_project();
    live_inject("assert(layer_cell_kind(world->levels[0].collision, 2, 2) == CELL_SOLID);");
    window_wait(game, "fault");
    save_project(2, 15);
    window_wait(game, "resume");
    live_finish(game);
}

int main(int count, char **words) {
    cmocka_set_test_filter(count > 1 ? words[1] : "*");
    const struct CMUnitTest tests[] = {
        LIVE_TEST(a_shader_reloads_and_a_bad_one_keeps_the_last),
        LIVE_TEST(an_image_reloads_and_a_bad_one_keeps_the_last),
        LIVE_TEST(sounds_and_music_reload),
        LIVE_TEST(a_bad_world_keeps_the_last),
        LIVE_TEST(ldtks_way_of_saving_gives_one_reload),
        LIVE_TEST(the_wanderer_and_unchanged_entities_stay),
        LIVE_TEST(a_level_save_can_mend_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
