#include "bench/sdl_baseline.h"

#include "engine/gfx/gl.h"
#include "engine/gfx/renderer.h"
#include "tests/support/picture.h"
#include "tools/headless/offscreen.h"

#include <SDL.h>

enum { BASELINE_TEXTURES = 256 };

typedef struct BaselineTexture {
    unsigned name; // in the renderer's context
    Bitmap bitmap;
    bool opaque;
    SDL_Texture *copy;
} BaselineTexture;

typedef struct BaselineQuad {
    const BaselineTexture *texture; // NULL for a plain rectangle
    SDL_Rect source, target;
    SDL_RendererFlip flip;
    SDL_Color tint;
    SDL_BlendMode blend;
    bool changes_state;
} BaselineQuad;

struct Baseline {
    SDL_Window *window;
    SDL_GLContext context;
    SDL_Renderer *renderer;
    BaselineTexture textures[BASELINE_TEXTURES];
    BaselineQuad *quads;
    int texture_count, quad_count;
};

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "the SDL2 baseline needs %s. %s\n", what, SDL_GetError());
        exit(1);
    }
}

static const BaselineTexture *baseline_texture(Baseline *baseline, unsigned name) {
    for (int i = 0; i < baseline->texture_count; i++)
        if (baseline->textures[i].name == name)
            return &baseline->textures[i];
    require(baseline->texture_count < BASELINE_TEXTURES, "fewer textures");
    GLint width, height;
    glBindTexture(GL_TEXTURE_2D, name);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    BaselineTexture *texture = &baseline->textures[baseline->texture_count++];
    *texture = (BaselineTexture){name, picture_new(width, height, COLOR_NONE), true, NULL};
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texture->bitmap.pixels);
    for (int i = 0; i < width * height; i++)
        texture->opaque &= texture->bitmap.pixels[4 * i + 3] == 255;
    return texture;
}

static BaselineQuad baseline_quad(const BaselineTexture *texture, const Vertex *first, const Vertex *last) {
    BaselineQuad quad = {.texture = texture, .target = {first->x, first->y, last->x - first->x, last->y - first->y}};
    memcpy(&quad.tint, &first->tint, sizeof quad.tint);
    quad.blend =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    if (quad.tint.a == 255 && (!texture || texture->opaque))
        quad.blend = SDL_BLENDMODE_NONE;
    if (texture) {
        float width = (float)texture->bitmap.width, height = (float)texture->bitmap.height;
        quad.source =
            (SDL_Rect){lroundf(fminf(first->u, last->u) * width), lroundf(fminf(first->v, last->v) * height),
                       lroundf(fabsf(last->u - first->u) * width), lroundf(fabsf(last->v - first->v) * height)};
        quad.flip = (last->u < first->u ? SDL_FLIP_HORIZONTAL : 0) | (last->v < first->v ? SDL_FLIP_VERTICAL : 0);
    }
    return quad;
}

static void baseline_copy_list(Baseline *baseline, const Gfx *gfx) {
    const DrawList *list = &gfx->list;
    baseline->quads = calloc((size_t)list->quad_count, sizeof *baseline->quads);
    for (const Batch *batch = list->batches; batch < list->batches + list->batch_count; batch++) {
        const BaselineTexture *texture =
            batch->texture == gfx->device.white ? NULL : baseline_texture(baseline, batch->texture);
        for (int i = 0; i < batch->quad_count; i++) {
            const Vertex *corners = &list->vertices[4 * baseline->quad_count];
            BaselineQuad *quad = &baseline->quads[baseline->quad_count++];
            *quad = baseline_quad(texture, &corners[0], &corners[3]);
            quad->changes_state = i == 0 || corners[-1].tint != corners[0].tint;
        }
    }
}

static void baseline_open(Baseline *baseline) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    require(SDL_Init(SDL_INIT_VIDEO) == 0, "the offscreen video driver");
    baseline->window = SDL_CreateWindow("", 0, 0, VIEW_WIDTH, VIEW_HEIGHT, SDL_WINDOW_OPENGL);
    baseline->renderer = SDL_CreateRenderer(baseline->window, -1, SDL_RENDERER_TARGETTEXTURE);
    SDL_RendererInfo info;
    require(SDL_GetRendererInfo(baseline->renderer, &info) == 0 && strcmp(info.name, "opengl") == 0, "OpenGL");
    baseline->context = SDL_GL_GetCurrentContext();
}

