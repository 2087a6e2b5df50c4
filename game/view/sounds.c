#include "view/sounds.h"

#include "engine/core/hash.h"
#include "view/shot.h"

#include <string.h>

#define SOUND_FILE(name) "assets/sounds/" name ".wav"
#define SOUND_WIDEST_PAN 0.6f

typedef struct Cue {
    const char *path;
    int spread; // how far its pitch may stray, in percent; tuneful sounds stay in tune
} Cue;

static const Cue sound_cues[EVENT_KIND_COUNT] = {
    [EVENT_JUMP] = {SOUND_FILE("jump"), 6},
    [EVENT_LAND] = {SOUND_FILE("land"), 8},
    [EVENT_STEP] = {SOUND_FILE("step"), 15},
    [EVENT_CLIMB] = {SOUND_FILE("climb"), 10},
    [EVENT_HURT] = {SOUND_FILE("hurt"), 5},
    [EVENT_RESPAWN] = {SOUND_FILE("respawn"), 2},
    [EVENT_PUSH] = {SOUND_FILE("push"), 6},
    [EVENT_SNIFF] = {SOUND_FILE("sniff"), 7},
    [EVENT_WINDUP] = {SOUND_FILE("windup"), 4},
    [EVENT_SNEEZE] = {SOUND_FILE("sneeze"), 6},
    [EVENT_SNEEZE_FIRE] = {SOUND_FILE("sneeze_fire"), 5},
    [EVENT_INHALE_PEPPER] = {SOUND_FILE("pepper"), 3},
    [EVENT_INHALE_FLAME] = {SOUND_FILE("flame"), 4},
    [EVENT_FLAME_HOME] = {SOUND_FILE("flame_home"), 4},
    [EVENT_BRAZIER_LIT] = {SOUND_FILE("brazier"), 3},
    [EVENT_BLOCK_SLIDE] = {SOUND_FILE("block_slide"), 6},
    [EVENT_BLOCK_HIT] = {SOUND_FILE("block_hit"), 6},
    [EVENT_BLOCK_LAND] = {SOUND_FILE("block_land"), 6},
    [EVENT_PLATE_ON] = {SOUND_FILE("plate_on"), 2},
    [EVENT_PLATE_OFF] = {SOUND_FILE("plate_off"), 2},
    [EVENT_GATE_OPEN] = {SOUND_FILE("gate_open"), 4},
    [EVENT_GATE_SHUT] = {SOUND_FILE("gate_shut"), 4},
    [EVENT_LIFT_START] = {SOUND_FILE("lift_start"), 4},
    [EVENT_LIFT_STOP] = {SOUND_FILE("lift_stop"), 4},
    [EVENT_RELIC] = {SOUND_FILE("relic"), 0},
    [EVENT_UNDO] = {SOUND_FILE("undo"), 4},
    [EVENT_RESTART] = {SOUND_FILE("restart"), 2},
    [EVENT_EXIT] = {SOUND_FILE("exit"), 0},
    [EVENT_HOLE_OPEN] = {SOUND_FILE("hole"), 0},
    [EVENT_IDOL_FED] = {SOUND_FILE("idol_fed"), 0},
    [EVENT_IDOL_INHALE] = {SOUND_FILE("idol_inhale"), 0},
    [EVENT_IDOL_SNEEZE] = {SOUND_FILE("idol_sneeze"), 0},
};

static bool sounds_already_played(const GameState *state, const Event *event) {
    for (const Event *earlier = state->events; earlier < event; earlier++)
        if (earlier->kind == event->kind)
            return true;
    return false;
}

void sounds_play_events(const Engine *engine, float gain) {
    const GameState *state = engine->state;
    for (const Event *event = state->events; gain > 0 && event < state->events + state->event_count; event++) {
        const Cue *cue = &sound_cues[event->kind];
        if (!cue->path || sounds_already_played(state, event))
            continue;
        int chance = (int)(hash_bytes(event->kind, &state->tick, sizeof state->tick) % 201) - 100;
        int across = int_clamp(event->at.x - sim_camera(state, engine->world).x, 0, VIEW_WIDTH);
        float pan = SOUND_WIDEST_PAN * (float)(2 * across - VIEW_WIDTH) / VIEW_WIDTH;
        engine->host->play_sound(cue->path, gain, 1 + (float)(chance * cue->spread) / 10000, pan);
    }
}

void sounds_play_menu(const Engine *engine, MenuSound sound, float gain) {
    static const char *const paths[] = {SOUND_FILE("menu_move"), SOUND_FILE("menu_choose"), SOUND_FILE("menu_back"),
                                        SOUND_FILE("menu_refuse")};
    if (gain > 0)
        engine->host->play_sound(paths[sound], gain, 1, 0);
}

const char *sounds_music(const GameState *state, const World *world) {
    static const char *const looks[][2] = {{"Ruins", "assets/music/ruins.ogg"},
                                           {"Halls", "assets/music/halls.ogg"},
                                           {"Sanctum", "assets/music/sanctum.ogg"}};
    if (state->phase == PHASE_FINALE)
        return NULL;
    const char *look = shot_look(world_level(world, state->level));
    for (int i = 0; look && !state->ended && i < COUNT_OF(looks); i++)
        if (strcmp(look, looks[i][0]) == 0)
            return looks[i][1];
    return TITLE_MUSIC;
}
