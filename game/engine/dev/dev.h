// The developer tools as one: what they remember, and the calls that the engine makes to them.
#ifndef ENGINE_DEV_DEV_H
#define ENGINE_DEV_DEV_H

#include "engine/dev/data_reload.h"
#include "engine/dev/history.h"
#include "engine/dev/inspector.h"
#include "engine/dev/loop.h"
#include "engine/dev/problems.h"
#include "engine/dev/timeline.h"
#include "engine/dev/trail.h"

typedef struct DevTools {
    Error problems[PROBLEM_COUNT];
    bool is_faulted;
    DataReload data;
    Timeline timeline;
    Inspector inspector;
    Trail trail;
    Loop loop;
    History history;
} DevTools;

// Takes the tools' keys out of `input`. Returns whether they hold the game still.
bool dev_update(Engine *engine, const HostFrame *frame, HostInput *input);
void dev_draw_tools(const Engine *engine);

void dev_ticked(Engine *engine, Buttons held);
// Another state was put in place of the running one.
void dev_begun(Engine *engine);
// The code or the world was reloaded.
void dev_reloaded(Engine *engine);

#endif
