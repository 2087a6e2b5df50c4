// Where the developer tools join the frame. dev/dev.c serves the developer build, and shipped.c the shipped one.
#ifndef ENGINE_DEV_HOOKS_H
#define ENGINE_DEV_HOOKS_H

#include "engine/engine.h"

// The cache was built, or `cause` says why not.
void dev_cache_built(Engine *engine, const char *cause);
// On every frame, also one that the game's code has no part in.
void dev_begin_frame(Engine *engine, const HostFrame *frame);
// Takes the tools' keys out of `input`. Returns whether they hold the game still.
bool dev_update(Engine *engine, const HostFrame *frame, HostInput *input);
void dev_draw_tools(const Engine *engine);
// Tells of what is broken, including the files that the renderer could not load on this frame.
void dev_draw_problems(Engine *engine, const HostFrame *frame);

// Runs a tick on input of the tools' own. False when they have none.
bool dev_play_tick(Engine *engine);
void dev_ticked(Engine *engine, Buttons held);
// Another state was put in place of the running one.
void dev_begun(Engine *engine);
// The code or the world was reloaded.
void dev_reloaded(Engine *engine);
// How far the state shown lies behind the newest one.
uint32_t dev_ticks_undone(const Engine *engine);

#endif
