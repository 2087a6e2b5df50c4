#include "tools/headless/solver/flood.h"

#include <stdlib.h>

typedef struct Visit {
    Position position;
    const Entry *start;
    int parent; // the visit before, or -1 at the start
    Move move;
    bool no_edge[2]; // a step to the left, or the right, leaves him at the same height
    Moment moment;
} Visit;

typedef struct Flooder {
    Flood *flood;
    const Knowledge *knowledge;
    int cost;
    LIST(Visit) visits;
    Run run;
} Flooder;

Entry entry_new(const Question *question, const Run *run, int cost, Route route) {
    Entry entry = {.position = position_of(run), .cost = cost, .won = run_over(run), .route = route};
    Moment moment = run_moment(run);
    for (int i = 0; i < COUNT_OF(moment.words); i++) {
        if (moment.words[i] != question->start.words[i])
            LIST_ADD(entry.changes, (Change){i, moment.words[i]});
    }
    return entry;
}

void entry_free(Entry *entry) {
    free(entry->route.items);
    free(entry->changes.items);
}

static int32_t best_rank(const Flooder *flooder, Position position) {
    uint64_t key = position_key(position);
    int32_t own = table_get(&flooder->flood->ranks, key);
    return own != TABLE_MISSING ? own : table_get(&flooder->knowledge->ranks, key);
}

static Route route_to(const Flooder *flooder, int visit_index, Move last) {
    const Visit *visits = flooder->visits.items;
    const Route *before = &visits[visit_index].start->route;
    Route route = {0};
    for (int i = 0; i < before->count; i++)
        LIST_ADD(route, before->items[i]);
    LIST_ADD(route, last);
    for (int i = visit_index; visits[i].parent >= 0; i = visits[i].parent)
        LIST_ADD(route, visits[i].move);
    for (int low = before->count, high = route.count - 1; low < high; low++, high--) {
        Move swapped = route.items[low];
        route.items[low] = route.items[high];
        route.items[high] = swapped;
    }
    return route;
}

// Takes in the position that the run has reached, unless it is known at no higher cost.
static void reach(Flooder *flooder, int from, Move move, Position position, int cost) {
    const Visit *visit = &flooder->visits.items[from];
    bool waits = cost > flooder->cost || position.layout != visit->position.layout;
    if (best_rank(flooder, position) <= rank_of(cost, waits))
        return;
    table_set(&flooder->flood->ranks, position_key(position), rank_of(cost, waits));
    const Entry *start = visit->start;
    if (waits)
        LIST_ADD(flooder->flood->found,
                 entry_new(flooder->knowledge->question, &flooder->run, cost, route_to(flooder, from, move)));
    else
        LIST_ADD(flooder->visits, (Visit){position, start, from, move, {0}, run_moment(&flooder->run)});
}

static Memo play_move(Flooder *flooder, int from, Move move, bool *kept_layout) {
    const Question *question = flooder->knowledge->question;
    Run *run = &flooder->run;
    Position before = flooder->visits.items[from].position;
    run_resume(run, &flooder->visits.items[from].moment);
    uint32_t moves = run->state.tally.moves;
    Memo memo = {.played = move_play(run, move)};
    Position after = position_of(run);
    memo.cost = (int)(run->state.tally.moves - moves);
    memo.used = run->used & ~USES(PLATE); // which may be far away
    memo.to = after.spot;
    memo.to.on ^= before.spot.on;
    *kept_layout = after.layout == before.layout;
    if (memo.played && !(run->used & question->banned) && (!run_over(run) || question_is_answered(question, run)))
        reach(flooder, from, move, after, flooder->cost + memo.cost);
    return memo;
}

static bool leads_nowhere_new(const Flooder *flooder, Position from, const Memo *memo) {
    Position to = {from.layout, memo->to};
    to.spot.on ^= from.spot.on;
    return !memo->played || memo->used & flooder->knowledge->question->banned ||
           best_rank(flooder, to) <= rank_of(flooder->cost + memo->cost, memo->cost > 0);
}

static Memo try_move(Flooder *flooder, int from, Move move, const Surroundings *around) {
    uint64_t situation = surroundings_situation(around, move);
    const Memo *known = memo_find(flooder->knowledge->question->book, situation);
    if (known && leads_nowhere_new(flooder, flooder->visits.items[from].position, known))
        return *known;
    bool kept_layout;
    Memo memo = play_move(flooder, from, move, &kept_layout);
    memo.situation = situation;
    if (!known && kept_layout && move.kind != MOVE_NOSE) // air goes round corners, so anything may be in its way
        LIST_ADD(flooder->flood->memos, memo);
    return memo;
}

static void expand(Flooder *flooder, int from, int first_move, int end_move) {
    Spot spot = flooder->visits.items[from].position.spot;
    Surroundings around;
    run_resume(&flooder->run, &flooder->visits.items[from].moment);
    surroundings_read(&around, &flooder->run.state, spot);
    for (int i = first_move; i < end_move; i++) {
        Move move = flooder->knowledge->moves.items[i];
        if (move_needs_edge(move) && flooder->visits.items[from].no_edge[move.reach > 0])
            continue;
        Memo memo = try_move(flooder, from, move, &around);
        if (move.kind == MOVE_WALK)
            flooder->visits.items[from].no_edge[move.reach > 0] = memo.played && memo.to.y == spot.y;
    }
}

static void visit_start(Flooder *flooder, const Entry *start) {
    if (best_rank(flooder, start->position) <= rank_of(start->cost, false))
        return;
    table_set(&flooder->flood->ranks, position_key(start->position), rank_of(start->cost, false));
    Visit visit = {start->position, start, -1, {0}, {0}, flooder->knowledge->question->start};
    for (int i = 0; i < start->changes.count; i++)
        visit.moment.words[start->changes.items[i].index] = start->changes.items[i].word;
    LIST_ADD(flooder->visits, visit);
}

void flood_run(Flood *flood, const Knowledge *knowledge) {
    Flooder flooder = {.flood = flood, .knowledge = knowledge, .cost = flood->starts->cost};
    question_begin(knowledge->question, &flooder.run);
    for (int i = 0; i < flood->start_count; i++)
        visit_start(&flooder, &flood->starts[i]);
    // He walks wherever he can before he jumps, which takes fewer ticks and makes plainer solutions.
    for (int walked = 0, jumped = 0;
         jumped < flooder.visits.count && flooder.visits.count <= knowledge->question->position_limit;) {
        if (walked < flooder.visits.count)
            expand(&flooder, walked++, 0, SHORT_MOVE_COUNT);
        else
            expand(&flooder, jumped++, SHORT_MOVE_COUNT, knowledge->moves.count);
    }
    free(flooder.visits.items);
}
