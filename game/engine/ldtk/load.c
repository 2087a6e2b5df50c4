// The project, its worlds and their levels.
#include "engine/ldtk/loader.h"

#include "engine/core/text.h"

#include <string.h>

typedef enum LoadLayout { LAYOUT_FREE, LAYOUT_ROW, LAYOUT_COLUMN } LoadLayout;

static void ldtk_tilesets(Loader *loader, const cJSON *definitions) {
    const cJSON *list = ldtk_objects(loader, definitions, "tilesets"), *json;
    int count = cJSON_GetArraySize(list);
    Tileset *tileset = ARENA_NEW(loader->memory, Tileset, count);
    loader->world->tilesets = tileset;
    loader->world->tileset_count = count;
    loader->tilesets = table_create(&loader->scratch, count);
    cJSON_ArrayForEach(json, list) {
        if (loader->failed)
            return;
        tileset->name = ldtk_name(loader, json, "identifier");
        tileset->uid = ldtk_int(loader, json, "uid", INT32_MIN, INT32_MAX);
        tileset->tile_size = ldtk_int(loader, json, "tileGridSize", 1, WORLD_MAX_SIDE);
        tileset->image_path = ldtk_member(json, "embedAtlas") ? NULL : ldtk_path(loader, json, "relPath");
        ldtk_blame(loader, "tileset", tileset->name);
        table_add(loader->tilesets, (uint64_t)tileset->uid, tileset);
        tileset++;
    }
}

static const char *ldtk_tileset_note(Loader *loader) {
    const World *world = loader->world;
    char buffer[512];
    Text names = text_in(buffer, sizeof buffer);
    for (int i = 0; i < world->tileset_count; i++)
        if (!world->tilesets[i].image_path)
            text_add(&names, "%s %s",
                     names.length ? "," : "skipped the tilesets without an image file:", world->tilesets[i].name);
    return names.length ? arena_string(loader->memory, buffer) : NULL;
}

void ldtk_use_tileset(Loader *loader, const Tileset *tileset, const Layer *layer) {
    if (tileset->used || !layer->visible)
        return;
    char buffer[256];
    Text place = text_in(buffer, sizeof buffer);
    text_add(&place, "level %s: layer %s", loader->world->levels[loader->world->level_count - 1].name, layer->name);
    ((Tileset *)tileset)->used = true;
    ((Tileset *)tileset)->first_use = arena_string(loader->memory, buffer);
}

// The editor saves no placement for an image that it could not find, and shows none.
static LevelBackground ldtk_background(Loader *loader, const cJSON *level) {
    const char *image_path = ldtk_path(loader, level, "bgRelPath");
    const cJSON *placement = ldtk_object(loader, level, "__bgPos");
    if (!image_path || !placement)
        return (LevelBackground){0};
    double crop[4], corner[2], scale[2];
    ldtk_numbers(loader, placement, "cropRect", WORLD_MAX_SIDE, crop, 4);
    ldtk_numbers(loader, placement, "topLeftPx", WORLD_MAX_OFFSET, corner, 2);
    ldtk_numbers(loader, placement, "scale", WORLD_MAX_SIDE, scale, 2);
    if (crop[2] < 0 || crop[3] < 0 || scale[0] < 0 || scale[1] < 0)
        LDTK_FAIL(loader, "\"__bgPos\" gives the background image a negative size");
    return (LevelBackground){
        .image_path = image_path,
        .crop = {(float)crop[0], (float)crop[1], (float)crop[2], (float)crop[3]},
        .x = (float)corner[0],
        .y = (float)corner[1],
        .scale_x = (float)scale[0],
        .scale_y = (float)scale[1],
        .repeats = strcmp(ldtk_text_or(loader, level, "bgPos", ""), "Repeat") == 0,
    };
}

static void ldtk_level_contents(Loader *loader, const cJSON *json, Level *level) {
    level->bounds.w = ldtk_int(loader, json, "pxWid", 1, WORLD_MAX_SIDE);
    level->bounds.h = ldtk_int(loader, json, "pxHei", 1, WORLD_MAX_SIDE);
    level->bounds.x = ldtk_int_or(loader, json, "worldX", -WORLD_MAX_POSITION, WORLD_MAX_POSITION, 0);
    level->bounds.y = ldtk_int_or(loader, json, "worldY", -WORLD_MAX_POSITION, WORLD_MAX_POSITION, 0);
    level->depth = ldtk_int_or(loader, json, "worldDepth", INT32_MIN, INT32_MAX, 0);
    level->color = ldtk_color(loader, json, "__bgColor");
    level->background = ldtk_background(loader, json);
    level->fields = ldtk_fields(loader, json);
    ldtk_layers(loader, json, level);
}

static bool load_document(Loader *loader, Document *document, const char *path) {
    World *world = loader->world;
    loader->failed = !document_open(document, path, loader->memory, loader->error);
    loader->document = document;
    loader->json_size += document->size;
    if (loader->json_size > WORLD_MAX_JSON)
        LDTK_FAIL(loader, "%s: the project's files pass the limit of %d MB", path, WORLD_MAX_JSON >> 20);
    if (world->files)
        ((const char **)world->files)[world->file_count++] = path;
    return !loader->failed;
}

