// The sweep of core/search/diffusion.cpp, as a shader that works out every cell at once.

export type Cell = [x: number, y: number];

export interface Ground {
  width: number;
  height: number;
  /** Row by row: 255 for a wall, and 0 for floor. */
  walls: Uint8Array;
}

/** Stands for the engine's 1. Starting near the largest 32-bit number doubles how far the scent carries. */
const fullScent = 2 ** 120;

const coverEverything = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
}`;

const preamble = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D scents;
uniform sampler2D walls;
uniform ivec2 goal;
out vec4 result;
const float full = ${fullScent.toExponential()};

bool isWall(ivec2 cell) { return texelFetch(walls, cell, 0).r > 0.5; }

float scent(ivec2 cell) {
  bool isOnMap = cell == clamp(cell, ivec2(0), textureSize(scents, 0) - 1);
  return isOnMap ? texelFetch(scents, cell, 0).r : 0.0;
}`;

const sweepOneCell = `${preamble}
void main() {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  float around = scent(cell + ivec2(1, 0)) + scent(cell + ivec2(0, 1))
    + scent(cell - ivec2(1, 0)) + scent(cell - ivec2(0, 1));
  result = vec4(isWall(cell) ? 0.0 : cell == goal ? full : 0.99 * around / 4.0);
}`;

// The colours are translucent, so that they suit both themes.
const paintOneCell = `${preamble}
void main() {
  ivec2 cell = ivec2(gl_FragCoord.x, float(textureSize(scents, 0).y) - gl_FragCoord.y);
  float halvings = log2(full) - log2(max(scent(cell), 1e-37));
  float band = 0.8 + 0.2 * cos(halvings * 0.7);
  float strength = scent(cell) > 0.0 ? band * (0.15 + 0.85 * 50.0 / (50.0 + halvings)) : 0.0;
  result = isWall(cell) ? vec4(0.33, 0.35, 0.41, 1) : vec4(0.42, 0.36, 0.95, 1) * strength;
  float fromGoal = length(vec2(cell - goal));
  if (fromGoal < 14.0) result = fromGoal < 10.0 ? vec4(0.95, 0.45, 0.1, 1) : vec4(1);
}`;

function programOf(gl: WebGL2RenderingContext, fragmentSource: string): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, coverEverything],
    [gl.FRAGMENT_SHADER, fragmentSource],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function boundTexture(gl: WebGL2RenderingContext, format: GLenum, { width, height }: Ground): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}

interface Buffer {
  texture: WebGLTexture;
  target: WebGLFramebuffer;
}

function scentBuffer(gl: WebGL2RenderingContext, ground: Ground): Buffer {
  const texture = boundTexture(gl, gl.R32F, ground);
  const target = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { texture, target };
}

export class ScentShader {
  goal: Cell = [0, 0];
  private readonly gl: WebGL2RenderingContext;
  private readonly sweeper: WebGLProgram;
  private readonly painter: WebGLProgram;
  /** A sweep reads the first and writes the second, and then they swap. */
  private readonly buffers: Buffer[];

  /** Sizes the canvas to a pixel a cell. Undefined without WebGL 2 that can write 32-bit numbers. */
  static on(canvas: HTMLCanvasElement, ground: Ground): ScentShader | undefined {
    canvas.width = ground.width;
    canvas.height = ground.height;
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    if (!gl?.getExtension('EXT_color_buffer_float')) return undefined;
    const shader = new ScentShader(gl, ground);
    const isLinked = (program: WebGLProgram) => gl.getProgramParameter(program, gl.LINK_STATUS);
    return [shader.sweeper, shader.painter].every(isLinked) ? shader : undefined;
  }

  private constructor(gl: WebGL2RenderingContext, ground: Ground) {
    this.gl = gl;
    this.sweeper = programOf(gl, sweepOneCell);
    this.painter = programOf(gl, paintOneCell);
    gl.activeTexture(gl.TEXTURE1);
    boundTexture(gl, gl.R8, ground);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      ground.width,
      ground.height,
      gl.RED,
      gl.UNSIGNED_BYTE,
      ground.walls,
    );
    gl.activeTexture(gl.TEXTURE0);
    this.buffers = [scentBuffer(gl, ground), scentBuffer(gl, ground)];
  }

  sweep(times: number): void {
    this.use(this.sweeper);
    for (let done = 0; done < times; done++) {
      this.drawTo(this.buffers[1].target);
      this.buffers.reverse();
    }
  }

  paint(): void {
    this.use(this.painter);
    this.drawTo(null);
  }

  clear(): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.buffers[0].target);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
  }

  /** Row by row, with 1 at the goal. */
  read(): number[] {
    const { gl } = this;
    const { width, height } = gl.canvas;
    const pixels = new Float32Array(4 * width * height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.buffers[0].target);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, pixels);
    return Array.from({ length: width * height }, (_, cell) => pixels[4 * cell] / fullScent);
  }

  private use(program: WebGLProgram): void {
    const { gl } = this;
    gl.useProgram(program);
    gl.uniform1i(gl.getUniformLocation(program, 'walls'), 1);
    gl.uniform2i(gl.getUniformLocation(program, 'goal'), ...this.goal);
  }

  private drawTo(target: WebGLFramebuffer | null): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.bindTexture(gl.TEXTURE_2D, this.buffers[0].texture);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}
