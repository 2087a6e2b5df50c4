#include "engine/core/hash.h"
#include "engine/gfx/renderer.h"

#include <math.h>
#include <string.h>

enum { ASSET_MAX_JSON = 1 << 20 };

typedef struct AssetProblem {
    struct AssetProblem *next;
    const char *text;
} AssetProblem;

static void asset_release_contents(AssetContents *contents) {
    image_release(&contents->image);
    arena_release(&contents->memory);
}

static bool asset_load_picture(AssetContents *contents, AssetKind kind, const char *path, Error *error) {
    Bitmap bitmap;
    if (!bitmap_load(&bitmap, path, error))
        return false;
    if (kind == ASSET_FONT)
        contents->data = font_read(&bitmap, &contents->memory, error);
    contents->image = image_create(&bitmap, &contents->memory);
    bitmap_free(&bitmap);
    return kind != ASSET_FONT || contents->data || error_within(error, "%s", path);
}

static bool asset_load_json(Gfx *gfx, AssetContents *contents, AssetKind kind, const char *path, Error *error) {
    const cJSON *root = json_load(path, ASSET_MAX_JSON, &contents->memory, error);
    if (!root)
        return false;
    AssetReader reader = {gfx, path_folder(path), &contents->memory, error};
    contents->data = kind == ASSET_SHEET ? sheet_read(&reader, root) : backdrop_read(&reader, root);
    return contents->data || error_within(error, "%s", path);
}

// Links are resolved anew each time, since they may have changed or come to exist.
static Path asset_file(const Gfx *gfx, const Asset *asset) {
    Path path = path_join(gfx->data_folder.text, asset->path);
    return path_absolute(path.text);
}

bool asset_load(Gfx *gfx, Asset *asset, Error *error) {
    if (asset->kind == ASSET_SHADER)
        return shaders_load(&gfx->device.shaders, gfx->data_folder.text, error);
    Path path = asset_file(gfx, asset);
    AssetContents fresh = {0};
    bool loaded = asset->kind == ASSET_IMAGE || asset->kind == ASSET_FONT
                      ? asset_load_picture(&fresh, asset->kind, path.text, error)
                      : asset_load_json(gfx, &fresh, asset->kind, path.text, error);
    asset_release_contents(loaded ? &asset->contents : &fresh);
    if (loaded)
        asset->contents = fresh;
    return loaded;
}

Asset *asset_add(Gfx *gfx, const char *path, AssetKind kind) {
    Assets *assets = &gfx->assets;
    Asset **bucket = &assets->buckets[hash_text(kind, path) % ASSET_BUCKETS];
    for (Asset *asset = *bucket; asset; asset = asset->next_in_bucket)
        if (asset->kind == kind && strcmp(asset->path, path) == 0)
            return asset;
    Asset *asset = ARENA_NEW(&assets->memory, Asset, 1);
    *asset = (Asset){.older = assets->newest, .next_in_bucket = *bucket, .kind = kind};
    asset->path = arena_string(&assets->memory, path);
    return assets->newest = *bucket = asset;
}

static void assets_add_problem(Assets *assets, const Error *error) {
    AssetProblem **end = &assets->problems;
    while (*end)
        end = &(*end)->next;
    *end = ARENA_NEW(&assets->memory, AssetProblem, 1);
    (*end)->text = arena_string(&assets->memory, error->text);
}

const AssetContents *asset_get(Gfx *gfx, const char *path, AssetKind kind) {
    const Asset *newest = gfx->assets.newest;
    Asset *asset = asset_add(gfx, path, kind);
    Error error;
    if (gfx->assets.newest != newest && !asset_load(gfx, asset, &error))
        assets_add_problem(&gfx->assets, &error);
    return &asset->contents;
}

bool assets_take_problem(Assets *assets, Error *error) {
    if (!assets->problems)
        return false;
    error_set(error, "%s", assets->problems->text);
    assets->problems = assets->problems->next;
    return true;
}

void assets_release(Assets *assets) {
    for (Asset *asset = assets->newest; asset; asset = asset->older)
        asset_release_contents(&asset->contents);
    arena_release(&assets->memory);
}

const Image *gfx_image(Gfx *gfx, const char *path) {
    return &asset_get(gfx, path, ASSET_IMAGE)->image;
}

static Asset *asset_next_at(const Gfx *gfx, Asset *asset, const char *path) {
    Path wanted = path_absolute(path);
    for (; asset; asset = asset->older) {
        Path file = asset_file(gfx, asset);
        if (strcmp(file.text, wanted.text) == 0)
            break;
    }
    return asset;
}

GfxFileKind gfx_file_kind(const Gfx *gfx, const char *absolute_path) {
    const Asset *asset = asset_next_at(gfx, gfx->assets.newest, absolute_path);
    return !asset ? GFX_FILE_UNUSED : asset->kind == ASSET_SHADER ? GFX_FILE_SHADER : GFX_FILE_ASSET;
}

bool gfx_reload(Gfx *gfx, const char *absolute_path, Error *error) {
    for (Asset *asset = gfx->assets.newest; (asset = asset_next_at(gfx, asset, absolute_path)); asset = asset->older)
        if (!asset_load(gfx, asset, error))
            return false;
    return true;
}

bool asset_read_image(AssetReader *reader, const cJSON *object, const Image **image) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(object, "image"));
    if (!name)
        return error_set(reader->error, "\"image\" must be the name of a file");
    Path path = path_join(reader->folder.text, name);
    *image = gfx_image(reader->gfx, path.text);
    return true;
}

bool asset_read_flag(AssetReader *reader, const cJSON *object, const char *key, bool *flag) {
    const cJSON *value = cJSON_GetObjectItem(object, key);
    if (value)
        *flag = cJSON_IsTrue(value);
    return !value || cJSON_IsBool(value) || error_set(reader->error, "\"%s\" must be true or false", key);
}

bool asset_numbers(const cJSON *value, double *numbers, int count) {
    bool is_list = cJSON_IsArray(value);
    if (count != (is_list ? cJSON_GetArraySize(value) : 1))
        return false;
    const cJSON *item = is_list ? value->child : value;
    for (int i = 0; i < count; i++, item = item->next) {
        if (!cJSON_IsNumber(item) || fabs(item->valuedouble) > 1e6)
            return false;
        numbers[i] = item->valuedouble;
    }
    return true;
}

bool asset_read_numbers(AssetReader *reader, const cJSON *object, const char *key, double *numbers, int count) {
    const cJSON *value = cJSON_GetObjectItem(object, key);
    if (!value || asset_numbers(value, numbers, count))
        return true;
    return count == 1 ? error_set(reader->error, "\"%s\" must be a number, at most a million", key)
                      : error_set(reader->error, "\"%s\" must be a list of %d numbers, at most a million", key, count);
}
