// The real library under a fake clock.
#include "tests/support/fake_host.h"
#include "tests/support/support.h"

#include <math.h>

static const double rates[] = {30, 59.94, 60, 75, 144, 240};

static FakeHost *start(void) {
    return fake_host_start((HostOptions){.level = "Forest_1"}, WITHOUT_GL);
}

// The game time that a frame shows, in ticks.
static double time_shown(const FakeHost *host) {
    return host->state->tick - host->memory->session.pacer.lead;
}

static void every_rate_gives_the_same_speed_in_even_steps(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        FakeHost *host = start();
        for (int frame = 0; frame < (int)round(20 * rates[i]); frame++) {
            double before = time_shown(host);
            fake_host_frame(host, 1 / rates[i]);
            assert_true(fabs(time_shown(host) - before - TICKS_PER_SECOND / rates[i]) < 0.002);
        }
        assert_in_range(host->state->tick, 1199, 1201);
        fake_host_stop(host);
    }
}

static void a_jittery_display_near_60_hz_gets_one_tick_a_frame(void **state) {
    (void)state;
    FakeHost *host = start();
    uint64_t seed = 7;
    for (uint32_t frame = 1; frame <= 3600; frame++) {
        fake_host_frame(host, 1 / 59.94 + (random_below(&seed, 301) - 150) * 1e-6);
        assert_int_equal(host->state->tick, frame);
    }
    fake_host_stop(host);
}

static int jump_presses_seen(const FakeHost *host) {
    const Recorder *recorder = &host->memory->session.recorder;
    int count = 0;
    for (uint32_t i = 0; i < recorder->count; i++)
        count += (recorder->inputs[i] & ~(i ? recorder->inputs[i - 1] : 0) & BUTTON_JUMP) != 0;
    return count;
}

static void no_press_is_lost_or_doubled(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        FakeHost *host = start();
        uint64_t seed = (uint64_t)i;
        int presses = 0;
        for (int frame = 0; frame < 30 * rates[i]; frame++) {
            // About twelve changes a second, and up to three within one frame.
            for (int changes = random_below(&seed, (int)rates[i]) < 6 ? 1 + random_below(&seed, 3) : 0; changes--;) {
                bool down = !host->frame.input.keys[' '].down;
                fake_host_key(host, ' ', down);
                presses += down;
            }
            fake_host_frame(host, 1 / rates[i]);
        }
        fake_host_run(host, 10);
        assert_true(presses > 100);
        assert_int_equal(jump_presses_seen(host), presses);
        fake_host_stop(host);
    }
}

static void a_tap_shorter_than_a_frame_jumps(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        FakeHost *host = start();
        fake_host_run(host, 30);
        fake_host_frame(host, 1 / rates[i]);
        int ground = host->state->player.y;
        fake_host_key(host, ' ', true);
        fake_host_key(host, ' ', false);
        while (host->state->tick < 36)
            fake_host_frame(host, 1 / rates[i]);
        assert_true(host->state->player.y < ground);
        fake_host_stop(host);
    }
}

static void time_lost_in_a_stall_is_dropped(void **state) {
    (void)state;
    FakeHost *host = start();
    fake_host_frame(host, 5);
    uint32_t after_stall = host->state->tick;
    assert_in_range(after_stall, 1, 8);
    fake_host_run(host, 1);
    assert_int_equal(host->state->tick, after_stall + 1);
    fake_host_stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rate_gives_the_same_speed_in_even_steps),
        cmocka_unit_test(a_jittery_display_near_60_hz_gets_one_tick_a_frame),
        cmocka_unit_test(no_press_is_lost_or_doubled),
        cmocka_unit_test(a_tap_shorter_than_a_frame_jumps),
        cmocka_unit_test(time_lost_in_a_stall_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
