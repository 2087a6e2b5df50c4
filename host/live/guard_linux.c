#include "host/live/guard.h"

#include "host/live/fault.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <gnu/libc-version.h>
#include <setjmp.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#if defined(__x86_64__)
#define NEXT_INSTRUCTION(context) ((uintptr_t)(context)->uc_mcontext.gregs[REG_RIP])
#define STACK_TOP(context) ((uintptr_t)(context)->uc_mcontext.gregs[REG_RSP])
#define FRAME_RECORD(context) ((uintptr_t)(context)->uc_mcontext.gregs[REG_RBP])
#define CALLER_AT_ENTRY(context) (*(const uintptr_t *)STACK_TOP(context))
#elif defined(__aarch64__)
#define NEXT_INSTRUCTION(context) ((uintptr_t)(context)->uc_mcontext.pc)
#define STACK_TOP(context) ((uintptr_t)(context)->uc_mcontext.sp)
#define FRAME_RECORD(context) ((uintptr_t)(context)->uc_mcontext.regs[29])
#define CALLER_AT_ENTRY(context) ((uintptr_t)(context)->uc_mcontext.regs[30])
#endif

static struct {
    const char *root;
    void (*give_up)(const char *fault);
    const Module *volatile module; // while a call is guarded
    volatile sig_atomic_t patience, inspecting;
    sigjmp_buf escape;
    uintptr_t stack_base;
    int answers[2]; // addr2line's
    posix_spawn_file_actions_t answer_here;
    const char *fault;
} guard;

static bool in_library(uintptr_t address) {
    return address >= guard.module->code_start && address < guard.module->code_end;
}

static Dl_info symbol_at(uintptr_t address) {
    Dl_info symbol = {0};
    dladdr((void *)address, &symbol);
    return symbol;
}

static bool same_file(uintptr_t address, uintptr_t other) {
    return symbol_at(address).dli_fbase == symbol_at(other).dli_fbase;
}

static void protect_library(int protection) {
    uintptr_t start = guard.module->code_start & -(uintptr_t)getpagesize();
    mprotect((void *)start, guard.module->code_end - start, protection);
}

// tcc writes no unwind tables, so the library's callers come from its frame pointers.
static Trace trace_inside(uintptr_t place, const ucontext_t *context) {
    Trace trace = {{place}, 1, .recoverable = true};
    uintptr_t record = FRAME_RECORD(context);
    while (trace.count < PLACE_LIMIT && record >= STACK_TOP(context) && record < guard.stack_base) {
        const uintptr_t *words = (const uintptr_t *)record;
        if (!in_library(words[1]))
            break;
        trace.places[trace.count++] = words[1] - 1;
        record = words[0];
    }
    return trace;
}

// Only these are known to hold no lock: assert and abort, and one function that called nothing, such as memcpy.
static bool holds_no_lock(const char *callee, int depth, uintptr_t place) {
    if (strcmp(callee, "abort") == 0 || strcmp(callee, "__assert_fail") == 0)
        return true;
    return depth == 1 && same_file(place, (uintptr_t)gnu_get_libc_version()) && !callee[0];
}

static Trace trace_outside(uintptr_t place) {
    void *frames[TRACE_LIMIT];
    int count = backtrace(frames, TRACE_LIMIT), first = 0;
    while (first < count && (uintptr_t)frames[first] != place)
        first++;
    for (int i = first + 1; i < count; i++)
        if (in_library((uintptr_t)frames[i])) {
            const char *name = symbol_at((uintptr_t)frames[i - 1] - 1).dli_sname, *callee = name ? name : "";
            return (Trace){{(uintptr_t)frames[i] - 1}, 1, callee, holds_no_lock(callee, i - first, place)};
        }
    return (Trace){.callee = ""};
}

static Trace trace_fault(const siginfo_t *signal, const ucontext_t *context) {
    uintptr_t place = NEXT_INSTRUCTION(context);
    if (in_library(place))
        return trace_inside(place, context);
    if (signal->si_signo != SIGSEGV || (uintptr_t)signal->si_addr != place)
        return trace_outside(place);
    // A call through a bad pointer.
    return in_library(CALLER_AT_ENTRY(context)) ? trace_inside(CALLER_AT_ENTRY(context) - 1, context) : (Trace){0};
}

static const char *fault_kind(const siginfo_t *signal, const ucontext_t *context, const Trace *trace) {
    uintptr_t address = (uintptr_t)signal->si_addr;
    if (guard.patience <= 0)
        return "endless loop (hang)";
    switch (signal->si_signo) {
    case SIGFPE:
        return "division by zero (SIGFPE)";
    case SIGILL:
        return "illegal instruction (SIGILL)";
    case SIGABRT:
        return trace->callee && strstr(trace->callee, "assert") ? "failed assert (SIGABRT)" : "abort (SIGABRT)";
    case SIGBUS:
        return "bad memory access (SIGBUS)";
    default:
        if (address < NEARBY && signal->si_code != SI_KERNEL)
            return "null access (SIGSEGV)";
        bool on_stack = address + NEARBY > STACK_TOP(context) && address < guard.stack_base;
        return on_stack ? "stack overflow (SIGSEGV)" : "bad memory access (SIGSEGV)";
    }
}

