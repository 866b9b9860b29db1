// Draws into a canvas of its own, or into the game's context.

export class RigRenderer {
  #gl;
  #made = null;
  #shader = "";
  #values = new Map();
  #transparent;
  #matrix = new Float32Array(16);
  #listening = new AbortController();

  constructor(target) {
    const own = typeof target?.getContext === "function";
    this.#gl = own ? target.getContext("webgl2", { antialias: false, depth: false }) : target;
    if (typeof WebGL2RenderingContext === "undefined" || !(this.#gl instanceof WebGL2RenderingContext)) {
      throw new RigError(
        own
          ? "This browser can't draw Rig2D, which needs WebGL 2. It may be switched off, or the graphics driver too old."
          : "A RigRenderer takes a canvas or a WebGL 2 context.",
      );
    }
    this.#transparent = this.#gl.getContextAttributes()?.alpha ?? false;
    const lost = (event) => {
      event.preventDefault();
      this.#made = null;
    };
    this.#gl.canvas.addEventListener("webglcontextlost", lost, { signal: this.#listening.signal });
  }

  get gl() {
    return this.#gl;
  }

  /** Null while the context is lost. Afterwards a new one uploads everything again. */
  #painter() {
    if (this.#listening.signal.aborted) throw new RigError("the renderer is closed");
    if (!wasm) throw new RigError("load a rig, or await start(), before drawing");
    if (!this.#made && !this.#gl.isContextLost()) {
      this.#made = new WebPainter(glOf(this.#gl), decodedPictures);
      for (const [source, values] of this.#values) {
        this.#made.setShader(source);
        this.#made.setShaderValues(values);
      }
      this.#made.setShader(this.#shader);
    }
    return this.#made;
  }

  clear(red = 0, green = 0, blue = 0, alpha = 0) {
    const gl = this.#gl;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearBufferfv(gl.COLOR, 0, [red * alpha, green * alpha, blue * alpha, alpha]);
  }

  begin(left, bottom, right, top) {
    let matrix = left;
    if (typeof left === "number") {
      matrix = this.#matrix;
      matrix[0] = 2 / (right - left);
      matrix[5] = 2 / (top - bottom);
      matrix[10] = matrix[15] = 1;
      matrix[12] = (left + right) / (left - right);
      matrix[13] = (bottom + top) / (bottom - top);
    }
    if (matrix?.length !== 16) misused("RigRenderer.begin", "(left, bottom, right, top) or a matrix of 16 numbers");
    this.#painter()?.begin(matrix, this.#transparent);
  }

  draw(instanceOrCrowd, from, to = -1) {
    if (!this.#made && !this.#gl.isContextLost()) throw new RigError("call begin first");
    if (from === undefined) this.#made?.draw(instanceOrCrowd);
    else this.#made?.draw(instanceOrCrowd, from, to);
  }

  setShader(source) {
    const canvas = this.#painter();
    try {
      canvas?.setShader(source);
    } catch (failure) {
      if (!failure.message?.startsWith("the graphics driver")) throw failure;
      throw new RigError(`the game's shader, which must define vec4 shade(Fragment), is refused: ${failure.message}`);
    }
    this.#shader = source;
  }

  setShaderValues(values) {
    this.#painter()?.setShaderValues(values);
    this.#values.set(this.#shader, values);
  }

  end() {
    this.#made?.end();
  }

  drawCalls() {
    return this.#made?.drawCalls() ?? 0;
  }

  setTransparentTarget(transparent) {
    this.#transparent = transparent;
  }

  prepare(asset) {
    this.#painter()?.prepare(asset);
  }

  release(asset) {
    this.#made?.release(asset);
  }

  close() {
    this.#made?.close();
    this.#made = null;
    this.#listening.abort();
  }
}
