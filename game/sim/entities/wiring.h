// Reading an entity's LDtk fields while it spawns. The same code finds the mistakes that sim_check_world reports.
#ifndef SIM_ENTITIES_WIRING_H
#define SIM_ENTITIES_WIRING_H

#include "sim/entities/entity.h"

// The entities of a level that have behaviour, in the order that they have in the state.
typedef struct Roster {
    const LevelEntity *sources[ENTITY_LIMIT];
    EntityKind kinds[ENTITY_LIMIT];
    int count;
} Roster;

struct Wiring {
    const Roster *roster;
    const LevelEntity *source;
    Error *error;
};

#define wiring_fail(wiring, ...) error_set((wiring)->error, __VA_ARGS__)

const Field *wiring_field(const Wiring *wiring, const char *name);
// Whether an enum or string field holds this word, in any letter case.
bool wiring_field_is(const Wiring *wiring, const char *name, const char *word);

// These fill in the plan, and return false on a mistake.
// `partner` from the named field, which must refer to an entity of that kind.
bool wiring_link(const Wiring *wiring, const char *name, EntityKind kind, EntityPlan *plan);
// `partner` from the field of that name, which must refer to another of its own kind that refers back.
bool wiring_pair(const Wiring *wiring, Entity *entity);
// `sources` from the field of that name.
bool wiring_sources(const Wiring *wiring, EntityPlan *plan);

#endif
