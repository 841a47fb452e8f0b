// The imports through which miniquad, macroquad's backend, reaches WebGL 2.
//
// miniquad's own `gl.js` is also a loader that takes the focus, traps the wheel, opens alerts and allows one canvas a
// page. This has only the calls that `src/page/renderer.rs` leads to. They are OpenGL ES 3.0's, with objects as
// numbers and arrays as pointers into the wasm's memory.

export interface GlExports {
  memory: WebAssembly.Memory;
  allocate_vec_u8(length: number): number;
}

type Import = (...args: number[]) => unknown;

/** These take only numbers, so WebGL's method of the same name does the job. */
const DIRECT = [
  "activeTexture",
  "blendEquationSeparate",
  "blendFunc",
  "clear",
  "clearColor",
  "disableVertexAttribArray",
  "drawElementsInstanced",
  "enableVertexAttribArray",
  "pixelStorei",
  "texParameteri",
  "vertexAttribDivisor",
  "vertexAttribPointer",
  "viewport",
] as const;

const IGNORED = [
  // The host makes the context, sizes the canvas and decides when to draw.
  "init_webgl",
  "setup_canvas_size",
  "run_animation_loop",
  "sapp_schedule_update",
  "sapp_set_cursor_grab",
  // miniquad sets these on every frame. The renderer always blends, and uses no scissor, depth or culling.
  "glEnable",
  "glDisable",
  "glScissor",
  "glClearDepthf",
  "glFrontFace",
  // miniquad asks for the default framebuffer only to bind it again, and there is no other.
  "glGetIntegerv",
  "glBindFramebuffer",
];

/** Every texture is RGBA, with one byte a channel. */
const PIXEL_BYTES = 4;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function supported(gl: WebGL2RenderingContext, wasm: () => GlExports): Record<string, Import> {
  const bytes = (pointer: number, length?: number): Uint8Array => new Uint8Array(wasm().memory.buffer, pointer, length);
  const integer = (pointer: number): Int32Array => new Int32Array(wasm().memory.buffer, pointer, 1);
  const text = (pointer: number): string => decoder.decode(bytes(pointer, bytes(pointer).indexOf(0)));
  const pixels = (pointer: number, width: number, height: number): Uint8Array | null =>
    pointer ? bytes(pointer, width * height * PIXEL_BYTES) : null;

  // An object's number is its index here, and 0 stands for none. WebGL's types for them are all alike.
  const objects: (object | null)[] = [null];
  const add = (created: object | null): number => objects.push(created) - 1;
  const get = (id: number): object => objects[id] as object;
  /** miniquad makes one object a call. */
  const generate =
    (create: () => object | null): Import =>
    (_count, pointer) =>
      integer(pointer).set([add(create())]);
  /** A shader that fails ends the program either way, so miniquad never gets to ask for the log. */
  const succeed = (pointer: number, status: unknown, log: () => string | null): void => {
    if (!status) throw new Error(`a shader did not compile: ${log()}`);
    integer(pointer).set([1]);
  };

  return {
    ...Object.fromEntries(DIRECT.map((name) => [`gl${name[0]?.toUpperCase()}${name.slice(1)}`, gl[name].bind(gl)])),
    ...Object.fromEntries(IGNORED.map((name) => [name, (): void => {}])),

    canvas_width: () => gl.canvas.width,
    canvas_height: () => gl.canvas.height,
    // The renderer works in device pixels.
    dpi_scale: () => 1,
    now: () => Date.now() / 1000,
    console_warn: (pointer) => console.warn(text(pointer)),
    console_log: (pointer) => console.log(text(pointer)),
    glGetString(name): number {
      const value = encoder.encode(`${gl.getParameter(name)}\0`);
      const pointer = wasm().allocate_vec_u8(value.length);
      bytes(pointer).set(value);
      return pointer;
    },

    glGenVertexArrays: generate(() => gl.createVertexArray()),
    glBindVertexArray: (array) => gl.bindVertexArray(get(array)),
    glGenBuffers: generate(() => gl.createBuffer()),
    glBindBuffer: (target, buffer) => gl.bindBuffer(target, get(buffer)),
    // miniquad makes each buffer empty, and fills it afterwards.
    glBufferData: (target, size, _data, usage) => gl.bufferData(target, size, usage),
    glBufferSubData: (target, offset, size, data) => gl.bufferSubData(target, offset, bytes(data, size)),

    glGenTextures: generate(() => gl.createTexture()),
    glBindTexture: (target, texture) => gl.bindTexture(target, get(texture)),
    glTexImage2D: (target, level, stored, width, height, border, format, type, data) =>
      gl.texImage2D(target, level, stored, width, height, border, format, type, pixels(data, width, height)),
    glTexSubImage2D: (target, level, x, y, width, height, format, type, data) =>
      gl.texSubImage2D(target, level, x, y, width, height, format, type, pixels(data, width, height)),

    glCreateShader: (type) => add(gl.createShader(type)),
    // miniquad passes a list of one string.
    glShaderSource: (shader, _count, list) => gl.shaderSource(get(shader), text(integer(list)[0] ?? 0)),
    glCompileShader: (shader) => gl.compileShader(get(shader)),
    glGetShaderiv: (shader, name, pointer) =>
      succeed(pointer, gl.getShaderParameter(get(shader), name), () => gl.getShaderInfoLog(get(shader))),
    glDeleteShader: (shader) => gl.deleteShader(get(shader)),
    glCreateProgram: () => add(gl.createProgram()),
    glAttachShader: (program, shader) => gl.attachShader(get(program), get(shader)),
    glDetachShader: (program, shader) => gl.detachShader(get(program), get(shader)),
    glLinkProgram: (program) => gl.linkProgram(get(program)),
    glGetProgramiv: (program, name, pointer) =>
      succeed(pointer, gl.getProgramParameter(get(program), name), () => gl.getProgramInfoLog(get(program))),
    glUseProgram: (program) => gl.useProgram(get(program)),

    glGetAttribLocation: (program, name) => gl.getAttribLocation(get(program), text(name)),
    glGetUniformLocation(program, name): number {
      const location = gl.getUniformLocation(get(program), text(name));
      return location ? add(location) : -1;
    },
    glUniform1i: (location, value) => gl.uniform1i(get(location), value),
    glUniformMatrix4fv: (location, count, transpose, data) =>
      gl.uniformMatrix4fv(get(location), transpose !== 0, new Float32Array(wasm().memory.buffer, data, 16 * count)),
  };
}

/** A function for every import of `module`. One that is not supported throws, with its name, if it is ever called. */
export function glImports(
  module: WebAssembly.Module,
  gl: WebGL2RenderingContext,
  wasm: () => GlExports,
): Record<string, Import> {
  gl.enable(gl.BLEND);
  const unsupported = WebAssembly.Module.imports(module).map(({ name }): [string, Import] => [
    name,
    (): never => {
      throw new Error(`miniquad called ${name}, which gl.ts does not supply`);
    },
  ]);
  return { ...Object.fromEntries(unsupported), ...supported(gl, wasm) };
}
