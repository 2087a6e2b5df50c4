// What the engine itself remembers. Like the state and the shell it holds no pointers and is migrated by field name.
#ifndef ENGINE_SESSION_H
#define ENGINE_SESSION_H

#include "engine/core/file.h"
#include "engine/core/recorder.h"
#include "engine/core/replay.h"
#include "engine/overlay.h"
#include "engine/pacer.h"
#if DEVELOPER_BUILD
#include "engine/dev/dev.h"
#endif

// Whose code is running, which after a fault tells what to take back.
typedef enum Running { RUNNING_ENGINE, RUNNING_RULES, RUNNING_TICK, RUNNING_PRESENTATION } Running;

typedef enum Playback { PLAYBACK_OFF, PLAYBACK_ON, PLAYBACK_ENDED } Playback;

typedef struct Session {
    bool started, has_drawn, needs_fit, is_faulted, failed_expectation;
    Running running, interrupted; // now, and when the fault came
    Path world_path;
    Pacer pacer;
    Playback playback;
    ReplayCursor cursor;
    Overlay overlay;
    Path crash_path;
    Recorder recorder;
#if DEVELOPER_BUILD
    DevTools dev;
#endif
} Session;

#endif
