// All that the developer tools remember. The engine calls them through dev_hooks.h.
#ifndef ENGINE_DEV_DEV_H
#define ENGINE_DEV_DEV_H

#include "engine/dev/boxes.h"
#include "engine/dev/data_reload.h"
#include "engine/dev/history.h"
#include "engine/dev/inspector.h"
#include "engine/dev/loop.h"
#include "engine/dev/problems.h"
#include "engine/dev/timeline.h"
#include "engine/dev/trail.h"
#include "engine/dev_hooks.h"

typedef struct DevTools {
    Error problems[PROBLEM_COUNT];
    bool is_fault_marked, shows_boxes;
    DataReload data;
    Timeline timeline;
    Inspector inspector;
    Trail trail;
    Loop loop;
    History history;
} DevTools;

#endif
