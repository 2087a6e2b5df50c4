#include "tests/support/support.h"

#include <fcntl.h>
#include <malloc.h>
#include <uv.h>

static void keep_status(uv_process_t *process, int64_t status, int signal) {
    (void)signal;
    *(int *)process->data = (int)status;
    uv_close((uv_handle_t *)process, NULL);
}

static uv_stdio_container_t stream_into(const char *path) {
    return (uv_stdio_container_t){UV_INHERIT_FD, {.fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600)}};
}

Output run_program(const char *const *words) {
    const char *out = scratch_path(".stdout"), *err = scratch_path(".stderr");
    uv_stdio_container_t streams[] = {{UV_IGNORE, {0}}, stream_into(out), stream_into(err)};
    uv_process_options_t options = {
        .exit_cb = keep_status, .file = words[0], .args = (char **)words, .stdio_count = 3, .stdio = streams};
    int status;
    uv_process_t process = {.data = &status};
    assert_int_equal(uv_spawn(uv_default_loop(), &process, &options), 0);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    close(streams[1].data.fd);
    close(streams[2].data.fd);
    return (Output){status, plain_line_ends(read_text(out)), plain_line_ends(read_text(err))};
}

size_t heap_in_use(void) {
    size_t total = 0;
    for (PROCESS_HEAP_ENTRY entry = {0}; HeapWalk((HANDLE)_get_heap_handle(), &entry);)
        total += entry.wFlags & PROCESS_HEAP_ENTRY_BUSY ? entry.cbData : 0;
    return total;
}
