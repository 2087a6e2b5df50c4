#include "tools/level_text/rules.h"

#include "engine/core/arena.h"
#include "tools/level_text/level.h"
#include "tools/level_text/pattern.h"

#include <limits.h>
#include <string.h>

typedef struct Baker {
    const cJSON *level, *layer, *definition, *tileset;
    SourceGrid grid;
    int columns, rows, tileset_columns;
    bool *closed; // cells that later rules leave alone
} Baker;

// One rule matching at one cell.
typedef struct Hit {
    const cJSON *rule;
    int seed;
    Point cell;
    int flips;
} Hit;

static bool has_item(const cJSON *array, const cJSON *value) {
    FOR_EACH(item, array) {
        if (cJSON_Compare(item, value, true))
            return true;
    }
    return false;
}

static bool group_applies(const Baker *baker, const cJSON *group) {
    const cJSON *required = member(group, "requiredBiomeValues");
    const cJSON *field =
        find_value(member(baker->level, "fieldInstances"), "defUid", member(baker->definition, "biomeFieldUid"));
    if (!is_set(group, "active") || !first_item(required) || !field)
        return (is_set(group, "active") && !is_set(group, "isOptional")) ||
               has_item(member(baker->layer, "optionalRules"), member(group, "uid"));
    const cJSON *biomes = member(field, "__value");
    int found = 0;
    FOR_EACH(biome, required) {
        found += has_item(biomes, biome) || cJSON_Compare(biomes, biome, true);
    }
    bool needs_all = int_at(group, "biomeRequirementMode") == 1;
    return needs_all ? found == cJSON_GetArraySize(required) : found > 0;
}

static Point tile_cell(const Baker *baker, const cJSON *id) {
    return (Point){int_of(id) % baker->tileset_columns, int_of(id) / baker->tileset_columns};
}

// How far a tile of a stamp lies from the matching cell, in pixels and before flipping.
static Point stamp_offset(const Baker *baker, const cJSON *rule, const cJSON *ids, const cJSON *id) {
    if (!text_is(rule, "tileMode", "Stamp"))
        return (Point){0, 0};
    Point low = {INT_MAX, INT_MAX}, high = {0, 0}, own = tile_cell(baker, id);
    FOR_EACH(other, ids) {
        Point cell = tile_cell(baker, other);
        low = (Point){int_min(low.x, cell.x), int_min(low.y, cell.y)};
        high = (Point){int_max(high.x, cell.x), int_max(high.y, cell.y)};
    }
    const cJSON *layer = baker->definition;
    double x = own.x - low.x - number_at(rule, "pivotX") * (high.x - low.x) + number_at(layer, "tilePivotX");
    double y = own.y - low.y - number_at(rule, "pivotY") * (high.y - low.y) + number_at(layer, "tilePivotY");
    return (Point){(int)(x * int_at(layer, "gridSize")), (int)(y * int_at(layer, "gridSize"))};
}

static int random_between(Hit hit, int salt, const char *low_key, const char *high_key) {
    int low = int_at(hit.rule, low_key), high = int_at(hit.rule, high_key);
    return low + pattern_random(hit.seed + salt, hit.cell, int_max(1, high - low + 1));
}

static cJSON *new_tile(const Baker *baker, Hit hit, const cJSON *ids, const cJSON *id) {
    Point offset = stamp_offset(baker, hit.rule, ids, id);
    offset.x += int_at(hit.rule, "tileXOffset") + random_between(hit, hit.flips, "tileRandomXMin", "tileRandomXMax");
    offset.y += int_at(hit.rule, "tileYOffset") + random_between(hit, 1, "tileRandomYMin", "tileRandomYMax");
    double grid_size = number_at(baker->definition, "gridSize"), padding = number_at(baker->tileset, "padding");
    double step = number_at(baker->tileset, "tileGridSize") + number_at(baker->tileset, "spacing");
    Point source = tile_cell(baker, id);

    cJSON *tile = cJSON_CreateObject();
    put_pair(tile, "px", hit.cell.x * grid_size + (hit.flips & FLIP_X ? -offset.x : offset.x),
             hit.cell.y * grid_size + (hit.flips & FLIP_Y ? -offset.y : offset.y));
    put_pair(tile, "src", padding + source.x * step, padding + source.y * step);
    put_number(tile, "f", hit.flips);
    put_number(tile, "t", int_of(id));
    put_pair(tile, "d", int_at(hit.rule, "uid"), hit.cell.y * baker->columns + hit.cell.x);
    put_copy(tile, "a", hit.rule, "alpha");
    return tile;
}

static bool hides_cell(const Baker *baker, const cJSON *rule, int id) {
    static const char *const offsets[] = {"tileXOffset",    "tileYOffset",    "tileRandomXMin",
                                          "tileRandomXMax", "tileRandomYMin", "tileRandomYMax"};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        if (int_at(rule, offsets[i]) != 0)
            return false;
    }
    const char *opaque = text_at(member(baker->tileset, "cachedPixelData"), "opaqueTiles");
    return number_at(rule, "alpha") >= 1 && id >= 0 && (size_t)id < strlen(opaque) && opaque[id] == '1';
}

