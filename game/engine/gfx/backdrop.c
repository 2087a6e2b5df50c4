#include "engine/gfx/backdrop.h"

#include "engine/gfx/renderer.h"

#include <math.h>
#include <string.h>

typedef struct BackdropLayer {
    const Image *image;
    double speed[2], drift[2], offset[2];
    bool repeats_down, in_front, adds;
} BackdropLayer;

typedef struct Backdrop {
    BackdropLayer *layers;
    int layer_count;
} Backdrop;

static bool backdrop_read_layer(AssetReader *reader, const cJSON *json, BackdropLayer *layer) {
    const cJSON *repeat = cJSON_GetObjectItem(json, "repeat");
    const char *axes = repeat ? cJSON_GetStringValue(repeat) : "xy";
    if (!axes || (strcmp(axes, "xy") != 0 && strcmp(axes, "x") != 0))
        return error_set(reader->error, "\"repeat\" must be \"xy\" or \"x\"");
    layer->repeats_down = strcmp(axes, "xy") == 0;
    return asset_read_numbers(reader, json, "speed", layer->speed, 2) &&
           asset_read_numbers(reader, json, "drift", layer->drift, 2) &&
           asset_read_numbers(reader, json, "offset", layer->offset, 2) &&
           asset_read_flag(reader, json, "front", &layer->in_front) &&
           asset_read_flag(reader, json, "add", &layer->adds) && asset_read_image(reader, json, &layer->image);
}

static bool backdrop_read_layers(AssetReader *reader, const cJSON *layers, Backdrop *backdrop) {
    if (!cJSON_IsArray(layers))
        return error_set(reader->error, "\"layers\" must be a list");
    backdrop->layers = ARENA_NEW(reader->memory, BackdropLayer, cJSON_GetArraySize(layers));
    for (const cJSON *json = layers->child; json; json = json->next)
        if (!backdrop_read_layer(reader, json, &backdrop->layers[backdrop->layer_count++]))
            return error_within(reader->error, "layer %d", backdrop->layer_count);
    return true;
}

const void *backdrop_read(AssetReader *reader, const cJSON *root) {
    Backdrop *backdrop = ARENA_NEW(reader->memory, Backdrop, 1);
    return backdrop_read_layers(reader, cJSON_GetObjectItem(root, "layers"), backdrop) ? backdrop : NULL;
}

// Where the layer's image starts in the picture, along one axis. A double holds that exactly for any camera and tick.
static double backdrop_place(const BackdropLayer *layer, int axis, int camera, int eye, uint32_t tick) {
    double drifted = layer->drift[axis] * tick / TICKS_PER_SECOND;
    return floor(layer->offset[axis] + drifted - layer->speed[axis] * ((double)camera + eye) + 0.5) + eye;
}

static void backdrop_draw_layer(Gfx *gfx, const BackdropLayer *layer, Point camera, uint32_t tick) {
    const Image *image = layer->image;
    if (image->ink_top >= image->ink_bottom)
        return;
    double x = backdrop_place(layer, 0, camera.x, gfx->list.eye.x, tick);
    double y = backdrop_place(layer, 1, camera.y, gfx->list.eye.y, tick);
    Rect area = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};
    if (!layer->repeats_down) {
        if (y >= VIEW_HEIGHT || y <= -image->height)
            return;
        area = (Rect){0, (int)y + image->ink_top, VIEW_WIDTH, image->ink_bottom - image->ink_top};
    }
    if (image->opaque && !layer->adds)
        draw_will_cover(gfx, area);
    Point origin = {(int)fmod(x, image->width), (int)fmod(y, image->height)};
    Rect whole = {0, 0, image->width, image->height};
    draw_repeated(gfx, image, whole, origin, area, COLOR_WHITE, layer->adds ? DRAW_ADD : 0);
}

void backdrop_preload(Gfx *gfx, const char *path) {
    asset_get(gfx, path, ASSET_BACKDROP);
}

void backdrop_draw(Gfx *gfx, const char *path, BackdropSide side, Point camera, uint32_t tick) {
    const Backdrop *backdrop = asset_get(gfx, path, ASSET_BACKDROP)->data;
    Point list_camera = gfx->list.camera;
    gfx_camera(gfx, (Point){0, 0});
    for (int i = 0; backdrop && i < backdrop->layer_count; i++)
        if (backdrop->layers[i].in_front == (side == BACKDROP_IN_FRONT))
            backdrop_draw_layer(gfx, &backdrop->layers[i], camera, tick);
    gfx_camera(gfx, list_camera);
}
