#include "view/reactions.h"

#include "view/particles.h"
#include "view/wanderer.h"

typedef struct Reaction {
    int height; // of the sprays, above the event
    Spray sprays[2];
    int shake_ticks, swell_ticks;
    int nose_kick;
} Reaction;

// Horizontal speeds are for when he faces right.
static const Reaction reactions[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {.height = 2, {{PARTICLE_PUFF, 4, .area = {4, 0}, .scatter = {200, 40}}}},
    [EVENT_LAND] = {.height = 2,
                    {{PARTICLE_DUST, 2, .area = {5, 0}, .scatter = {420, 40}},
                     {PARTICLE_PUFF, 5, .area = {6, 0}, .scatter = {520, 60}}},
                    .nose_kick = 160},
    [EVENT_STEP] = {.height = 2, {{PARTICLE_PUFF, 1, .area = {1, 0}, .speed = {-160, -40}, .scatter = {60, 30}}}},
    [EVENT_HURT] = {.height = 10, {{PARTICLE_SPARKLE, 8, .scatter = {700, 700}}}, .shake_ticks = 8, .nose_kick = -600},
    [EVENT_RESPAWN] = {.height = 10, {{PARTICLE_DUST, 10, .area = {6, 10}, .scatter = {300, 200}}}},
    [EVENT_SNEEZE] = {.height = 8,
                      {{PARTICLE_PEPPER, 18, .area = {4, 3}, .speed = {900, -60}, .scatter = {500, 200}},
                       {PARTICLE_DUST, 8, .area = {4, 3}, .speed = {1100, 0}, .scatter = {600, 200}}},
                      .shake_ticks = 10},
    [EVENT_SNEEZE_FIRE] = {.height = 8,
                           {{PARTICLE_EMBER, 14, .area = {4, 3}, .speed = {800, 0}, .scatter = {500, 160}}},
                           .shake_ticks = 6},
    [EVENT_INHALE_PEPPER] = {.height = 10,
                             {{PARTICLE_PEPPER, 10, .area = {6, 4}, .scatter = {200, 200}}},
                             .swell_ticks = 12},
    [EVENT_INHALE_FLAME] = {.height = 12,
                            {{PARTICLE_EMBER, 8, .area = {4, 4}, .scatter = {160, 160}}},
                            .swell_ticks = 12},
    [EVENT_BRAZIER_LIT] = {.height = 14,
                           {{PARTICLE_EMBER, 16, .area = {4, 2}, .speed = {0, -240}, .scatter = {400, 240}}}},
    [EVENT_BLOCK_HIT] = {.height = 8,
                         {{PARTICLE_CHIP, 7, .area = {8, 6}, .speed = {0, -360}, .scatter = {340, 200}}},
                         .shake_ticks = 6},
    [EVENT_BLOCK_LAND] = {.height = 2,
                          {{PARTICLE_DUST, 8, .area = {8, 0}, .scatter = {520, 50}},
                           {PARTICLE_CHIP, 4, .area = {8, 0}, .speed = {0, -420}, .scatter = {300, 120}}},
                          .shake_ticks = 8},
    [EVENT_PLATE_ON] = {.height = 4,
                        {{PARTICLE_SPARKLE, 3, .area = {9, 2}, .speed = {0, -200}, .scatter = {200, 100}, .delay = 6}}},
    [EVENT_GATE_OPEN] = {.height = 2,
                         {{PARTICLE_DUST, 4, .area = {6, 0}, .speed = {0, -120}, .scatter = {160, 80}, .delay = 4}}},
    [EVENT_GATE_SHUT] = {.height = 2,
                         {{PARTICLE_DUST, 6, .area = {6, 0}, .scatter = {460, 40}, .delay = 4}},
                         .shake_ticks = 4},
    [EVENT_LIFT_STOP] = {.height = 2, {{PARTICLE_DUST, 6, .area = {14, 0}, .scatter = {300, 40}}}, .shake_ticks = 4},
    [EVENT_RELIC] = {.height = 8, {{PARTICLE_SPARKLE, 18, .area = {4, 4}, .scatter = {900, 900}, .delay = 16}}},
    [EVENT_UNDO] = {.height = 10, {{PARTICLE_SPARKLE, 4, .area = {9, 12}, .delay = 6}}},
    [EVENT_RESTART] = {.height = 10, {{PARTICLE_DUST, 10, .area = {6, 10}, .scatter = {300, 200}}}},
    [EVENT_HOLE_OPEN] = {.height = 14,
                         {{PARTICLE_LEAF, 24, .area = {22, 2}, .speed = {0, -500}, .scatter = {400, 400}},
                          {PARTICLE_CHIP, 14, .area = {22, 2}, .scatter = {200, 300}}},
                         .shake_ticks = 12},
    [EVENT_IDOL_FED] = {.height = 10,
                        {{PARTICLE_PEPPER, 30, .area = {22, 8}, .scatter = {400, 300}, .delay = 20}},
                        .shake_ticks = 16},
};

