// The WebGL context: opening it, and getting it back when the browser has taken it away.

import { element } from "./notice.js";

/** gl.js turns these on. The game uses none, and each can hold the first frame up for 70 ms. */
const UNUSED_EXTENSIONS = /texture_lod|derivatives|timer_query|draw_buffers|depth_texture/;
const RETRY_MS = 250;
const RETRIES = 20;

export const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
/** @type {WEBGL_lose_context | null} */
let restorer = null;

/**
 * macroquad unbinds every atlas after each frame, and binds it and names its sampler again in the
 * next. That is a tenth of a busy frame's time, so the calls that would change nothing are left out.
 * Unit 0 is left alone, because textures are also filled through it.
 * @param {WebGLRenderingContext} context
 */
function keepAtlasesBound(context) {
  const activate = context.activeTexture.bind(context);
  const bind = context.bindTexture.bind(context);
  const setUniform = context.uniform1i.bind(context);
  /** @type {Map<number, WebGLTexture>} */
  const textures = new Map();
  /** @type {WeakMap<WebGLUniformLocation, number>} */
  const uniforms = new WeakMap();
  /** @type {number} */
  let unit = context.TEXTURE0;

  context.activeTexture = (wanted) => {
    unit = wanted;
    if (unit === context.TEXTURE0) activate(unit);
  };
  context.bindTexture = (target, texture) => {
    if (unit === context.TEXTURE0) return bind(target, texture);
    if (!texture || textures.get(unit) === texture) return;
    textures.set(unit, texture);
    activate(unit);
    bind(target, texture);
  };
  context.uniform1i = (location, value) => {
    if (!location || uniforms.get(location) === value) return;
    uniforms.set(location, value);
    setUniform(location, value);
  };
}

/**
 * @param {() => void} onLoss
 * @returns {boolean} whether there is WebGL
 */
export function openContext(onLoss) {
  // The first request for a context fixes its options. A flat game needs none of these.
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context) return false;
  // A context that is lost gives no extensions, so this one is taken now.
  restorer = context.getExtension("WEBGL_lose_context");
  const turnOn = context.getExtension.bind(context);
  // gl.js insists on getting something for one of them.
  Object.assign(context, { getExtension: (/** @type {string} */ name) => (UNUSED_EXTENSIONS.test(name) ? {} : turnOn(name)) });
  keepAtlasesBound(context);
  canvas.addEventListener("webglcontextlost", (event) => {
    // Otherwise the browser never gives it back.
    event.preventDefault();
    onLoss();
  });
  return true;
}

/** @returns {Promise<void>} a moment later, and not while the tab is hidden, which gets no frames */
export function visibleMoment() {
  return new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => resolve()), RETRY_MS));
}

/** @returns {Promise<boolean>} whether the context is back, with nothing in it */
export async function regainContext() {
  for (let tries = 0; tries < RETRIES; tries++) {
    if (gl.isContextLost()) restorer?.restoreContext();
    await visibleMoment();
    if (gl.isContextLost()) continue;
    // The extensions were lost too.
    init_webgl(1);
    return true;
  }
  return false;
}
