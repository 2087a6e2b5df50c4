#include "tools/headless/solver/flood.h"

#include "engine/core/hash.h"

#include <stdlib.h>

enum { JUMP_HEADROOM = 6 * TILE_SIZE };

typedef struct Visit {
    Position position;
    const Entry *start;
    int parent; // the visit before, or -1 at the start
    Move move;
    Moment moment;
} Visit;

// Something that a move may run into.
typedef struct Obstacle {
    Rect box;
    uint64_t hash;
} Obstacle;

typedef struct Surroundings {
    uint64_t spot_hash;
    Obstacle obstacles[ENTITY_LIMIT];
    int count;
} Surroundings;

typedef struct Flooder {
    Flood *flood;
    const Knowledge *knowledge;
    int cost;
    LIST(Visit) visits;
    Run run;
} Flooder;

Position position_of(const Run *run) {
    if (run_over(run))
        return (Position){0};
    Puzzle puzzle = sim_puzzle(&run->state, run->world);
    Point cell = run_cell(run);
    Spot spot = {cell.x, puzzle.climbing ? cell.y * TILE_SIZE : puzzle.y, puzzle.on, puzzle.climbing, puzzle.lift};
    puzzle.x = puzzle.y = puzzle.on = puzzle.climbing = puzzle.lift = 0;
    return (Position){hash_bytes(0, &puzzle, sizeof puzzle), spot};
}

uint64_t position_key(Position position) {
    return hash_bytes(position.layout, &position.spot, sizeof position.spot);
}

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
        LIST_ADD(flooder->visits, (Visit){position, start, from, move, run_moment(&flooder->run)});
}

static void play_move(Flooder *flooder, int from, Move move, Memo *memo) {
    const Question *question = flooder->knowledge->question;
    Run *run = &flooder->run;
    Position before = flooder->visits.items[from].position;
    run_resume(run, &flooder->visits.items[from].moment);
    uint32_t moves = run->state.tally.moves;
    bool played = move_play(run, move) && !(run->used & question->banned);
    int cost = (int)(run->state.tally.moves - moves);
    Position after = position_of(run);
    if (memo && after.layout == before.layout) {
        *memo = (Memo){memo->situation, !played, cost, after.spot};
        memo->to.on ^= before.spot.on;
        LIST_ADD(flooder->flood->memos, *memo);
    }
    if (played && (!run_over(run) || question_is_answered(question, run)))
        reach(flooder, from, move, after, flooder->cost + cost);
}

static void look_around(Surroundings *around, const Run *run, Spot spot) {
    spot.on = 0;
    around->spot_hash = hash_bytes(0, &spot, sizeof spot);
    around->count = 0;
    for (int i = 0; i < run->state.entity_count; i++) {
        const Entity *entity = &run->state.entities[i];
        bool matters = entity->solid || entity->kind == ENTITY_GATE || entity->kind == ENTITY_PLATE ||
                       entity->kind == ENTITY_RELIC;
        if (matters && entity->box.y + entity->box.h > run->state.player.y - JUMP_HEADROOM)
            around->obstacles[around->count++] =
                (Obstacle){entity->box, hash_bytes(entity->kind * 2 + entity->on, &entity->box, sizeof entity->box)};
    }
}

static uint64_t situation_of(const Surroundings *around, int column, Move move) {
    int reach = move.kind == MOVE_CLIMB ? 0 : move.kind == MOVE_TUCK ? 2 * move.reach : move.reach;
    int left = (column + int_min(0, move.kind == MOVE_TUCK ? -2 : reach) - 1) * TILE_SIZE;
    int right = (column + int_max(0, move.kind == MOVE_TUCK ? 2 : reach) + 2) * TILE_SIZE;
    uint64_t parts[2] = {(uint64_t)move.kind << 16 | (uint16_t)move.reach, 0};
    for (const Obstacle *obstacle = around->obstacles; obstacle < around->obstacles + around->count; obstacle++)
        parts[1] += obstacle->box.x < right && obstacle->box.x + obstacle->box.w > left ? obstacle->hash : 0;
    return hash_bytes(around->spot_hash, parts, sizeof parts);
}

static bool leads_nowhere_new(const Flooder *flooder, Position from, const Memo *memo) {
    Position to = {from.layout, memo->to};
    to.spot.on ^= from.spot.on;
    return memo->failed || best_rank(flooder, to) <= rank_of(flooder->cost + memo->cost, memo->cost > 0);
}

static void expand(Flooder *flooder, int from, int first_move, int end_move) {
    const Knowledge *knowledge = flooder->knowledge;
    Position position = flooder->visits.items[from].position;
    Surroundings around;
    run_resume(&flooder->run, &flooder->visits.items[from].moment);
    look_around(&around, &flooder->run, position.spot);
    for (int i = first_move; i < end_move; i++) {
        Move move = knowledge->moves.items[i];
        Memo memo = {.situation = situation_of(&around, position.spot.x, move)};
        int32_t known = table_get(&knowledge->memo_indices, memo.situation);
        if (known == TABLE_MISSING) // air goes too far for the nose to have memos
            play_move(flooder, from, move, move.kind == MOVE_NOSE ? NULL : &memo);
        else if (!leads_nowhere_new(flooder, position, &knowledge->memos.items[known]))
            play_move(flooder, from, move, NULL);
    }
}

static void visit_start(Flooder *flooder, const Entry *start) {
    if (best_rank(flooder, start->position) <= rank_of(start->cost, false))
        return;
    table_set(&flooder->flood->ranks, position_key(start->position), rank_of(start->cost, false));
    Visit visit = {start->position, start, -1, {0}, flooder->knowledge->question->start};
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
