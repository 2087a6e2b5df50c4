// Which sounds and music the game asks the host for.
#include "engine/core/file.h"
#include "tests/support/menus.h"
#include "view/sounds.h"

#include <string.h>

static const char *sounds, *music;
static float last_pitch, last_pan, music_gain;

static void note_sound(const char *path, float gain, float pitch, float pan) {
    assert_true(file_exists(path_join(SOURCE_FOLDER, path).text));
    assert_true(gain > 0 && gain <= 1 && pitch > 0.8 && pitch < 1.2);
    sounds = format_text("%s%.*s ", sounds, (int)strlen(path_name(path)) - 4, path_name(path));
    last_pitch = pitch;
    last_pan = pan;
}

static void note_music(const char *path, float gain) {
    assert_true(!path || file_exists(path_join(SOURCE_FOLDER, path).text));
    music = path ? path_name(path) : "";
    music_gain = gain;
}

static FakeHost *start(void) {
    forget_saves(NULL);
    FakeHost *host = small_game_start("Forest_1 Chamber_01", (HostOptions){0});
    host->api.play_sound = note_sound;
    host->api.play_music = note_music;
    sounds = "";
    return host;
}

static void a_short_game_sounds_as_it_goes(void **state) {
    (void)state;
    FakeHost *host = start();
    choose(host, DEVICE_KEYBOARD, "Options");
    choose(host, DEVICE_KEYBOARD, "Music");
    assert_float_equal(music_gain, 0.81, 0.001);
    assert_string_equal(music, "forest.ogg");
    fake_host_tap(host, KEY_ESCAPE);
    choose(host, DEVICE_KEYBOARD, "New game");
    assert_contains(sounds, "menu_back menu_move menu_move menu_choose ");
    sounds = "";
    fake_host_tap(host, ' ');
    assert_string_equal(sounds, "jump ");
    fake_host_run(host, 60);
    assert_string_equal(sounds, "jump land ");
    walk_out(host);
    assert_contains(sounds, "step relic ");
    assert_contains(sounds, "exit ");
    assert_string_equal(music, "ruins.ogg");
    walk_out(host);
    assert_string_equal(music, "forest.ogg");
    fake_host_stop(host);
}

static void every_action_has_one_sound_that_varies_and_is_panned(void **unused) {
    (void)unused;
    FakeHost *host = start();
    GameState state = *host->state;
    Engine engine = {.host = &host->api, .world = host->memory->cache->world, .state = &state};
    state.event_count = 2;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        state.events[0] = state.events[1] = (Event){.kind = kind, .at = {kind % 2 ? 5000 : -5000, 0}};
        sounds = "";
        sounds_play_events(&engine, 1);
        if (kind == EVENT_AIR_IN || kind == EVENT_AIR_OUT || kind == EVENT_AIR_FIRE) {
            assert_string_equal(sounds, "");
        } else {
            assert_ptr_equal(strchr(sounds, ' '), sounds + strlen(sounds) - 1);
            assert_true(kind % 2 ? last_pan > 0 : last_pan < 0);
        }
    }
    float pitches[2];
    for (int i = 0; i < 2; i++, state.tick++) {
        state.events[0].kind = state.events[1].kind = EVENT_SNEEZE;
        sounds_play_events(&engine, 1);
        pitches[i] = last_pitch;
    }
    assert_true(pitches[0] != pitches[1]);
    fake_host_stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_game_sounds_as_it_goes),
        cmocka_unit_test(every_action_has_one_sound_that_varies_and_is_panned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
