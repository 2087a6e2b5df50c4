#include "engine/gfx/device.h"

#include "engine/gfx/gl.h"

enum { DEVICE_POSITION, DEVICE_UV, DEVICE_TINT, DEVICE_ATTRIBUTES };
enum { DEVICE_SAMPLE_SIZE = 8 };
// WebGL keeps the last 16-bit index for itself.
enum { DEVICE_INDEXED_QUADS = UINT16_MAX / 4 };

// This stands in for glBlitFramebuffer, which is several times as slow on software GL.
static bool device_create_present_program(GfxDevice *device, Error *error) {
    const char *vertex = "out vec2 uv;\n"
                         "void main() {\n"
                         "    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
                         "    gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);\n"
                         "}\n";
    const char *fragment = "uniform sampler2D picture;\n"
                           "in vec2 uv;\n"
                           "out vec4 color;\n"
                           "void main() { color = texture(picture, uv); }\n";
    device->present_program =
        shader_program((ShaderSource){"present", vertex, 1}, (ShaderSource){"present", fragment, 1}, "", error);
    return device->present_program != 0;
}

static void device_create_buffers(GfxDevice *device) {
    const int corners[6] = {0, 1, 2, 2, 1, 3};
    static uint16_t indices[6 * DEVICE_INDEXED_QUADS];
    for (int i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);
    glGenVertexArrays(1, &device->vertex_array);
    glGenBuffers(1, &device->vertex_buffer);
    glGenBuffers(1, &device->index_buffer);
    glBindVertexArray(device->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, device->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

static void device_clear(Color color) {
    glClearColor((color >> 24) / 255.0f, (color >> 16 & 255) / 255.0f, (color >> 8 & 255) / 255.0f,
                 (color & 255) / 255.0f);
    glClear(GL_COLOR_BUFFER_BIT);
}

// A filled texture, which the bound framebuffer now draws into.
static unsigned device_create_target(int width, int height, Color color) {
    unsigned texture = texture_create(width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    device_clear(color);
    return texture;
}

static void device_reset(const GfxDevice *device, GLuint framebuffer, Rect viewport) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(viewport.x, viewport.y, viewport.w, viewport.h);
    glBindVertexArray(device->vertex_array);
    glActiveTexture(GL_TEXTURE0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    const GLenum unwanted[] = {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_SCISSOR_TEST, GL_STENCIL_TEST};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        glDisable(unwanted[i]);
}

bool device_create(GfxDevice *device, GlLoader loader, Error *error) {
    if (!GL_LOAD(loader))
        return error_set(error, "OpenGL 3.3 is needed, and this graphics driver does not have it");
    if (!device_create_present_program(device, error))
        return false;
    device_create_buffers(device);
    glGenFramebuffers(1, &device->framebuffer);
    device_reset(device, device->framebuffer, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT});
    device->white = device_create_target(texture_side(1), texture_side(1), COLOR_WHITE);
    device->picture = device_create_target(VIEW_WIDTH, VIEW_HEIGHT, COLOR_BLACK);
    return true;
}

void device_release(GfxDevice *device) {
    glUseProgram(0);
    shaders_release(&device->shaders);
    glDeleteProgram(device->present_program);
    glDeleteFramebuffers(1, &device->framebuffer);
    glDeleteVertexArrays(1, &device->vertex_array);
    glDeleteBuffers(2, (GLuint[]){device->vertex_buffer, device->index_buffer});
    glDeleteTextures(2, (GLuint[]){device->picture, device->white});
}

static void device_attribute(GLuint location, int count, GLenum type, size_t offset) {
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(Vertex), (const void *)offset);
}

static void device_point_at_quad(int quad) {
    size_t start = sizeof(Vertex) * 4 * (size_t)quad;
    device_attribute(DEVICE_POSITION, 2, GL_SHORT, start + offsetof(Vertex, x));
    device_attribute(DEVICE_UV, 2, GL_FLOAT, start + offsetof(Vertex, u));
    device_attribute(DEVICE_TINT, 4, GL_UNSIGNED_BYTE, start + offsetof(Vertex, tint));
}

static void device_set_effects(GLuint program, const Batch *batch) {
    glUniform1i(glGetUniformLocation(program, "silhouette"), batch->effects & DRAW_SILHOUETTE);
    glUniform1i(glGetUniformLocation(program, "dither"), batch->effects & DRAW_DITHER);
    glUniform1i(glGetUniformLocation(program, "add"), batch->effects & DRAW_ADD);
    glUniform2i(glGetUniformLocation(program, "camera"), batch->effects >> 8 & 255, batch->effects >> 16);
}

static void device_draw_batches(const GfxDevice *device, const Vertex *vertices, int quad_count, const Batch *batch) {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindBuffer(GL_ARRAY_BUFFER, device->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Vertex) * 4 * quad_count, vertices, GL_STREAM_DRAW);
    for (int i = 0; i < DEVICE_ATTRIBUTES; i++)
        glEnableVertexAttribArray(i);
    GLuint program = 0, texture = 0;
    int first_indexed = 0;
    for (int done = 0; done < quad_count; done += batch->quad_count, batch++) {
        Shading shading = device->shaders.trusted[batch->shading] ? batch->shading : SHADING_EFFECTS;
        if (program != device->shaders.programs[shading])
            glUseProgram(program = device->shaders.programs[shading]);
        if (texture != batch->texture)
            glBindTexture(GL_TEXTURE_2D, texture = batch->texture);
        if (shading == SHADING_EFFECTS)
            device_set_effects(program, batch);
        if (done == 0 || done + batch->quad_count > first_indexed + DEVICE_INDEXED_QUADS)
            device_point_at_quad(first_indexed = done);
        int first = done - first_indexed;
        glDrawRangeElements(GL_TRIANGLES, 4 * first, 4 * (first + batch->quad_count) - 1, 6 * batch->quad_count,
                            GL_UNSIGNED_SHORT, (const void *)(sizeof(uint16_t) * 6 * first));
    }
}

