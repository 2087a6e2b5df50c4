#version 330 core
// Places the corners of every quad. The picture is kept with its top row first, so y is not turned over here.

layout(location = 0) in vec2 corner_pixel;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_tint;

out vec4 tint; // first: in the other order, Mesa 22's fast path mixes the two up
out vec2 uv;

const vec2 VIEW_SIZE = vec2(640.0, 360.0);

void main() {
    uv = corner_uv;
    tint = corner_tint;
    gl_Position = vec4(corner_pixel / VIEW_SIZE * 2.0 - 1.0, 0.0, 1.0);
}
