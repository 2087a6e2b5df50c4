// A hash table of a fixed capacity, from 64-bit keys to pointers.
#ifndef ENGINE_LDTK_TABLE_H
#define ENGINE_LDTK_TABLE_H

#include "engine/core/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Table {
    struct TableSlot *slots;
    size_t mask;
} Table;

Table table_create(Arena *arena, int capacity);
// Returns false, and keeps the first item, when the key is taken.
bool table_add(Table table, uint64_t key, const void *item);
// NULL when the key is free.
const void *table_find(Table table, uint64_t key);

#endif
