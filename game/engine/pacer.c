#include "engine/pacer.h"

#include <math.h>
#include <string.h>

enum { PACER_TICK_LIMIT = 8, PACER_PRESS_LIMIT = 4 };

double pacer_snap(double seconds) {
    double whole_ticks = round(seconds * TICKS_PER_SECOND) / TICKS_PER_SECOND;
    return whole_ticks > 0 && fabs(seconds - whole_ticks) < 0.0002 ? whole_ticks : seconds;
}

int pacer_frame(Pacer *pacer, double seconds, const Controls *controls) {
    pacer->held = controls->held; // also while paused, for a single step
    if (controls->paused) {
        memset(pacer->presses, 0, sizeof pacer->presses);
        return 0;
    }
    for (int i = 0; i < BUTTON_LIMIT; i++)
        pacer->presses[i] = (uint8_t)int_min(pacer->presses[i] + controls->presses[i], PACER_PRESS_LIMIT);

    double passed = seconds * TICKS_PER_SECOND * controls->speed_percent / 100;
    passed = fmin(passed, PACER_TICK_LIMIT);
    int ticks = (int)ceil(passed - pacer->lead - 1e-9);
    pacer->lead += ticks - passed;
    return ticks;
}

Buttons pacer_tick(Pacer *pacer) {
    Buttons buttons = pacer->held;
    for (int i = 0; i < BUTTON_LIMIT; i++) {
        Buttons bit = (Buttons)(1 << i);
        if (!pacer->presses[i])
            continue;
        if (pacer->last_tick & bit) { // the rules must see it up before they can see it go down
            buttons &= (Buttons)~bit;
        } else {
            buttons |= bit;
            pacer->presses[i]--;
        }
    }
    return pacer->last_tick = buttons;
}
