#include "engine/gfx/sprite.h"

#include "engine/gfx/assets.h"

#include <string.h>

enum { SPRITE_MAX_FRAMES = 1024 };

typedef struct SpriteFrame {
    int end; // the age at which the next frame shows
    Point anchor;
} SpriteFrame;

typedef struct SpriteAnimation {
    const char *name;
    Rect rect;
    Point origin;
    bool loops;
    SpriteFrame *frames;
    int frame_count;
} SpriteAnimation;

typedef struct SpriteSheet {
    const Image *image;
    SpriteAnimation *animations;
    int animation_count;
} SpriteSheet;

static bool sheet_read_frames(AssetReader *reader, const cJSON *json, SpriteAnimation *animation) {
    const cJSON *ticks = cJSON_GetObjectItem(json, "ticks"), *anchors = cJSON_GetObjectItem(json, "anchors");
    int count = animation->frame_count;
    bool listed = cJSON_IsArray(ticks);
    if ((listed && cJSON_GetArraySize(ticks) != count) || (anchors && cJSON_GetArraySize(anchors) != count))
        return error_set(reader->error, "a list of \"ticks\" or \"anchors\" must have %d items, one a frame", count);
    animation->frames = ARENA_NEW(reader->memory, SpriteFrame, count);
    for (int i = 0, end = 0; i < count; i++) {
        double duration = 1, anchor[2] = {0, 0};
        if ((ticks && !asset_numbers(listed ? cJSON_GetArrayItem(ticks, i) : ticks, &duration, 1)) || duration < 1)
            return error_set(reader->error, "\"ticks\" must be from 1 to a million");
        if (anchors && !asset_numbers(cJSON_GetArrayItem(anchors, i), anchor, 2))
            return error_set(reader->error, "each of the \"anchors\" must be [x, y]");
        end += (int)duration;
        animation->frames[i] = (SpriteFrame){end, {(int)anchor[0], (int)anchor[1]}};
    }
    return true;
}

static bool sheet_read_animation(AssetReader *reader, const cJSON *json, SpriteAnimation *animation) {
    double rect[4] = {0}, origin[2] = {0}, frames = 1;
    if (!asset_read_numbers(reader, json, "rect", rect, 4) || !asset_read_numbers(reader, json, "origin", origin, 2) ||
        !asset_read_numbers(reader, json, "frames", &frames, 1) ||
        !asset_read_flag(reader, json, "loop", &animation->loops))
        return false;
    if (rect[2] < 1 || rect[3] < 1)
        return error_set(reader->error, "\"rect\" must be [x, y, width, height], and not empty");
    if (frames < 1 || frames > SPRITE_MAX_FRAMES)
        return error_set(reader->error, "\"frames\" must be from 1 to %d", SPRITE_MAX_FRAMES);
    animation->name = json->string;
    animation->rect = (Rect){(int)rect[0], (int)rect[1], (int)rect[2], (int)rect[3]};
    animation->origin = (Point){(int)origin[0], (int)origin[1]};
    animation->frame_count = (int)frames;
    return sheet_read_frames(reader, json, animation);
}

static bool sheet_read_animations(AssetReader *reader, const cJSON *animations, SpriteSheet *sheet) {
    if (!cJSON_IsObject(animations))
        return error_set(reader->error, "\"animations\" must be an object");
    sheet->animations = ARENA_NEW(reader->memory, SpriteAnimation, cJSON_GetArraySize(animations));
    for (const cJSON *json = animations->child; json; json = json->next)
        if (!sheet_read_animation(reader, json, &sheet->animations[sheet->animation_count++]))
            return error_within(reader->error, "animation \"%s\"", json->string);
    return true;
}

const void *sheet_read(AssetReader *reader, const cJSON *root) {
    SpriteSheet *sheet = ARENA_NEW(reader->memory, SpriteSheet, 1);
    bool read = sheet_read_animations(reader, cJSON_GetObjectItem(root, "animations"), sheet) &&
                asset_read_image(reader, root, &sheet->image);
    return read ? sheet : NULL;
}

static Sprite sprite_at_age(const SpriteSheet *sheet, const SpriteAnimation *animation, int age) {
    int last = animation->frame_count - 1, frame = 0;
    if (animation->loops)
        age = floor_mod(age, animation->frames[last].end);
    while (frame < last && age >= animation->frames[frame].end)
        frame++;
    Rect source = rect_moved(animation->rect, frame * animation->rect.w, 0);
    return (Sprite){sheet->image, source, animation->origin, animation->frames[frame].anchor};
}

Sprite sprite_frame(Gfx *gfx, const char *sheet_path, const char *animation, int age) {
    const SpriteSheet *sheet = asset_get(gfx, sheet_path, ASSET_SHEET)->data;
    for (int i = 0; sheet && i < sheet->animation_count; i++)
        if (strcmp(sheet->animations[i].name, animation) == 0)
            return sprite_at_age(sheet, &sheet->animations[i], age);
    return (Sprite){0};
}

void sprite_draw(Gfx *gfx, Sprite sprite, Point at, Color tint, unsigned flags) {
    at.x -= flags & DRAW_FLIP_X ? sprite.source.w - sprite.origin.x : sprite.origin.x;
    at.y -= flags & DRAW_FLIP_Y ? sprite.source.h - sprite.origin.y : sprite.origin.y;
    gfx_draw(gfx, sprite.image, sprite.source, at, tint, flags);
}
