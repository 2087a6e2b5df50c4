// Reloads the shaders, images and worlds that the host has seen change.
#ifndef ENGINE_DEV_DATA_RELOAD_H
#define ENGINE_DEV_DATA_RELOAD_H

#include "engine/engine.h"

// The save of a world, which may take several files.
typedef struct DataReload {
    int32_t files_saved;
    double quiet_seconds; // since the last of them
    bool is_under_way, has_project, was_tried;
} DataReload;

// Every frame, once there is a cache.
void data_reload(Engine *engine, const HostFrame *frame);

#endif
