#include "host/live/guard.h"

#include "host/live/fault.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { HANDLER_STACK_SIZE = 256 << 10, UNITS_PER_MILLISECOND = 10000 };
#define HEAP_CORRUPTION 0xC0000374

static struct {
    const char *root;
    void (*give_up)(const char *fault);
    HANDLE thread;
    const Module *volatile module; // while a call is guarded
    volatile int patience;
    CONTEXT escape;
    const char *volatile kind; // of the fault that has ended the call
    Trace trace;
} guard;

static bool in_library(uintptr_t address) {
    return address >= guard.module->code_start && address < guard.module->code_end;
}

static HMODULE file_at(uintptr_t address) {
    void *base = NULL;
    return RtlPcToFileHeader((void *)address, &base);
}

static const char *file_name_at(uintptr_t address) {
    static char path[sizeof(HostPath)];
    HMODULE file = file_at(address);
    return file && GetModuleFileNameA(file, path, sizeof path) ? strrchr(path, '\\') + 1 : NULL;
}

static void protect_library(DWORD protection) {
    const Module *module = guard.module;
    VirtualProtect((void *)module->code_start, module->code_end - module->code_start, protection, &(DWORD){0});
}

// Returns false at the end of the stack. What has no unwind table is a leaf, or the target of a bad pointer.
static bool step_out(CONTEXT *context) {
    DWORD64 base;
    RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(context->Rip, &base, NULL);
    if (function) {
        RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context->Rip, function, context, &(void *){0}, &(DWORD64){0}, NULL);
    } else {
        context->Rip = *(const DWORD64 *)context->Rsp;
        context->Rsp += sizeof context->Rip;
    }
    return context->Rsp < guard.escape.Rsp && file_at(context->Rip);
}

// Of outside code, only one function of the C library that called nothing, such as memcpy, is known to hold no lock.
static Trace trace_from(CONTEXT context) {
    HMODULE file = file_at(context.Rip);
    bool is_plain = !file || file == GetModuleHandleA("ucrtbase") || file == GetModuleHandleA("msvcrt");
    Trace trace = {.callee = file_name_at(context.Rip)};
    int depth = 0;
    do {
        if (in_library(context.Rip)) {
            trace.recoverable |= depth == 0 || (depth == 1 && is_plain);
            trace.places[trace.count++] = context.Rip - (depth > 0);
        }
    } while (trace.count < PLACE_LIMIT && ++depth < TRACE_LIMIT && step_out(&context));
    return trace;
}

// NULL for an exception that is no fault.
static const char *fault_kind(const EXCEPTION_RECORD *record) {
    switch (record->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
        if (guard.patience <= 0)
            return "endless loop (hang)";
        return record->ExceptionInformation[1] < NEARBY ? "null access" : "bad memory access";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return "division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION:
        return "illegal instruction";
    case EXCEPTION_STACK_OVERFLOW:
        return "stack overflow";
    case HEAP_CORRUPTION:
        return "damaged heap";
    default:
        return NULL;
    }
}

static bool on_guarded_thread(void) {
    return GetCurrentThreadId() == GetThreadId(guard.thread);
}

static LONG WINAPI on_fault(EXCEPTION_POINTERS *exception) {
    const char *kind = fault_kind(exception->ExceptionRecord);
    CONTEXT *context = exception->ContextRecord;
    if (!kind || !guard.module || file_at(context->Rip) == GetModuleHandleA(NULL))
        return EXCEPTION_CONTINUE_SEARCH;
    if (!on_guarded_thread())
        guard.give_up(fault_describe(kind, &(Trace){.callee = file_name_at(context->Rip)}, guard.module, guard.root));
    if (guard.kind)
        guard.give_up("bad memory access that has overwritten the stack");
    guard.kind = kind;
    guard.trace = trace_from(*context);
    *context = guard.escape;
    return EXCEPTION_CONTINUE_EXECUTION;
}

