// From an LDtk file to a ready World, against a plain cJSON_Parse and cJSON_Delete of text that is already in memory.
#include "bench/bench.h"

#include "engine/core/text.h"
#include "engine/ldtk/world.h"
#include "tests/support/support.h"

#include <cjson/cJSON.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LEVELS = 21, COLUMNS = 32, ROWS = 24, TILES_PER_LAYER = 418, ENTITIES = 8, RULES = 200, ROUNDS = 15 };

#define TARGET_RATIO 2.5

typedef struct Project {
    const char *path, *text;
    int warm_ups;
} Project;

static void add_layer_start(Text *text, const char *name, const char *type) {
    text_add(text,
             "\n\t\t\t\t{\n\t\t\t\t\t\"__identifier\": \"%s\", \"__type\": \"%s\", \"__cWid\": %d, \"__cHei\": %d,"
             " \"__gridSize\": 16, \"__opacity\": 1, \"__pxTotalOffsetX\": 0, \"__pxTotalOffsetY\": 0,"
             " \"__tilesetDefUid\": 1, \"__tilesetRelPath\": \"tiles.png\", \"levelId\": 0, \"layerDefUid\": 2,"
             " \"pxOffsetX\": 0, \"pxOffsetY\": 0, \"visible\": true, \"optionalRules\": [], \"seed\": 4180511,",
             name, type, COLUMNS, ROWS);
}

static void add_tile_layer(Text *text, bool with_cells, uint64_t *seed) {
    add_layer_start(text, with_cells ? "Collision" : "Decor", with_cells ? "IntGrid" : "AutoLayer");
    text_add(text, " \"gridTiles\": [], \"entityInstances\": [], \"intGridCsv\": [");
    for (int i = 0; with_cells && i < COLUMNS * ROWS; i++)
        text_add(text, "%s%s%d", i ? "," : "", i % 35 ? "" : "\n\t\t\t\t\t\t", random_below(seed, 2));
    text_add(text, "], \"autoLayerTiles\": [");
    for (int i = 0; i < TILES_PER_LAYER; i++) {
        int cell = random_below(seed, COLUMNS * ROWS), tile = random_below(seed, 500);
        text_add(
            text,
            "%s\n\t\t\t\t\t\t{ \"px\": [%d,%d], \"src\": [%d,%d], \"f\": %d, \"t\": %d, \"d\": [%d,%d], \"a\": 1 }",
            i ? "," : "", cell % COLUMNS * 16, cell / COLUMNS * 16, tile % 23 * 16, tile / 23 * 16, tile % 4, tile,
            tile % RULES, cell);
    }
    text_add(text, "]},");
}

static void add_level(Text *text, int index, uint64_t *seed) {
    text_add(text,
             "%s\n\t\t{\"identifier\": \"Level_%d\", \"iid\": \"%036d\", \"worldX\": %d, \"worldY\": 0, \"pxWid\": %d,"
             " \"pxHei\": %d, \"__bgColor\": \"#40465B\", \"layerInstances\": [",
             index ? "," : "", index, index, index * COLUMNS * 16, COLUMNS * 16, ROWS * 16);
    for (int layer = 0; layer < 3; layer++)
        add_tile_layer(text, layer == 0, seed);
    add_layer_start(text, "Entities", "Entities");
    text_add(text, " \"entityInstances\": [");
    for (int i = 0; i < ENTITIES; i++)
        text_add(
            text,
            "%s\n\t\t\t\t\t\t{\"__identifier\": \"Item\", \"__grid\": [%d,3], \"__pivot\": [0.5,1], \"__tags\": [],"
            " \"__tile\": null, \"iid\": \"%030d-%05d\", \"width\": 16, \"height\": 16, \"defUid\": 3,"
            " \"px\": [%d,64], \"fieldInstances\": [{ \"__identifier\": \"price\", \"__type\": \"Int\","
            " \"__value\": 5, \"defUid\": 4, \"realEditorValues\": [{ \"id\": \"V_Int\", \"params\": [5] }] }]}",
            i ? "," : "", i, index, i, i * 16 + 8);
    text_add(text, "]}]}");
}

