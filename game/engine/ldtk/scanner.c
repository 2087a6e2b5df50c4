#include "engine/ldtk/scanner.h"

#include "engine/core/json.h"

#include <string.h>

enum { SCANNER_MAX_VALUE_TEXT = 1 << 16 };

// Macros, because tcc inlines nothing and these run for every byte.
#define SCANNER_SKIP_SPACE(at) \
    while ((unsigned char)(*(at)-1) < ' ') \
    (at)++
#define SCANNER_IS_DIGIT(letter) ((unsigned char)((letter) - '0') < 10)

static bool scanner_refuse(Scanner *scanner, const char *fault) {
    scanner->fault = fault;
    return false;
}

static bool scanner_take(Scanner *scanner, char mark) {
    const char *at = scanner->at;
    SCANNER_SKIP_SPACE(at);
    scanner->at = at + (*at == mark);
    return *at == mark;
}

// From an opening quote to the closing one, or to the end of the text.
static const char *scanner_string_end(const char *at) {
    for (at++; *at != '"' && *at; at++)
        if (*at == '\\' && at[1])
            at++;
    return at;
}

const char *scanner_next_key(Scanner *scanner, size_t *length) {
    for (const char *open; !scanner->lost && (open = strchr(scanner->at, '"'));) {
        const char *close = scanner_string_end(open);
        scanner->at = close + (*close == '"');
        if (scanner_take(scanner, ':')) {
            SCANNER_SKIP_SPACE(scanner->at);
            *length = (size_t)(close - open - 1);
            return open + 1;
        }
    }
    return NULL;
}

// Any value at all. Returns where it ends, without moving there; `number` is NaN unless it is one.
static const char *scanner_peek_value(Scanner *scanner, double *number) {
    SCANNER_SKIP_SPACE(scanner->at);
    size_t size = (size_t)(scanner->end - scanner->at);
    Arena scratch = {0};
    const char *end;
    const cJSON *value =
        json_parse_value(scanner->at, size < SCANNER_MAX_VALUE_TEXT ? size : SCANNER_MAX_VALUE_TEXT, &scratch, &end);
    *number = cJSON_GetNumberValue(value);
    scanner->lost = !value;
    arena_release(&scratch);
    return scanner->lost ? scanner->at : end;
}

// Takes a whole number of up to nine digits that lies in the range, or else leaves the scanner where it is.
static bool scanner_plain_int(Scanner *scanner, int low, int high, int32_t *value) {
    const char *at = scanner->at;
    SCANNER_SKIP_SPACE(at);
    bool negative = *at == '-';
    const char *digits = at += negative;
    unsigned magnitude = 0;
    while (SCANNER_IS_DIGIT(*at))
        magnitude = magnitude * 10 + (unsigned)(*at++ - '0');
    if (at == digits || at - digits > 9 || *at == '.' || (*at | 0x20) == 'e')
        return false;
    *value = negative ? -(int32_t)magnitude : (int32_t)magnitude;
    if (*value < low || *value > high)
        return false;
    scanner->at = at;
    return true;
}

static bool scanner_int(Scanner *scanner, int low, int high, int32_t *value) {
    if (scanner_plain_int(scanner, low, high, value))
        return true;
    double number;
    const char *end = scanner_peek_value(scanner, &number);
    if (!(number >= low && number <= high) || number != (int32_t)number)
        return false;
    *value = (int32_t)number;
    scanner->at = end;
    return true;
}

static bool scanner_pair(Scanner *scanner, int low, int high, Point *pair) {
    return scanner_take(scanner, '[') && scanner_int(scanner, low, high, &pair->x) && scanner_take(scanner, ',') &&
           scanner_int(scanner, low, high, &pair->y) && scanner_take(scanner, ']');
}

static bool scanner_alpha(Scanner *scanner, int32_t *alpha) {
    if (scanner_plain_int(scanner, 0, 1, alpha)) {
        *alpha *= 255;
        return true;
    }
    double number;
    const char *end = scanner_peek_value(scanner, &number);
    if (!(number >= 0 && number <= 1))
        return false;
    *alpha = (int32_t)(number * 255 + 0.5);
    scanner->at = end;
    return true;
}

