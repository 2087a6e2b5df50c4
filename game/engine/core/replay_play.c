#include "engine/core/replay.h"

#include "engine/core/snapshot.h"
#include "engine/core/value_json.h"

#include <stdio.h>
#include <strings.h>

const char *replay_differences(const Replay *replay, const World *world) {
    static const char *const names[] = {NULL, "rules", "levels", "rules and levels"};
    int which = (replay->recorded_rules != rules_hash) + 2 * (replay->recorded_levels != world->play_hash);
    return replay->is_recorded ? names[which] : NULL;
}

bool replay_start(const Replay *replay, const World *world, void *state, Error *error) {
    const Level *level = replay->level ? game_find_level(world, replay->level, error) : NULL;
    if (replay->level && !level)
        return error_within(error, "%s:%d", replay->path, replay->level_line);
    replay->game->start(state, world, level);
    if (!replay->state)
        return true;
    // A state from other rules may well have other fields.
    bool read = value_from_json(state_slot(state), replay->state, error) || replay_differences(replay, world);
    game_fit_state(replay->game, state, world);
    return read || error_within(error, "%s:%d: state", replay->path, replay->state_line);
}

// Returns how the value found compares with the one expected, and puts it into words.
static int replay_compare(const Replay *replay, const ReplayStep *step, const World *world, const void *state,
                          Text *found) {
    if (step->kind == STEP_EXPECT_LEVEL) {
        text_add(found, "%s", game_level(replay->game, state, world)->name);
        return strcasecmp(found->data, step->expected);
    }
    if (step->kind == STEP_EXPECT_HASH) {
        uint64_t hash = game_state_hash(state);
        text_add(found, "%016llx", (unsigned long long)hash);
        return hash != step->number.magnitude;
    }
    Slot slot = slot_find(state_slot(state), step->subject);
    if (!slot.type || (type_is_compound(slot.type) && !type_is_text(slot.type))) { // a reload took it away
        text_add(found, "no such field");
        return step->orders & ORDER_SAME ? 1 : 0;
    }
    if (type_is_text(slot.type)) {
        text_add(found, "%.*s", (int)slot.type->count, (const char *)slot.data);
        return strcmp(found->data, step->expected);
    }
    ValueText value = slot_format(slot);
    text_add(found, "%s", value.text);
    return number_compare(slot_read(slot), step->number);
}

static bool replay_expect(const Replay *replay, const ReplayStep *step, const World *world, const void *state,
                          Error *error) {
    if (step->kind == STEP_EXPECT_LEVEL && !game_find_level(world, step->expected, error))
        return error_within(error, "found %s", game_level(replay->game, state, world)->name);
    char buffer[256];
    Text found = text_in(buffer, sizeof buffer);
    int order = replay_compare(replay, step, world, state, &found);
    return step->orders & (order < 0   ? ORDER_LESS
                           : order > 0 ? ORDER_MORE
                                       : ORDER_SAME) ||
           error_set(error, "expected %s %s %s, found %s", step->subject, step->comparison, step->expected, buffer);
}

static bool replay_check(const ReplayStep *step, ReplayCursor *cursor, const void *state, Error *error) {
    if (cursor->diverged || game_state_hash(state) == step->number.magnitude) {
        cursor->last_good_check = cursor->ticks;
        return true;
    }
    cursor->diverged = true;
    return error_set(error, "the run diverges from the recording between ticks %u and %u", cursor->last_good_check,
                     cursor->ticks);
}

ReplayStatus replay_next(const Replay *replay, ReplayCursor *cursor, const World *world, const void *state,
                         Buttons *held, Error *error) {
    while (cursor->step < replay->step_count) {
        const ReplayStep *step = &replay->steps[cursor->step];
        if (cursor->ticks_into_step < step->ticks) {
            cursor->ticks_into_step++;
            cursor->ticks++;
            *held = step->held;
            return REPLAY_TICK;
        }
        cursor->step++;
        cursor->ticks_into_step = 0;
        bool is_check = step->kind == STEP_CHECK;
        if (step->kind == STEP_INPUT ||
            (is_check ? replay_check(step, cursor, state, error) : replay_expect(replay, step, world, state, error)))
            continue;
        error_within(error, "%s:%d", replay->path, step->line);
        return is_check && replay_differences(replay, world) ? REPLAY_NOTE : REPLAY_FAILED;
    }
    return REPLAY_END;
}
