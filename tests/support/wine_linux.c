#include "tests/support/wine.h"

#include <stdlib.h>
#include <string.h>

int wine_setup(void **state) {
    (void)state;
    setenv("WINEPREFIX", scratch_path("wine"), true);
    setenv("WINEDEBUG", "-all", true);
    setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=", true); // no downloads, and no menu entries
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("USER", "Zoë", true);
    window_end(WINDOW_OPEN("true")); // starts the X server
    // The server would otherwise stop and start again between two programs.
    scratch_file("wine/.keep", "");
    return RUN("wineserver", "--persistent=60").status || WINE_RUN("wineboot", "--init").status;
}

int wine_teardown(void **state) {
    (void)state;
    RUN("wineserver", "--kill");
    return RUN("wineserver", "--wait").status;
}

char *wine_path(const char *path) {
    char *text = format_text("Z:%s", path);
    for (char *slash = text; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return text;
}

Output wine_run(const char *const *words) {
    Output output = run_program(words);
    output.out = plain_line_ends(output.out);
    output.err = plain_line_ends(output.err);
    return output;
}

char *wine_window(const char *title) {
    Output found;
    WINDOW_UNTIL((found = RUN("xdotool", "search", "--onlyvisible", "--name", format_text("^%s$", title))).status ==
                 0) {
    }
    char *window = strtok(found.out, "\n");
    assert_int_equal(RUN("xdotool", "mousemove", "--window", window, "9", "9", "click", "1").status, 0);
    return window;
}

int wine_close(Window *program) {
    window_tap("alt+F4");
    return window_end(program);
}
