#include "tests/support/scene.h"

#include "engine/core/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCENE_PATIENCE = 1000 };

Scene scene;

static const char scene_cells[] = "#=H%^";

typedef struct SceneGrid {
    const SceneLevel *level;
    int index, size;
    int columns, rows, given_rows;
} SceneGrid;

static SceneGrid scene_measure(const SceneLevel *level, int index) {
    SceneGrid grid = {level, index, level->grid ? level->grid : TILE_SIZE, level->size.x, 0, 0};
    for (const char *row = level->rows; *row; row = strchr(row, '\n') + 1, grid.given_rows++)
        grid.columns = int_max(grid.columns, (int)strcspn(row, "\n"));
    grid.rows = int_max(grid.given_rows, level->size.y);
    return grid;
}

static char scene_letter(const SceneGrid *grid, int column, int row) {
    const char *text = grid->level->rows;
    int given_row = row - (grid->rows - grid->given_rows);
    if (given_row < 0)
        return ' ';
    for (int i = 0; i < given_row; i++)
        text = strchr(text, '\n') + 1;
    int length = (int)strcspn(text, "\n");
    if (column >= length && row == grid->rows - 1 && grid->level->size.x)
        column = length - 1;
    return column < length ? text[column] : ' ';
}

static void scene_write_field(Text *json, const SceneGrid *grid, const char *name, const char *value) {
    bool many = strcmp(name, "sources") == 0;
    text_add(json, "{\"__identifier\":\"%s\",", name);
    if (many || strcmp(name, "partner") == 0 || strcmp(name, "pepper") == 0) {
        text_add(json, "\"__type\":\"%s\",\"__value\":%s", many ? "Array<EntityRef>" : "EntityRef", many ? "[" : "");
        for (const char *letter = value; *letter; letter++)
            text_add(json, "{\"entityIid\":\"%c-%d-0\"}%s", *letter, isupper(*letter) ? 0 : grid->index,
                     letter[1] ? "," : "");
        text_add(json, "%s}", many ? "]" : "");
    } else if (isalpha(*value)) {
        text_add(json, "\"__type\":\"LocalEnum.Word\",\"__value\":\"%s\"}", value);
    } else {
        text_add(json, "\"__type\":\"Int\",\"__value\":%s}", value);
    }
}

static int scene_nudge(const char *words, const char *key) {
    const char *found = strstr(words, key);
    return found ? (int)strtol(found + strlen(key), NULL, 10) : 0;
}

static void scene_write_entity(Text *json, const SceneGrid *grid, char letter, int copy, Rect cells) {
    const char *legend = grid->level->legend ? grid->level->legend : "";
    char *words =
        strstr(format_text("; %s; P Player; B Block; p Pepper; R Relic;", legend), format_text("; %c ", letter));
    assert_non_null(words);
    *strchr(words + 1, ';') = '\0';
    char name[32], value[32];
    int used;
    sscanf(words, "; %*c %31s%n", name, &used);
    text_add(json, "%s{\"__identifier\":\"%s\",\"iid\":\"%c-%d-%d\",\"__tags\":[\"nosedive\"],\"__pivot\":[0,0],",
             json->data[json->length - 1] == '[' ? "" : ",", name, letter, grid->index, copy);
    text_add(json, "\"px\":[%d,%d],\"width\":%d,\"height\":%d,\"fieldInstances\":[",
             cells.x * grid->size + scene_nudge(words, " dx="), cells.y * grid->size + scene_nudge(words, " dy="),
             cells.w * grid->size, cells.h * grid->size);
    for (int i = 0; words += used, sscanf(words, " %31[^=]=%31s%n", name, value, &used) == 2; i++) {
        text_add(json, "%s", i ? "," : "");
        scene_write_field(json, grid, name, value);
    }
    text_add(json, "]}");
}

static void scene_write_letter(Text *json, const SceneGrid *grid, char letter) {
    Point low = {grid->columns, grid->rows}, high = {-1, -1};
    for (int i = 0, copy = 0; i < grid->columns * grid->rows; i++) {
        Point cell = {i % grid->columns, i / grid->columns};
        if (scene_letter(grid, cell.x, cell.y) != letter)
            continue;
        if (strchr("BpR", letter)) {
            scene_write_entity(json, grid, letter, copy++, (Rect){cell.x, cell.y, 1, 1});
        } else {
            low = (Point){int_min(low.x, cell.x), int_min(low.y, cell.y)};
            high = (Point){int_max(high.x, cell.x), int_max(high.y, cell.y)};
        }
    }
    if (high.x >= 0)
        scene_write_entity(json, grid, letter, 0, (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1});
}

static void scene_write_layer(Text *json, const SceneGrid *grid, const char *name, const char *type) {
    text_add(json, "{\"__identifier\":\"%s\",\"__type\":\"%s\",\"layerDefUid\":1,\"__gridSize\":%d,", name, type,
             grid->size);
    text_add(json, "\"__cWid\":%d,\"__cHei\":%d,\"__pxTotalOffsetX\":%d,\"__pxTotalOffsetY\":%d,", grid->columns,
             grid->rows, grid->level->offset.x, grid->level->offset.y);
}

