// How the engine lays out the host's memory, and how that survives a reload or a fault.
#ifndef ENGINE_MEMORY_H
#define ENGINE_MEMORY_H

#include "engine/engine.h"
#include "engine/session.h"

// All that holds pointers. It is rebuilt from files when the engine's own code changes. A part may be NULL meanwhile.
typedef struct Cache {
    World *world;
    Gfx *gfx;
    Replay *replay;
    bool is_ready, failed;
    bool is_watched; // the host has been told of the world's files
} Cache;

// A runaway index faults here, before it reaches the copies that take the fault back. It spans a page of any size.
typedef char Fence[DEVELOPER_BUILD ? 128 << 10 : 1];

// Only the session may change its layout from one library to the next, so it comes last.
typedef struct Memory {
    Cache *cache;
    Type state_type[TYPE_NODE_LIMIT], shell_type[TYPE_NODE_LIMIT], session_type[TYPE_NODE_LIMIT];
    Fence before_state;
    Snapshot state;
    Fence after_state;
    Snapshot shell;
    Fence after_shell;
    Snapshot previous, shell_before, scratch;
    char crash_text[1 << 20];
    Session session;
} Memory;

// Migrates everything to this library's layouts, and adds what changed to `changes`.
bool memory_adopt_layouts(Memory *memory, Text *changes, Error *error);

// Call these around the game's code, so that memory_recover can take back what a fault left half done.
void memory_enter(Memory *memory, Running running);
void memory_leave(Memory *memory);
void memory_recover(Memory *memory);

#endif
