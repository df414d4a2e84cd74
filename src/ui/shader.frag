#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D Texture; // the sheet of letters
// SAMPLERS: the renderer declares one here for each atlas

varying vec2 uv;
varying mediump vec4 tint;
varying mediump vec2 paint; // which paint, and how far to whiten

const float SHARPER = -0.3; // than the default mipmap

void main() {
    vec4 color = vec4(1.0);
    if (paint.x > 2.5) {
        // LOOKUPS: the renderer reads the quad's atlas into `color` here
        color.rgb = mix(color.rgb, color.aaa, paint.y);
    } else if (paint.x > 1.5) {
        float near = max(1.0 - length(uv), 0.0);
        color = vec4(near * near * (3.0 - 2.0 * near));
    } else if (paint.x > 0.5) {
        color = texture2D(Texture, uv);
    }
    gl_FragColor = color * tint;
}