// Fills a stretch with particles that travel along it, one after another, from `from` to `to`.
static void reactions_blow(ViewState *view, ParticleKind kind, Point from, Point to) {
    Point span = {to.x - from.x, to.y - from.y};
    int length = int_max(1, int_max(int_abs(span.x), int_abs(span.y))), steps = int_clamp(length / 8, 1, 24);
    Spray spray = {
        kind, 1, {2, kind == PARTICLE_STREAK ? 6 : 2}, .speed = {span.x * 600 / length, span.y * 600 / length}};
    for (int i = 0; i < steps; i++) {
        particles_spray(view, spray, shot_moved(from, span.x * i / steps, span.y * i / steps));
        view->particles[(view->next_particle - 1) % PARTICLE_LIMIT].age = -i / 2;
    }
}

static void reactions_answer(ViewState *view, const Event *event, int facing) {
    const Reaction *reaction = &reactions[event->kind];
    for (int i = 0; i < COUNT_OF(reaction->sprays); i++) {
        Spray spray = reaction->sprays[i];
        spray.speed.x *= facing;
        particles_spray(view, spray, shot_moved(event->at, 0, -reaction->height));
    }
    view->shake_ticks = int_max(view->shake_ticks, reaction->shake_ticks);
    view->swell_ticks = int_max(view->swell_ticks, reaction->swell_ticks);
    view->nose_speed += reaction->nose_kick;

    if (event->kind == EVENT_AIR_IN)
        reactions_blow(view, PARTICLE_STREAK, event->to, event->at);
    else if (event->kind == EVENT_AIR_OUT)
        reactions_blow(view, PARTICLE_STREAK, event->at, event->to);
    else if (event->kind == EVENT_AIR_FIRE)
        reactions_blow(view, PARTICLE_FIRE, event->at, event->to);
    else if (event->kind == EVENT_FLAME_HOME)
        reactions_blow(view, PARTICLE_EMBER, event->at, shot_moved(event->to, 0, -12));
}

// What things give off for as long as they burn, shine or slide.
static void reactions_trail(ViewState *view, const Entity *entity, Point foot, uint32_t tick) {
    if (entity->kind == ENTITY_BRAZIER && entity->on && tick % 13 == 0)
        particles_spray(view,
                        (Spray){PARTICLE_EMBER, 1, .area = {3, 2}, .speed = {0, -120}, .scatter = {90, 40}, .delay = 6},
                        shot_moved(foot, 0, -18));
    if (entity->kind == ENTITY_RELIC && !entity->on && tick % 23 == 0)
        particles_spray(view, (Spray){PARTICLE_SPARKLE, 1, .area = {9, 9}}, shot_moved(foot, 0, -10));
    if (entity->kind == ENTITY_BLOCK && entity->moved.x && tick % 4 == 0)
        particles_spray(view, (Spray){PARTICLE_PUFF, 1, .scatter = {60, 60}},
                        shot_moved(foot, -int_sign(entity->moved.x) * TILE_SIZE / 2, -2));
}

void reactions_tick(ViewState *view, const GameState *state, const World *world) {
    const Player *player = &state->player;
    for (int i = 0; i < state->event_count; i++)
        reactions_answer(view, &state->events[i], player->facing);
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        reactions_trail(view, entity, shot_foot(sim_entity_box(state, world, entity)), state->tick + 5u * i);
    }
    Point nose = shot_moved(shot_foot(sim_player_box(state, world)), player->facing * NOSE_REACH, -NOSE_HEIGHT);
    if (player->action == ACTION_RECOIL && state->tick % 2 == 0)
        particles_spray(
            view, (Spray){PARTICLE_DUST, 1, .area = {2, 3}, .speed = {player->facing * 200, 0}, .scatter = {80, 80}},
            nose);
    if (player->nose != NOSE_EMPTY && state->tick % 17 == 0) {
        ParticleKind kind = player->nose == NOSE_FLAME ? PARTICLE_EMBER : PARTICLE_PEPPER;
        particles_spray(view, (Spray){kind, 1, .area = {3, 3}, .scatter = {80, 60}}, nose);
    }
}
