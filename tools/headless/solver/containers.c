#include "tools/headless/solver/containers.h"

#include <stdio.h>
#include <stdlib.h>

static void *checked(void *memory) {
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *list_make_room(void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    *capacity = count + count / 2 + 16;
    return checked(realloc(items, (size_t)*capacity * item_size));
}

static TableSlot *table_slot(const Table *table, uint64_t key) {
    size_t index = (size_t)(key >> 1);
    while (table->slots[index & (table->capacity - 1)].key != 0 &&
           table->slots[index & (table->capacity - 1)].key != (key | 1))
        index++;
    return &table->slots[index & (table->capacity - 1)];
}

int32_t table_get(const Table *table, uint64_t key) {
    const TableSlot *slot = table->count ? table_slot(table, key) : NULL;
    return slot && slot->key ? slot->value : TABLE_MISSING;
}

static void table_grow(Table *table) {
    Table larger = {.count = table->count, .capacity = table->capacity ? table->capacity * 2 : 256};
    larger.slots = checked(calloc(larger.capacity, sizeof(TableSlot)));
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].key)
            *table_slot(&larger, table->slots[i].key) = table->slots[i];
    }
    free(table->slots);
    *table = larger;
}

void table_set(Table *table, uint64_t key, int32_t value) {
    if (table->count * 2 >= table->capacity)
        table_grow(table);
    TableSlot *slot = table_slot(table, key);
    table->count += slot->key == 0;
    *slot = (TableSlot){key | 1, value};
}
