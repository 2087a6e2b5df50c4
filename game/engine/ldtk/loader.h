// What the files that load a World share. The rest of the game needs only world.h.
//
// The readers check type and range. The first failure sticks, and readers go on returning harmless values, so callers
// read straight through and test `failed` only to leave a loop or to say where they were.
#ifndef ENGINE_LDTK_LOADER_H
#define ENGINE_LDTK_LOADER_H

#include "engine/core/file.h"
#include "engine/ldtk/document.h"
#include "engine/ldtk/table.h"

typedef struct Loader {
    World *world;
    Arena *memory; // the world's
    Arena scratch;
    Path folder; // the project's, which every path in it starts from
    size_t json_size;
    Table tilesets, layer_definitions, entity_definitions; // by uid
    const Document *document;                              // the one that holds the level being read
    Error *error;
    bool failed;
} Loader;

// reader.c. A NULL key reads `object` itself. The `_or` forms return `fallback` for what is missing or null.
#define LDTK_FAIL(loader, ...) \
    ((void)((loader)->failed || ((loader)->failed = !error_set((loader)->error, __VA_ARGS__))))
// Names the place of a failure, if there is one.
void ldtk_blame(Loader *loader, const char *kind, const char *name);
// NULL when it is missing or null.
const cJSON *ldtk_member(const cJSON *object, const char *key);
const cJSON *ldtk_object(Loader *loader, const cJSON *object, const char *key);
const cJSON *ldtk_list(Loader *loader, const cJSON *object, const char *key);
const cJSON *ldtk_objects(Loader *loader, const cJSON *object, const char *key);
double ldtk_number(Loader *loader, const cJSON *object, const char *key, double low, double high);
double ldtk_number_or(Loader *loader, const cJSON *object, const char *key, double low, double high, double fallback);
void ldtk_numbers(Loader *loader, const cJSON *object, const char *key, double limit, double *numbers, int count);
int ldtk_int(Loader *loader, const cJSON *object, const char *key, int low, int high);
int ldtk_int_or(Loader *loader, const cJSON *object, const char *key, int low, int high, int fallback);
bool ldtk_bool_or(Loader *loader, const cJSON *object, const char *key, bool fallback);
uint32_t ldtk_color(Loader *loader, const cJSON *object, const char *key);
// These two point into the document.
const char *ldtk_text(Loader *loader, const cJSON *object, const char *key);
const char *ldtk_text_or(Loader *loader, const cJSON *object, const char *key, const char *fallback);
// These two are copied into the world. A path is ready to open, or NULL.
const char *ldtk_name(Loader *loader, const cJSON *object, const char *key);
const char *ldtk_path(Loader *loader, const cJSON *object, const char *key);
// The definition that a uid names, or NULL.
const void *ldtk_uid(Loader *loader, const cJSON *object, const char *key, Table definitions);

// Each ldtk_*_definitions takes the project's "defs".
void ldtk_layer_definitions(Loader *loader, const cJSON *definitions);
void ldtk_entity_definitions(Loader *loader, const cJSON *definitions);
void ldtk_layers(Loader *loader, const cJSON *json, Level *level);
// Records that a layer draws from a tileset.
void ldtk_use_tileset(Loader *loader, const Tileset *tileset, const Layer *layer);
void ldtk_entity(Loader *loader, const cJSON *json, const Layer *layer, LevelEntity *entity);
Fields ldtk_fields(Loader *loader, const cJSON *owner);
TileRect ldtk_tile_rect(Loader *loader, const cJSON *json);

// What is done once every level has been read.
void world_link(World *world, Arena *scratch);
void world_build_index(World *world);
void world_apply_conventions(World *world);
uint64_t world_play_hash(const World *world);

CellKind cell_kind_named(const char *name);

#endif
