// Follows docs/ase-file-specs.md in Aseprite's repository.
#include "engine/gfx/aseprite.h"

#include "engine/core/arena.h"
#include "engine/core/geometry.h"

#include <stb/stb_image.h>
#include <stdlib.h>

enum { ASE_FILE_MAGIC = 0xa5e0, ASE_FRAME_MAGIC = 0xf1fa, ASE_HEADER_SIZE = 128 };
enum { ASE_OLD_PALETTE = 0x0004, ASE_LAYER = 0x2004, ASE_CEL = 0x2005, ASE_PALETTE = 0x2019, ASE_TILESET = 0x2023 };
enum { ASE_LAYER_OPACITY_VALID = 1, ASE_GROUP_OPACITY_VALID = 2 };
enum { ASE_VISIBLE = 1, ASE_BACKGROUND = 8, ASE_REFERENCE = 64 };
enum { ASE_GROUP_LAYER = 1, ASE_TILEMAP_LAYER = 2 };
enum { ASE_RAW_CEL = 0, ASE_LINKED_CEL = 1, ASE_TILEMAP_CEL = 3 };
enum { ASE_TILES_INSIDE = 2, ASE_MAX_LAYERS = 1024, ASE_BEST_ZLIB_RATIO = 1032 };

// Reading past the end gives zeros and sets `cut`.
typedef struct AseBytes {
    const uint8_t *at;
    size_t left;
    bool cut;
} AseBytes;

typedef struct AseTileset {
    uint32_t count;
    int width, height;
    const uint8_t *pixels;
} AseTileset;

// With the layer's cel in the first frame.
typedef struct AseLayer {
    int index, z_index, opacity;
    bool background, is_tilemap;
    uint32_t tileset;
    AseBytes cel;
} AseLayer;

typedef struct AseFile {
    Bitmap canvas;
    uint32_t flags;
    int pixel_size, transparent_index;
    uint8_t palette[256][4];
    bool has_new_palette;
    AseLayer layers[ASE_MAX_LAYERS];
    int layer_count;
    int group_opacity[ASE_MAX_LAYERS + 1]; // what a layer at each level of nesting inherits
    AseTileset tilesets[ASE_MAX_LAYERS];
    Arena *memory;
} AseFile;

typedef struct AseCel {
    int width, height; // in tiles for a tilemap
    const uint8_t *data;
    const AseTileset *tileset; // NULL for an image
    uint32_t id_mask, flip_x, flip_y, flip_diagonal;
} AseCel;

static AseBytes ase_take(AseBytes *bytes, size_t size) {
    bytes->cut |= size > bytes->left;
    AseBytes part = {bytes->at, size > bytes->left ? bytes->left : size, bytes->cut};
    bytes->at += part.left;
    bytes->left -= part.left;
    return part;
}

static uint32_t ase_number(AseBytes *bytes, size_t size) {
    AseBytes part = ase_take(bytes, size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.left; i++)
        number |= (uint32_t)part.at[i] << 8 * i;
    return number;
}

static int ase_word(AseBytes *bytes) {
    return (int)ase_number(bytes, 2);
}

static void ase_skip_string(AseBytes *bytes) {
    ase_take(bytes, ase_number(bytes, 2));
}

// Takes the rest of `bytes`. Returns NULL unless they hold exactly `width` x `height` items.
static const uint8_t *ase_inflate(AseBytes *bytes, uint64_t width, uint64_t height, int item_size, Arena *memory) {
    uint64_t size = width * height * (uint64_t)item_size;
    if (width * height > BITMAP_MAX_PIXELS || size / ASE_BEST_ZLIB_RATIO > bytes->left)
        return NULL;
    char *data = arena_alloc(memory, (size_t)size);
    int inflated = stbi_zlib_decode_buffer(data, (int)size, (const char *)bytes->at, (int)bytes->left);
    return inflated == (int)size ? (const uint8_t *)data : NULL;
}

static void ase_read_old_palette(AseFile *file, AseBytes *chunk) {
    uint32_t index = 0;
    for (int packets = ase_word(chunk); packets > 0 && !chunk->cut; packets--) {
        index += ase_number(chunk, 1);
        for (uint32_t count = (ase_number(chunk, 1) + 255) % 256 + 1; count > 0; count--, index++)
            for (int channel = 0; channel < 4; channel++)
                file->palette[index % 256][channel] = channel < 3 ? (uint8_t)ase_number(chunk, 1) : 255;
    }
}

static void ase_read_palette(AseFile *file, AseBytes *chunk) {
    ase_take(chunk, 4);
    uint32_t first = ase_number(chunk, 4), last = ase_number(chunk, 4);
    ase_take(chunk, 8);
    for (uint32_t index = first; index <= last && index < 256; index++) {
        bool named = ase_word(chunk) & 1;
        for (int channel = 0; channel < 4; channel++)
            file->palette[index][channel] = (uint8_t)ase_number(chunk, 1);
        if (named)
            ase_skip_string(chunk);
    }
    file->has_new_palette = true;
}

