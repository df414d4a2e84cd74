#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal; // not a normal: see `Paint::with`

uniform mat4 Model;
uniform mat4 Projection;

varying vec2 uv;
varying mediump vec4 tint;
varying mediump vec2 paint;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    uv = texcoord;
    paint = normal.xy;
    // Colours are premultiplied, so one with no alpha adds light and covers nothing.
    vec4 color = color0 / 255.0;
    tint = vec4(color.rgb * color.a, color.a * (1.0 - normal.z));
}
