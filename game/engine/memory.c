#include "engine/memory.h"

#include "engine/core/migrate.h"

_Static_assert(sizeof(Memory) <= GAME_MEMORY_SIZE, "the host's memory is too small");

static void memory_migrate(void *data, const Type *to, const Type *from) {
    Arena arena = {0};
    void *old = memcpy(arena_alloc(&arena, from->size), data, from->size);
    migrate((Slot){to, data}, (Slot){from, old});
    arena_release(&arena);
}

// `copies` ends with NULL.
static void memory_adopt(Type *stored, const Type *current, void *const *copies, Text *changes) {
    if (type_equal(stored, current))
        return;
    if (stored->span) {
        for (; *copies; copies++)
            memory_migrate(*copies, current, stored);
        text_add(changes, "%s%s: ", changes->length ? ". " : "", current->name);
        migrate_describe(changes, current, stored);
    }
    memcpy(stored, current, current->span * sizeof *current);
}

bool memory_adopt_layouts(Memory *memory, Text *changes, Error *error) {
    const Type *largest = type_of_GameState->size > type_of_Shell->size ? type_of_GameState : type_of_Shell;
    if (largest->size > SNAPSHOT_SIZE)
        return error_set(error, "%s has %u bytes, and the limit is %d", largest->name, largest->size, SNAPSHOT_SIZE);

    Session *session = &memory->session;
    void *sessions[] = {session, NULL}, *shells[] = {&memory->shell, NULL};
    void *states[] = {
        &memory->state,
        &memory->previous,
        &session->recorder.whole.state,
        &session->recorder.level.state,
#if DEVELOPER_BUILD
        &session->dev.loop.start,
#endif
        NULL,
    };
    memory_adopt(memory->session_type, type_of_Session, sessions, changes);
    memory_recover(memory);
    memory_adopt(memory->state_type, type_of_GameState, states, changes);
    memory_adopt(memory->shell_type, type_of_Shell, shells, changes);
    return true;
}

void memory_enter(Memory *memory, Running running) {
    if (running == RUNNING_TICK)
        state_copy(&memory->previous, &memory->state);
    else if (DEVELOPER_BUILD && running == RUNNING_RULES)
        state_copy(&memory->scratch, &memory->state);
    else if (DEVELOPER_BUILD)
        memcpy(&memory->shell_before, &memory->shell, type_of_Shell->size);
    memory->session.running = running;
}

void memory_leave(Memory *memory) {
    memory->session.running = RUNNING_ENGINE;
}

void memory_recover(Memory *memory) {
    Running running = memory->session.running;
    if (running == RUNNING_PRESENTATION)
        memcpy(&memory->shell, &memory->shell_before, memory->shell_type->size);
    else if (running != RUNNING_ENGINE)
        memcpy(&memory->state, running == RUNNING_TICK ? &memory->previous : &memory->scratch,
               memory->state_type->size);
    if (running != RUNNING_ENGINE) {
        memory->session.is_faulted = true;
        memory->session.interrupted = running;
    }
    memory_leave(memory);
}