static void ldtk_level_file(Loader *loader, const char *path, Level *level) {
    const Document *project = loader->document;
    Document document;
    if (load_document(loader, &document, path)) {
        ldtk_level_contents(loader, document.root, level);
        if (loader->failed)
            error_within(loader->error, "%s", path);
    }
    document_close(&document);
    loader->document = project;
}

static void ldtk_level(Loader *loader, const cJSON *json, Level *level) {
    level->name = ldtk_name(loader, json, "identifier");
    level->iid = arena_string(loader->memory, ldtk_text_or(loader, json, "iid", ""));
    const char *file = ldtk_member(json, "layerInstances") ? NULL : ldtk_path(loader, json, "externalRelPath");
    if (file && !loader->failed)
        ldtk_level_file(loader, file, level);
    else
        ldtk_level_contents(loader, json, level);
    ldtk_blame(loader, "level", level->name);
}

static LoadLayout ldtk_layout(Loader *loader, const cJSON *world) {
    const char *name = ldtk_text_or(loader, world, "worldLayout", "Free");
    if (strcmp(name, "LinearHorizontal") == 0)
        return LAYOUT_ROW;
    if (strcmp(name, "LinearVertical") == 0)
        return LAYOUT_COLUMN;
    if (strcmp(name, "Free") != 0 && strcmp(name, "GridVania") != 0)
        LDTK_FAIL(loader, "\"worldLayout\" is \"%.40s\", which is none of LDtk's layouts", name);
    return LAYOUT_FREE;
}

// Linear layouts save no positions. Their levels are put edge to edge, so that each leads into the next.
static void ldtk_world(Loader *loader, const cJSON *json, int world_index) {
    World *world = loader->world;
    LoadLayout layout = ldtk_layout(loader, json);
    const cJSON *levels = ldtk_objects(loader, json, "levels"), *level_json;
    Point next = {0, 0};
    cJSON_ArrayForEach(level_json, levels) {
        if (loader->failed)
            return;
        Level *level = (Level *)&world->levels[world->level_count++];
        level->world_index = world_index;
        ldtk_level(loader, level_json, level);
        if (layout == LAYOUT_FREE)
            continue;
        level->bounds.x = next.x;
        level->bounds.y = next.y;
        next.x += layout == LAYOUT_ROW ? level->bounds.w : 0;
        next.y += layout == LAYOUT_COLUMN ? level->bounds.h : 0;
    }
}

static void ldtk_worlds(Loader *loader, const cJSON *project) {
    World *world = loader->world;
    const cJSON *worlds = ldtk_objects(loader, project, "worlds"), *json;
    int root_count = cJSON_GetArraySize(ldtk_objects(loader, project, "levels")), count = root_count;
    cJSON_ArrayForEach(json, worlds) count += cJSON_GetArraySize(ldtk_objects(loader, json, "levels"));
    if (count == 0)
        LDTK_FAIL(loader, "the project has no levels");
    loader->failed = loader->failed || !document_allows_levels(count, loader->error);
    if (loader->failed)
        return;
    world->levels = ARENA_NEW(loader->memory, Level, count);
    const char **files = ARENA_NEW(loader->memory, const char *, count + 1);
    files[world->file_count++] = world->path;
    world->files = files;
    int world_index = 0;
    if (root_count > 0)
        ldtk_world(loader, project, world_index++);
    cJSON_ArrayForEach(json, worlds) ldtk_world(loader, json, world_index++);
}

static void ldtk_project(Loader *loader, const cJSON *project) {
    const cJSON *definitions = ldtk_object(loader, project, "defs");
    if (!definitions && ldtk_member(project, "layerInstances"))
        LDTK_FAIL(loader, "this is one level's file: open the .ldtk project that it belongs to");
    if (!definitions)
        LDTK_FAIL(loader, "this is not an LDtk project: it has no \"defs\"");
    const char *version = ldtk_text_or(loader, project, "jsonVersion", "");
    if (strncmp(version, "0.", 2) == 0 && version[2] < '8')
        LDTK_FAIL(loader, "it was saved by LDtk %.20s, which is too old: save it again with a newer one", version);
    ldtk_tilesets(loader, definitions);
    ldtk_layer_definitions(loader, definitions);
    ldtk_entity_definitions(loader, definitions);
    ldtk_worlds(loader, project);
    if (loader->failed)
        error_within(loader->error, "%s", loader->world->path);
    else
        loader->world->note = ldtk_tileset_note(loader);
}

World *world_load(const char *path, Error *error) {
    Arena memory = {0};
    World *world = ARENA_NEW(&memory, World, 1);
    world->path = arena_string(&memory, path);
    world->memory = memory;
    Loader loader = {.world = world, .memory = &world->memory, .folder = path_folder(path), .error = error};
    Document project;
    if (load_document(&loader, &project, path))
        ldtk_project(&loader, project.root);
    document_close(&project);
    if (!loader.failed) {
        world_link(world, &loader.scratch);
        world_build_index(world);
        world_apply_conventions(world);
        world->play_hash = world_play_hash(world);
    }
    arena_release(&loader.scratch);
    if (!loader.failed)
        return world;
    world_free(world);
    return NULL;
}

void world_free(World *world) {
    if (!world)
        return;
    Arena memory = world->memory;
    arena_release(&memory);
}