static void device_draw_sample(const GfxDevice *device, Batch batch, uint32_t tint, uint8_t pixel[4]) {
    Vertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (Vertex){i % 2 * VIEW_WIDTH, (i > 1) * VIEW_HEIGHT, i % 2, i > 1, tint};
    device_clear(0x406080ff);
    device_draw_batches(device, corners, 1, &batch);
    glReadPixels(1, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
}

// An edit can reach only the full shader, and Mesa 22's fast path gets some edits wrong, such as swapped channels.
static void device_check_shortcuts(GfxDevice *device) {
    device_reset(device, device->framebuffer, (Rect){0, 0, DEVICE_SAMPLE_SIZE, DEVICE_SAMPLE_SIZE});
    GLuint sample = device_create_target(texture_side(1), texture_side(1), 0xb07030d0);
    GLuint target = device_create_target(DEVICE_SAMPLE_SIZE, DEVICE_SAMPLE_SIZE, COLOR_NONE);
    for (int shading = 0; shading < SHADING_EFFECTS; shading++) {
        uint32_t tint = shading == SHADING_PLAIN ? COLOR_WHITE : 0xe0c09060;
        uint8_t quick[4], full[4];
        device->shaders.trusted[shading] = true;
        device_draw_sample(device, (Batch){sample, 1, .shading = shading}, tint, quick);
        device_draw_sample(device, (Batch){sample, 1, .shading = SHADING_EFFECTS}, tint, full);
        for (int i = 0; i < 4; i++)
            device->shaders.trusted[shading] &= int_abs(quick[i] - full[i]) <= 2;
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, device->picture, 0);
    glDeleteTextures(2, (GLuint[]){sample, target});
    device->shaders.checked = true;
}

void device_draw(GfxDevice *device, const DrawList *list) {
    if (!device->shaders.programs[SHADING_EFFECTS] || list->quad_count == 0)
        return;
    // A driver may finish compiling a program at its first use, so an edit shows sooner if its first picture needs one.
    if (device->shaders.used && !device->shaders.checked)
        device_check_shortcuts(device);
    device->shaders.used = true;
    device_reset(device, device->framebuffer, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT});
    device_draw_batches(device, list->vertices, list->quad_count, list->batches);
}

void device_present(const GfxDevice *device, Rect viewport, int width, int height) {
    device_reset(device, 0, (Rect){viewport.x, height - viewport.y - viewport.h, viewport.w, viewport.h});
    if (viewport.w < width || viewport.h < height)
        device_clear(COLOR_BLACK);
    glUseProgram(device->present_program);
    glBindTexture(GL_TEXTURE_2D, device->picture);
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL);
}

void device_read(const GfxDevice *device, uint8_t *pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, device->framebuffer);
    glReadPixels(0, 0, VIEW_WIDTH, VIEW_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}
