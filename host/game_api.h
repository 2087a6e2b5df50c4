// The one contract between the host and a game library: one exported function, and a table each way.
//
// The host owns the window, the GL context, the sound device, the clock and GAME_MEMORY_SIZE zeroed bytes. The library
// keeps nothing in statics and leaves no pointer to itself in that memory, so it can be replaced between two frames.
#ifndef HOST_GAME_API_H
#define HOST_GAME_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GAME_API_VERSION 1
#define GAME_MEMORY_SIZE ((size_t)(DEVELOPER_BUILD ? 160 : 12) << 20)

enum { HOST_KEY_COUNT = 349, HOST_PAD_BUTTON_COUNT = 15, HOST_PAD_AXIS_COUNT = 6 };

// The counts are since the last frame, so a tap shorter than a frame still shows.
typedef struct HostButton {
    bool down;
    uint8_t presses, repeats;
} HostButton;

// Keys, pad buttons and axes are numbered as in GLFW. The axes are raw, from -1 to 1.
typedef struct HostInput {
    HostButton keys[HOST_KEY_COUNT];
    HostButton mouse_button;
    int mouse_x, mouse_y, wheel; // in framebuffer pixels, and notches upwards
    bool focused, pad_connected;
    bool pad_buttons[HOST_PAD_BUTTON_COUNT];
    float pad_axes[HOST_PAD_AXIS_COUNT];
} HostInput;

typedef struct HostFrame {
    double seconds;    // since the last frame
    int width, height; // of the framebuffer; 0 x 0 while minimised
    HostInput input;

    // Developer build only.
    const char *build_error; // why the newest build or library was refused, or NULL
    const char *fault;       // the kind and place of the fault that stopped the game, or NULL
    const char *const *changed_files;
    int changed_count;
} HostFrame;

// From the command line. What was not given is NULL, 0 or false.
typedef struct HostOptions {
    const char *world, *level, *replay, *record, *state_out, *checkout;
    int width, height;
    bool fullscreen, mute;
} HostOptions;

// What the library wants of the window. The host follows each change after the frame.
typedef struct HostWindow {
    bool fullscreen, vsync, quit;
    int scale; // 0 is the largest that fits the screen
} HostWindow;

typedef void (*HostGlFunction)(void);

typedef struct HostApi {
    uint32_t version, size;
    const char *data_folder, *save_folder; // absolute; the second may not exist yet
    HostOptions options;
    HostWindow *window;

    HostGlFunction (*gl_function)(const char *name); // NULL where there is no GL: the game then runs without drawing
    const char *(*key_name)(int key);                // NULL for a key that prints nothing
    // Tells the player why the game can't go on, and ends it with status 1 once the library has returned.
    void (*fail)(const char *message);

    // Paths are from the data folder. Music loops, and cross-fades when the path changes; NULL is silence.
    void (*play_sound)(const char *path, float gain, float pitch, float pan);
    void (*play_music)(const char *path, float gain);

    // Developer build only. The host prints the line once this frame has been presented.
    void (*announce)(const char *line);
    void (*watch_file)(const char *path);
    // May be NULL. Between true and false, a long wait for large files is not taken for a hang.
    void (*set_loading)(bool loading);
    // May be NULL. From now on, a write to the whole pages in this part of the game's memory is a fault.
    void (*fence)(void *start, size_t size);
} HostApi;

typedef enum GameLoad {
    GAME_LOAD_FIRST,    // the memory is zero; there need be no window yet
    GAME_LOAD_RELOAD,   // it was last used by another library in this process
    GAME_LOAD_RESTORED, // it comes from another process, so its pointers mean nothing
} GameLoad;

typedef struct GameApi {
    uint32_t version, size;
    // Two libraries with the same hash agree on everything behind the pointers in the memory.
    uint64_t cache_hash;

    // False refuses a reload and leaves the memory as it was. The reason goes into `message`.
    bool (*load)(void *memory, const HostApi *host, GameLoad reason, char *message, size_t message_size);
    // After a fault, the next call of any function here first takes back the interrupted tick.
    void (*frame)(void *memory, const HostApi *host, const HostFrame *frame);
    // Frees what the memory points to: before loading a library with another cache_hash, and at the very end.
    void (*release)(void *memory);
    // Writes what the options ask for on exit. Returns the exit status.
    int (*stop)(void *memory, const HostApi *host);
    // Shipped build, from a signal handler: leaves a replay beside the saves. Returns its path, or NULL.
    const char *(*crashed)(void *memory, const HostApi *host);
} GameApi;

const GameApi *game_api(void);

#endif
