// Play allocates nothing. This program stands in for glibc's allocator, and counts the calls made by the game's code.
#include "tests/support/fake_host.h"
#include "tests/support/package.h"
#include "tests/support/support.h"

#include <malloc.h>

extern char __executable_start[], etext[];
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);

static int own_allocations;

// The GL driver's calls come from outside the executable.
#define COUNT_CALLER() \
    if ((char *)__builtin_return_address(0) >= __executable_start && (char *)__builtin_return_address(0) < etext) \
    own_allocations++

void *malloc(size_t size) {
    COUNT_CALLER();
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    COUNT_CALLER();
    return __libc_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    COUNT_CALLER();
    return __libc_realloc(old, size);
}

// Eight ticks a frame.
static void run_fast(FakeHost *host, int frames) {
    while (frames-- > 0)
        fake_host_frame(host, 8.0 / TICKS_PER_SECOND);
}

static void no_frame_of_the_playthrough_allocates(void **state) {
    (void)state;
    FakeHost *host = fake_host_start((HostOptions){.replay = PLAYTHROUGH}, WITH_GL);
    run_fast(host, 3);
    assert_true(own_allocations > 0);
    own_allocations = 0;
    while (host->memory->session.playback == PLAYBACK_ON)
        run_fast(host, 1);
    assert_int_equal(own_allocations, 0);
    assert_true(host->state->ended);
    fake_host_stop(host);
}

static void the_heap_is_the_same_after_an_hour(void **state) {
    (void)state;
    static const int keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, ' ', 'X', 'U'};
    FakeHost *host = fake_host_start((HostOptions){.level = "Chamber_18"}, WITHOUT_GL);
    run_fast(host, 3);
    size_t before = heap_in_use();
    for (uint64_t seed = 1; host->state->tick < 60 * 60 * TICKS_PER_SECOND; run_fast(host, 1)) {
        int key = keys[random_below(&seed, COUNT_OF(keys))];
        fake_host_key(host, key, random_below(&seed, 3) == 0);
    }
    assert_int_equal(heap_in_use(), before);
    fake_host_stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_of_the_playthrough_allocates),
        cmocka_unit_test(the_heap_is_the_same_after_an_hour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
