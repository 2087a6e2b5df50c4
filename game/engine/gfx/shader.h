// The programs that draw the list: one for each Shading, all built from the same two files.
#ifndef ENGINE_GFX_SHADER_H
#define ENGINE_GFX_SHADER_H

#include "engine/gfx/draw_list.h"

#define VERTEX_SHADER_PATH "shaders/sprite.vert"
#define FRAGMENT_SHADER_PATH "shaders/sprite.frag"

typedef struct Shaders {
    unsigned programs[SHADING_COUNT]; // 0 until the files have compiled
    bool used, checked;
    bool trusted[SHADING_COUNT]; // found to give the same colours as SHADING_EFFECTS
} Shaders;

// GLSL from the line after its #version, and the name and line number that errors give.
typedef struct ShaderSource {
    const char *name, *text;
    int first_line;
} ShaderSource;

// On failure the programs that were there stay.
bool shaders_load(Shaders *shaders, const char *data_folder, Error *error);
void shaders_release(Shaders *shaders);

// Returns 0 on failure.
unsigned shader_program(ShaderSource vertex, ShaderSource fragment, const char *defines, Error *error);

#endif
