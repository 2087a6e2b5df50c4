#version 330 core
// Colours every pixel of the picture. Colours are premultiplied by their alpha, so one with no alpha adds light.
//
// Software GL runs a shader that only samples and multiplies several times as fast as any other. So this one is also
// compiled with NO_EFFECTS, and with NO_TINT as well, and those shortcuts are taken where they give the same colours.

uniform sampler2D image;
uniform bool silhouette, dither, add;
uniform ivec2 camera;

in vec4 tint;
in vec2 uv;

out vec4 color;

// A 4x4 Bayer matrix that scrolls with the world.
float dither_threshold() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) + camera;
    int across = pixel.x ^ pixel.y;
    int rank = (across & 1) << 3 | (pixel.y & 1) << 2 | (across & 2) | (pixel.y & 2) >> 1;
    return (float(rank) + 0.5) / 16.0;
}

void main() {
    color = texture(image, uv);
#ifndef NO_EFFECTS
    color = silhouette ? color.aaaa : color;
#endif
#ifndef NO_TINT
    color *= tint;
#endif
#ifndef NO_EFFECTS
    color *= dither ? (color.a > dither_threshold() ? 1.0 / color.a : 0.0) : 1.0;
    color.a = add ? 0.0 : color.a;
#endif
}
