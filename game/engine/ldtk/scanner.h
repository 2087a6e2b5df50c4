// Reads lists of tiles and cells from JSON text, without building a tree. Only plain whole numbers are parsed here:
// any other value is handed to cJSON, so that the two can't disagree.
#ifndef ENGINE_LDTK_SCANNER_H
#define ENGINE_LDTK_SCANNER_H

#include "engine/ldtk/world.h"

typedef struct Scanner {
    const char *at, *end; // `end` points at a zero byte
    Arena *memory;
    void *items; // of the last list read
    int count;
    size_t room;
    const char *fault; // why that list was refused, at `at`
    bool lost;         // the syntax is broken, so there is no going on
} Scanner;

// Moves to the value of the next key, at any depth. Returns the key, which is not terminated, or NULL at the end.
const char *scanner_next_key(Scanner *scanner, size_t *length);
// Each reads the list that starts at `at` into `items`, as Tile or as int32_t.
bool scanner_tiles(Scanner *scanner);
bool scanner_cells(Scanner *scanner);

#endif
