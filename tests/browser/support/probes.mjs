// Scripts that run before a page's own, and count or break what it does.

/** `window.seen` counts GL contexts, draw calls, animation frames, audio contexts, notes and vibrations. */
export function countWork() {
  window.seen = { contexts: 0, draws: 0, frames: 0, audio: 0, notes: 0, vibrations: 0 };
  const count = (owner, method, name) => {
    const original = owner[method];
    owner[method] = function (...args) {
      window.seen[name] += 1;
      return original.apply(this, args);
    };
  };
  count(HTMLCanvasElement.prototype, "getContext", "contexts");
  count(WebGL2RenderingContext.prototype, "drawElementsInstanced", "draws");
  count(window, "requestAnimationFrame", "frames");
  count(AudioBufferSourceNode.prototype, "start", "notes");
  count(Navigator.prototype, "vibrate", "vibrations");
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.seen.audio += 1;
    }
  };
}

export function skipDrawing() {
  Object.assign(WebGL2RenderingContext.prototype, { clear() {}, drawElementsInstanced() {} });
}

export function hasLiveContext() {
  return document.querySelector("canvas")?.getContext("webgl2").isContextLost() === false;
}

export function loseContext() {
  document.querySelector("canvas")?.getContext("webgl2").getExtension("WEBGL_lose_context")?.loseContext();
}

/** How many different colours a picture has. A blank canvas has one. */
export function colours(png) {
  return new Set(new Uint32Array(new Uint8Array(png.data).buffer)).size;
}
