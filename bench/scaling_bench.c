// The commands that load a world, on the game's own and on one with ten times the levels.
#include "bench/bench.h"
#include "tests/support/live.h"

#include <stdlib.h>
#include <string.h>

#define WORLD "levels/nosedive.ldtk"

enum { ROUNDS = 7, IID_LENGTH = 36, COPY_DISTANCE = 100000 };

static void rename_iids(cJSON *json, int copy) {
    char *text = cJSON_GetStringValue(json);
    if (text && strlen(text) == IID_LENGTH && text[8] == '-')
        text[8] = (char)('a' + copy);
    for (cJSON *child = json->child; child; child = child->next)
        rename_iids(child, copy);
}

static void multiply_levels(int copies) {
    cJSON *project = cJSON_Parse(live_read(WORLD).data), *levels = cJSON_GetObjectItem(project, "levels");
    int count = cJSON_GetArraySize(levels);
    for (int i = count; i < count * copies; i++) {
        cJSON *level = cJSON_Duplicate(cJSON_GetArrayItem(levels, i % count), true);
        cJSON *name = cJSON_GetObjectItem(level, "identifier"), *y = cJSON_GetObjectItem(level, "worldY");
        int copy = i / count;
        cJSON_SetValuestring(name, format_text("%s_%d", name->valuestring, copy));
        cJSON_SetNumberValue(y, cJSON_GetNumberValue(y) + COPY_DISTANCE * copy);
        rename_iids(level, copy);
        cJSON_AddItemToArray(levels, level);
    }
    char *text = cJSON_PrintUnformatted(project);
    live_save(WORLD, text);
    free(text);
    cJSON_Delete(project);
}

static void time_command(const char *name, int copies, const char *const *words) {
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        double start = bench_now();
        assert_int_equal(run_program(words).status, 0);
        times[i] = bench_now() - start;
    }
    bench_figure(format_text("%s_x%d", name, copies), bench_median(times, ROUNDS), "ms");
}

static void time_window(int copies) {
    double starts[ROUNDS], reloads[ROUNDS];
    Bytes world = live_read(WORLD);
    for (int i = 0; i < ROUNDS; i++) {
        double start = bench_now();
        Window *game = live_play();
        starts[i] = bench_now() - start;
        window_sleep(300);
        start = bench_now();
        live_write(WORLD, world);
        window_wait(game, "reload level");
        reloads[i] = bench_now() - start;
        window_quit(game);
    }
    bench_figure(format_text("start_x%d", copies), bench_median(starts, ROUNDS), "ms");
    bench_figure(format_text("reload_level_x%d", copies), bench_median(reloads, ROUNDS), "ms");
}

void scaling_bench(void) {
    live_setup(NULL);
    const char *world = live_path(WORLD), *out = scratch_path("level.png");
    for (int copies = 1; copies <= 10; copies *= 10) {
        multiply_levels(copies);
        time_command("check", copies, (const char *[]){HEADLESS, "check", world, NULL});
        time_command("render_chamber", copies,
                     (const char *[]){HEADLESS, "render", world, "--level", "Chamber_18", "--out", out, NULL});
        time_command("render_forest", copies,
                     (const char *[]){HEADLESS, "render", world, "--level", "Forest_2", "--out", out, NULL});
        time_window(copies);
    }
}
