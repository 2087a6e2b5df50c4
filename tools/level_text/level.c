#include "tools/level_text/level.h"

#include "engine/core/hash.h"
#include "tools/level_text/fields.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LAYER_SEED_RANGE = 9999999 };

static const char NEW_LEVEL[] =
    "{\"worldY\":0,\"worldDepth\":0,\"bgColor\":null,\"useAutoIdentifier\":false,\"bgRelPath\":null,\"bgPos\":null,"
    "\"bgPivotX\":0.5,\"bgPivotY\":0.5,\"__bgPos\":null,\"externalRelPath\":null}";
static const char NEW_LAYER[] =
    "{\"pxOffsetX\":0,\"pxOffsetY\":0,\"visible\":true,\"optionalRules\":[],\"overrideTilesetUid\":null,"
    "\"intGridCsv\":[],\"autoLayerTiles\":[],\"gridTiles\":[],\"entityInstances\":[]}";

const cJSON *layer_tileset(const cJSON *project, const cJSON *layer) {
    const cJSON *uid = is_set(layer, "overrideTilesetUid")
                           ? member(layer, "overrideTilesetUid")
                           : member(project_layer_definition(project, layer), "tilesetDefUid");
    return find_value(project_definitions(project, "tilesets"), "uid", uid);
}

int *layer_cells(const cJSON *layer, Arena *arena) {
    int count = int_at(layer, "__cWid") * int_at(layer, "__cHei"), filled = 0;
    int *cells = ARENA_NEW(arena, int, count);
    FOR_EACH(value, member(layer, "intGridCsv")) {
        if (filled < count)
            cells[filled++] = int_of(value);
    }
    return cells;
}

Point layer_tile_cell(const cJSON *layer, const cJSON *tile) {
    int index = int_of(first_item(member(tile, "d"))), columns = int_max(1, int_at(layer, "__cWid"));
    return (Point){index % columns, index / columns};
}

char layer_symbol(const cJSON *definition, int value) {
    static const char by_number[] = ".123456789abcdefghijklmnopqrstuvwxyz";
    static const char *const by_name[] = {"#solid", "=platform", "Hladder", "%grate", "^spikes"};
    FOR_EACH(known, member(definition, "intGridValues")) {
        for (int i = 0; i < COUNT_OF(by_name) && int_at(known, "value") == value; i++) {
            if (strcasecmp(text_at(known, "identifier"), by_name[i] + 1) == 0)
                return by_name[i][0];
        }
    }
    return value >= 0 && value < COUNT_OF(by_number) ? by_number[value] : '\0';
}

static Rect level_bounds(const cJSON *level) {
    return (Rect){int_at(level, "worldX"), int_at(level, "worldY"), int_at(level, "pxWid"), int_at(level, "pxHei")};
}

static bool is_linear(const cJSON *project) {
    return strncmp(text_at(project, "worldLayout"), "Linear", 6) == 0;
}

static void add_layer(const cJSON *project, cJSON *level, const cJSON *definition) {
    Iid iid = project_new_iid(project, level, text_at(definition, "identifier"));
    cJSON *layer = cJSON_Parse(NEW_LAYER);
    put_copy(layer, "__identifier", definition, "identifier");
    put_copy(layer, "__type", definition, "type");
    put_copy(layer, "__gridSize", definition, "gridSize");
    put_copy(layer, "__opacity", definition, "displayOpacity");
    put_copy(layer, "__pxTotalOffsetX", definition, "pxOffsetX");
    put_copy(layer, "__pxTotalOffsetY", definition, "pxOffsetY");
    put_text(layer, "iid", iid.text);
    put_copy(layer, "levelId", level, "uid");
    put_copy(layer, "layerDefUid", definition, "uid");
    put_number(layer, "seed", (double)(hash_bytes(0, iid.text, strlen(iid.text)) % LAYER_SEED_RANGE));
    cJSON_AddItemToArray(member(level, "layerInstances"), layer);
}

cJSON *level_add(cJSON *project, const char *name) {
    int right = 0;
    FOR_EACH(other, member(project, "levels")) {
        right = int_max(right, int_at(other, "worldX") + int_at(other, "pxWid"));
    }
    cJSON *level = cJSON_Parse(NEW_LEVEL);
    put_text(level, "identifier", name);
    put_text(level, "iid", project_new_iid(project, project, name).text);
    put_copy(level, "uid", project, "nextUid");
    put_number(project, "nextUid", int_at(project, "nextUid") + 1);
    put_number(level, "worldX", right);
    put_copy(level, "pxWid", project, "defaultLevelWidth");
    put_copy(level, "pxHei", project, "defaultLevelHeight");
    fields_reset(project, level, project_definitions(project, "levelFields"));
    put(level, "layerInstances", cJSON_CreateArray());
    cJSON_AddItemToArray(member(project, "levels"), level);
    FOR_EACH(definition, project_definitions(project, "layers")) {
        add_layer(project, level, definition);
    }
    return level;
}

