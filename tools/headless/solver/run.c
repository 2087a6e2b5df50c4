#include "tools/headless/solver/run.h"

#include <string.h>

#define MECHANIC_NAME(NAME, name, phrase) name,
const char *const mechanic_names[MECHANIC_COUNT] = {MECHANICS(MECHANIC_NAME)};

Moment run_moment(const Run *run) {
    Moment moment;
    memcpy(&moment, &run->state, sizeof moment);
    return moment;
}

void run_resume(Run *run, const Moment *moment) {
    memcpy(&run->state, moment, sizeof *moment);
    run->used = 0;
}

bool run_over(const Run *run) {
    return run->state.phase != PHASE_PLAY || run->state.level != run->level->key;
}

bool run_won(const Run *run) {
    return run->state.phase != PHASE_PLAY || world_level(run->world, run->state.level) > run->level;
}

const Entity *run_entity(const Run *run, EntityKind kind) {
    for (int i = 0; i < run->state.entity_count; i++) {
        if (run->state.entities[i].kind == kind)
            return &run->state.entities[i];
    }
    return NULL;
}

Point run_cell(const Run *run) {
    const Player *player = &run->state.player;
    return (Point){floor_div(player->x + PLAYER_WIDTH / 2, TILE_SIZE),
                   floor_div(player->y + PLAYER_HEIGHT - TILE_SIZE / 2, TILE_SIZE)};
}

static bool block_overlaps(const GameState *state, Rect area) {
    for (int i = 0; i < state->entity_count; i++) {
        if (state->entities[i].kind == ENTITY_BLOCK && rect_overlaps(state->entities[i].box, area))
            return true;
    }
    return false;
}

static bool air_crosses_grate(const Run *run, const Event *air) {
    const Layer *layer = run->level->collision;
    if (!layer)
        return false;
    Point origin = {run->level->bounds.x + layer->offset.x, run->level->bounds.y + layer->offset.y};
    int row = floor_div(air->at.y - origin.y, layer->grid_size);
    for (int x = int_min(air->at.x, air->to.x) + 1; x < int_max(air->at.x, air->to.x); x += layer->grid_size) {
        if (layer_cell_kind(layer, floor_div(x - origin.x, layer->grid_size), row) == CELL_GRATE)
            return true;
    }
    return false;
}

static Mechanics mechanics_of_events(const Run *run, const Player *before) {
    static const Mechanics plain[EVENT_KIND_COUNT] = {
        [EVENT_PUSH] = USES(PUSH),
        [EVENT_SNIFF] = USES(NOSE),
        [EVENT_WINDUP] = USES(NOSE),
        [EVENT_INHALE_PEPPER] = USES(PEPPER),
        [EVENT_INHALE_FLAME] = USES(FLAME),
        [EVENT_BRAZIER_LIT] = USES(FIRE),
        [EVENT_FLAME_HOME] = USES(FLAME_HOME),
        [EVENT_LIFT_START] = USES(LIFT),
        [EVENT_IDOL_FED] = USES(IDOL),
    };
    Mechanics used = 0, air = 0;
    int legs = 0;
    for (const Event *event = run->state.events; event < run->state.events + run->state.event_count; event++) {
        used |= plain[event->kind];
        if (event->kind == EVENT_BLOCK_SLIDE)
            used |= before->action == ACTION_SNIFF ? USES(PULL) : USES(THROW);
        if (event->kind == EVENT_AIR_IN || event->kind == EVENT_AIR_OUT || event->kind == EVENT_AIR_FIRE) {
            air |= air_crosses_grate(run, event) ? USES(GRATE) : 0;
            air |= ++legs > 1 || before->gust_duct != NO_ENTITY ? USES(DUCT) : 0;
        }
    }
    if (before->gust_duct != NO_ENTITY && legs > 0 && run->state.player.action == ACTION_RECOIL)
        used |= USES(GUST);
    if (used & USES(FLAME_HOME))
        used &= ~USES(FIRE);
    return used & ~USES(FLAME_HOME) ? used | air : used; // air that does nothing uses nothing
}

static Mechanics mechanics_of_bodies(const GameState *state) {
    const Player *player = &state->player;
    Mechanics used = player->action == ACTION_RECOIL && player->moved.x != 0 ? USES(RECOIL) : 0;
    if (player->grounded && block_overlaps(state, (Rect){player->x, player->y + PLAYER_HEIGHT, PLAYER_WIDTH, 1}))
        used |= USES(STEP);
    for (const Entity *plate = state->entities; plate < state->entities + state->entity_count; plate++) {
        if (plate->kind == ENTITY_PLATE && plate->on && block_overlaps(state, plate->box))
            used |= USES(PLATE);
    }
    return used;
}

void run_tick(Run *run, Buttons held) {
    Player before = run->state.player;
    uint32_t moves = run->state.tally.moves;
    sim_tick(&run->state, run->world, held);
    run->used |= mechanics_of_events(run, &before) | mechanics_of_bodies(&run->state);
    if (run->state.tally.moves > moves && !run->state.busy && run->state.player.action == ACTION_FALL)
        run->used |= USES(DROP);
    if (run->script)
        LIST_ADD(*run->script, held);
}