// Shaped like a save by the editor: 2.4 MB for each unit of `scale`, most of it tiles.
static Project generate(int scale) {
    size_t room = (size_t)scale << 22;
    Text text = text_in(malloc(room), room);
    uint64_t seed = 1;
    text_add(&text, "{\"jsonVersion\": \"1.5.3\", \"worldLayout\": \"GridVania\", \"defs\": {\"tilesets\": [{"
                    "\"identifier\": \"Tiles\", \"uid\": 1, \"relPath\": \"tiles.png\", \"tileGridSize\": 16}],"
                    " \"layers\": [{\"identifier\": \"Collision\", \"uid\": 2, \"intGridValues\": [{\"value\": 1}],"
                    " \"autoRuleGroups\": [{\"rules\": [");
    for (int i = 0; i < RULES * scale; i++)
        text_add(&text,
                 "%s\n\t\t\t\t{\"uid\": %d, \"active\": true, \"size\": 3, \"tileRectsIds\": [[7]], \"alpha\": 1,"
                 " \"chance\": 0.5, \"breakOnMatch\": true, \"pattern\": [0,-1,0,1,1,1,0,1,0], \"flipX\": false,"
                 " \"flipY\": false, \"xModulo\": 1, \"yModulo\": 1, \"checker\": \"None\", \"perlinScale\": 0.2}",
                 i ? "," : "", i);
    text_add(&text, "]}]}]}, \"levels\": [");
    for (int i = 0; i < LEVELS * scale; i++)
        add_level(&text, i, &seed);
    text_add(&text, "]}\n");
    return (Project){.path = scratch_file(format_text("world_%d.ldtk", scale), text.data), .text = text.data};
}

// Of the processor's time, in the kernel too, which other programs disturb less than they do the wall clock.
static double milliseconds_since(clock_t start) {
    return (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

static double load_world(void *context) {
    const Project *project = context;
    Error error;
    clock_t start = clock();
    World *world = world_load(project->path, &error);
    if (!world)
        fail_msg("%s", error.text);
    world_free(world);
    return milliseconds_since(start);
}

static double parse_json(void *context) {
    const Project *project = context;
    clock_t start = clock();
    cJSON_Delete(cJSON_Parse(project->text));
    return milliseconds_since(start);
}

static double resident_megabytes(const char *label) {
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "r");
    assert_true(file && fread(status, 1, sizeof status - 1, file) > 0 && fclose(file) == 0);
    return atof(strstr(status, label) + strlen(label)) / 1024;
}

static double peak_memory(void *context) {
    double before = resident_megabytes("VmRSS:");
    load_world(context);
    return resident_megabytes("VmHWM:") - before;
}

// The child's allocator has no spare pages, so its first run pays for each one, as a program that has just started
// does. Sharing a process would be unfair both ways: glibc defers much of cJSON_Delete to the next large allocation.
static double in_new_process(BenchSide side, Project *project) {
    int ends[2];
    double result = 0;
    malloc_trim(0);
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        for (int run = 0; run <= project->warm_ups; run++)
            result = side(project);
        _exit(write(ends[1], &result, sizeof result) < 0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &result, sizeof result), sizeof result);
    close(ends[0]);
    waitpid(child, NULL, 0);
    return result;
}

static double ours(void *project) {
    return in_new_process(load_world, project);
}

static double baseline(void *project) {
    return in_new_process(parse_json, project);
}

static void measure_growth(Project *small, Project *large) {
    double small_times[ROUNDS], large_times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        small_times[i] = ours(small);
        large_times[i] = ours(large);
    }
    double size = (double)strlen(small->text), memory = in_new_process(peak_memory, small);
    bench_figure("world_load_generated_size", size / 1e6, "MB");
    bench_figure("world_load_peak_memory", memory, "MB");
    bench_figure("world_load_x10_size", (double)strlen(large->text) / size, "times");
    bench_figure("world_load_x10_time", bench_median(large_times, ROUNDS) / bench_median(small_times, ROUNDS), "times");
    bench_figure("world_load_x10_peak_memory", in_new_process(peak_memory, large) / memory, "times");
}

void world_load_bench(void) {
    Project small = generate(1), large = generate(10), project = small;
    const char *corpus = getenv("LDTK_CORPUS");
    if (corpus && *corpus) {
        project.path = corpus_path("projects/ldtk-1.5.3/WorldMap_GridVania_layout.ldtk");
        project.text = read_text(project.path);
    }
    measure_growth(&small, &large);
    bench_compare("world_load_cold", TARGET_RATIO, ROUNDS, ours, baseline, &project);
    project.warm_ups = 3;
    bench_compare("world_load", TARGET_RATIO, ROUNDS, ours, baseline, &project);
    free((void *)small.text);
    free((void *)large.text);
}
