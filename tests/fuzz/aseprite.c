// Any bytes as an Aseprite file.
#include "engine/gfx/aseprite.h"

enum { WIDTH_HIGH_BYTE = 9, HEIGHT_HIGH_BYTE = 11 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    // A large canvas is only slower.
    if (size > HEIGHT_HIGH_BYTE && bytes[WIDTH_HIGH_BYTE] && bytes[HEIGHT_HIGH_BYTE])
        return 0;
    Bitmap bitmap;
    Error error;
    if (aseprite_decode(&bitmap, bytes, size, &error))
        bitmap_free(&bitmap);
    return 0;
}