static void ase_read_layer(AseFile *file, AseBytes *chunk) {
    int flags = ase_word(chunk), type = ase_word(chunk), level = ase_word(chunk) % ASE_MAX_LAYERS;
    ase_take(chunk, 6);
    int opacity = (int)ase_number(chunk, 1);
    ase_take(chunk, 3);
    ase_skip_string(chunk);
    if (!(file->flags & (type == ASE_GROUP_LAYER ? ASE_GROUP_OPACITY_VALID : ASE_LAYER_OPACITY_VALID)))
        opacity = 255;
    bool shown = (flags & ASE_VISIBLE) && !(flags & ASE_REFERENCE);
    AseLayer *layer = &file->layers[file->layer_count];
    layer->index = file->layer_count++;
    layer->opacity = shown ? (opacity * file->group_opacity[level] + 127) / 255 : 0;
    layer->background = flags & ASE_BACKGROUND;
    layer->is_tilemap = type == ASE_TILEMAP_LAYER;
    layer->tileset = layer->is_tilemap ? ase_number(chunk, 4) : 0;
    file->group_opacity[level + 1] = type == ASE_GROUP_LAYER ? layer->opacity : file->group_opacity[level];
}

static void ase_read_cel(AseFile *file, AseBytes *chunk) {
    AseLayer *layer = &file->layers[ase_word(chunk) % ASE_MAX_LAYERS];
    layer->cel = *chunk;
    ase_take(chunk, 7);
    layer->z_index = (int16_t)ase_word(chunk);
}

static void ase_read_tileset(AseFile *file, AseBytes *chunk) {
    AseTileset *tileset = &file->tilesets[ase_number(chunk, 4) % ASE_MAX_LAYERS];
    uint32_t flags = ase_number(chunk, 4);
    tileset->count = ase_number(chunk, 4);
    tileset->width = ase_word(chunk);
    tileset->height = ase_word(chunk);
    ase_take(chunk, 16);
    ase_skip_string(chunk);
    ase_take(chunk, flags & 1 ? 12 : 4); // a link to another file, then the size of the data
    uint64_t area = (uint64_t)tileset->width * (uint64_t)tileset->height;
    bool inside = (flags & ASE_TILES_INSIDE) && area > 0;
    tileset->pixels = inside ? ase_inflate(chunk, area, tileset->count, file->pixel_size, file->memory) : NULL;
}

static bool ase_read_first_frame(AseFile *file, AseBytes *bytes, Error *error) {
    AseBytes frame = ase_take(bytes, ase_number(bytes, 4) - 4);
    bool whole = ase_word(&frame) == ASE_FRAME_MAGIC;
    ase_take(&frame, 10);
    while (whole && frame.left > 0) {
        AseBytes chunk = ase_take(&frame, ase_number(&frame, 4) - 4);
        int type = ase_word(&chunk);
        if (type == ASE_LAYER && file->layer_count == ASE_MAX_LAYERS)
            return error_set(error, "the Aseprite file passes the limit of %d layers", ASE_MAX_LAYERS);
        if (type == ASE_LAYER)
            ase_read_layer(file, &chunk);
        else if (type == ASE_CEL)
            ase_read_cel(file, &chunk);
        else if (type == ASE_TILESET)
            ase_read_tileset(file, &chunk);
        else if (type == ASE_PALETTE)
            ase_read_palette(file, &chunk);
        else if (type == ASE_OLD_PALETTE && !file->has_new_palette)
            ase_read_old_palette(file, &chunk);
        whole = !chunk.cut;
    }
    return (whole && !frame.cut) || error_set(error, "the Aseprite file is damaged or cut short");
}

// `data` is NULL for a cel that is damaged.
static AseCel ase_unpack_cel(const AseFile *file, const AseLayer *layer, AseBytes *bytes, Arena *memory) {
    int type = ase_word(bytes);
    ase_take(bytes, 7);
    AseCel cel = {.width = ase_word(bytes)};
    cel.height = ase_word(bytes);
    if (type == ASE_TILEMAP_CEL) {
        cel.tileset = &file->tilesets[layer->tileset % ASE_MAX_LAYERS];
        bool known = ase_word(bytes) == 32 && layer->is_tilemap && cel.tileset->pixels;
        cel.id_mask = ase_number(bytes, 4);
        cel.flip_x = ase_number(bytes, 4);
        cel.flip_y = ase_number(bytes, 4);
        cel.flip_diagonal = ase_number(bytes, 4);
        ase_take(bytes, 10);
        cel.data = known ? ase_inflate(bytes, cel.width, cel.height, 4, memory) : NULL;
    } else if (type == ASE_RAW_CEL) {
        cel.data = (uint64_t)cel.width * cel.height * file->pixel_size <= bytes->left ? bytes->at : NULL;
    } else if (type != ASE_LINKED_CEL) { // the first frame has no earlier one to link to
        cel.data = ase_inflate(bytes, cel.width, cel.height, file->pixel_size, memory);
    }
    return cel;
}

