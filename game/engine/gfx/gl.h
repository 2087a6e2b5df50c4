// The part of GL that 3.3 core and WebGL2 share, and the places where they differ.
#ifndef ENGINE_GFX_GL_H
#define ENGINE_GFX_GL_H

// TEXTURE_ORDER is the byte order that textures are stored in. Mesa's software renderer has a much faster path for
// BGRA.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#define GLSL_PREAMBLE "#version 300 es\nprecision highp float;\nprecision highp int;\n"
#define TEXTURE_ORDER GL_RGBA
#define GL_LOAD(loader) ((void)(loader), 1)
#else
#include <glad/gl.h>
#define GLSL_PREAMBLE "#version 330 core\n"
#define TEXTURE_ORDER GL_BGRA
#define GL_LOAD(loader) (gladLoadGL(loader) >= GLAD_MAKE_VERSION(3, 3))
#endif

#endif
