// The renderer: a draw list for a 640x360 picture, and the only code that calls GL.
//
//     gfx_begin(gfx, color);  gfx_camera(gfx, top_left);  ...draw...  gfx_end(gfx);  gfx_present(gfx, w, h);
//
// Drawing only appends to the list, back to front, on whole pixels. The picture changes in gfx_end, so a fault while
// drawing leaves the last one whole. Files are named by their path from the data folder, loaded on first use and
// kept. One that can't be loaded draws nothing until it is reloaded, and gfx_take_problem says why, once.
// A Gfx holds no pointer into the code that made it, so it outlives a reload of the game library.
#ifndef ENGINE_GFX_GFX_H
#define ENGINE_GFX_GFX_H

#include "engine/core/error.h"
#include "engine/core/geometry.h"

typedef struct Gfx Gfx;
typedef struct Image Image;
typedef uint32_t Color; // 0xRRGGBBAA, alpha not premultiplied

#define COLOR_WHITE 0xffffffffu
#define COLOR_BLACK 0x000000ffu
#define COLOR_NONE 0u

typedef enum DrawFlag {
    DRAW_FLIP_X = 1,
    DRAW_FLIP_Y = 2,
    DRAW_ADD = 4,        // adds light instead of covering
    DRAW_SILHOUETTE = 8, // the image's shape in the plain colour
    DRAW_DITHER = 16,    // alpha picks pixels by an ordered dither instead of blending
} DrawFlag;

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

// Needs a current GL 3.3 core or WebGL2 context.
Gfx *gfx_create(const char *data_folder, GlLoader loader, Error *error);
void gfx_destroy(Gfx *gfx);

// Starts a list and resets the camera and the eye. COLOR_NONE draws over the last picture instead of clearing.
void gfx_begin(Gfx *gfx, Color clear);
// What is drawn next has `top_left` at the picture's corner. {0, 0} is outside the camera.
void gfx_camera(Gfx *gfx, Point top_left);
// Parallax is worked out for an eye this far from the camera, so that several pictures can join up into a larger one.
void gfx_eye(Gfx *gfx, Point offset);
void gfx_end(Gfx *gfx);

// Where the picture goes in a framebuffer: the largest whole scale, centred, or shrunk to fit a smaller one.
Rect gfx_viewport(int width, int height);
void gfx_present(Gfx *gfx, int width, int height);
// The last picture, as VIEW_WIDTH x VIEW_HEIGHT RGBA pixels with the top row first, or as a PNG file.
void gfx_read(Gfx *gfx, uint8_t *pixels);
bool gfx_screenshot(Gfx *gfx, const char *path, Error *error);

// Never NULL, and good for as long as the Gfx. The size is 0 x 0 while the file can't be loaded.
const Image *gfx_image(Gfx *gfx, const char *path);
Point gfx_image_size(const Image *image);

void gfx_rect(Gfx *gfx, Rect rect, Color color, unsigned flags);
void gfx_outline(Gfx *gfx, Rect rect, Color color);
void gfx_draw(Gfx *gfx, const Image *image, Rect source, Point at, Color tint, unsigned flags);
// Stretches with nearest-neighbour sampling, so the result is still on the picture's grid.
void gfx_draw_scaled(Gfx *gfx, const Image *image, Rect source, Rect target, Color tint, unsigned flags);

// Text is UTF-8 in assets/font.png: 16 x 14 cells for U+0020 to U+00FF, each glyph as wide as its ink.
enum { FONT_CELL_WIDTH = 8, FONT_LINE_HEIGHT = 12 };
// Returns the width drawn. A newline starts a new line.
int gfx_text(Gfx *gfx, Point at, Color color, const char *text);
int gfx_text_width(Gfx *gfx, const char *text);
// How many bytes of `text` make up its first line when wrapped to `width`, with the spaces or newline that end it.
// It is at least one character, so a loop over the lines always ends.
int gfx_text_fit(Gfx *gfx, const char *text, int width);

typedef enum GfxFileKind { GFX_FILE_UNUSED, GFX_FILE_SHADER, GFX_FILE_ASSET } GfxFileKind;

GfxFileKind gfx_file_kind(const Gfx *gfx, const char *absolute_path);
// Loads a changed file again. On failure the last good version stays.
bool gfx_reload(Gfx *gfx, const char *absolute_path, Error *error);
bool gfx_take_problem(Gfx *gfx, Error *error);

#endif
