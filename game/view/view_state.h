// Decoration that outlasts a tick. It lives in the Shell, so it holds no pointers and is valid when zeroed.
#ifndef VIEW_VIEW_STATE_H
#define VIEW_VIEW_STATE_H

#include "engine/core/geometry.h"

enum { PARTICLE_LIMIT = 256 };

typedef enum ParticleKind {
    PARTICLE_NONE,
    PARTICLE_DUST,
    PARTICLE_PUFF,
    PARTICLE_STREAK,
    PARTICLE_FIRE,
    PARTICLE_EMBER,
    PARTICLE_PEPPER,
    PARTICLE_CHIP,
    PARTICLE_SPARKLE,
    PARTICLE_LEAF,
    PARTICLE_KIND_COUNT,
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    Point from;          // in world pixels
    Point offset, speed; // in subpixels
    int32_t age;         // negative while it waits to appear
} Particle;

typedef struct ViewState {
    uint32_t tick; // the state's, when last seen
    uint32_t random;
    int32_t shake_ticks;
    int32_t nose_droop, nose_speed; // a spring, in subpixels
    int32_t swell_ticks;
    int32_t scent_lag; // subpixels that the scent hangs below his nose, while it catches up
    uint32_t next_particle;
    Particle particles[PARTICLE_LIMIT]; // a ring
} ViewState;

#endif
