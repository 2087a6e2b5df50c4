#include "engine/game.h"

#include "engine/core/snapshot.h"
#include "engine/core/text.h"
#include "engine/ldtk/blank.h"

Path game_world_path(const Game *game, const char *data_folder) {
    return game->world_path ? path_absolute(path_join(data_folder, game->world_path).text) : (Path){""};
}

World *game_load_world(const Game *game, const char *path, Error *error) {
    World *world = *path ? world_load(path, error) : world_blank();
    if (!world || !game->check_world || game->check_world(world, error))
        return world;
    world_free(world);
    error_within(error, "%s", path);
    return NULL;
}

const Level *game_find_level(const World *world, const char *name, Error *error) {
    const Level *level = world_level_named(world, name);
    if (level)
        return level;
    Text text = text_in(error->text, sizeof error->text);
    text_add(&text, "there is no level named \"%s\" in %s; it has", name, world->path);
    for (int i = 0; i < world->level_count; i++)
        text_add(&text, "%s %s", i ? "," : "", world->levels[i].name);
    return NULL;
}

void game_fit_state(const Game *game, void *state, const World *world) {
    if (game->fit)
        game->fit(state, world);
}

const Level *game_level(const Game *game, const void *state, const World *world) {
    const Level *level = world_level(world, game->probe(state, world).level_key);
    return level ? level : world->first_level;
}

uint64_t game_state_hash(const void *state) {
    return slot_hash(state_slot(state));
}
