// nosedive-headless is built for Node only to check that WebAssembly plays replays the same.
#include "tools/headless/offscreen.h"

#include <stddef.h>

GlLoader offscreen_open(Error *error) {
    error_set(error, "there is no GL under Node");
    return NULL;
}