// Drivers handle some faults of their own, so theirs reach on_fault only when nobody has. A damaged heap never would.
static LONG WINAPI on_first_chance(EXCEPTION_POINTERS *exception) {
    uintptr_t place = exception->ContextRecord->Rip;
    bool is_ours = guard.module && on_guarded_thread() &&
                   (in_library(place) || guard.kind || exception->ExceptionRecord->ExceptionCode == HEAP_CORRUPTION);
    return is_ours ? on_fault(exception) : EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    signal(number, on_abort);
    if (!guard.module || !on_guarded_thread())
        return;
    CONTEXT context;
    RtlCaptureContext(&context);
    guard.kind = "failed assert or abort";
    guard.trace = trace_from(context);
    guard.trace.recoverable = true;
    RtlRestoreContext(&guard.escape, NULL);
}

// The guarded thread stands still during this, perhaps with a lock held, so nothing here may need one.
static void on_beat(void) {
    CONTEXT context = {.ContextFlags = CONTEXT_CONTROL};
    if (!GetThreadContext(guard.thread, &context) || !guard.module || guard.kind)
        return;
    guard.patience -= in_library(context.Rip) ? BEAT_COST_INSIDE : 1;
    // The library's next instruction faults, so the driver and the allocator finish what they are doing.
    if (guard.patience <= 0)
        protect_library(PAGE_READONLY);
    if (guard.patience <= -PATIENCE) {
        guard.kind = "endless loop (hang)";
        guard.trace = (Trace){.callee = "another library"};
        SetThreadContext(guard.thread, &guard.escape);
    }
}

static uint64_t milliseconds_used(void) {
    union {
        FILETIME time;
        uint64_t units;
    } unused, kernel, user;
    GetThreadTimes(guard.thread, &unused.time, &unused.time, &kernel.time, &user.time);
    return (kernel.units + user.units) / UNITS_PER_MILLISECOND;
}

static DWORD WINAPI run_watchdog(void *unused) {
    (void)unused;
    for (uint64_t beats = 0; !SleepEx(BEAT_MILLISECONDS / 2, FALSE);) {
        uint64_t due = milliseconds_used() / BEAT_MILLISECONDS;
        if (due > beats) {
            SuspendThread(guard.thread);
            on_beat();
            ResumeThread(guard.thread);
        }
        beats = due;
    }
    return 0;
}

void fault_ask_addr2line(const char *library, const char *offset, char *answer, size_t size) {
    char command[2 * sizeof(HostPath)];
    snprintf(command, sizeof command, "addr2line -e \"%s\" %s", library, offset);
    FILE *child = popen(command, "r");
    if (!child)
        return;
    fgets(answer, (int)size, child);
    pclose(child);
    for (char *slash = answer; (slash = strchr(slash, '\\'));)
        *slash = '/';
}

void guard_start(const char *root, void (*give_up)(const char *fault)) {
    guard.root = root;
    guard.give_up = give_up;
    guard.thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    SetThreadStackGuarantee(&(ULONG){HANDLER_STACK_SIZE});
    AddVectoredExceptionHandler(TRUE, on_first_chance);
    SetUnhandledExceptionFilter(on_fault);
    signal(SIGABRT, on_abort);
    CloseHandle(CreateThread(NULL, 0, run_watchdog, NULL, 0, NULL));
}

void guard_set_loading(bool loading) {
    if (guard.patience > 0)
        guard.patience = loading ? LOADING_PATIENCE : PATIENCE;
}

void guard_fence(void *start, size_t size) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    size_t page = system.dwPageSize, skipped = -(uintptr_t)start % page;
    VirtualProtect((char *)start + skipped, (size - skipped) / page * page, PAGE_READONLY, &(DWORD){0});
}

const char *guard_call(const Module *module, void (*work)(void)) {
    guard.patience = PATIENCE;
    guard.kind = NULL;
    // Like setjmp, this returns again after a fault, so what follows it takes the module from `guard`.
    RtlCaptureContext(&guard.escape);
    if (!guard.kind) {
        guard.module = module;
        fault_call_past_a_gap(work);
    }
    if (guard.patience <= 0)
        protect_library(PAGE_EXECUTE_READ);
    const Module *called = guard.module;
    guard.module = NULL;
    if (!guard.kind)
        return NULL;
    _resetstkoflw();
    const char *fault = fault_describe(guard.kind, &guard.trace, called, guard.root);
    if (!guard.trace.recoverable)
        guard.give_up(fault);
    return fault;
}
