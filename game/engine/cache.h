// Builds and frees the cache: the world, the renderer and the replay being played.
#ifndef ENGINE_CACHE_H
#define ENGINE_CACHE_H

#include "engine/engine.h"

// Loads the replay and the world that the options name, where they are not loaded yet.
bool cache_load_files(Engine *engine, Error *error);
// Makes the renderer, where there is GL and none yet.
bool cache_load_graphics(Engine *engine, Error *error);
// Loads the world again for the state to be fitted to before its next tick. On failure the old one stays.
bool cache_reload_world(Engine *engine, Error *error);
// Goes around what may take seconds with a large file or a long recording, so that the host doesn't take it for a hang.
void cache_set_loading(const Engine *engine, bool loading);
void cache_release(struct Memory *memory);

#endif
