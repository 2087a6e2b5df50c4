#include "host/live/keeper.h"

#include "host/live/restart.h"

#include <stdio.h>
#include <string.h>

typedef struct Lasting {
    Kept kept;
    bool touched; // a library has been given the memory
    _Alignas(64) unsigned char memory[GAME_MEMORY_SIZE];
} Lasting;

typedef struct Library {
    Module module;
    const GameApi *api; // NULL until it is known to fit this host
} Library;

static const HostApi *host;
static Lasting *lasting;
static Kept *kept;
static Library running;
static bool pointers_are_ours; // those in the memory were made by this process

// The arguments and results of the guarded call.
static struct {
    Library *library;
    void (*work)(void);
    const HostFrame *frame;
    const char *refusal;
    char message[1024];
    int status;
} call;

static void note_fault(const char *fault) {
    if (kept->health == HEALTH_RUNNING) {
        snprintf(kept->fault, sizeof kept->fault, "%s", fault);
        kept->fault_is_news = true;
    }
    kept->health = kept->health == HEALTH_RUNNING ? HEALTH_STOPPED : HEALTH_SILENT;
}

static void work_open(void);

// A file that crashes the loader is refused, and the game is none the worse.
static void give_up(const char *fault) {
    if (call.work == work_open && call.library != &running)
        kept->loader_crashed = true;
    else
        note_fault(fault);
    restart_now(&running.module);
}

// Returns false after a fault or a refusal.
static bool run(Library *library, void (*work)(void)) {
    call.library = library;
    call.work = work;
    call.refusal = NULL;
    const char *fault = guard_call(&library->module, work);
    if (fault)
        note_fault(fault);
    return !fault && !call.refusal;
}

static const char *find_api(Library *library) {
    const GameApi *(*entry)(void);
    if (uv_dlsym(&library->module.library, "game_api", (void **)&entry) != 0)
        return "it has no function game_api";
    const GameApi *api = entry();
    if (!api || api->version != GAME_API_VERSION || api->size != sizeof *api)
        return "it was built for another version of host/game_api.h; rebuild the host and start it again";
    library->api = api;
    return NULL;
}

static void work_open(void) {
    const char *refusal = module_load(&call.library->module);
    if (refusal || (refusal = find_api(call.library))) {
        snprintf(call.message, sizeof call.message, "%s", refusal);
        call.refusal = call.message;
    }
}

static void work_load(void) {
    if (!kept->began && lasting->touched)
        memset(lasting->memory, 0, sizeof lasting->memory);
    lasting->touched = true;
    GameLoad reason = !kept->began ? GAME_LOAD_FIRST : pointers_are_ours ? GAME_LOAD_RELOAD : GAME_LOAD_RESTORED;
    if (call.library->api->load(lasting->memory, host, reason, call.message, sizeof call.message))
        kept->began = pointers_are_ours = true;
    else if (reason == GAME_LOAD_FIRST)
        host->fail(call.message), call.refusal = "";
    else
        call.refusal = call.message;
}

static void work_release(void) {
    if (pointers_are_ours && call.library->api)
        call.library->api->release(lasting->memory);
}

// Presenting is guarded too, since a driver may put off its work until then.
static void work_frame(void) {
    running.api->frame(lasting->memory, host, call.frame);
    if (call.frame->width > 0)
        window_present();
}

static void work_stop(void) {
    call.status = running.api->stop(lasting->memory, host);
}

static void close_library(Library *library) {
    module_close(&library->module);
    library->api = NULL;
}

Kept *keeper_start(const HostApi *api, char **words) {
    host = api;
    lasting = restart_prepare(words, sizeof *lasting, &running.module);
    if (!lasting)
        return NULL;
    kept = &lasting->kept;
    guard_start(host->data_folder, give_up);
    return kept;
}

void keeper_restore(void) {
    bool worth_trying = running.module.copy.text[0] && kept->health != HEALTH_SILENT;
    if (!worth_trying || !run(&running, work_open) || !run(&running, work_load))
        close_library(&running);
}

// The old library frees what only it understands, and takes the memory back if the new one won't have it.
static bool hand_over(Library *next, const char **refusal) {
    static char reason[sizeof call.message];
    bool same_cache = running.api && running.api->cache_hash == next->api->cache_hash;
    if (!same_cache && !run(&running, work_release))
        pointers_are_ours = false;
    kept->health = HEALTH_RUNNING;
    if (run(next, work_load))
        return true;
    if (call.refusal && call.refusal[0])
        *refusal = memcpy(reason, call.refusal, sizeof reason);
    if (!same_cache)
        run(next, work_release);
    if (running.api && !run(&running, work_load))
        close_library(&running);
    return false;
}

bool keeper_replace(const char *path, const char **refusal) {
    Library next = {0};
    Health health = kept->health;
    *refusal = module_copy(&next.module, path);
    if (!*refusal && !run(&next, work_open))
        *refusal = call.refusal;
    if (next.api && hand_over(&next, refusal)) {
        close_library(&running);
        running = next;
        return true;
    }
    if (*refusal && kept->health == HEALTH_RUNNING)
        kept->health = health;
    close_library(&next);
    return false;
}

bool keeper_frame(HostFrame *frame) {
    call.frame = frame;
    while (running.api && kept->health != HEALTH_SILENT) {
        frame->fault = kept->health == HEALTH_STOPPED ? kept->fault : NULL;
        if (run(&running, work_frame))
            return true;
        frame->changed_count = 0;
    }
    return false;
}

int keeper_stop(void) {
    kept->window.wanted.quit = true; // should one of these end in a restart
    if (!running.api || !run(&running, work_stop))
        return kept->began;
    run(&running, work_release);
    return call.status;
}
