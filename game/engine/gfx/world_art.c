#include "engine/gfx/level_draw.h"
#include "engine/gfx/renderer.h"

static bool world_art_load_image(Gfx *gfx, const char *path, const Image **image, Error *error) {
    Path absolute = path_absolute(path);
    Asset *asset = asset_add(gfx, absolute.text, ASSET_IMAGE);
    *image = &asset->contents.image;
    return (*image)->width > 0 || asset_load(gfx, asset, error);
}

static bool world_art_load_tilesets(Gfx *gfx, WorldArt *art, Error *error) {
    art->tilesets = ARENA_NEW(&art->memory, const Image *, art->world->tileset_count);
    for (int i = 0; i < art->world->tileset_count; i++) {
        const Tileset *tileset = &art->world->tilesets[i];
        if (tileset->used && tileset->image_path &&
            !world_art_load_image(gfx, tileset->image_path, &art->tilesets[i], error))
            return error_within(error, "%s: tileset %s", tileset->first_use, tileset->name);
    }
    return true;
}

static bool world_art_load_levels(Gfx *gfx, WorldArt *art, Error *error) {
    art->levels = ARENA_NEW(&art->memory, LevelArt, art->world->level_count);
    for (int i = 0; i < art->world->level_count; i++) {
        const Level *level = &art->world->levels[i];
        const char *background = level->background.image_path;
        if (background && !world_art_load_image(gfx, background, &art->levels[i].background, error))
            return error_within(error, "level %s: background image", level->name);
        art->levels[i].layers = ARENA_NEW(&art->memory, TileIndex, level->layer_count);
        for (int k = 0; k < level->layer_count; k++) {
            const Layer *layer = &level->layers[k];
            if (layer->visible && layer->tile_count > 0 && world_art_tileset(art, layer->tileset))
                art->levels[i].layers[k] = tile_index_build(layer, &art->memory);
        }
    }
    return true;
}

bool gfx_use_world(Gfx *gfx, const World *world, Error *error) {
    WorldArt fresh = {.world = world};
    bool loaded = world_art_load_tilesets(gfx, &fresh, error) && world_art_load_levels(gfx, &fresh, error);
    arena_release(loaded ? &gfx->art.memory : &fresh.memory);
    if (loaded)
        gfx->art = fresh;
    return loaded || error_within(error, "%s", world->path);
}
