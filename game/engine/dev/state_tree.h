// The state as rows of a tree that folds, from its type table. Changed values are marked, and values can be edited.
#ifndef ENGINE_DEV_STATE_TREE_H
#define ENGINE_DEV_STATE_TREE_H

#include "engine/core/snapshot.h"
#include "engine/dev/panel.h"

enum { TREE_OPEN_LIMIT = 128 };

// Rows are known by a hash of their path, so what is open and chosen lasts through a layout change.
typedef struct StateTree {
    uint64_t open[TREE_OPEN_LIMIT], chosen;
    int32_t open_next, scroll;
    char typed[24];
} StateTree;

// Returns whether it changed the state.
bool state_tree_update(StateTree *tree, Slot state, Rect area, const DevInput *dev);
// Opens the way to the largest part that starts at `data`, and chooses it.
void state_tree_reveal(StateTree *tree, Slot state, const void *data);
// The address of the chosen row's value, or NULL.
const void *state_tree_chosen(const StateTree *tree, Slot state);
// Marks what differs from `earlier`, another state.
void state_tree_draw(const StateTree *tree, Slot state, const void *earlier, Rect area, Gfx *gfx);

#endif
