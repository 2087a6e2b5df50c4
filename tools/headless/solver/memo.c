#include "tools/headless/solver/memo.h"

#include "engine/core/hash.h"

#include <stdlib.h>

enum { JUMP_HEADROOM = 6 * TILE_SIZE };

const Memo *memo_find(const MemoBook *book, uint64_t situation) {
    int32_t index = table_get(&book->indices, situation);
    return index == TABLE_MISSING ? NULL : &book->memos.items[index];
}

void memo_add(MemoBook *book, Memo memo) {
    if (memo_find(book, memo.situation))
        return;
    table_set(&book->indices, memo.situation, book->memos.count);
    LIST_ADD(book->memos, memo);
}

void memo_book_free(MemoBook *book) {
    free(book->indices.slots);
    free(book->memos.items);
    *book = (MemoBook){0};
}

void surroundings_read(Surroundings *around, const GameState *state, Spot spot) {
    spot.on = 0;
    around->column = spot.column;
    around->spot_hash = hash_bytes(0, &spot, sizeof spot);
    around->count = 0;
    for (const Entity *entity = state->entities; entity < state->entities + state->entity_count; entity++) {
        if (entity->box.y + entity->box.h > state->player.y - JUMP_HEADROOM)
            around->obstacles[around->count++] =
                (Obstacle){entity->box, hash_bytes(entity->kind * 2 + entity->on, &entity->box, sizeof entity->box)};
    }
}

uint64_t surroundings_situation(const Surroundings *around, Move move) {
    int left, right;
    move_columns(move, &left, &right);
    left = (around->column + left) * TILE_SIZE;
    right = (around->column + right + 1) * TILE_SIZE;
    uint64_t parts[2] = {(uint64_t)move.kind << 16 | (uint16_t)move.reach, 0};
    for (const Obstacle *obstacle = around->obstacles; obstacle < around->obstacles + around->count; obstacle++)
        parts[1] += obstacle->box.x < right && obstacle->box.x + obstacle->box.w > left ? obstacle->hash : 0;
    return hash_bytes(around->spot_hash, parts, sizeof parts);
}
