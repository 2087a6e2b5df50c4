#include "view/particles.h"

typedef struct ParticleClass {
    const char *animation;
    int life;    // ticks
    int gravity; // subpixels a tick, each tick
    int drag;    // sixteenths of its speed lost on each tick
} ParticleClass;

static const ParticleClass particle_classes[PARTICLE_KIND_COUNT] = {
    [PARTICLE_PUFF] = {"puff", 16, -4, 2},    [PARTICLE_DUST] = {"dust", 24, -4, 2},
    [PARTICLE_STREAK] = {"streak", 18, 0, 3}, [PARTICLE_FIRE] = {"fire", 8, 0, 0},
    [PARTICLE_EMBER] = {"ember", 28, -8, 1},  [PARTICLE_PEPPER] = {"pepper", 22, 10, 1},
    [PARTICLE_CHIP] = {"chip", 18, 56, 0},    [PARTICLE_SPARKLE] = {"sparkle", 24, 0, 2},
    [PARTICLE_LEAF] = {"leaf", 60, 16, 1},
};

static int particles_stray(ViewState *view, int most) {
    return shot_noise(view->random++, 2 * most + 1) - most;
}

void particles_spray(ViewState *view, Spray spray, Point at) {
    for (int i = 0; i < spray.count; i++) {
        Particle *particle = &view->particles[view->next_particle++ % PARTICLE_LIMIT];
        *particle = (Particle){.kind = spray.kind, .from = at, .speed = spray.speed};
        particle->from.x += particles_stray(view, spray.area.x);
        particle->from.y += particles_stray(view, spray.area.y);
        particle->speed.x += particles_stray(view, spray.scatter.x);
        particle->speed.y += particles_stray(view, spray.scatter.y);
        particle->age = -int_abs(particles_stray(view, spray.delay));
    }
}

static const ParticleClass *particles_class(const Particle *particle) {
    return &particle_classes[(unsigned)particle->kind % PARTICLE_KIND_COUNT];
}

void particles_tick(ViewState *view) {
    for (Particle *particle = view->particles; particle < view->particles + PARTICLE_LIMIT; particle++) {
        const ParticleClass *class = particles_class(particle);
        if (particle->age + 1 >= class->life) {
            particle->kind = PARTICLE_NONE;
        } else if (++particle->age > 0) {
            particle->offset = shot_moved(particle->offset, particle->speed.x, particle->speed.y);
            particle->speed.x = particle->speed.x * (16 - class->drag) / 16;
            particle->speed.y = particle->speed.y * (16 - class->drag) / 16 + class->gravity;
        }
    }
}

void particles_draw(const Shot *shot) {
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const Particle *particle = &shot->view->particles[i];
        const char *animation = particles_class(particle)->animation;
        if (!animation || particle->age < 0)
            continue;
        Point at =
            shot_moved(particle->from, (particle->offset.x + particle->speed.x * shot->blend / BLEND_ONE) / SUBPIXELS,
                       (particle->offset.y + particle->speed.y * shot->blend / BLEND_ONE) / SUBPIXELS);
        sprite_draw(shot->gfx, sprite_frame(shot->gfx, SHEET_EFFECTS, animation, particle->age), at, COLOR_WHITE,
                    particle->speed.x < 0 ? DRAW_FLIP_X : 0);
    }
}
