#include "tests/support/browser.h"

#include "engine/core/json.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static Arena answers;
static Window *file_server;
static const char *address, *session;
static FILE *to_browser, *from_browser;
static pid_t browser;

static const cJSON *call(const char *method, const char *parameters) {
    static int id;
    fprintf(to_browser, "{\"id\":%d,\"method\":\"%s\",\"params\":%s%s}%c", ++id, method, parameters,
            session ? format_text(",\"sessionId\":\"%s\"", session) : "", '\0');
    fflush(to_browser);
    for (;;) {
        char *message = NULL;
        assert_true(getdelim(&message, &(size_t){0}, '\0', from_browser) > 0);
        Error error;
        const cJSON *answer = json_parse(message, strlen(message), &answers, &error);
        free(message);
        if (cJSON_GetNumberValue(cJSON_GetObjectItem(answer, "id")) == id)
            return cJSON_GetObjectItem(answer, "result");
    }
}

static const char *text_of(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

static const char *quoted(const char *text) {
    return cJSON_PrintUnformatted(&(cJSON){.type = cJSON_String, .valuestring = (char *)text});
}

// Chromium reads commands from descriptor 3 and answers on 4.
static void start_chromium(const char *option) {
    int commands[2], replies[2];
    assert_int_equal(pipe2(commands, O_CLOEXEC) | pipe2(replies, O_CLOEXEC), 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, commands[0], 3);
    posix_spawn_file_actions_adddup2(&actions, replies[1], 4);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const char *profile = format_text("--user-data-dir=%s", scratch_path(format_text("profile%d", file_server->pid)));
    const char *words[] = {"chromium",
                           "--headless",
                           "--remote-debugging-pipe",
                           "--use-angle=swiftshader",
                           "--enable-unsafe-swiftshader",
                           "--no-first-run",
                           "--disable-background-networking",
                           "--disable-component-update",
                           "--disable-sync",
                           "--disable-quic",
                           profile,
                           option,
                           geteuid() == 0 ? "--no-sandbox" : NULL,
                           NULL};
    assert_int_equal(posix_spawnp(&browser, words[0], &actions, NULL, (char *const *)words, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    close(commands[0]);
    close(replies[1]);
    to_browser = fdopen(commands[1], "w");
    from_browser = fdopen(replies[0], "r");
}

void browser_open(const char *folder, const char *option) {
    file_server = WINDOW_OPEN("python3", "-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder, "0");
    const char *port = strstr(window_wait(file_server, "Serving"), "port ") + strlen("port ");
    address = format_text("http://127.0.0.1:%ld/", strtol(port, NULL, 10));
    start_chromium(option);
    session = NULL;
    const char *page = text_of(call("Target.createTarget", "{\"url\":\"about:blank\"}"), "targetId");
    session = text_of(call("Target.attachToTarget", format_text("{\"targetId\":\"%s\",\"flatten\":true}", page)),
                      "sessionId");
    browser_command("Page.enable", "{}");
}

int browser_close(void **state) {
    (void)state;
    fclose(to_browser); // which tells it to quit
    waitpid(browser, NULL, 0);
    fclose(from_browser);
    window_quit(file_server);
    return 0;
}

void browser_command(const char *method, const char *parameters) {
    assert_non_null(call(method, parameters));
}

void browser_visit(const char *script) {
    browser_evaluate("window.isOld = true");
    browser_command("Page.addScriptToEvaluateOnNewDocument", format_text("{\"source\":%s}", quoted(script)));
    browser_command("Page.navigate", format_text("{\"url\":\"%s\"}", address));
    BROWSER_UNTIL("!window.isOld && document.readyState == 'complete'");
}

const char *browser_evaluate(const char *expression) {
    const char *parameters = format_text("{\"expression\":%s,\"awaitPromise\":true}",
                                         quoted(format_text("Promise.resolve(%s).then(String)", expression)));
    return text_of(cJSON_GetObjectItem(call("Runtime.evaluate", parameters), "result"), "value");
}

void browser_key(const char *code, bool down) {
    browser_command("Input.dispatchKeyEvent",
                    format_text("{\"type\":\"%s\",\"code\":\"%s\"}", down ? "keyDown" : "keyUp", code));
}

void browser_click(int x, int y) {
    for (int released = 0; released < 2; released++)
        browser_command("Input.dispatchMouseEvent",
                        format_text("{\"type\":\"%s\",\"x\":%d,\"y\":%d,\"button\":\"left\",\"clickCount\":1}",
                                    released ? "mouseReleased" : "mousePressed", x, y));
}

Bitmap browser_screenshot(void) {
    const char *encoded = scratch_file("page.base64", text_of(call("Page.captureScreenshot", "{}"), "data"));
    const char *path = BUILD_FOLDER "/page.png";
    assert_int_equal(RUN("sh", "-c", "base64 -d \"$0\" >\"$1\"", encoded, path).status, 0);
    return picture_load(path);
}
