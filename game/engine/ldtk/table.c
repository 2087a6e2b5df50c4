#include "engine/ldtk/table.h"

typedef struct TableSlot {
    uint64_t key;
    const void *item;
} TableSlot;

Table table_create(Arena *arena, int capacity) {
    size_t size = 1;
    while (size <= (size_t)capacity * 2)
        size *= 2;
    return (Table){ARENA_NEW(arena, TableSlot, size), size - 1};
}

static TableSlot *table_slot(Table table, uint64_t key) {
    size_t index = (size_t)(key * 0x9e3779b97f4a7c15ull >> 32) & table.mask;
    while (table.slots[index].item && table.slots[index].key != key)
        index = (index + 1) & table.mask;
    return &table.slots[index];
}

bool table_add(Table table, uint64_t key, const void *item) {
    TableSlot *slot = table_slot(table, key);
    if (slot->item)
        return false;
    *slot = (TableSlot){key, item};
    return true;
}

const void *table_find(Table table, uint64_t key) {
    return table_slot(table, key)->item;
}
