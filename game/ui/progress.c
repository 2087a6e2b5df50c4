#include "ui/progress.h"

#include "sim/sim.h"
#include "ui/save_file.h"

#include <string.h>

#define PROGRESS_FILE "progress.json"
enum { PROGRESS_NAME_LIMIT = 100 };

const Visit *progress_visit(const Progress *progress, uint32_t level) {
    for (int i = 0; i < progress->visit_count; i++)
        if (progress->visits[i].level == level)
            return &progress->visits[i];
    return NULL;
}

static void progress_reach(Progress *progress, uint32_t level, bool relic) {
    const Visit *visit = progress_visit(progress, level);
    if (visit)
        progress->visits[visit - progress->visits].relic |= relic;
    else if (progress->visit_count < VISIT_LIMIT)
        progress->visits[progress->visit_count++] = (Visit){level, relic};
}

const Level *progress_level(const Progress *progress, const World *world) {
    const Level *level = world_level(world, progress->current);
    for (int i = progress->visit_count - 1; !level && i >= 0; i--)
        level = world_level(world, progress->visits[i].level);
    return level;
}

static const Level *progress_find_level(const World *world, const cJSON *entry) {
    const char *iid = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "iid"));
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "name"));
    for (int i = 0; iid && i < world->level_count; i++)
        if (strcmp(world->levels[i].iid, iid) == 0)
            return &world->levels[i];
    return name ? world_level_named(world, name) : NULL;
}

static bool progress_read(void *result, const cJSON *root, const World *world, Error *error) {
    Progress progress = {0};
    const cJSON *reached = cJSON_GetObjectItem(root, "reached");
    for (const cJSON *entry = cJSON_IsArray(reached) ? reached->child : NULL; entry; entry = entry->next) {
        const Level *level = progress_find_level(world, entry);
        int32_t relic = false;
        if (!save_file_number(cJSON_GetObjectItem(entry, "relic"), false, true, &relic, error))
            return false;
        if (level)
            progress_reach(&progress, level->key, relic);
    }
    if (progress.visit_count == 0)
        return error_set(error, "it names no level of this game as reached");
    const Level *current = progress_find_level(world, cJSON_GetObjectItem(root, "current"));
    progress.current = current ? current->key : 0;
    if (!save_file_number(cJSON_GetObjectItem(root, "ticks"), 0, INT32_MAX, &progress.ticks, error) ||
        !save_file_number(cJSON_GetObjectItem(root, "moves"), 0, INT32_MAX, &progress.moves, error))
        return false;
    *(Progress *)result = progress;
    return true;
}

void progress_load(Progress *progress, Engine *engine) {
    progress->writable = save_file_load(engine, PROGRESS_FILE, progress_read, progress);
}

static void progress_name_level(Text *text, const Level *level) {
    text_add(text, "\"iid\": ");
    text_add_json_string(text, level->iid, PROGRESS_NAME_LIMIT);
    text_add(text, ", \"name\": ");
    text_add_json_string(text, level->name, PROGRESS_NAME_LIMIT);
}

static void progress_save(const Progress *progress, Engine *engine) {
    char buffer[SAVE_SIZE_LIMIT];
    Text text = save_file_begin(buffer);
    text_add(&text, ",\n  \"current\": {");
    progress_name_level(&text, progress_level(progress, engine->world));
    text_add(&text, "},\n  \"ticks\": %d,\n  \"moves\": %d,\n  \"reached\": [", progress->ticks, progress->moves);
    int written = 0;
    for (const Visit *visit = progress->visits; visit < progress->visits + progress->visit_count; visit++) {
        const Level *level = world_level(engine->world, visit->level);
        if (!level)
            continue;
        text_add(&text, "%s\n    {", written++ ? "," : "");
        progress_name_level(&text, level);
        text_add(&text, ", \"relic\": %s}", visit->relic ? "true" : "false");
    }
    text_add(&text, "\n  ]");
    save_file_write(engine, PROGRESS_FILE, &text);
}

void progress_record(Progress *progress, Engine *engine) {
    const GameState *state = engine->state;
    progress->current = state->level;
    progress->ticks = int_max(progress->ticks, (int32_t)state->tally.ticks);
    progress->moves = int_max(progress->moves, (int32_t)state->tally.moves);
    progress_reach(progress, state->level, false);
    for (int i = 0; i < state->tally.relic_count; i++)
        progress_reach(progress, state->tally.relics[i], true);
    if (progress->writable)
        progress_save(progress, engine);
}

void progress_play(Progress *progress, Engine *engine, const Level *level) {
    if (!level)
        *progress = (Progress){.writable = progress->writable};
    GameState state;
    sim_start(&state, engine->world, level);
    state.tally.ticks = (uint32_t)progress->ticks;
    state.tally.moves = (uint32_t)progress->moves;
    for (int i = 0; i < progress->visit_count && state.tally.relic_count < RELIC_LIMIT; i++)
        if (progress->visits[i].relic)
            state.tally.relics[state.tally.relic_count++] = progress->visits[i].level;
    engine_begin(engine, &state);
    progress_record(progress, engine);
}
