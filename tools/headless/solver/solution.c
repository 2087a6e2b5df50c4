#include "tools/headless/solver/solution.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MECHANIC_PHRASE(NAME, name, phrase) phrase,

// What is known of the puzzle move under way.
typedef struct Narrator {
    int told;
    uint32_t moves;
    Point from;
    int facing;
    bool has_relic;
    Rect boxes[ENTITY_LIMIT];
    Mechanics standing; // what held before the move, and so is no news
    char words[512];
} Narrator;

static uint32_t moves_after(const Question *question, const Moment *moment, Move first, const Move *rest, int count) {
    Run run;
    question_begin(question, &run);
    run_resume(&run, moment);
    bool answered = move_play(&run, first) && route_play(&run, rest, count) && question_is_answered(question, &run);
    return answered && !(run.used & question->banned) ? run.state.tally.moves : UINT32_MAX;
}

// Replaces the longest stretch of steps that starts at `first` by one walk, if that ends as well.
static void join_steps(const Question *question, const Moment *moment, Route *route, int first) {
    Move *moves = route->items;
    int end = first, direction = int_sign(moves[first].reach);
    while (end < route->count && moves[end].kind == MOVE_WALK && moves[end].reach == direction)
        end++;
    if (end < first + 2)
        return;
    uint32_t cost = moves_after(question, moment, moves[first], moves + first + 1, route->count - first - 1);
    for (; end >= first + 2; end--) {
        Move walk = {MOVE_WALK, (end - first) * direction};
        if (moves_after(question, moment, walk, moves + end, route->count - end) <= cost) {
            moves[first] = walk;
            memmove(moves + first + 1, moves + end, (route->count - end) * sizeof *moves);
            route->count -= end - first - 1;
            return;
        }
    }
}

Script solution_script(const Question *question, Route *route) {
    Script script = {0};
    Run run;
    question_begin(question, &run);
    run.script = &script;
    for (int i = 0; i < route->count && !run_over(&run); i++) {
        Moment moment = run_moment(&run);
        join_steps(question, &moment, route, i);
        move_play(&run, route->items[i]);
    }
    return script;
}

void solution_play(const Question *question, const Script *script, Run *run) {
    question_begin(question, run);
    for (int tick = 0; tick < script->count && !run_over(run); tick++)
        run_tick(run, script->items[tick]);
}

static void narrator_note(Narrator *narrator, const Run *run) {
    narrator->moves = run->state.tally.moves;
    for (int i = 0; i < run->state.entity_count; i++)
        narrator->boxes[i] = run->state.entities[i].box;
}

static void describe_move(const Narrator *narrator, const Run *run, Text *text) {
    static const char *const phrases[MECHANIC_COUNT] = {MECHANICS(MECHANIC_PHRASE)};
    Mechanics news = run->used & ~narrator->standing & ~USES(NOSE);
    Point cell = run_cell(run);
    text_add(text, "%2d. at %d,%d facing %s:", narrator->told, narrator->from.x, narrator->from.y,
             narrator->facing < 0 ? "left" : "right");
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        if (news >> i & 1)
            text_add(text, " %s%s", phrases[i], news >> i > 1 ? "," : "");
    }
    text_add(text, "%s", news ? "" : " uses his nose");
    for (int i = 0; i < run->state.entity_count && !run_over(run); i++) {
        Rect box = run->state.entities[i].box, was = narrator->boxes[i];
        if (run->state.entities[i].kind == ENTITY_BLOCK && (box.x != was.x || box.y != was.y))
            text_add(text, "; block %d,%d to %d,%d", was.x / TILE_SIZE, was.y / TILE_SIZE, box.x / TILE_SIZE,
                     box.y / TILE_SIZE);
    }
    if (run->used & (USES(DROP) | USES(RECOIL) | USES(LIFT)))
        text_add(text, "; he ends at %d,%d", cell.x, cell.y);
}

// Plays one tick. Returns whether something was completed on it, which `words` then describes.
static bool narrate_tick(Narrator *narrator, Run *run, Buttons held) {
    Text text = text_in(narrator->words, sizeof narrator->words);
    const GameState *state = &run->state;
    bool begun = state->tally.moves != narrator->moves;
    if (!begun) {
        narrator->from = state->player.grounded ? run_cell(run) : narrator->from;
        narrator->facing = state->player.facing;
        narrator->standing = run->used & USES(PLATE);
        run->used = 0;
    }
    run_tick(run, held);
    const Entity *relic = run_entity(run, ENTITY_RELIC);
    if (state->tally.moves != narrator->moves && (run_over(run) || (!state->in_move && !state->busy))) {
        narrator->told += (int)(state->tally.moves - narrator->moves);
        describe_move(narrator, run, &text);
        narrator_note(narrator, run);
    } else if (relic && relic->on && !narrator->has_relic) {
        narrator->has_relic = true;
        text_add(&text, "    takes the relic");
    }
    return text.length > 0;
}

void solution_print_moves(const Question *question, const Script *script) {
    Run run;
    Narrator narrator = {0};
    question_begin(question, &run);
    narrator_note(&narrator, &run);
    for (int tick = 0; tick < script->count && !run_over(&run); tick++) {
        if (narrate_tick(&narrator, &run, script->items[tick]))
            printf("    %s\n", narrator.words);
    }
}

static void add_ticks(Text *out, int ticks, Buttons held) {
    text_add(out, "%d", ticks);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (held >> i & 1)
            text_add(out, " %s", sim_button_names[i]);
    }
    text_add(out, "\n");
}

static void add_script(Text *out, const Script *script, Run *run) {
    Narrator narrator = {0};
    narrator_note(&narrator, run);
    for (int tick = 0, added = 0; tick < script->count; tick++) {
        Buttons held = script->items[tick];
        bool has_words = narrate_tick(&narrator, run, held);
        if (has_words || tick + 1 == script->count || script->items[tick + 1] != held) {
            add_ticks(out, tick + 1 - added, held);
            added = tick + 1;
        }
        if (has_words)
            text_add(out, "# %s\n", narrator.words);
    }
}

Moment solution_add_replay(Text *out, const Question *question, const Script *script) {
    Run run;
    const GameState *state = &run.state;
    question_begin(question, &run);
    add_script(out, script, &run);
    text_add(out, "expect tally.moves == %u\n", (unsigned)state->tally.moves);
    int ticks = 0;
    for (; state->phase != PHASE_PLAY && !state->ended; ticks++)
        run_tick(&run, 0);
    if (ticks > 0)
        add_ticks(out, ticks, 0);
    if (question->wants_relic)
        text_add(out, "expect tally.relic_count == %d\n", (int)state->tally.relic_count);
    if (state->ended)
        text_add(out, "expect ended == true\n");
    else
        text_add(out, "expect level == %s\n", world_level(question->world, state->level)->name);
    return run_moment(&run);
}
