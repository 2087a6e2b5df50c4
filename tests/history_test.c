#include "engine/core/geometry.h"
#include "engine/dev/history.h"
#include "tests/support/support.h"

#include <stdlib.h>

enum { WORDS = 2000 };

typedef struct Old {
    uint32_t moment, words[WORDS];
} Old;

typedef struct New {
    uint64_t extra, moment;
} New;

static const Type old_type[] = {
    {.kind = TYPE_STRUCT, .size = sizeof(Old), .count = 2, .first_child = 1, .span = 4},
    {.name = "moment", .kind = TYPE_UINT, .size = 4},
    {.name = "words", .kind = TYPE_ARRAY, .size = 4 * WORDS, .offset = 4, .count = WORDS, .first_child = 1},
    {.kind = TYPE_UINT, .size = 4},
};
static const Type new_type[] = {
    {.kind = TYPE_STRUCT, .size = sizeof(New), .count = 2, .first_child = 1, .span = 3},
    {.name = "extra", .kind = TYPE_UINT, .size = 8},
    {.name = "moment", .kind = TYPE_UINT, .size = 8, .offset = 8},
};

static int setup(void **state) {
    *state = calloc(1, sizeof(History));
    return 0;
}

static int teardown(void **state) {
    free(*state);
    return 0;
}

// Adds a state in which some words have changed, and returns its hash.
static uint64_t add_changed(History *history, Old *value, int changes, uint64_t *seed) {
    value->moment = history->end;
    for (int at = random_below(seed, WORDS); changes-- > 0; at = (at + 7) % WORDS)
        value->words[at] = (value->words[at] + (uint32_t)*seed) * 2654435761u;
    history_add(history, (Slot){old_type, value}, (Buttons)history->end);
    return slot_hash((Slot){old_type, value});
}

static void assert_holds(History *history, uint32_t moment, uint64_t hash) {
    Old read;
    history_read(history, moment, (Slot){old_type, &read});
    assert_int_equal(read.moment, moment);
    assert_int_equal(slot_hash((Slot){old_type, &read}), hash);
}

static void seeded_adding_and_rewinding_reads_back_exactly_also_after_wrapping(void **state) {
    History *history = *state;
    static uint64_t hashes[30000];
    static Old value;
    uint64_t seed = 3;
    while (history->end < COUNT_OF(hashes)) {
        uint32_t moment = history->end;
        hashes[moment] = add_changed(history, &value, random_below(&seed, 4) ? 1000 : 1, &seed);
        if (random_below(&seed, 400))
            continue;
        uint32_t some = history->first + (uint32_t)random_below(&seed, (int)(history->end - history->first));
        assert_holds(history, some, hashes[some]);
        assert_holds(history, history->first, hashes[history->first]);
        history_truncate(history, (uint32_t)int_max((int)some, (int)moment - random_below(&seed, 200)));
    }
    assert_true(history->first > 10000);
    assert_true(history->end - history->first > 8000);

    static Buttons inputs[3000];
    history_inputs(history, history->first, COUNT_OF(inputs), inputs);
    for (uint32_t i = 0; i < COUNT_OF(inputs); i++)
        assert_int_equal(inputs[i], (Buttons)(history->first + 1 + i));
}

static void the_past_is_read_into_the_present_layout(void **state) {
    History *history = *state;
    static Old old;
    uint64_t seed = 1;
    for (int i = 0; i < 10; i++)
        add_changed(history, &old, 3, &seed);
    history_add(history, (Slot){new_type, &(New){99, 10}}, 0);
    for (uint32_t moment = 0; moment <= 10; moment++) {
        New read = {7, 7};
        history_read(history, moment, (Slot){new_type, &read});
        assert_int_equal(read.moment, moment);
        assert_int_equal(read.extra, moment == 10 ? 99 : 0);
    }
}

static void endless_layout_changes_forget_only_the_oldest(void **state) {
    History *history = *state;
    static Old old;
    for (uint32_t moment = 0; moment < 2 * HISTORY_CHUNK_LIMIT; moment++) {
        old.moment = moment;
        history_add(history, moment % 2 ? (Slot){old_type, &old} : (Slot){new_type, &(New){0, moment}}, 0);
    }
    assert_in_range(history->end - history->first, HISTORY_CHUNK_LIMIT - 2, HISTORY_CHUNK_LIMIT);
    New read;
    history_read(history, history->first, (Slot){new_type, &read});
    assert_int_equal(read.moment, history->first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(seeded_adding_and_rewinding_reads_back_exactly_also_after_wrapping, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(the_past_is_read_into_the_present_layout, setup, teardown),
        cmocka_unit_test_setup_teardown(endless_layout_changes_forget_only_the_oldest, setup, teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
