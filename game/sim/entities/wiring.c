#include "sim/entities/wiring.h"

#include "sim/entities/placing.h"

#include <string.h>
#include <strings.h>

const Field *wiring_field(const Wiring *wiring, const char *name) {
    return field_named(wiring->source->fields, name);
}

bool wiring_field_is(const Wiring *wiring, const char *name, const char *word) {
    const char *text = wiring_field(wiring, name)->text;
    return text && strcasecmp(text, word) == 0;
}

// Returns the index of the entity referred to, or NO_ENTITY with the reason.
static int wiring_resolve(const Wiring *wiring, const char *name, const Field *field) {
    const LevelEntity *target = field->target;
    for (int i = 0; i < wiring->roster->count; i++)
        if (wiring->roster->sources[i] == target)
            return i;
    if (field->type != FIELD_REFERENCE)
        wiring_fail(wiring, "'%s' refers to nothing", name);
    else if (!target)
        wiring_fail(wiring, "'%s' is a dangling reference to an entity that is gone", name);
    else if (target->level != wiring->source->level)
        wiring_fail(wiring, "'%s' refers to a %s in another level, %s", name, target->type, target->level->name);
    else
        wiring_fail(wiring, "'%s' refers to a %s, which has no behaviour", name, target->type);
    return NO_ENTITY;
}

bool wiring_link(const Wiring *wiring, const char *name, EntityKind kind, EntityPlan *plan) {
    int index = wiring_resolve(wiring, name, wiring_field(wiring, name));
    if (index == NO_ENTITY)
        return false;
    if (wiring->roster->kinds[index] != kind)
        return wiring_fail(wiring, "'%s' refers to a %s, not a %s", name, wiring->roster->sources[index]->type,
                           entity_classes[kind]->type);
    plan->partner = index;
    return true;
}

bool wiring_pair(const Wiring *wiring, Entity *entity) {
    if (!wiring_link(wiring, "partner", entity->kind, &entity->plan))
        return error_within(wiring->error, "it has no pair");
    const LevelEntity *partner = wiring->roster->sources[entity->plan.partner];
    if (partner != wiring->source && field_named(partner->fields, "partner")->target == wiring->source)
        return true;
    entity->plan.partner = NO_ENTITY;
    return wiring_fail(wiring, "it has no pair: 'partner' must be another %s that refers back to it", partner->type);
}

bool wiring_sources(const Wiring *wiring, EntityPlan *plan) {
    const Field *sources = wiring_field(wiring, "sources");
    if (sources->item_count == 0)
        return wiring_fail(wiring, "'sources' is empty: refer to a plate or a brazier");
    bool sound = true;
    for (int i = 0; i < sources->item_count; i++) {
        int index = wiring_resolve(wiring, "sources", &sources->items[i]);
        if (index == NO_ENTITY)
            sound = false;
        else if (!entity_classes[wiring->roster->kinds[index]]->is_source)
            sound = wiring_fail(wiring, "'sources' refers to a %s, which drives nothing",
                                wiring->roster->sources[index]->type);
        else
            plan->sources |= 1u << index;
    }
    return sound;
}

static bool wiring_locate(Error *error, const LevelEntity *source) {
    return error_within(error, "level %s: %s at %d, %d", source->level->name, source->type, source->bounds.x,
                        source->bounds.y);
}

static bool wiring_enrol(Roster *roster, const LevelEntity *source, Error *error) {
    int kind = 0;
    while (kind < ENTITY_KIND_COUNT && strcasecmp(source->type, entity_classes[kind]->type) != 0)
        kind++;
    if (kind == ENTITY_KIND_COUNT)
        return error_set(error, "it is tagged 'nosedive', but the game has no such kind of entity");
    if (roster->count == ENTITY_LIMIT)
        return error_set(error, "more than the limit of %d entities in one level", ENTITY_LIMIT);

    int place = roster->count++;
    for (; place > 0 && (int)roster->kinds[place - 1] > kind; place--) {
        roster->sources[place] = roster->sources[place - 1];
        roster->kinds[place] = roster->kinds[place - 1];
    }
    roster->sources[place] = source;
    roster->kinds[place] = (EntityKind)kind;
    return true;
}

static bool wiring_spawn_one(const Wiring *wiring, EntityKind kind, Entity *entity) {
    const LevelEntity *source = wiring->source;
    entity->kind = kind;
    entity->plan = (EntityPlan){.key = source->key, .home = source->bounds, .partner = NO_ENTITY, .glyph = -1};
    entity->box = source->bounds;
    entity->age = AGE_LIMIT;
    bool sound = !entity_class(entity)->spawn || entity_class(entity)->spawn(wiring, entity);
    entity_update_solid(entity);
    return sound;
}

// What a source drives takes the glyph of its first source.
static void wiring_give_glyphs(Entity *entities, int count) {
    for (int source = 0, next = 0; source < count; source++)
        for (int i = 0; i < count; i++) {
            if (!(entities[i].plan.sources >> source & 1))
                continue;
            if (entities[source].plan.glyph < 0)
                entities[source].plan.glyph = next++ % GLYPH_COUNT;
            if (entities[i].plan.glyph < 0)
                entities[i].plan.glyph = entities[source].plan.glyph;
        }
}

// Spawns all that it can. The first mistake goes to `first`, and the later ones nowhere.
static bool wiring_spawn(const Level *level, Entity *entities, Roster *roster, Error *first) {
    Error later;
    roster->count = 0;
    bool sound = true;
    for (int i = 0; i < level->entity_count; i++) {
        const LevelEntity *source = &level->entities[i];
        Error *error = sound ? first : &later;
        bool is_start = level->start && strcmp(source->type, level->start->type) == 0;
        if (!is_start && entity_has_tag(source, "nosedive") && !wiring_enrol(roster, source, error))
            sound = wiring_locate(error, source);
    }
    memset(entities, 0, ENTITY_LIMIT * sizeof *entities);
    for (int i = 0; i < roster->count; i++) {
        Wiring wiring = {roster, roster->sources[i], sound ? first : &later};
        if (!wiring_spawn_one(&wiring, roster->kinds[i], &entities[i]))
            sound = wiring_locate(wiring.error, wiring.source);
    }
    wiring_give_glyphs(entities, roster->count);
    return sound;
}

int entities_spawn(const Level *level, Entity *entities) {
    Error ignored;
    Roster roster;
    wiring_spawn(level, entities, &roster, &ignored);
    return roster.count;
}

bool sim_check_world(const World *world, Error *error) {
    Entity entities[ENTITY_LIMIT];
    Roster roster;
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        if (!wiring_spawn(level, entities, &roster, error))
            return false;
        for (int i = 0; i < roster.count; i++)
            if (!placing_check(world, level, entities, i, error))
                return wiring_locate(error, roster.sources[i]);
    }
    return true;
}
