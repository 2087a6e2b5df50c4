// Memory with one lifetime: allocate piece by piece, release all at once. A zeroed Arena is ready for use.
// It grows through the C allocator, so it is for loading, never for rules or drawing code.
#ifndef ENGINE_CORE_ARENA_H
#define ENGINE_CORE_ARENA_H

#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *newest;
    unsigned char *next;
    size_t left, total;
} Arena;

// Zeroed and aligned to 8 bytes. Ends the process when memory runs out, so callers check sizes first.
void *arena_alloc(Arena *arena, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))
char *arena_string(Arena *arena, const char *text);
// Copies a full buffer of `*size` bytes, at first none, into one twice as large plus `more`, and updates `*size`.
void *arena_extend(Arena *arena, const void *buffer, size_t *size, size_t more);
void arena_release(Arena *arena);

#endif
