// The three structs that the engine migrates, stores and shows.
#ifndef BALLOON_TYPES_H
#define BALLOON_TYPES_H

#include "engine/session.h"
#include "sim/flight.h"

// What lasts through a rewind.
typedef struct Shell {
    int32_t most_stars;
} Shell;

#endif
