// Layers: their definitions, tiles and cells.
#include "engine/ldtk/loader.h"

#include <math.h>
#include <string.h>

enum { LAYER_UNDEFINED_COLOR = 0x808080, LAYER_MAX_PIVOT = 16 };

typedef struct LayerDefinition {
    float parallax_x, parallax_y;
    bool parallax_scaling;
    double tile_pivot_x, tile_pivot_y;
    const GridValue *values; // the empty cell, those defined, and one for all others
    int value_count;
} LayerDefinition;

static void ldtk_grid_values(Loader *loader, const cJSON *json, LayerDefinition *definition) {
    const cJSON *list = ldtk_objects(loader, json, "intGridValues"), *item;
    int count = cJSON_GetArraySize(list);
    if (count > WORLD_MAX_GRID_VALUES) {
        LDTK_FAIL(loader, "it has %d IntGrid values, past the limit of %d", count, WORLD_MAX_GRID_VALUES);
        return;
    }
    GridValue *value = ARENA_NEW(loader->memory, GridValue, count + 2);
    definition->values = value++;
    definition->value_count = count + 2;
    cJSON_ArrayForEach(item, list) {
        value->value = ldtk_int(loader, item, "value", 0, INT32_MAX);
        value->color = ldtk_color(loader, item, "color");
        value->kind = cell_kind_named(ldtk_text_or(loader, item, "identifier", ""));
        value++;
    }
    *value = (GridValue){-1, LAYER_UNDEFINED_COLOR, CELL_SOLID};
}

void ldtk_layer_definitions(Loader *loader, const cJSON *definitions) {
    const cJSON *list = ldtk_objects(loader, definitions, "layers"), *json;
    loader->layer_definitions = table_create(&loader->scratch, cJSON_GetArraySize(list));
    cJSON_ArrayForEach(json, list) {
        if (loader->failed)
            return;
        LayerDefinition *definition = ARENA_NEW(&loader->scratch, LayerDefinition, 1);
        const char *name = ldtk_text(loader, json, "identifier");
        int uid = ldtk_int(loader, json, "uid", INT32_MIN, INT32_MAX);
        ldtk_int_or(loader, json, "gridSize", 1, WORLD_MAX_SIDE, 1);
        definition->parallax_x = (float)ldtk_number_or(loader, json, "parallaxFactorX", -1, 1, 0);
        definition->parallax_y = (float)ldtk_number_or(loader, json, "parallaxFactorY", -1, 1, 0);
        definition->parallax_scaling = ldtk_bool_or(loader, json, "parallaxScaling", true);
        definition->tile_pivot_x = ldtk_number_or(loader, json, "tilePivotX", -LAYER_MAX_PIVOT, LAYER_MAX_PIVOT, 0);
        definition->tile_pivot_y = ldtk_number_or(loader, json, "tilePivotY", -LAYER_MAX_PIVOT, LAYER_MAX_PIVOT, 0);
        ldtk_grid_values(loader, json, definition);
        ldtk_blame(loader, "layer", name);
        table_add(loader->layer_definitions, (uint64_t)uid, definition);
    }
}

static DocumentItems ldtk_items(Loader *loader, const cJSON *json, const char *key) {
    DocumentItems items = {0};
    loader->failed = loader->failed || !document_items(loader->document, json, key, &items, loader->error);
    return items;
}

// A tile of another size than its cell sits at the layer's pivot, and a flip mirrors it about the cell.
static int layer_tile_shift(const Layer *layer, double pivot, bool flipped) {
    return (int)floor((layer->grid_size - layer->tileset->tile_size) * (flipped ? 1 - pivot : pivot));
}

static void ldtk_tiles(Loader *loader, const cJSON *json, DocumentItems items, const LayerDefinition *definition,
                       Layer *layer) {
    const Tileset *tileset = ldtk_uid(loader, json, "__tilesetDefUid", loader->tilesets);
    layer->tileset = tileset;
    if (!tileset && items.count > 0 && ldtk_member(json, "__tilesetDefUid"))
        LDTK_FAIL(loader, "\"__tilesetDefUid\" names no tileset");
    if (!tileset || !items.tiles)
        return;
    Point shifts[4];
    for (int flip = 0; flip < COUNT_OF(shifts); flip++) {
        shifts[flip].x = layer->offset.x + layer_tile_shift(layer, definition->tile_pivot_x, flip & TILE_FLIP_X);
        shifts[flip].y = layer->offset.y + layer_tile_shift(layer, definition->tile_pivot_y, flip & TILE_FLIP_Y);
    }
    for (Tile *tile = items.tiles; tile < items.tiles + items.count; tile++) {
        tile->x += shifts[tile->flip].x;
        tile->y += shifts[tile->flip].y;
    }
    layer->tiles = items.tiles;
    layer->tile_count = items.count;
    ldtk_use_tileset(loader, tileset, layer);
}

