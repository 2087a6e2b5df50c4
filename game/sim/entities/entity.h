// What a kind of entity supplies, and what it can use. A kind is one file here and one line in list.h.
#ifndef SIM_ENTITIES_ENTITY_H
#define SIM_ENTITIES_ENTITY_H

#include "sim/context.h"

typedef struct Wiring Wiring;

typedef enum Solidity { SOLID_NEVER, SOLID_ALWAYS, SOLID_WHILE_OFF } Solidity;

// Air that has reached an entity.
typedef struct Breath {
    Nose load;     // what his nose held, so NOSE_EMPTY is a sniff
    int direction; // away from the nose, -1 or 1
} Breath;

// Every hook may be NULL.
typedef struct EntityClass {
    const char *type; // in LDtk
    Solidity solidity;
    bool is_source;                       // gates can follow its `on`
    bool may_be_off_grid, may_be_in_wall; // otherwise that is a mistake in the level
    // Sets up a fresh entity from its LDtk fields. On a mistake it returns wiring_fail, and leaves it safe to run.
    bool (*spawn)(const Wiring *wiring, Entity *entity);
    void (*tick)(Sim *sim, Entity *entity);
    // A solid entity stops all air without this.
    bool (*stops_air)(const Sim *sim, const Entity *entity, Breath breath);
    // Returns whether the air did anything.
    bool (*take_air)(Sim *sim, Entity *entity, Breath breath);
    // For one that moves: whether it can stay where it is after an edit. Otherwise it goes home.
    bool (*may_be_here)(const Sim *sim, const Entity *entity);
} EntityClass;

#define ENTITY_CLASS_DECLARATION(NAME, name) extern const EntityClass name##_class;
ENTITY_KINDS(ENTITY_CLASS_DECLARATION)
extern const EntityClass *const entity_classes[ENTITY_KIND_COUNT];

static inline const EntityClass *entity_class(const Entity *entity) {
    return entity_classes[entity->kind];
}

// Overwrites all ENTITY_LIMIT entries, and returns how many the level has.
int entities_spawn(const Level *level, Entity *entities);
void entities_tick(Sim *sim);

// Sets `on`, and returns whether that changed it.
bool entity_switch(Sim *sim, Entity *entity, bool on);
void entity_update_solid(Entity *entity);
// Moves it without looking, and makes him wait.
void entity_move(Sim *sim, Entity *entity, int dx, int dy);
void entity_halt(Entity *entity);
Entity *entity_solid_at(const Sim *sim, Point point);
// Whether he stands, free to move, with his middle in a box.
bool entity_stood_in(const Sim *sim, Rect box);

bool block_can_slide(const Sim *sim, const Entity *block, int direction);
// The speed is signed, in whole pixels a tick.
void block_slide(Entity *block, int speed, int tiles);
bool blocks_sliding(const Sim *sim);

#endif
