#include "engine/gfx/shader.h"

#include "engine/core/file.h"
#include "engine/gfx/gl.h"

#include <stdio.h>
#include <string.h>

enum { SHADER_MAX_FILE = 1 << 20 };

static bool shader_failed(const char *name, char *log, Error *error) {
    for (size_t length = strlen(log); length > 0 && log[length - 1] == '\n'; length--)
        log[length - 1] = 0;
    return error_set(error, "%s: %s", name, log);
}

static bool shader_attach(GLuint program, GLenum stage, ShaderSource source, const char *defines, Error *error) {
    char line[32];
    snprintf(line, sizeof line, "#line %d\n", source.first_line);
    const char *parts[] = {GLSL_PREAMBLE, defines, line, source.text};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled;
    Error log = {{0}};
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log.text, NULL, log.text);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || shader_failed(source.name, log.text, error);
}

static bool shader_link(GLuint program, const char *vertex_name, const char *fragment_name, Error *error) {
    glLinkProgram(program);
    GLint linked;
    Error log = {{0}};
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log.text, NULL, log.text);
    return linked || shader_failed(fragment_name, log.text, error) || error_within(error, "%s", vertex_name);
}

unsigned shader_program(ShaderSource vertex, ShaderSource fragment, const char *defines, Error *error) {
    GLuint program = glCreateProgram();
    if (shader_attach(program, GL_VERTEX_SHADER, vertex, defines, error) &&
        shader_attach(program, GL_FRAGMENT_SHADER, fragment, defines, error) &&
        shader_link(program, vertex.name, fragment.name, error))
        return program;
    glDeleteProgram(program);
    return 0;
}

// The file's own #version is for tools. It is left out, since WebGL wants another.
static bool shader_read(ShaderSource *source, const char *path, Arena *arena, Error *error) {
    size_t size;
    const char *text = file_read(path, SHADER_MAX_FILE, arena, &size, error);
    if (!text)
        return false;
    const char *version = strstr(text, "#version");
    if (!version)
        return error_set(error, "%s: there is no #version line", path);
    *source = (ShaderSource){arena_string(arena, path), version + strcspn(version, "\n"), 1};
    for (; text < version; text++)
        source->first_line += *text == '\n';
    return true;
}

bool shaders_load(Shaders *shaders, const char *data_folder, Error *error) {
    const char *defines[SHADING_COUNT] = {"#define NO_EFFECTS\n#define NO_TINT\n", "#define NO_EFFECTS\n", ""};
    Path vertex_path = path_join(data_folder, VERTEX_SHADER_PATH);
    Path fragment_path = path_join(data_folder, FRAGMENT_SHADER_PATH);
    Arena arena = {0};
    Shaders fresh = {0};
    ShaderSource vertex = {0}, fragment = {0};
    bool built = shader_read(&vertex, vertex_path.text, &arena, error) &&
                 shader_read(&fragment, fragment_path.text, &arena, error);
    for (int i = 0; built && i < SHADING_COUNT; i++) {
        fresh.programs[i] = shader_program(vertex, fragment, defines[i], error);
        built = fresh.programs[i] != 0;
    }
    arena_release(&arena);
    shaders_release(built ? shaders : &fresh);
    if (built)
        *shaders = fresh;
    return built;
}

void shaders_release(Shaders *shaders) {
    for (int i = 0; i < SHADING_COUNT; i++)
        glDeleteProgram(shaders->programs[i]);
}
