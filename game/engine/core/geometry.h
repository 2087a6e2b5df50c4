// Whole-pixel points and rectangles, and the integer arithmetic that goes with them. Y grows downwards.
#ifndef ENGINE_CORE_GEOMETRY_H
#define ENGINE_CORE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

enum { VIEW_WIDTH = 640, VIEW_HEIGHT = 360, TICKS_PER_SECOND = 60 };

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct Point {
    int32_t x, y;
} Point;

// Covers x to x + w - 1 and y to y + h - 1.
typedef struct Rect {
    int32_t x, y, w, h;
} Rect;

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

static inline int int_abs(int value) {
    return value < 0 ? -value : value;
}

static inline int int_sign(int value) {
    return (value > 0) - (value < 0);
}

// These two round towards minus infinity, so that nothing changes at the world's origin. The divisor is positive.
static inline int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline int floor_mod(int value, int divisor) {
    return value % divisor + (value % divisor < 0 ? divisor : 0);
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline Rect rect_moved(Rect rect, int dx, int dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

#endif
