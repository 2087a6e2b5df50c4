// Reloads the shaders, images and worlds that the host has seen change.
#ifndef ENGINE_DEV_DATA_RELOAD_H
#define ENGINE_DEV_DATA_RELOAD_H

#include "engine/engine.h"

typedef struct DataReload {
    bool is_watching;
} DataReload;

// Every frame, once the cache is ready.
void data_reload(Engine *engine, const HostFrame *frame);

#endif
