// Reloads the shaders, images and worlds that the host has seen change.
#ifndef ENGINE_DEV_DATA_RELOAD_H
#define ENGINE_DEV_DATA_RELOAD_H

#include "engine/engine.h"

// A save of the world that is under way.
typedef struct DataReload {
    int32_t files_saved;
    double quiet_seconds; // since the last of them
    bool was_tried;
} DataReload;

// Every frame, once there is a cache.
void data_reload(Engine *engine, const HostFrame *frame);

#endif
