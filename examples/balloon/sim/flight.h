// The rules of Balloon: burn to rise, and drift into the stars.
#ifndef SIM_FLIGHT_H
#define SIM_FLIGHT_H

#include "engine/game.h"

enum { BUTTON_BURN = 1 << 0 };

typedef struct GameState {
    uint32_t tick;
    int32_t x;             // in pixels
    int32_t height, speed; // in 256ths of a pixel
    bool burning;
    Point star;
    int32_t stars_caught;
} GameState;

void flight_start(void *data, const World *world, const Level *level);
void flight_tick(void *data, const World *world, Buttons held);
Probe flight_probe(const void *data, const World *world);

#endif