static void bake_cell(Baker *baker, const cJSON *rule, const Pattern *pattern, Point cell, cJSON *tiles) {
    bool *closed = &baker->closed[cell.y * baker->columns + cell.x];
    if (*closed)
        return;
    for (int flips = 0; flips <= (FLIP_X | FLIP_Y); flips++) {
        if (!pattern_matches(pattern, &baker->grid, cell, flips))
            continue;
        const cJSON *choices = member(rule, "tileRectsIds");
        int choice = pattern_random(pattern->seed + flips, cell, cJSON_GetArraySize(choices));
        const cJSON *ids = cJSON_GetArrayItem(choices, choice);
        FOR_EACH(id, ids) {
            cJSON_AddItemToArray(tiles, new_tile(baker, (Hit){rule, pattern->seed, cell, flips}, ids, id));
            *closed |= hides_cell(baker, rule, int_of(id));
        }
        if (is_set(rule, "breakOnMatch")) {
            *closed = true;
            return;
        }
    }
}

// The rule's tiles go before those of earlier rules, which are drawn on top.
static bool bake_rule(Baker *baker, cJSON *layer, const cJSON *rule, Error *error) {
    Pattern pattern;
    if (!is_set(rule, "active") || !first_item(member(rule, "tileRectsIds")))
        return true;
    if (!pattern_read(&pattern, rule, int_at(layer, "seed"), error))
        return false;
    cJSON *tiles = cJSON_CreateArray(), *earlier = member(layer, "autoLayerTiles");
    for (int y = 0; y < baker->rows; y++) {
        for (int x = 0; x < baker->columns; x++)
            bake_cell(baker, rule, &pattern, (Point){x, y}, tiles);
    }
    while (first_item(earlier))
        cJSON_AddItemToArray(tiles, cJSON_DetachItemFromArray(earlier, 0));
    put(layer, "autoLayerTiles", tiles);
    return true;
}

static bool bake_groups(Baker *baker, cJSON *layer, Error *error) {
    FOR_EACH(group, member(baker->definition, "autoRuleGroups")) {
        FOR_EACH(rule, group_applies(baker, group) ? member(group, "rules") : NULL) {
            if (!bake_rule(baker, layer, rule, error))
                return error_within(error, "rule %d of group \"%s\"", int_at(rule, "uid"), text_at(group, "name"));
        }
    }
    return true;
}

static const cJSON *linked_layer(const Baker *baker, const char *key) {
    return find_value(member(baker->level, "layerInstances"), "layerDefUid", member(baker->definition, key));
}

static void close_hand_painted_cells(Baker *baker) {
    const cJSON *painted = linked_layer(baker, "autoTilesKilledByOtherLayerUid");
    FOR_EACH(tile, member(painted, "gridTiles")) {
        Point cell = layer_tile_cell(painted, tile);
        if (rect_contains((Rect){0, 0, baker->columns, baker->rows}, cell))
            baker->closed[cell.y * baker->columns + cell.x] = true;
    }
}

static bool bake_layer(const cJSON *project, const cJSON *level, cJSON *layer, Arena *arena, Error *error) {
    Baker baker = {.level = level, .layer = layer, .definition = project_layer_definition(project, layer)};
    baker.tileset = layer_tileset(project, layer);
    const cJSON *source =
        text_is(baker.definition, "type", "AutoLayer") ? linked_layer(&baker, "autoSourceLayerDefUid") : layer;
    put(layer, "autoLayerTiles", cJSON_CreateArray());
    if (!text_is(source, "__type", "IntGrid") || !is_set(baker.definition, "tilesetDefUid") || !baker.tileset)
        return true;
    baker.columns = int_at(layer, "__cWid");
    baker.rows = int_at(layer, "__cHei");
    baker.tileset_columns = int_max(1, int_at(baker.tileset, "__cWid"));
    baker.closed = ARENA_NEW(arena, bool, baker.columns *baker.rows);
    baker.grid = (SourceGrid){int_at(source, "__cWid"), int_at(source, "__cHei"), layer_cells(source, arena),
                              member(project_layer_definition(project, source), "intGridValues")};
    close_hand_painted_cells(&baker);
    return bake_groups(&baker, layer, error);
}

bool rules_bake(const cJSON *project, cJSON *level, Error *error) {
    FOR_EACH(layer, member(level, "layerInstances")) {
        Arena arena = {0};
        bool baked = bake_layer(project, level, layer, &arena, error);
        arena_release(&arena);
        if (!baked)
            return error_within(error, "%s, layer %s", text_at(level, "identifier"), text_at(layer, "__identifier"));
    }
    return true;
}