static void scene_write_level(Text *json, const SceneLevel *level, int index) {
    SceneGrid grid = scene_measure(level, index);
    const char *name = level->name ? level->name : "Scene";
    text_add(json, "%s{\"identifier\":\"%s\",\"iid\":\"%s\",\"worldX\":%d,\"worldY\":%d,\"worldDepth\":%d,",
             index ? "," : "", name, name, level->at.x, level->at.y, level->depth);
    text_add(json, "\"pxWid\":%d,\"pxHei\":%d,\"layerInstances\":[", grid.columns * grid.size, grid.rows * grid.size);
    if (!level->no_collision) {
        scene_write_layer(json, &grid, "Collision", "IntGrid");
        for (int i = 0; i < grid.columns * grid.rows; i++) {
            const char *cell = strchr(scene_cells, scene_letter(&grid, i % grid.columns, i / grid.columns));
            text_add(json, "%s%d", i ? "," : "\"intGridCsv\":[", cell ? (int)(cell - scene_cells) + 1 : 0);
        }
        text_add(json, "]},");
    }
    scene_write_layer(json, &grid, "Entities", "Entities");
    text_add(json, "\"entityInstances\":[");
    for (int letter = 'A'; letter <= 'z'; letter++)
        if (isalpha(letter) && letter != 'H' && strchr(level->rows, letter))
            scene_write_letter(json, &grid, (char)letter);
    text_add(json, "]}]}");
}

void scene_load(const SceneLevel *levels, int count) {
    static char buffer[1 << 18];
    static const char *const values[] = {"solid", "platform", "ladder", "grate", "spikes"};
    Text json = text_in(buffer, sizeof buffer);
    text_add(&json, "{\"defs\":{\"layers\":[{\"identifier\":\"Any\",\"uid\":1,\"intGridValues\":[");
    for (int i = 0; i < COUNT_OF(values); i++)
        text_add(&json, "%s{\"value\":%d,\"identifier\":\"%s\"}", i ? "," : "", i + 1, values[i]);
    text_add(&json, "]}]},\"levels\":[");
    for (int i = 0; i < count; i++)
        scene_write_level(&json, &levels[i], i);
    text_add(&json, "]}");
    assert_false(json.cut);

    Error error;
    world_free(scene.world);
    scene.world = world_load(scratch_file("scene.ldtk", buffer), &error);
    if (!scene.world)
        fail_msg("%s", error.text);
}

void scene_new_game(void) {
    sim_start(&scene.state, scene.world, NULL);
    memset(scene.events, 0, sizeof scene.events);
}

static void scene_load_room(const char *rows, const char *legend) {
    SCENE_LOAD({.rows = format_text("\n\n\n\n%s", rows), .legend = legend});
    Error error;
    if (!sim_check_world(scene.world, &error))
        fail_msg("%s", error.text);
}

void scene_start(const char *rows, const char *legend) {
    scene_load_room(rows, legend);
    scene_new_game();
}

void scene_edit(const char *rows, const char *legend) {
    scene_load_room(rows, legend);
    sim_fit(&scene.state, scene.world);
}

void scene_hold(int ticks, Buttons held) {
    for (int tick = 0; tick < ticks; tick++) {
        sim_tick(&scene.state, scene.world, held);
        assert_false(sim_player_stuck(&scene.state, scene.world));
        for (int i = 0; i < scene.state.event_count; i++)
            scene.events[scene.state.events[i].kind]++;
    }
}

void scene_settle(void) {
    int ticks = 0;
    do {
        assert_true(ticks++ < SCENE_PATIENCE);
        scene_hold(1, 0);
    } while (!sim_at_rest(&scene.state) && scene.state.phase == PHASE_PLAY);
}

void scene_tap(Buttons buttons) {
    scene_hold(1, buttons);
    scene_settle();
}

void scene_walk_to(int column) {
    int goal = column * TILE_SIZE + (TILE_SIZE - PLAYER_WIDTH) / 2;
    int direction = int_sign(goal - scene.state.player.x);
    for (int ticks = 0; (goal - scene.state.player.x) * direction > 2 && scene.state.phase == PHASE_PLAY; ticks++) {
        assert_true(ticks < SCENE_PATIENCE);
        scene_hold(1, direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    scene_settle();
}

void scene_push(Buttons direction) {
    for (int ticks = 0; ticks < 120 && scene.state.player.action != ACTION_PUSH; ticks++)
        scene_hold(1, direction);
    scene_settle();
}

static const Level *scene_level(void) {
    return world_level(scene.world, scene.state.level);
}

Entity *scene_entity(char letter) {
    const Level *level = scene_level();
    for (int i = 0; i < level->entity_count; i++)
        for (int j = 0; j < scene.state.entity_count && level->entities[i].iid[0] == letter; j++)
            if (scene.state.entities[j].plan.key == level->entities[i].key)
                return &scene.state.entities[j];
    fail_msg("no entity '%c'", letter);
    return NULL;
}

int scene_column(void) {
    return floor_div(scene.state.player.x + PLAYER_WIDTH / 2, TILE_SIZE);
}

int scene_altitude(void) {
    return scene_level()->bounds.h - scene.state.player.y - PLAYER_HEIGHT;
}

bool scene_block_at(int column, int height) {
    for (int i = 0; i < scene.state.entity_count; i++) {
        const Entity *entity = &scene.state.entities[i];
        if (entity->kind == ENTITY_BLOCK && entity->box.x == column * TILE_SIZE &&
            entity->box.y == scene_level()->bounds.h - (height + 1) * TILE_SIZE)
            return true;
    }
    return false;
}

const char *scene_level_name(void) {
    return scene_level()->name;
}