static void ldtk_cells(Loader *loader, DocumentItems items, const LayerDefinition *definition, Layer *layer) {
    long long expected = (long long)layer->columns * layer->rows;
    if (items.count != expected || !items.cells) {
        LDTK_FAIL(loader, "\"intGridCsv\" has %d cells, but a grid of %d x %d needs %.0f", items.count, layer->columns,
                  layer->rows, (double)expected);
        return;
    }
    uint16_t *cells = ARENA_NEW(loader->memory, uint16_t, items.count);
    const GridValue *values = definition->values;
    for (int i = 0, index = 0, undefined = definition->value_count - 1; i < items.count; i++) {
        if (values[index].value != items.cells[i])
            for (index = 0; index < undefined && values[index].value != items.cells[i];)
                index++;
        cells[i] = (uint16_t)index;
    }
    layer->cells = cells;
    layer->values = values;
}

static void ldtk_layer_contents(Loader *loader, const cJSON *json, const LayerDefinition *definition, Layer *layer) {
    const char *type = ldtk_text(loader, json, "__type");
    DocumentItems cells = ldtk_items(loader, json, "intGridCsv");
    DocumentItems automatic = ldtk_items(loader, json, "autoLayerTiles");
    DocumentItems placed = ldtk_items(loader, json, "gridTiles");
    if (strcmp(type, "IntGrid") == 0)
        ldtk_cells(loader, cells, definition, layer);
    if (strcmp(type, "IntGrid") == 0 || strcmp(type, "AutoLayer") == 0)
        ldtk_tiles(loader, json, automatic, definition, layer);
    else if (strcmp(type, "Tiles") == 0)
        ldtk_tiles(loader, json, placed, definition, layer);
    else if (strcmp(type, "Entities") != 0)
        LDTK_FAIL(loader, "\"__type\" is \"%.40s\", which is none of LDtk's layer types", type);
}

static void ldtk_layer_entities(Loader *loader, const cJSON *json, Level *level, Layer *layer) {
    const cJSON *list = ldtk_objects(loader, json, "entityInstances"), *item;
    layer->entities = level->entities + level->entity_count;
    cJSON_ArrayForEach(item, list) {
        if (loader->failed)
            return;
        LevelEntity *entity = (LevelEntity *)&level->entities[level->entity_count++];
        entity->level = level;
        layer->entity_count++;
        ldtk_entity(loader, item, layer, entity);
    }
}

static int ldtk_offset(Loader *loader, const cJSON *json, const char *key) {
    return ldtk_int_or(loader, json, key, -WORLD_MAX_OFFSET, WORLD_MAX_OFFSET, 0);
}

static void ldtk_layer(Loader *loader, const cJSON *json, Level *level, Layer *layer) {
    layer->name = ldtk_name(loader, json, "__identifier");
    layer->visible = ldtk_bool_or(loader, json, "visible", true);
    layer->opacity = (float)ldtk_number_or(loader, json, "__opacity", 0, 1, 1);
    layer->grid_size = ldtk_int(loader, json, "__gridSize", 1, WORLD_MAX_SIDE);
    layer->columns = ldtk_int(loader, json, "__cWid", 1, WORLD_MAX_OFFSET / layer->grid_size);
    layer->rows = ldtk_int(loader, json, "__cHei", 1, WORLD_MAX_OFFSET / layer->grid_size);
    layer->offset.x = ldtk_offset(loader, json, "__pxTotalOffsetX");
    layer->offset.y = ldtk_offset(loader, json, "__pxTotalOffsetY");
    layer->parallax_area.x = level->bounds.w - ldtk_offset(loader, json, "pxOffsetX");
    layer->parallax_area.y = level->bounds.h - ldtk_offset(loader, json, "pxOffsetY");
    const LayerDefinition *definition = ldtk_uid(loader, json, "layerDefUid", loader->layer_definitions);
    if (definition) {
        layer->parallax_x = definition->parallax_x;
        layer->parallax_y = definition->parallax_y;
        layer->parallax_scaling = definition->parallax_scaling;
        ldtk_layer_contents(loader, json, definition, layer);
        ldtk_layer_entities(loader, json, level, layer);
    } else {
        LDTK_FAIL(loader, "\"layerDefUid\" names no layer definition");
    }
    ldtk_blame(loader, "layer", layer->name);
}

void ldtk_layers(Loader *loader, const cJSON *json, Level *level) {
    const cJSON *list = ldtk_objects(loader, json, "layerInstances"), *item;
    int count = cJSON_GetArraySize(list), entity_count = 0;
    cJSON_ArrayForEach(item, list) entity_count += cJSON_GetArraySize(ldtk_member(item, "entityInstances"));
    if (!list)
        LDTK_FAIL(loader, "it has neither \"layerInstances\" nor a level file");
    if (count > WORLD_MAX_LAYERS)
        LDTK_FAIL(loader, "it has %d layers, past the limit of %d", count, WORLD_MAX_LAYERS);
    if (entity_count > WORLD_MAX_ENTITIES)
        LDTK_FAIL(loader, "it has %d entities, past the limit of %d", entity_count, WORLD_MAX_ENTITIES);
    if (loader->failed)
        return;
    Layer *layers = ARENA_NEW(loader->memory, Layer, count);
    level->layers = layers;
    level->layer_count = count;
    level->entities = ARENA_NEW(loader->memory, LevelEntity, entity_count);
    // The file lists the top layer first.
    cJSON_ArrayForEach(item, list) {
        if (!loader->failed)
            ldtk_layer(loader, item, level, &layers[--count]);
    }
}
