// The runtime's Gl interface on a WebGL 2 context. OpenGL numbers its objects, where WebGL hands them out.

function glOf(gl) {
  const objects = new Map();
  const numbers = new WeakMap();
  const locations = [];
  let count = 0;
  const forget = new FinalizationRegistry((number) => objects.delete(number));
  const ours = new Set();

  /** The game's own objects get numbers too, so that they can be bound again; they stay free to be collected. */
  const numberOf = (object) => {
    if (!numbers.has(object)) {
      numbers.set(object, ++count);
      objects.set(count, new WeakRef(object));
      forget.register(object, count);
    }
    return numbers.get(object);
  };
  const objectOf = (number) => objects.get(number)?.deref() ?? null;
  const made = (object) => (object ? (ours.add(object), numberOf(object)) : 0);
  const gone = (number) => {
    const object = objectOf(number);
    ours.delete(object);
    return object;
  };
  const shader = (program, kind, source) => {
    const compiled = gl.createShader(kind);
    gl.shaderSource(compiled, source);
    gl.compileShader(compiled);
    if (!gl.getShaderParameter(compiled, gl.COMPILE_STATUS) && !gl.isContextLost()) {
      const log = gl.getShaderInfoLog(compiled).replaceAll("\0", "").trim();
      gl.deleteShader(compiled);
      gl.deleteProgram(program);
      throw new RigError(`the graphics driver can't compile a shader: ${log}`);
    }
    gl.attachShader(program, compiled);
    gl.deleteShader(compiled);
  };
  // WebGL's own settings, which engines leave on.
  const conversions = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL];

  const calls = {
    isEmbedded: () => true,
    getInteger(name) {
      const value = gl.getParameter(name);
      return value !== null && typeof value === "object" ? numberOf(value) : Math.min(Number(value), 0x7fffffff);
    },
    getIntegers: (name, out) => out.set(Array.from(gl.getParameter(name) ?? [], Number)),
    setEnabled: (capability, on) => (on ? gl.enable(capability) : gl.disable(capability)),
    program(vertexShader, fragmentShader) {
      const program = gl.createProgram();
      shader(program, gl.VERTEX_SHADER, vertexShader);
      shader(program, gl.FRAGMENT_SHADER, fragmentShader);
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
        throw new RigError(`the graphics driver can't link the shaders: ${gl.getProgramInfoLog(program)}`);
      }
      return made(program);
    },
    useProgram: (program) => gl.useProgram(objectOf(program)),
    deleteProgram: (program) => gl.deleteProgram(gone(program)),
    getUniformLocation: (program, name) => locations.push(gl.getUniformLocation(objectOf(program), name)) - 1,
    uniform1i: (location, value) => gl.uniform1i(locations[location], value),
    uniform4fv: (location, values) => gl.uniform4fv(locations[location], values),
    uniformMatrix4fv: (location, columns) => gl.uniformMatrix4fv(locations[location], false, columns),
    genVertexArray: () => made(gl.createVertexArray()),
    bindVertexArray: (array) => gl.bindVertexArray(objectOf(array)),
    deleteVertexArray: (array) => gl.deleteVertexArray(gone(array)),
    genBuffer: () => made(gl.createBuffer()),
    bindBuffer: (target, buffer) => gl.bindBuffer(target, objectOf(buffer)),
    deleteBuffer: (buffer) => gl.deleteBuffer(gone(buffer)),
    genTexture: () => made(gl.createTexture()),
    bindTexture: (texture) => gl.bindTexture(gl.TEXTURE_2D, objectOf(texture)),
    bindSampler: (unit, sampler) => gl.bindSampler(unit, objectOf(sampler)),
    texParameteri: (name, value) => gl.texParameteri(gl.TEXTURE_2D, name, value),
    texImage2D: (level, internalFormat, width, height, format, type) =>
      gl.texImage2D(gl.TEXTURE_2D, level, internalFormat, width, height, 0, format, type, null),
    texSubImage2D(level, firstRow, width, rows, format, type, bytes) {
      const on = conversions.filter((setting) => gl.getParameter(setting));
      on.forEach((setting) => gl.pixelStorei(setting, false));
      const data = type === gl.FLOAT ? new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) : bytes;
      gl.texSubImage2D(gl.TEXTURE_2D, level, 0, firstRow, width, rows, format, type, data);
      on.forEach((setting) => gl.pixelStorei(setting, true));
    },
    deleteTexture: (texture) => gl.deleteTexture(gone(texture)),
    genFramebuffer: () => made(gl.createFramebuffer()),
    bindFramebuffer: (framebuffer) => gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, objectOf(framebuffer)),
    framebufferTexture2D: (texture) =>
      gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, objectOf(texture), 0),
    clearColorBuffer: () => gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]),
    deleteFramebuffer: (framebuffer) => gl.deleteFramebuffer(gone(framebuffer)),
  };
  // Any other call is WebGL's of the same name.
  return new Proxy(calls, { get: (known, name) => (known[name] ??= gl[name]?.bind(gl)) });
}
