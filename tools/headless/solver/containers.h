// A growing list and a hash table. Both start zeroed, and end the process when memory runs out.
#ifndef TOOLS_HEADLESS_SOLVER_CONTAINERS_H
#define TOOLS_HEADLESS_SOLVER_CONTAINERS_H

#include <stddef.h>
#include <stdint.h>

// Free `items` when done. Adding moves them, so the value must not refer to the list.
#define LIST(Type) \
    struct { \
        Type *items; \
        int count, capacity; \
    }
#define LIST_ADD(list, ...) \
    ((list).items = list_make_room((list).items, (list).count, &(list).capacity, sizeof *(list).items), \
     (list).items[(list).count++] = (__VA_ARGS__))

void *list_make_room(void *items, int count, int *capacity, size_t item_size);

enum { TABLE_MISSING = INT32_MAX };

typedef struct TableSlot {
    uint64_t key; // 0 in a free slot
    int32_t value;
} TableSlot;

// Its keys are hashes already. Any number of threads may read it while none writes. Free `slots` when done.
typedef struct Table {
    TableSlot *slots;
    size_t count, capacity;
} Table;

int32_t table_get(const Table *table, uint64_t key);
void table_set(Table *table, uint64_t key, int32_t value);

#endif
