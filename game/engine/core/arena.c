#include "engine/core/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_FIRST_BLOCK = 16 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    long long data[];
} ArenaBlock;

static void arena_grow(Arena *arena, size_t size) {
    size_t room = size + arena->total / 2 + ARENA_FIRST_BLOCK;
    ArenaBlock *block = calloc(1, sizeof *block + room);
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    block->older = arena->newest;
    *arena = (Arena){block, (unsigned char *)block->data, room, arena->total + room};
}

void *arena_alloc(Arena *arena, size_t size) {
    size = (size + 7) & ~(size_t)7;
    if (size >= arena->left)
        arena_grow(arena, size);
    void *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

char *arena_string(Arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(arena_alloc(arena, size), text, size);
}

void *arena_extend(Arena *arena, const void *buffer, size_t *size, size_t more) {
    size_t used = *size;
    *size = used * 2 + more;
    void *larger = arena_alloc(arena, *size);
    return used ? memcpy(larger, buffer, used) : larger;
}

void arena_release(Arena *arena) {
    for (ArenaBlock *block = arena->newest, *older; block; block = older) {
        older = block->older;
        free(block);
    }
    *arena = (Arena){0};
}
