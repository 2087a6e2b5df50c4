// Every file that the renderer has been asked for, loaded or not. An Asset never moves: a reload swaps its contents.
#ifndef ENGINE_GFX_ASSETS_H
#define ENGINE_GFX_ASSETS_H

#include "engine/core/file.h"
#include "engine/core/json.h"
#include "engine/gfx/image.h"

typedef enum AssetKind { ASSET_SHADER, ASSET_IMAGE, ASSET_FONT, ASSET_SHEET, ASSET_BACKDROP } AssetKind;

// All zero until the file has loaded.
typedef struct AssetContents {
    Image image;      // of an image or a font
    const void *data; // what the kind's reader returned
    Arena memory;
} AssetContents;

typedef struct Asset {
    struct Asset *older, *next_in_bucket;
    const char *path; // as it was asked for
    AssetKind kind;
    AssetContents contents;
} Asset;

enum { ASSET_BUCKETS = 256 };

typedef struct Assets {
    Asset *newest, *buckets[ASSET_BUCKETS];
    struct AssetProblem *problems; // not told yet, the oldest first
    Arena memory;
} Assets;

// Finds an asset, or else loads it, and keeps a failure for gfx_take_problem.
const AssetContents *asset_get(Gfx *gfx, const char *path, AssetKind kind);
// Finds an asset, or else lists it as empty.
Asset *asset_add(Gfx *gfx, const char *path, AssetKind kind);
// On failure the contents stay as they were.
bool asset_load(Gfx *gfx, Asset *asset, Error *error);
bool assets_take_problem(Assets *assets, Error *error);
void assets_release(Assets *assets);

// What the reader of a JSON asset works with.
typedef struct AssetReader {
    Gfx *gfx;
    Path folder;
    Arena *memory;
    Error *error;
} AssetReader;

// The reader of each kind. It returns NULL on failure.
const void *font_read(const Bitmap *bitmap, Arena *memory, Error *error);
const void *sheet_read(AssetReader *reader, const cJSON *root);
const void *backdrop_read(AssetReader *reader, const cJSON *root);

// These check and read one key of an object. All but the image may be missing, which leaves the value as it is.
bool asset_read_image(AssetReader *reader, const cJSON *object, const Image **image);
bool asset_read_flag(AssetReader *reader, const cJSON *object, const char *key, bool *flag);
bool asset_read_numbers(AssetReader *reader, const cJSON *object, const char *key, double *numbers, int count);
// A list of `count` numbers of at most a million. One number needs no list.
bool asset_numbers(const cJSON *value, double *numbers, int count);

#endif
