#include "tools/headless/solver/flood.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// The floods of a batch don't see each other's finds, so batches start small, and their size never depends on the
// number of threads.
enum { FIRST_BATCH_SIZE = 2, BATCH_LIMIT = 256, FLOODS_PER_GROWTH = 16 };

typedef struct Search {
    Knowledge knowledge;
    Entries waiting;
    int entries_made, floods_done;
    Entry best; // the cheapest win so far, if `won`
} Search;

typedef struct Batch {
    const Knowledge *knowledge;
    Flood floods[BATCH_LIMIT];
    int count, next;
    pthread_mutex_t lock;
} Batch;

void question_begin(const Question *question, Run *run) {
    run->world = question->world;
    run->level = question->level;
    run->script = NULL;
    run_resume(run, &question->start);
}

bool question_is_answered(const Question *question, const Run *run) {
    const Entity *relic = run->state.level == question->level->key ? run_entity(run, ENTITY_RELIC) : NULL;
    bool has_relic = (relic && relic->on) || sim_has_relic(&run->state.tally, question->level->key);
    return run_won(run) && (has_relic || !question->wants_relic);
}

static void *work_on_batch(void *argument) {
    Batch *batch = argument;
    for (;;) {
        pthread_mutex_lock(&batch->lock);
        int index = batch->next++;
        pthread_mutex_unlock(&batch->lock);
        if (index >= batch->count)
            return NULL;
        flood_run(&batch->floods[index], batch->knowledge);
    }
}

static void run_batch(Batch *batch) {
    pthread_t helpers[JOB_LIMIT];
    int wanted = int_min(batch->knowledge->question->jobs, batch->count) - 1, started = 0;
    while (started < wanted && pthread_create(&helpers[started], NULL, work_on_batch, batch) == 0)
        started++;
    work_on_batch(batch);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}

static void take_entry(Search *search, Entry entry) {
    if (table_get(&search->knowledge.ranks, position_key(entry.position)) <= rank_of(entry.cost, true)) {
        entry_free(&entry);
        return;
    }
    table_set(&search->knowledge.ranks, position_key(entry.position), rank_of(entry.cost, true));
    entry.order = search->entries_made++;
    if (entry.won) {
        entry_free(&search->best);
        search->best = entry;
    } else {
        LIST_ADD(search->waiting, entry);
    }
}

static void learn_from(Search *search, Flood *flood) {
    Knowledge *knowledge = &search->knowledge;
    for (int i = 0; i < flood->found.count; i++)
        take_entry(search, flood->found.items[i]);
    for (size_t i = 0; i < flood->ranks.capacity; i++) {
        TableSlot slot = flood->ranks.slots[i];
        if (slot.key && slot.value < table_get(&knowledge->ranks, slot.key))
            table_set(&knowledge->ranks, slot.key, slot.value);
    }
    for (int i = 0; i < flood->memos.count; i++)
        memo_add(knowledge->question->book, flood->memos.items[i]);
    free(flood->found.items);
    free(flood->ranks.slots);
    free(flood->memos.items);
}

static int compare_entries(const void *a, const void *b) {
    const Entry *first = a, *second = b;
    if (first->position.layout != second->position.layout)
        return first->position.layout < second->position.layout ? -1 : 1;
    return first->order - second->order;
}

// Takes the cheapest entries out of those waiting, with each layout's together.
static Entries take_cheapest(Search *search, int *cost) {
    Entries cheapest = {0}, *waiting = &search->waiting;
    int kept = 0;
    *cost = INT32_MAX;
    for (int i = 0; i < waiting->count; i++)
        *cost = int_min(*cost, waiting->items[i].cost);
    for (int i = 0; i < waiting->count; i++) {
        if (waiting->items[i].cost == *cost)
            LIST_ADD(cheapest, waiting->items[i]);
        else
            waiting->items[kept++] = waiting->items[i];
    }
    waiting->count = kept;
    if (cheapest.count > 0)
        qsort(cheapest.items, cheapest.count, sizeof(Entry), compare_entries);
    return cheapest;
}

// Floods from as many entries as fill a batch, and returns how many that was.
static int flood_batch(Search *search, const Entry *entries, int count) {
    Batch batch = {.knowledge = &search->knowledge, .lock = PTHREAD_MUTEX_INITIALIZER};
    int taken = 0, size = int_min(FIRST_BATCH_SIZE + search->floods_done / FLOODS_PER_GROWTH, BATCH_LIMIT);
    while (taken < count && batch.count < size) {
        Flood *flood = &batch.floods[batch.count++];
        flood->starts = &entries[taken];
        for (; taken < count && entries[taken].position.layout == flood->starts->position.layout; taken++)
            flood->start_count++;
    }
    run_batch(&batch);
    search->floods_done += batch.count;
    for (int i = 0; i < batch.count; i++)
        learn_from(search, &batch.floods[i]);
    return taken;
}

static void free_entries(Entries *entries) {
    for (int i = 0; i < entries->count; i++)
        entry_free(&entries->items[i]);
    free(entries->items);
}

static bool is_decided(const Search *search, int cost, Answer *answer) {
    const Question *question = search->knowledge.question;
    answer->moves = cost;
    answer->positions = (int)search->knowledge.ranks.count;
    if (search->best.won && search->best.cost <= cost)
        return true;
    if (answer->positions > question->position_limit)
        answer->verdict = VERDICT_GAVE_UP;
    return answer->verdict == VERDICT_GAVE_UP || (question->move_limit && cost >= question->move_limit);
}

static void search_until_decided(Search *search, Answer *answer) {
    bool on_terminal = isatty(STDERR_FILENO), decided = false;
    while (!decided && search->waiting.count > 0) {
        int cost;
        Entries round = take_cheapest(search, &cost);
        decided = is_decided(search, cost, answer);
        for (int done = 0; !decided && done < round.count; decided = is_decided(search, cost, answer)) {
            if (on_terminal)
                fprintf(stderr, "\r\033[K%s: %d moves deep, %d positions", search->knowledge.question->level->name,
                        answer->moves, answer->positions);
            done += flood_batch(search, round.items + done, round.count - done);
        }
        free_entries(&round);
    }
    if (on_terminal)
        fputs("\r\033[K", stderr);
}

Answer search(const Question *question) {
    Search search = {.knowledge = {.question = question, .moves = moves_to_try(question->daring)}};
    Answer answer = {.verdict = VERDICT_NO_SOLUTION};
    Run run;
    question_begin(question, &run);
    uint32_t moves_before = run.state.tally.moves;
    Move wait = {MOVE_WAIT, 0};
    if (move_play(&run, wait) && (!run_over(&run) || question_is_answered(question, &run))) {
        Route route = {0};
        LIST_ADD(route, wait);
        take_entry(&search, entry_new(question, &run, (int)(run.state.tally.moves - moves_before), route));
    }
    search_until_decided(&search, &answer);
    if (search.best.won && answer.verdict != VERDICT_GAVE_UP &&
        (!question->move_limit || search.best.cost < question->move_limit)) {
        answer = (Answer){VERDICT_SOLVED, search.best.cost, answer.positions, search.best.route};
        search.best.route = (Route){0};
    }
    entry_free(&search.best);
    free_entries(&search.waiting);
    free(search.knowledge.moves.items);
    free(search.knowledge.ranks.slots);
    return answer;
}
