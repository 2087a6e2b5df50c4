#include "tools/headless/solver/random_play.h"

#include "engine/core/hash.h"

#include <stdlib.h>

enum { BOUT_TICKS = 240, FOOTHOLD_LIMIT = 20000 };

typedef struct Foothold {
    int parent;    // -1 on the solution
    uint64_t seed; // of the bout from the parent that led here
    int ticks;     // into that bout, or into the solution
    Mechanics used;
    Moment moment;
} Foothold;

typedef struct Explorer {
    const Question *question;
    RandomPlay play;
    uint32_t move_limit;
    LIST(Foothold) footholds;
    Table fewest_moves;
    Run run;
} Explorer;

typedef struct Masher {
    uint64_t seed;
    Buttons held;
} Masher;

int random_pick(uint64_t *seed, int limit) {
    *seed = hash_bytes(1, seed, sizeof *seed);
    return (int)(*seed % (uint64_t)limit);
}

// Each button changes on its own, at about the pace of a hasty player.
static Buttons mash(Masher *masher) {
    static const Buttons ways[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT, 0};
    static const Buttons climbs[] = {BUTTON_UP, BUTTON_DOWN, 0, 0, 0};
    Buttons held = masher->held & ~BUTTON_NOSE;
    int roll = random_pick(&masher->seed, 200);
    if (roll < 10)
        held = (held & ~(BUTTON_LEFT | BUTTON_RIGHT)) | ways[roll % COUNT_OF(ways)];
    else if (roll < 15)
        held = (held & ~(BUTTON_UP | BUTTON_DOWN)) | climbs[roll % COUNT_OF(climbs)];
    else if (roll < 30)
        held ^= BUTTON_JUMP;
    else if (roll < 32)
        held |= BUTTON_NOSE;
    return masher->held = held;
}

// Whether winning from here would be a way round.
static bool is_promising(const Explorer *explorer) {
    const Run *run = &explorer->run;
    return run->state.tally.moves < explorer->move_limit || (explorer->play.taught & ~run->used);
}

static void keep_if_new(Explorer *explorer, int parent, uint64_t seed, int ticks) {
    const Run *run = &explorer->run;
    Mechanics taught_so_far = run->used & explorer->play.taught;
    if (run->state.busy || run->state.in_move || !run->state.player.grounded ||
        explorer->footholds.count == FOOTHOLD_LIMIT)
        return;
    uint64_t key = hash_bytes(position_key(position_of(run)), &taught_so_far, sizeof taught_so_far);
    if (table_get(&explorer->fewest_moves, key) <= (int32_t)run->state.tally.moves)
        return;
    table_set(&explorer->fewest_moves, key, (int32_t)run->state.tally.moves);
    LIST_ADD(explorer->footholds, (Foothold){parent, seed, ticks, run->used, run_moment(run)});
}

static void follow_solution(Explorer *explorer) {
    const Script *solution = explorer->play.solution;
    LIST_ADD(explorer->footholds, (Foothold){-1, 0, 0, 0, explorer->question->start});
    for (int tick = 0; tick < solution->count; tick++) {
        run_tick(&explorer->run, solution->items[tick]);
        if (!run_over(&explorer->run) && is_promising(explorer))
            keep_if_new(explorer, -1, 0, tick + 1);
    }
}

static void retrace(const Explorer *explorer, int parent, uint64_t seed, int ticks, Script *script) {
    if (parent >= 0) {
        const Foothold *from = &explorer->footholds.items[parent];
        retrace(explorer, from->parent, from->seed, from->ticks, script);
    }
    Masher masher = {seed, 0};
    for (int tick = 0; tick < ticks; tick++)
        LIST_ADD(*script, parent >= 0 ? mash(&masher) : explorer->play.solution->items[tick]);
}

// Returns the ticks that it took.
static int play_bout(Explorer *explorer, int from, uint64_t seed, Script *way_round) {
    Run *run = &explorer->run;
    Masher masher = {seed, 0};
    run_resume(run, &explorer->footholds.items[from].moment);
    run->used = explorer->footholds.items[from].used;
    for (int ticks = 1;; ticks++) {
        run_tick(run, mash(&masher));
        if (is_promising(explorer) && run_won(run))
            retrace(explorer, from, seed, ticks, way_round);
        if (!is_promising(explorer) || run_over(run) || ticks == BOUT_TICKS)
            return ticks;
        keep_if_new(explorer, from, seed, ticks);
    }
}

Script random_way_round(const Question *question, RandomPlay play) {
    Explorer explorer = {.question = question, .play = play};
    question_begin(question, &explorer.run);
    explorer.move_limit = explorer.run.state.tally.moves + play.moves;
    follow_solution(&explorer);
    int on_solution = explorer.footholds.count;
    Script way_round = {0};
    for (int ticks = 0, bout = 0; ticks < play.ticks && way_round.count == 0; bout++) {
        int from = random_pick(&play.seed, bout % 3 == 0 ? on_solution : explorer.footholds.count);
        ticks += play_bout(&explorer, from, ~play.seed, &way_round);
    }
    free(explorer.footholds.items);
    free(explorer.fewest_moves.slots);
    return way_round;
}
