// Turns frames of any length into ticks at a fixed rate, and the buttons of frames into the buttons of ticks.
#ifndef ENGINE_PACER_H
#define ENGINE_PACER_H

#include "engine/game.h"

// Starts zeroed.
typedef struct Pacer {
    double lead; // how far the last tick lies ahead of the clock, in ticks, from 0 to below 1
    Buttons held, last_tick;
    uint8_t presses[BUTTON_LIMIT]; // not yet given to a tick
} Pacer;

// Rounds a frame time that is within 0.2 ms of a whole number of ticks. Without that, a display near 60 Hz would get
// hundreds of empty and doubled frames a minute.
double pacer_snap(double seconds);
// Returns how many ticks this frame needs. After a stall, the lost time is dropped.
int pacer_frame(Pacer *pacer, double seconds, const Controls *controls);
// The buttons for the next tick. Each press shows on exactly one tick, however short it was.
Buttons pacer_tick(Pacer *pacer);

#endif
