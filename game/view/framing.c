#include "view/framing.h"

#include "engine/engine.h"

// The part of a move that is still to come. Opposite moves round to opposite results.
static int framing_rest(int moved, int blend) {
    return int_sign(moved) * ((int_abs(moved) * (BLEND_ONE - blend) + BLEND_ONE / 2) / BLEND_ONE);
}

Point framing_place(const GameState *state, int blend, Point at, Point moved) {
    if (state->cut)
        return at;
    Point camera = state->camera.moved;
    return (Point){at.x - framing_rest(camera.x, blend) - framing_rest(moved.x - camera.x, blend),
                   at.y - framing_rest(camera.y, blend) - framing_rest(moved.y - camera.y, blend)};
}
