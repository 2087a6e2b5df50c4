#include "tools/headless/solver/solution.h"

#include "engine/core/text.h"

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

// Plays one tick, and puts into words what was completed on it, if anything.
static void narrate_tick(Narrator *narrator, Run *run, Buttons held, Text *text) {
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
        describe_move(narrator, run, text);
        narrator_note(narrator, run);
    } else if (relic && relic->on && !narrator->has_relic) {
        narrator->has_relic = true;
        text_add(text, "    takes the relic");
    }
}

static void print_ticks(FILE *out, int ticks, Buttons held) {
    fprintf(out, "%d", ticks);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (held >> i & 1)
            fprintf(out, " %s", sim_button_names[i]);
    }
    fputc('\n', out);
}

static void narrate(FILE *out, const Question *question, const Script *script, bool with_input, Run *run) {
    Narrator narrator = {0};
    question_begin(question, run);
    narrator_note(&narrator, run);
    for (int tick = 0, printed = 0; tick < script->count && !run_over(run); tick++) {
        char words[512];
        Text text = text_in(words, sizeof words);
        Buttons held = script->items[tick];
        narrate_tick(&narrator, run, held, &text);
        if (with_input && (text.length > 0 || tick + 1 == script->count || script->items[tick + 1] != held)) {
            print_ticks(out, tick + 1 - printed, held);
            printed = tick + 1;
        }
        if (text.length > 0)
            fprintf(out, "%s%s\n", with_input ? "# " : "    ", words);
    }
}

void solution_print_moves(FILE *out, const Question *question, const Script *script) {
    Run run;
    narrate(out, question, script, false, &run);
}

Moment solution_print_replay(FILE *out, const Question *question, const Script *script) {
    Run run;
    const GameState *state = &run.state;
    narrate(out, question, script, true, &run);
    fprintf(out, "expect tally.moves == %u\n", (unsigned)state->tally.moves);
    int ticks = 0;
    for (; state->phase != PHASE_PLAY && !state->ended; ticks++)
        run_tick(&run, 0);
    if (ticks > 0)
        print_ticks(out, ticks, 0);
    if (question->wants_relic)
        fprintf(out, "expect tally.relic_count == %d\n", (int)state->tally.relic_count);
    if (state->ended)
        fputs("expect ended == true\n", out);
    else
        fprintf(out, "expect level == %s\n", world_level(question->world, state->level)->name);
    return run_moment(&run);
}
