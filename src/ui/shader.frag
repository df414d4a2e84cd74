#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D Texture;
uniform sampler2D Glyphs;

varying vec2 uv;
varying mediump vec4 tint;
varying mediump vec2 paint; // which paint, and how far to whiten

void main() {
    vec4 color = vec4(1.0);
    if (paint.x > 2.5) {
        float near = max(1.0 - length(uv), 0.0);
        color = vec4(near * near * (3.0 - 2.0 * near));
    } else if (paint.x > 1.5) {
        color = texture2D(Glyphs, uv);
    } else if (paint.x > 0.5) {
        color = texture2D(Texture, uv, -0.3); // a sharper mipmap than the default
        color.rgb = mix(color.rgb, color.aaa, paint.y);
    }
    gl_FragColor = color * tint;
}