static SDL_Texture *baseline_new_texture(Baseline *baseline, int access, int width, int height) {
    SDL_Texture *texture = SDL_CreateTexture(baseline->renderer, SDL_PIXELFORMAT_RGBA32, access, width, height);
    require(texture, "a texture");
    return texture;
}

bool baseline_can_draw(const Gfx *gfx) {
    for (int i = 0; i < gfx->list.batch_count; i++)
        if (gfx->list.batches[i].shading == SHADING_EFFECTS)
            return false;
    return true;
}

Baseline *baseline_create(const Gfx *gfx) {
    Baseline *baseline = calloc(1, sizeof *baseline);
    baseline_copy_list(baseline, gfx);
    baseline_open(baseline);
    SDL_SetRenderTarget(baseline->renderer,
                        baseline_new_texture(baseline, SDL_TEXTUREACCESS_TARGET, VIEW_WIDTH, VIEW_HEIGHT));
    for (int i = 0; i < baseline->texture_count; i++) {
        BaselineTexture *texture = &baseline->textures[i];
        Bitmap *bitmap = &texture->bitmap;
        texture->copy = baseline_new_texture(baseline, SDL_TEXTUREACCESS_STATIC, bitmap->width, bitmap->height);
        SDL_UpdateTexture(texture->copy, NULL, bitmap->pixels, 4 * bitmap->width);
        bitmap_free(bitmap);
    }
    baseline_leave(baseline);
    return baseline;
}

void baseline_destroy(Baseline *baseline) {
    baseline_enter(baseline);
    SDL_DestroyRenderer(baseline->renderer);
    baseline_leave(baseline);
    SDL_DestroyWindow(baseline->window);
    free(baseline->quads);
    free(baseline);
}

void baseline_enter(Baseline *baseline) {
    require(SDL_GL_MakeCurrent(baseline->window, baseline->context) == 0, "its context");
}

void baseline_leave(Baseline *baseline) {
    Error error;
    SDL_GL_MakeCurrent(baseline->window, NULL);
    require(offscreen_open(&error), "the renderer's context back");
}

static void baseline_set_state(SDL_Renderer *renderer, const BaselineQuad *quad) {
    SDL_Color tint = quad->tint;
    if (quad->texture) {
        SDL_SetTextureBlendMode(quad->texture->copy, quad->blend);
        SDL_SetTextureColorMod(quad->texture->copy, tint.r, tint.g, tint.b);
        SDL_SetTextureAlphaMod(quad->texture->copy, tint.a);
    } else {
        SDL_SetRenderDrawBlendMode(renderer, quad->blend);
        SDL_SetRenderDrawColor(renderer, tint.r, tint.g, tint.b, tint.a);
    }
}

void baseline_submit(Baseline *baseline) {
    SDL_Renderer *renderer = baseline->renderer;
    for (const BaselineQuad *quad = baseline->quads; quad < baseline->quads + baseline->quad_count; quad++) {
        if (quad->changes_state)
            baseline_set_state(renderer, quad);
        if (!quad->texture)
            SDL_RenderFillRect(renderer, &quad->target);
        else if (quad->flip)
            SDL_RenderCopyEx(renderer, quad->texture->copy, &quad->source, &quad->target, 0, NULL, quad->flip);
        else
            SDL_RenderCopy(renderer, quad->texture->copy, &quad->source, &quad->target);
    }
    SDL_RenderFlush(renderer);
}

Bitmap baseline_read(Baseline *baseline) {
    Bitmap picture = picture_new(VIEW_WIDTH, VIEW_HEIGHT, COLOR_NONE);
    SDL_RenderReadPixels(baseline->renderer, NULL, SDL_PIXELFORMAT_RGBA32, picture.pixels, 4 * VIEW_WIDTH);
    return picture;
}
