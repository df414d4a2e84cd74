// Scripts that run in the page before the game does, for more than one test or the benchmark.

/** Notes the first draw call, and the time, draw calls and quads of each frame. */
export function instrument() {
  const probe = (window.probe = { frames: [], calls: 0, quads: 0, skipsDrawing: false });
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== "ANGLE_instanced_arrays") return extension;
    const draw = extension.drawElementsInstancedANGLE.bind(extension);
    extension.drawElementsInstancedANGLE = (...parts) => {
      probe.firstDraw ??= performance.now();
      probe.calls++;
      probe.quads += parts[1] / 6;
      if (!probe.skipsDrawing) draw(...parts);
    };
    return extension;
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const { calls, quads } = probe;
      const start = performance.now();
      callback(now);
      probe.frames.push({ ms: performance.now() - start, calls: probe.calls - calls, quads: probe.quads - quads });
    });
}

/** Drawing in software is most of a test's time. Each draw call is still made, but paints one pixel. */
export function paintOnePixel() {
  const { scissor } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.scissor = function () {
    scissor.call(this, 0, 0, 1, 1);
  };
}

export function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
}