static void resize_int_grid(cJSON *layer, int columns, int rows) {
    Arena arena = {0};
    const int *old = layer_cells(layer, &arena);
    int old_columns = int_at(layer, "__cWid"), old_rows = int_at(layer, "__cHei");
    cJSON *values = put(layer, "intGridCsv", cJSON_CreateArray());
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++)
            cJSON_AddItemToArray(values,
                                 cJSON_CreateNumber(x < old_columns && y < old_rows ? old[y * old_columns + x] : 0));
    }
    arena_release(&arena);
}

static void resize_tiles(cJSON *layer, int columns, int rows) {
    cJSON *kept = cJSON_CreateArray();
    FOR_EACH(tile, member(layer, "gridTiles")) {
        Point cell = layer_tile_cell(layer, tile);
        if (cell.x >= columns || cell.y >= rows)
            continue;
        cJSON *copy = cJSON_Duplicate(tile, true);
        put(copy, "d", cJSON_CreateIntArray((const int[]){cell.y * columns + cell.x}, 1));
        cJSON_AddItemToArray(kept, copy);
    }
    put(layer, "gridTiles", kept);
}

bool level_resize(const cJSON *project, cJSON *level, Point size, Error *error) {
    FOR_EACH(layer, member(level, "layerInstances")) {
        double grid_size = number_at(project_layer_definition(project, layer), "gridSize");
        double columns = ceil((size.x - int_at(layer, "pxOffsetX")) / grid_size);
        double rows = ceil((size.y - int_at(layer, "pxOffsetY")) / grid_size);
        if (!layer_size_is_allowed(columns, rows, error))
            return error_within(error, "layer %s", text_at(layer, "__identifier"));
        if (text_is(layer, "__type", "IntGrid"))
            resize_int_grid(layer, (int)columns, (int)rows);
        resize_tiles(layer, (int)columns, (int)rows);
        put_number(layer, "__cWid", columns);
        put_number(layer, "__cHei", rows);
    }
    put_number(level, "pxWid", size.x);
    put_number(level, "pxHei", size.y);
    return true;
}

// The editor's word for where `other` lies, or NULL when it is no neighbour.
static const char *neighbour_direction(const cJSON *level, const cJSON *other) {
    static const char *const sides[3][3] = {{"nw", "n", "ne"}, {"w", "o", "e"}, {"sw", "s", "se"}};
    Rect a = level_bounds(level), b = level_bounds(other);
    int above = int_at(other, "worldDepth") - int_at(level, "worldDepth");
    if (above != 0)
        return int_abs(above) > 1 || !rect_overlaps(a, b) ? NULL : above > 0 ? ">" : "<";
    if (other == level || !rect_overlaps((Rect){a.x - 1, a.y - 1, a.w + 2, a.h + 2}, b))
        return NULL;
    return sides[1 + (b.y >= a.y + a.h) - (b.y + b.h <= a.y)][1 + (b.x >= a.x + a.w) - (b.x + b.w <= a.x)];
}

static void refresh_neighbours(const cJSON *project, cJSON *level) {
    cJSON *neighbours = put(level, "__neighbours", cJSON_CreateArray());
    for (int touching = 0; touching < 2 && !is_linear(project); touching++) { // overlapping levels come first
        FOR_EACH(other, member(project, "levels")) {
            const char *direction = neighbour_direction(level, other);
            if (!direction || touching == rect_overlaps(level_bounds(level), level_bounds(other)))
                continue;
            cJSON *neighbour = cJSON_CreateObject();
            put_copy(neighbour, "levelIid", other, "iid");
            put_text(neighbour, "dir", direction);
            cJSON_AddItemToArray(neighbours, neighbour);
        }
    }
}

static void refresh_colors(const cJSON *project, cJSON *level) {
    put_text(level, "__bgColor",
             is_set(level, "bgColor") ? text_at(level, "bgColor") : text_at(project, "defaultLevelBgColor"));
    int color = fields_color(project, level, project_definitions(project, "levelFields"), text_at(level, "__bgColor"));
    int paler = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int channel = color >> shift & 255;
        paler |= (int)lround(channel + (255 - channel) * 0.45) << shift;
    }
    put(level, "__smartColor", color_to_json(paler));
}

static void refresh_layer(const cJSON *project, const cJSON *level, cJSON *layer) {
    const cJSON *tileset = layer_tileset(project, layer);
    put_copy(layer, "__tilesetDefUid", tileset, "uid");
    put_copy(layer, "__tilesetRelPath", tileset, "relPath");
    FOR_EACH(entity, is_linear(project) ? NULL : member(layer, "entityInstances")) {
        const cJSON *pixel = member(entity, "px");
        put_number(entity, "__worldX", int_at(level, "worldX") + int_of(cJSON_GetArrayItem(pixel, 0)));
        put_number(entity, "__worldY", int_at(level, "worldY") + int_of(cJSON_GetArrayItem(pixel, 1)));
    }
}

void levels_refresh(cJSON *project) {
    FOR_EACH(level, member(project, "levels")) {
        if (is_linear(project)) {
            put_number(level, "worldX", -1);
            put_number(level, "worldY", -1);
        }
        refresh_colors(project, level);
        refresh_neighbours(project, level);
        FOR_EACH(layer, member(level, "layerInstances")) {
            refresh_layer(project, level, layer);
        }
    }
}
