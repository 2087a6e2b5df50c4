#include "engine/gfx/device.h"

#include "engine/gfx/gl.h"

enum { DEVICE_POSITION, DEVICE_UV, DEVICE_TINT };

// This stands in for glBlitFramebuffer, which is several times as slow on software GL.
static bool device_create_present_program(Device *device, Error *error) {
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

static void device_create_buffers(Device *device) {
    const int corners[6] = {0, 1, 2, 2, 1, 3};
    uint16_t indices[6 * BATCH_QUADS];
    for (int i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);
    glGenVertexArrays(1, &device->vertex_array);
    glGenBuffers(1, &device->vertex_buffer);
    glGenBuffers(1, &device->index_buffer);
    glBindVertexArray(device->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, device->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
}

// A texture as a framebuffer's colour, filled with one shade of grey.
static unsigned device_create_target(int width, int height, float shade) {
    unsigned texture = texture_create(width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glClearColor(shade, shade, shade, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return texture;
}

static void device_reset(const Device *device, GLuint framebuffer, Rect viewport) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(viewport.x, viewport.y, viewport.w, viewport.h);
    glBindVertexArray(device->vertex_array);
    glActiveTexture(GL_TEXTURE0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    const GLenum unwanted[] = {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_SCISSOR_TEST, GL_STENCIL_TEST};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        glDisable(unwanted[i]);
}

bool device_create(Device *device, GlLoader loader, Error *error) {
    if (!GL_LOAD(loader))
        return error_set(error, "OpenGL 3.3 is needed, and this graphics driver does not have it");
    if (!device_create_present_program(device, error))
        return false;
    device_create_buffers(device);
    glGenFramebuffers(1, &device->framebuffer);
    device_reset(device, device->framebuffer, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT});
    device->white = device_create_target(1, 1, 1);
    device->picture = device_create_target(VIEW_WIDTH, VIEW_HEIGHT, 0);
    return true;
}

void device_release(Device *device) {
    glUseProgram(0);
    shaders_release(&device->shaders);
    glDeleteProgram(device->present_program);
    glDeleteFramebuffers(1, &device->framebuffer);
    glDeleteVertexArrays(1, &device->vertex_array);
    glDeleteBuffers(2, (GLuint[]){device->vertex_buffer, device->index_buffer});
    glDeleteTextures(2, (GLuint[]){device->picture, device->white});
}

static void device_attribute(GLuint location, int count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(Vertex), (const void *)offset);
}

static void device_set_effects(GLuint program, const Batch *batch) {
    glUniform1i(glGetUniformLocation(program, "silhouette"), batch->effects & DRAW_SILHOUETTE);
    glUniform1i(glGetUniformLocation(program, "dither"), batch->effects & DRAW_DITHER);
    glUniform1i(glGetUniformLocation(program, "add"), batch->effects & DRAW_ADD);
    glUniform2i(glGetUniformLocation(program, "camera"), batch->phase_x, batch->phase_y);
}

void device_draw(Device *device, const DrawList *list) {
    if (!device->shaders.programs[0] || list->quad_count == 0)
        return;
    device_reset(device, device->framebuffer, (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT});
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindBuffer(GL_ARRAY_BUFFER, device->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Vertex) * 4 * list->quad_count, list->vertices, GL_STREAM_DRAW);

    size_t start = 0;
    GLuint program = 0, texture = 0;
    for (const Batch *batch = list->batches; batch < list->batches + list->batch_count; batch++) {
        // A driver may finish compiling a program at its first use. An edit shows sooner for waiting on only one.
        Shading shading = device->shaders.used ? batch->shading : SHADING_EFFECTS;
        if (program != device->shaders.programs[shading])
            glUseProgram(program = device->shaders.programs[shading]);
        if (texture != batch->texture)
            glBindTexture(GL_TEXTURE_2D, texture = batch->texture);
        if (shading == SHADING_EFFECTS)
            device_set_effects(program, batch);
        device_attribute(DEVICE_POSITION, 2, GL_SHORT, start + offsetof(Vertex, x));
        device_attribute(DEVICE_UV, 2, GL_FLOAT, start + offsetof(Vertex, u));
        device_attribute(DEVICE_TINT, 4, GL_UNSIGNED_BYTE, start + offsetof(Vertex, tint));
        glDrawElements(GL_TRIANGLES, 6 * batch->quad_count, GL_UNSIGNED_SHORT, NULL);
        start += sizeof(Vertex) * 4 * (size_t)batch->quad_count;
    }
    device->shaders.used = true;
}

void device_present(const Device *device, Rect viewport, int width, int height) {
    device_reset(device, 0, (Rect){viewport.x, height - viewport.y - viewport.h, viewport.w, viewport.h});
    if (viewport.w < width || viewport.h < height) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glUseProgram(device->present_program);
    glBindTexture(GL_TEXTURE_2D, device->picture);
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL);
}

void device_read(const Device *device, uint8_t *pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, device->framebuffer);
    glReadPixels(0, 0, VIEW_WIDTH, VIEW_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}
