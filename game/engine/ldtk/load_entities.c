// Entities: their boxes, tags and editor tiles.
#include "engine/ldtk/loader.h"

#include <math.h>
#include <string.h>

enum { ENTITY_MAX_PIVOT = 1024 };

typedef struct EntityTags {
    const char *const *names;
    int count;
} EntityTags;

typedef struct EntityDefinition {
    EntityTags tags;
    const char *tile_mode;
    double tile_opacity, tile_borders[4];
} EntityDefinition;

static EntityTags ldtk_tags(Loader *loader, const cJSON *json, const char *key) {
    const cJSON *list = ldtk_list(loader, json, key), *item;
    const char **names = ARENA_NEW(loader->memory, const char *, cJSON_GetArraySize(list));
    int count = 0;
    cJSON_ArrayForEach(item, list) names[count++] = ldtk_name(loader, item, NULL);
    return (EntityTags){names, count};
}

void ldtk_entity_definitions(Loader *loader, const cJSON *definitions) {
    const cJSON *list = ldtk_objects(loader, definitions, "entities"), *json;
    loader->entity_definitions = table_create(&loader->scratch, cJSON_GetArraySize(list));
    cJSON_ArrayForEach(json, list) {
        if (loader->failed)
            return;
        EntityDefinition *definition = ARENA_NEW(&loader->scratch, EntityDefinition, 1);
        const char *name = ldtk_text(loader, json, "identifier");
        int uid = ldtk_int(loader, json, "uid", INT32_MIN, INT32_MAX);
        definition->tags = ldtk_tags(loader, json, "tags");
        definition->tile_mode = ldtk_text_or(loader, json, "tileRenderMode", "Stretch");
        definition->tile_opacity = ldtk_number_or(loader, json, "tileOpacity", 0, 1, 1);
        if (strcmp(definition->tile_mode, "NineSlice") == 0 &&
            cJSON_GetArraySize(ldtk_member(json, "nineSliceBorders")))
            ldtk_numbers(loader, json, "nineSliceBorders", WORLD_MAX_SIDE, definition->tile_borders, 4);
        ldtk_blame(loader, "entity", name);
        table_add(loader->entity_definitions, (uint64_t)uid, definition);
    }
}

TileRect ldtk_tile_rect(Loader *loader, const cJSON *json) {
    TileRect tile = {.tileset = ldtk_uid(loader, json, "tilesetUid", loader->tilesets)};
    if (!tile.tileset)
        return tile;
    double box[4];
    static const char *const keys[] = {"x", "y", "w", "h"};
    if (ldtk_member(json, "srcRect")) // before LDtk 1.0
        ldtk_numbers(loader, json, "srcRect", WORLD_MAX_OFFSET, box, 4);
    else
        for (int i = 0; i < 4; i++)
            box[i] = ldtk_int(loader, json, keys[i], -WORLD_MAX_OFFSET, WORLD_MAX_OFFSET);
    tile.source = (Rect){(int)box[0], (int)box[1], (int)box[2], (int)box[3]};
    return tile.source.w > 0 && tile.source.h > 0 ? tile : (TileRect){0};
}

// A box of the given size that shares a pivot with `outer`.
static Rect entity_box_at_pivot(Rect outer, const double pivot[2], double width, double height) {
    int w = int_max(1, (int)lround(width)), h = int_max(1, (int)lround(height));
    return (Rect){outer.x + (int)lround((outer.w - w) * pivot[0]), outer.y + (int)lround((outer.h - h) * pivot[1]), w,
                  h};
}

// Follows the editor's tile render modes.
static void entity_fit_tile(LevelEntity *entity, const double pivot[2], const EntityDefinition *definition) {
    const char *mode = definition->tile_mode;
    Rect box = entity->bounds, *source = &entity->tile.source;
    double scale_x = (double)box.w / source->w, scale_y = (double)box.h / source->h;
    entity->tile_bounds = box;
    entity->tile_repeats = strcmp(mode, "Repeat") == 0 || strcmp(mode, "NineSlice") == 0;
    for (int i = 0; i < COUNT_OF(entity->tile_borders); i++)
        entity->tile_borders[i] = int_max(0, (int)definition->tile_borders[i]);
    if (strcmp(mode, "FitInside") == 0) {
        double scale = fmin(scale_x, scale_y);
        entity->tile_bounds = entity_box_at_pivot(box, pivot, source->w * scale, source->h * scale);
    } else if (strcmp(mode, "Cover") == 0 || strcmp(mode, "Crop") == 0) {
        double scale = fmax(scale_x, scale_y);
        *source = entity_box_at_pivot(*source, pivot, box.w / scale, box.h / scale);
    } else if (strcmp(mode, "FullSizeCropped") == 0) {
        *source = entity_box_at_pivot(*source, pivot, int_min(source->w, box.w), int_min(source->h, box.h));
        entity->tile_bounds = entity_box_at_pivot(box, pivot, source->w, source->h);
    } else if (strcmp(mode, "FullSizeUncropped") == 0) {
        entity->tile_bounds = entity_box_at_pivot(box, pivot, source->w, source->h);
    }
}

void ldtk_entity(Loader *loader, const cJSON *json, const Layer *layer, LevelEntity *entity) {
    entity->type = ldtk_name(loader, json, "__identifier");
    entity->iid = arena_string(loader->memory, ldtk_text_or(loader, json, "iid", ""));
    double at[2], pivot[2];
    ldtk_numbers(loader, json, "px", WORLD_MAX_OFFSET, at, 2);
    ldtk_numbers(loader, json, "__pivot", ENTITY_MAX_PIVOT, pivot, 2);
    double x = at[0] + layer->offset.x, y = at[1] + layer->offset.y;
    int width = ldtk_int(loader, json, "width", 1, WORLD_MAX_SIDE);
    int height = ldtk_int(loader, json, "height", 1, WORLD_MAX_SIDE);
    entity->pivot = (Point){(int)lround(x), (int)lround(y)};
    entity->bounds = (Rect){(int)lround(x - pivot[0] * width), (int)lround(y - pivot[1] * height), width, height};

    static const EntityDefinition plain = {.tile_mode = "Stretch", .tile_opacity = 1};
    const EntityDefinition *definition = ldtk_uid(loader, json, "defUid", loader->entity_definitions);
    definition = definition ? definition : &plain;
    // Before LDtk 1.0 only the definition has the tags.
    EntityTags tags = ldtk_member(json, "__tags") ? ldtk_tags(loader, json, "__tags") : definition->tags;
    entity->tags = tags.names;
    entity->tag_count = tags.count;

    entity->tile = ldtk_tile_rect(loader, ldtk_object(loader, json, "__tile"));
    if (entity->tile.tileset) {
        entity_fit_tile(entity, pivot, definition);
        entity->tile_alpha = layer->visible ? (uint8_t)lround(255 * definition->tile_opacity * layer->opacity) : 0;
        ldtk_use_tileset(loader, entity->tile.tileset, layer);
    }
    entity->fields = ldtk_fields(loader, json);
    ldtk_blame(loader, "entity", entity->type);
}
