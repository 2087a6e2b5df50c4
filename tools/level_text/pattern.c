#include "tools/level_text/pattern.h"

enum { ANY_VALUE = 1000001, GROUP_STEP = 1000, EDITOR_AREA_SIZE = 10 };

int pattern_random(int seed, Point cell, int count) {
    int32_t mixed = (int32_t)((uint32_t)seed + 374761393u * (uint32_t)cell.x + 668265263u * (uint32_t)cell.y);
    // The editor runs on JavaScript, which rounds this product to a double before it wraps.
    double product = (double)(mixed ^ (mixed >> 13)) * 1274126177.0;
    mixed = (int32_t)(uint32_t)(int64_t)product;
    return (mixed ^ (mixed >> 16)) % count;
}

static Point flipped(Point offset, int flips) {
    return (Point){flips & FLIP_X ? -offset.x : offset.x, flips & FLIP_Y ? -offset.y : offset.y};
}

static bool is_symmetric(const Pattern *pattern, int flips) {
    int mirrored = 0;
    for (int i = 0; i < pattern->entry_count; i++) {
        Point image = flipped(pattern->entries[i].offset, flips);
        for (int j = 0; j < pattern->entry_count; j++) {
            const PatternEntry *other = &pattern->entries[j];
            mirrored +=
                other->offset.x == image.x && other->offset.y == image.y && other->wanted == pattern->entries[i].wanted;
        }
    }
    return mirrored == pattern->entry_count;
}

// On loading, the editor turns a checker that has nothing to shift the other way.
static void read_checker(Pattern *pattern, const cJSON *rule) {
    bool horizontal = text_is(rule, "checker", "Horizontal");
    if (!horizontal && !text_is(rule, "checker", "Vertical"))
        return;
    pattern->shifts_rows = pattern->modulo.x > 1 && (horizontal || pattern->modulo.y == 1);
    pattern->shifts_columns = pattern->modulo.y > 1 && !pattern->shifts_rows;
}

bool pattern_read(Pattern *pattern, const cJSON *rule, int layer_seed, Error *error) {
    int size = int_at(rule, "size");
    if (is_set(rule, "perlinActive"))
        return error_set(error, "Perlin noise is not supported; use a chance instead, or edit this level in LDtk");
    if (size % 2 != 1 || size > PATTERN_SIZE_LIMIT || cJSON_GetArraySize(member(rule, "pattern")) != size * size)
        return error_set(error, "the pattern is not a square of odd size up to %d", PATTERN_SIZE_LIMIT);
    *pattern = (Pattern){
        .sees_outside = is_set(rule, "outOfBoundsValue"),
        .outside_value = int_at(rule, "outOfBoundsValue"),
        .modulo = {int_max(1, int_at(rule, "xModulo")), int_max(1, int_at(rule, "yModulo"))},
        .offset = {int_at(rule, "xOffset"), int_at(rule, "yOffset")},
        .chance = number_at(rule, "chance"),
        .seed = layer_seed + int_at(rule, "uid"),
    };
    int index = 0;
    FOR_EACH(wanted, member(rule, "pattern")) {
        Point offset = {index % size - size / 2, index / size - size / 2};
        index++;
        if (int_of(wanted) == 0)
            continue;
        pattern->entries[pattern->entry_count++] = (PatternEntry){offset, int_of(wanted)};
        pattern->radius = int_max(pattern->radius, int_max(int_abs(offset.x), int_abs(offset.y)));
    }
    pattern->flips |= is_set(rule, "flipX") && !is_symmetric(pattern, FLIP_X) ? FLIP_X : 0;
    pattern->flips |= is_set(rule, "flipY") && !is_symmetric(pattern, FLIP_Y) ? FLIP_Y : 0;
    read_checker(pattern, rule);
    return true;
}

static bool passes_filter(const Pattern *pattern, Point cell) {
    int x = pattern->shifts_rows ? cell.x + cell.y / pattern->modulo.y % 2 : cell.x - pattern->offset.x;
    int y = pattern->shifts_columns ? cell.y + cell.x / pattern->modulo.x % 2 : cell.y - pattern->offset.y;
    return x % pattern->modulo.x == 0 && y % pattern->modulo.y == 0 &&
           pattern_random(pattern->seed, cell, 100) < pattern->chance * 100;
}

// `kind` is a value, a group of values, or any value.
static bool is_of_kind(const SourceGrid *grid, int value, int kind) {
    if (kind == ANY_VALUE)
        return value != 0;
    if (kind < GROUP_STEP)
        return value == kind;
    FOR_EACH(definition, grid->value_definitions) {
        if (int_at(definition, "value") == value)
            return int_at(definition, "groupUid") == kind / GROUP_STEP - 1;
    }
    return false;
}

// The editor skips a rule unless each value that it needs occurs in one of the square areas under the pattern. That
// shows when only the outside of the layer has the value.
static bool occurs_nearby(const SourceGrid *grid, Point cell, int radius, int kind) {
    const int area = EDITOR_AREA_SIZE;
    int right = int_min(grid->columns, (cell.x + radius) / area * area + area);
    int bottom = int_min(grid->rows, (cell.y + radius) / area * area + area);
    for (int y = (cell.y - radius) / area * area; y < bottom; y++) {
        for (int x = (cell.x - radius) / area * area; x < right; x++) {
            if (is_of_kind(grid, grid->cells[y * grid->columns + x], kind))
                return true;
        }
    }
    return false;
}

bool pattern_matches(const Pattern *pattern, const SourceGrid *grid, Point cell, int flips) {
    if ((flips & ~pattern->flips) || !passes_filter(pattern, cell))
        return false;
    for (int i = 0; i < pattern->entry_count; i++) {
        int wanted = pattern->entries[i].wanted;
        Point offset = flipped(pattern->entries[i].offset, flips);
        Point at = {cell.x + offset.x, cell.y + offset.y};
        bool inside = rect_contains((Rect){0, 0, grid->columns, grid->rows}, at);
        if (!inside && !pattern->sees_outside)
            return false;
        int value = inside ? grid->cells[at.y * grid->columns + at.x] : pattern->outside_value;
        if (is_of_kind(grid, value, int_abs(wanted)) != (wanted > 0))
            return false;
        if (!inside && wanted > 0 && wanted != ANY_VALUE && !occurs_nearby(grid, cell, pattern->radius, wanted))
            return false;
    }
    return true;
}
