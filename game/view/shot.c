#include "view/shot.h"

#include "engine/core/hash.h"

#include <string.h>

const char *shot_look(const Level *level) {
    return field_named(level->fields, "Look")->text;
}

bool shot_outdoors(const Level *level) {
    const char *look = shot_look(level);
    return look && strcmp(look, "Forest") == 0;
}

int shot_clock(uint32_t tick) {
    return (int)(tick % (1u << 20));
}

int shot_wave(int phase, int period, int amplitude) {
    int turn = floor_mod(phase, period) * 256 / period, half = turn % 128;
    int height = (half * (128 - half) * amplitude + 2048) / 4096;
    return turn < 128 ? height : -height;
}

int shot_noise(uint32_t seed, int limit) {
    return (int)(hash_bytes(0, &seed, sizeof seed) % (uint64_t)limit);
}

Color shot_fade(int part, int whole) {
    return 0xffffff00u | (Color)(int_clamp(part, 0, whole) * 255 / whole);
}

void shot_draw(Gfx *gfx, const char *sheet, const char *animation, int age, Point at) {
    sprite_draw(gfx, sprite_frame(gfx, sheet, animation, age), at, COLOR_WHITE, 0);
}

void shot_draw_scaled(Gfx *gfx, Sprite sprite, Point at, int scale, Color tint, unsigned flags) {
    int width = sprite.source.w * scale / SCALE_ONE, left = sprite.origin.x * scale / SCALE_ONE;
    Rect target = {at.x - (flags & DRAW_FLIP_X ? width - left : left), at.y - sprite.origin.y * scale / SCALE_ONE,
                   width, sprite.source.h * scale / SCALE_ONE};
    if (sprite.image)
        gfx_draw_scaled(gfx, sprite.image, sprite.source, target, tint, flags);
}

void shot_fill(Gfx *gfx, Sprite sprite, Rect area, Point phase) {
    if (!sprite.image)
        return;
    Rect source = sprite.source, part = {0};
    for (int y = area.y; y < area.y + area.h; y += part.h) {
        int top = floor_mod(y - phase.y, source.h);
        part.y = source.y + top;
        part.h = int_min(source.h - top, area.y + area.h - y);
        for (int x = area.x; x < area.x + area.w; x += part.w) {
            int left = floor_mod(x - phase.x, source.w);
            part.x = source.x + left;
            part.w = int_min(source.w - left, area.x + area.w - x);
            gfx_draw(gfx, sprite.image, part, (Point){x, y}, COLOR_WHITE, 0);
        }
    }
}
