#include "tests/support/live.h"

#include "engine/core/file.h"
#include "engine/core/json.h"
#include "engine/dev/problems.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Arena live_memory;

char *live_path(const char *file) {
    return format_text("%s%s%s", path_absolute(scratch_path("my checkóut")).text, file[0] ? "/" : "", file);
}

Output live_build(void) {
    return RUN("sh", SOURCE_FOLDER "/cmake/live.sh", BUILD_FOLDER "/game.settings", live_path(""),
               live_path(LIVE_LIBRARY));
}

int live_setup(void **state) {
    (void)state;
    // A build that an earlier game started may still be writing there.
    WINDOW_UNTIL(RUN("rm", "-rf", live_path("")).status == 0) {
    }
    assert_int_equal(RUN("mkdir", live_path("")).status, 0);
    Output copy = RUN("cp", "-r", SOURCE_FOLDER "/game", SOURCE_FOLDER "/host", SOURCE_FOLDER "/shaders",
                      SOURCE_FOLDER "/assets", SOURCE_FOLDER "/levels", live_path(""));
    assert_string_equal(copy.err, "");
    Output build = live_build();
    if (build.status != 0)
        fail_msg("%s", build.err);
    return 0;
}

Window *live_play(void) {
    Window *game = LIVE_OPEN("--level", "Forest_1");
    window_wait(game, "ready");
    return game;
}

const cJSON *live_finish(Window *game) {
    remove(scratch_path("state.json"));
    if (window_quit(game) != 0)
        fail_msg("the game failed:\n%s", game->log);
    Error error;
    const cJSON *state = json_load(scratch_path("state.json"), 1 << 24, &live_memory, &error);
    if (!state)
        fail_msg("%s", error.text);
    return state;
}

const cJSON *live_value(const cJSON *state, const char *path) {
    for (char *rest = format_text("%s", path), *name; state && (name = strsep(&rest, "."));)
        state = cJSON_IsArray(state) ? cJSON_GetArrayItem(state, (int)strtol(name, NULL, 10))
                                     : cJSON_GetObjectItemCaseSensitive(state, name);
    return state;
}

double live_number(const cJSON *state, const char *path) {
    const cJSON *value = live_value(state, path);
    if (!cJSON_IsNumber(value))
        fail_msg("the state has no number %s", path);
    return cJSON_GetNumberValue(value);
}

Bytes live_read(const char *file) {
    Bytes bytes = {0};
    Error error;
    bytes.data = file_read(live_path(file), 1 << 30, &live_memory, &bytes.size, &error);
    if (!bytes.data)
        fail_msg("%s", error.text);
    return bytes;
}

void live_write(const char *file, Bytes bytes) {
    FILE *stream = fopen(live_path(file), "wbe");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, stream), bytes.size);
    assert_int_equal(fclose(stream), 0);
}

void live_save(const char *file, const char *text) {
    live_write(file, (Bytes){(char *)text, strlen(text)});
}

void live_edit(const char *file, const char *old, const char *replacement) {
    live_save(file, replace_text(live_read(file).data, old, replacement));
}

static char *live_original(const char *file) {
    return read_text(format_text(SOURCE_FOLDER "/%s", file));
}

char *live_inject_into(const char *file, const char *function, const char *code) {
    const char *text = format_text("#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                                   "#include <string.h>\n#include \"engine/core/hash.h\"\n%s",
                                   live_original(file));
    const char *head = format_text(" %s(", function);
    assert_contains(text, head);
    const char *body = strstr(strstr(text, head), "{\n") + 2;
    live_save(file, format_text("%.*s%s\n%s", (int)(body - text), text, code, body));
    int line = 1;
    for (const char *letter = text; letter < body; letter++)
        line += *letter == '\n';
    return format_text("%s:%d", file, line);
}

char *live_inject(const char *code) {
    return live_inject_into("game/sim/sim.c", "sim_tick", code);
}

void live_add_state(const char *types, const char *fields) {
    const char *head = "typedef struct GameState {";
    live_save("game/sim/state.h",
              replace_text(live_original("game/sim/state.h"), head, format_text("%s %s %s", types, head, fields)));
}

void live_tune(const char *name, int value) {
    const char *head = format_text("#define %s ", name);
    live_save("game/sim/tuning.h",
              replace_text(live_original("game/sim/tuning.h"), head, format_text("%s%d // ", head, value)));
}

void live_run(Window *game, const char *code) {
    static int serial;
    const char *token = format_text("ran %d.", ++serial);
    live_inject(format_text("static int done; if (!done++) { %s; fputs(\"%s\\n\", stderr); }", code, token));
    window_wait(game, token);
}

bool live_shows_panel(Rect window) {
    return screen_count(window, PROBLEM_PANEL_COLOR >> 8) > 10 * window.w;
}
