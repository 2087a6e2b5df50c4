#include "engine/gfx/image.h"

#include "engine/gfx/gl.h"

// Beyond this, a float no longer finds the middle of a texel well enough on every driver.
enum { IMAGE_LARGEST_PAGE = 4096 };

unsigned texture_create(int width, int height) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, TEXTURE_ORDER, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

// Counts the row's opaque and empty pixels on the way.
static void image_premultiply_row(Image *image, uint8_t *pixel, int row) {
    int empty = 0, translucent = 0;
    for (const uint8_t *end = pixel + 4 * image->width; pixel < end; pixel += 4) {
        int alpha = pixel[3];
        if (alpha == 0) {
            pixel[0] = pixel[1] = pixel[2] = 0;
            empty++;
        } else if (alpha < 255) {
            for (int channel = 0; channel < 3; channel++)
                pixel[channel] = (uint8_t)CHANNEL_TIMES(pixel[channel], alpha);
            translucent++;
        }
    }
    if (empty + translucent > 0)
        image->opaque = false;
    if (empty < image->width)
        image->ink_bottom = row + 1;
    else if (image->ink_bottom == 0)
        image->ink_top = row + 1;
}

// The texture's spare columns and rows repeat the last ones.
static unsigned image_upload_page(const Bitmap *bitmap, int left, int top, int page_size) {
    int width = int_min(page_size, bitmap->width - left), height = int_min(page_size, bitmap->height - top);
    unsigned texture = texture_create(texture_side(width), texture_side(height));
    glPixelStorei(GL_UNPACK_ROW_LENGTH, bitmap->width);
    for (int y = 0; y < texture_side(height); y = int_max(y + 1, height))
        for (int x = 0; x < texture_side(width); x = int_max(x + 1, width)) {
            glPixelStorei(GL_UNPACK_SKIP_PIXELS, left + int_min(x, width - 1));
            glPixelStorei(GL_UNPACK_SKIP_ROWS, top + int_min(y, height - 1));
            glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, x ? 1 : width, y ? 1 : height, GL_RGBA, GL_UNSIGNED_BYTE,
                            bitmap->pixels);
        }
    return texture;
}

Image image_create(Bitmap *bitmap, Arena *arena) {
    Image image = {.width = bitmap->width, .height = bitmap->height, .opaque = true};
    image.texel_width = 1.0f / (float)texture_side(image.width);
    image.texel_height = 1.0f / (float)texture_side(image.height);
    for (int row = 0; row < image.height; row++)
        image_premultiply_row(&image, bitmap->pixels + (size_t)4 * image.width * row, row);

    GLint driver_limit;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &driver_limit);
    int size = image.page_size = int_min(driver_limit, IMAGE_LARGEST_PAGE) - 1;
    image.page_columns = (image.width + size - 1) / size;
    image.page_rows = (image.height + size - 1) / size;
    image.pages = ARENA_NEW(arena, unsigned, image.page_columns *image.page_rows);
    for (int i = 0; i < image.page_columns * image.page_rows; i++)
        image.pages[i] = image_upload_page(bitmap, i % image.page_columns * size, i / image.page_columns * size, size);
    return image;
}

void image_release(const Image *image) {
    glDeleteTextures(image->page_columns * image->page_rows, image->pages);
}

Point gfx_image_size(const Image *image) {
    return image ? (Point){image->width, image->height} : (Point){0, 0};
}
