// Room for one GameState or Shell of whatever layout the running library has.
#ifndef ENGINE_CORE_SNAPSHOT_H
#define ENGINE_CORE_SNAPSHOT_H

#include "engine/core/types.h"

#include <string.h>

enum { SNAPSHOT_SIZE = DEVELOPER_BUILD ? 4 << 20 : 256 << 10 };

typedef struct Snapshot {
    uint64_t words[SNAPSHOT_SIZE / sizeof(uint64_t)];
} Snapshot;

static inline void state_copy(void *to, const void *from) {
    memcpy(to, from, type_of_GameState->size);
}

static inline Slot state_slot(const void *state) {
    return (Slot){type_of_GameState, (void *)state};
}

#endif