void fault_ask_addr2line(const char *library, const char *offset, char *answer, size_t size) {
    char *command[] = {"addr2line", "-e", (char *)library, (char *)offset, NULL};
    pid_t child;
    if (posix_spawnp(&child, command[0], &guard.answer_here, NULL, command, environ) == 0)
        waitpid(child, NULL, 0);
    (void)!read(guard.answers[0], answer, size - 1);
}

static bool is_the_hosts_own(const siginfo_t *signal, uintptr_t place) {
    bool sent_from_outside = signal->si_code <= 0 && signal->si_pid != getpid();
    return !guard.module || sent_from_outside || (!guard.inspecting && same_file(place, (uintptr_t)&guard));
}

static void on_fault(int number, siginfo_t *information, void *context) {
    uintptr_t place = NEXT_INSTRUCTION((ucontext_t *)context);
    if (number != SIGVTALRM && is_the_hosts_own(information, place)) {
        signal(number, SIG_DFL);
        raise(number);
        return;
    }
    if (guard.inspecting)
        guard.give_up("bad memory access (SIGSEGV) that has overwritten the stack");
    guard.inspecting = true;
    Trace trace = gettid() == getpid() ? trace_fault(information, context) : (Trace){0};
    const char *file = symbol_at(place).dli_fname;
    if (file && !(trace.callee && trace.callee[0]))
        trace.callee = basename(file);
    guard.fault = fault_describe(fault_kind(information, context, &trace), &trace, guard.module, guard.root);
    if (!trace.recoverable)
        guard.give_up(guard.fault);
    siglongjmp(guard.escape, 1);
}

static void on_beat(int number, siginfo_t *information, void *context) {
    if (!guard.module)
        return;
    guard.patience -= in_library(NEXT_INSTRUCTION((ucontext_t *)context)) ? BEAT_COST_INSIDE : 1;
    // The library's next instruction faults, so the driver and the allocator finish what they are doing.
    if (guard.patience <= 0)
        protect_library(PROT_READ);
    if (guard.patience <= -PATIENCE)
        on_fault(number, information, context);
}

static void catch_signals(void) {
    static char stack[256 << 10];
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART};
    // These stay blocked through a restart, until the new process is ready for them.
    sigaddset(&action.sa_mask, SIGTERM);
    sigaddset(&action.sa_mask, SIGINT);
    sigaddset(&action.sa_mask, SIGVTALRM);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        sigaction(faults[i], &action, NULL);
    action.sa_sigaction = on_beat;
    sigaction(SIGVTALRM, &action, NULL);
    pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, NULL);
}

static void start_watchdog(void) {
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
    event._sigev_un._tid = gettid();
    struct timespec beat = {0, BEAT_MILLISECONDS * 1000000L};
    timer_t timer;
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0)
        timer_settime(timer, 0, &(struct itimerspec){beat, beat}, NULL);
}

void guard_start(const char *root, void (*give_up)(const char *fault)) {
    guard.root = root;
    guard.give_up = give_up;
    void *frame;
    backtrace(&frame, 1); // the first call loads the unwinder, which allocates
    posix_spawn_file_actions_init(&guard.answer_here);
    if (pipe2(guard.answers, O_CLOEXEC | O_NONBLOCK) == 0)
        posix_spawn_file_actions_adddup2(&guard.answer_here, guard.answers[1], STDOUT_FILENO);
    catch_signals();
    start_watchdog();
}

void guard_set_loading(bool loading) {
    if (guard.patience > 0)
        guard.patience = loading ? LOADING_PATIENCE : PATIENCE;
}

void guard_fence(void *start, size_t size) {
    size_t page = (size_t)getpagesize(), skipped = -(uintptr_t)start % page;
    mprotect((char *)start + skipped, (size - skipped) / page * page, PROT_READ);
}

const char *guard_call(const Module *module, void (*work)(void)) {
    guard.patience = PATIENCE;
    guard.stack_base = (uintptr_t)__builtin_frame_address(0);
    if (sigsetjmp(guard.escape, true) == 0) {
        guard.module = module;
        fault_call_past_a_gap(work);
    }
    if (guard.patience <= 0)
        protect_library(PROT_READ | PROT_EXEC);
    guard.module = NULL;
    const char *fault = guard.inspecting ? guard.fault : NULL;
    guard.inspecting = false;
    return fault;
}