// NULL where the cel has nothing.
static const uint8_t *ase_cel_pixel(const AseCel *cel, int x, int y, int pixel_size) {
    const AseTileset *set = cel->tileset;
    if (!set)
        return cel->data + ((size_t)y * cel->width + x) * pixel_size;
    AseBytes entry = {cel->data + ((size_t)(y / set->height) * cel->width + x / set->width) * 4, 4, false};
    uint32_t tile = ase_number(&entry, 4), id = tile & cel->id_mask;
    Point at = {x % set->width, y % set->height};
    at.x = tile & cel->flip_x ? set->width - 1 - at.x : at.x;
    at.y = tile & cel->flip_y ? set->height - 1 - at.y : at.y;
    at = tile & cel->flip_diagonal ? (Point){at.y, at.x} : at;
    if (id >= set->count || at.x >= set->width || at.y >= set->height)
        return NULL;
    return set->pixels + (((size_t)id * set->height + at.y) * set->width + at.x) * pixel_size;
}

static void ase_blend(const AseFile *file, const AseLayer *layer, const uint8_t *pixel, int opacity, uint8_t *target) {
    if (!pixel || (file->pixel_size == 1 && *pixel == file->transparent_index && !layer->background))
        return;
    uint8_t grey[4] = {pixel[0], pixel[0], pixel[0], pixel[file->pixel_size - 1]};
    const uint8_t *color = file->pixel_size == 4 ? pixel : file->pixel_size == 2 ? grey : file->palette[*pixel];
    int alpha = (color[3] * opacity + 127) / 255;
    if (alpha == 0)
        return;
    int total = alpha + (target[3] * (255 - alpha) + 127) / 255;
    for (int channel = 0; channel < 3; channel++)
        target[channel] = (uint8_t)(target[channel] + (color[channel] - target[channel]) * alpha / total);
    target[3] = (uint8_t)total;
}

static bool ase_draw_layer(const AseFile *file, const AseLayer *layer, Error *error) {
    if (!layer->cel.at || layer->opacity == 0)
        return true;
    AseBytes bytes = layer->cel;
    int left = (int16_t)ase_word(&bytes), top = (int16_t)ase_word(&bytes);
    int opacity = ((int)ase_number(&bytes, 1) * layer->opacity + 127) / 255;
    Arena scratch = {0};
    AseCel cel = ase_unpack_cel(file, layer, &bytes, &scratch);
    bool whole = cel.data && !bytes.cut;
    int64_t right = left + (int64_t)cel.width * (cel.tileset ? cel.tileset->width : 1);
    int64_t bottom = top + (int64_t)cel.height * (cel.tileset ? cel.tileset->height : 1);
    const Bitmap *canvas = &file->canvas;
    for (int y = int_max(top, 0); whole && y < bottom && y < canvas->height; y++)
        for (int x = int_max(left, 0); x < right && x < canvas->width; x++)
            ase_blend(file, layer, ase_cel_pixel(&cel, x - left, y - top, file->pixel_size), opacity,
                      canvas->pixels + (y * canvas->width + x) * 4);
    arena_release(&scratch);
    return whole || error_set(error, "the pixels of Aseprite layer %d are damaged or too many", layer->index + 1);
}

static int ase_compare_order(const void *a, const void *b) {
    const AseLayer *first = a, *second = b;
    int order = first->index + first->z_index - second->index - second->z_index;
    return order ? order : first->z_index - second->z_index;
}

static bool ase_flatten(AseFile *file, Error *error) {
    bool drawn = bitmap_create(&file->canvas, file->canvas.width, file->canvas.height, error);
    qsort(file->layers, (size_t)file->layer_count, sizeof *file->layers, ase_compare_order);
    for (int i = 0; drawn && i < file->layer_count; i++)
        drawn = ase_draw_layer(file, &file->layers[i], error);
    if (!drawn)
        bitmap_free(&file->canvas);
    return drawn;
}

static bool ase_read_header(AseFile *file, AseBytes *bytes, Error *error) {
    AseBytes header = ase_take(bytes, ASE_HEADER_SIZE);
    ase_take(&header, 8);
    file->canvas.width = ase_word(&header);
    file->canvas.height = ase_word(&header);
    int depth = ase_word(&header);
    file->pixel_size = depth / 8;
    file->flags = ase_number(&header, 4);
    ase_take(&header, 10);
    file->transparent_index = (int)ase_number(&header, 1);
    bool whole = !header.cut && (depth == 8 || depth == 16 || depth == 32);
    return whole || error_set(error, "the Aseprite header is damaged or cut short");
}

bool aseprite_recognize(const uint8_t *bytes, size_t size) {
    return size >= 6 && (bytes[4] | bytes[5] << 8) == ASE_FILE_MAGIC;
}

bool aseprite_decode(Bitmap *bitmap, const uint8_t *bytes, size_t size, Error *error) {
    Arena memory = {0};
    AseFile *file = ARENA_NEW(&memory, AseFile, 1);
    file->memory = &memory;
    file->group_opacity[0] = 255;
    AseBytes rest = {bytes, size, false};
    bool decoded =
        ase_read_header(file, &rest, error) && ase_read_first_frame(file, &rest, error) && ase_flatten(file, error);
    *bitmap = decoded ? file->canvas : (Bitmap){0};
    arena_release(&memory);
    return decoded;
}