// What the editor saves beside the keys that matter is a whole number, or a list of them.
static bool scanner_skip_value(Scanner *scanner) {
    const char *start = scanner->at;
    int32_t ignored;
    if (!scanner_take(scanner, '[')) {
        if (scanner_plain_int(scanner, INT32_MIN, INT32_MAX, &ignored))
            return true;
    } else {
        bool plain;
        do
            plain = scanner_plain_int(scanner, INT32_MIN, INT32_MAX, &ignored);
        while (plain && scanner_take(scanner, ','));
        if (plain && scanner_take(scanner, ']'))
            return true;
    }
    double number;
    scanner->at = start;
    scanner->at = scanner_peek_value(scanner, &number);
    return !scanner->lost;
}

typedef struct ScannedTile {
    Point at, source;
    int32_t flip, alpha;
} ScannedTile;

static bool scanner_tile_member(Scanner *scanner, ScannedTile *tile) {
    if (!scanner_take(scanner, '"'))
        return scanner_refuse(scanner, "expected a tile's \"px\" and \"src\"");
    const char *key = scanner->at, *close = scanner_string_end(key - 1);
    scanner->at = close + (*close == '"');
    if (!scanner_take(scanner, ':'))
        return scanner_refuse(scanner, "expected a colon");
    if (close - key == 2 && key[0] == 'p' && key[1] == 'x')
        return scanner_pair(scanner, -WORLD_MAX_OFFSET, WORLD_MAX_OFFSET, &tile->at) ||
               scanner_refuse(scanner, "\"px\" must be two whole numbers, near the level");
    if (close - key == 3 && key[0] == 's' && key[1] == 'r' && key[2] == 'c')
        return scanner_pair(scanner, 0, UINT16_MAX, &tile->source) ||
               scanner_refuse(scanner, "\"src\" must be two whole numbers from 0 to 65535");
    if (close - key == 1 && key[0] == 'f')
        return scanner_int(scanner, 0, TILE_FLIP_X | TILE_FLIP_Y, &tile->flip) ||
               scanner_refuse(scanner, "\"f\" must be 0, 1, 2 or 3");
    if (close - key == 1 && key[0] == 'a')
        return scanner_alpha(scanner, &tile->alpha) || scanner_refuse(scanner, "\"a\" must be a number from 0 to 1");
    return scanner_skip_value(scanner) || scanner_refuse(scanner, "this value is too long");
}

static bool scanner_tile(Scanner *scanner, void *item) {
    ScannedTile read = {.at = {INT32_MIN, 0}, .source = {INT32_MIN, 0}, .alpha = 255};
    if (!scanner_take(scanner, '{'))
        return scanner_refuse(scanner, "expected a tile");
    do
        if (!scanner_tile_member(scanner, &read))
            return false;
    while (scanner_take(scanner, ','));
    if (read.at.x == INT32_MIN || read.source.x == INT32_MIN || !scanner_take(scanner, '}'))
        return scanner_refuse(scanner, "a tile needs \"px\" and \"src\"");
    *(Tile *)item = (Tile){read.at.x,          read.at.y,          (uint16_t)read.source.x, (uint16_t)read.source.y,
                           (uint8_t)read.flip, (uint8_t)read.alpha};
    return true;
}

static bool scanner_cell(Scanner *scanner, void *item) {
    return scanner_int(scanner, 0, INT32_MAX, item) || scanner_refuse(scanner, "expected a whole number, 0 or more");
}

static bool scanner_list(Scanner *scanner, bool (*scan_item)(Scanner *scanner, void *item), size_t item_size) {
    scanner->count = 0;
    if (!scanner_take(scanner, '['))
        return scanner_refuse(scanner, "expected a list");
    if (scanner_take(scanner, ']'))
        return true;
    size_t used = 0;
    do {
        if (used + item_size > scanner->room)
            scanner->items = arena_extend(scanner->memory, scanner->items, &scanner->room, item_size);
        if (!scan_item(scanner, (char *)scanner->items + used))
            return false;
        used += item_size;
        scanner->count++;
    } while (scanner_take(scanner, ','));
    return scanner_take(scanner, ']') || scanner_refuse(scanner, "expected a comma or the end of the list");
}

bool scanner_tiles(Scanner *scanner) {
    return scanner_list(scanner, scanner_tile, sizeof(Tile));
}

bool scanner_cells(Scanner *scanner) {
    return scanner_list(scanner, scanner_cell, sizeof(int32_t));
}
