// The textures that the ground's passes share.

/** Each texture has a unit of its own, and the sampler of the same name reads it. */
export const TEXTURES = [
  "atlas",
  "records",
  "noises",
  "cover",
  "survey",
  "earths",
  "toneCache",
  "drifts",
  "shadows",
  "reflections",
  "ground",
  "scene",
] as const;
export type TextureName = (typeof TEXTURES)[number];

interface Shape {
  width: number;
  height: number;
  /** RGBA8 unless given. */
  format?: number;
  /** Makes it an array. */
  layers?: number;
  repeats?: boolean;
}

/** The ground's textures, and the framebuffers that draw into them. */
export class Textures {
  private readonly made = new Map<TextureName, { texture: WebGLTexture; kind: number; shape: Shape }>();
  private readonly targets = new Map<TextureName, WebGLFramebuffer>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** Makes a texture, unless there is one of that name and size. */
  make(name: TextureName, shape: Shape): void {
    const { gl } = this;
    const { width, height, format = gl.RGBA8, layers, repeats } = shape;
    const old = this.made.get(name);
    if (old?.shape.width === width && old.shape.height === height) return;
    this.remove(name);
    const kind = layers ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
    this.made.set(name, { texture: gl.createTexture(), kind, shape });
    this.select(name);
    if (layers) gl.texStorage3D(kind, 1, format, width, height, layers);
    else gl.texStorage2D(kind, 1, format, width, height);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(kind, filter, format === gl.RGBA32F ? gl.NEAREST : gl.LINEAR);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(kind, axis, repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }

  heightOf(name: TextureName): number {
    return this.made.get(name)!.shape.height;
  }

  /** Makes a texture at least so tall, and keeps what it holds. */
  heighten(name: TextureName, height: number): void {
    const { gl } = this;
    const { texture, shape } = this.made.get(name)!;
    if (shape.height >= height) return;
    const old = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, old);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    this.made.delete(name);
    this.make(name, { ...shape, height });
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, shape.width, shape.height);
    gl.deleteFramebuffer(old);
    gl.deleteTexture(texture);
  }

  /** Binds a texture to its unit, and leaves that unit active. */
  select(name: TextureName): void {
    const { texture, kind } = this.made.get(name)!;
    this.gl.activeTexture(this.gl.TEXTURE0 + TEXTURES.indexOf(name));
    this.gl.bindTexture(kind, texture);
  }

  /** Binds them all, because Excalibur uses the same units. */
  selectAll(): void {
    for (const name of this.made.keys()) this.select(name);
  }

  /** Replaces a texture's first rows, or all of them. */
  write(name: TextureName, values: Float32Array | Uint8Array | Uint8ClampedArray, rows?: number): void {
    const { gl } = this;
    const { kind, shape } = this.made.get(name)!;
    const type = values instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
    this.select(name);
    if (shape.layers) gl.texSubImage3D(kind, 0, 0, 0, 0, shape.width, shape.height, shape.layers, gl.RGBA, type, values);
    else gl.texSubImage2D(kind, 0, 0, 0, shape.width, rows ?? shape.height, gl.RGBA, type, values);
  }

  /** Directs drawing to the whole of one texture, or of several alike, and returns the framebuffer. */
  drawInto(...names: TextureName[]): WebGLFramebuffer {
    const { gl } = this;
    const known = this.targets.get(names[0]);
    const target = known ?? gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    if (!known) {
      names.forEach((name, index) =>
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + index, gl.TEXTURE_2D, this.made.get(name)!.texture, 0),
      );
      gl.drawBuffers(names.map((_, index) => gl.COLOR_ATTACHMENT0 + index));
      this.targets.set(names[0], target);
    }
    const { width, height } = this.made.get(names[0])!.shape;
    gl.viewport(0, 0, width, height);
    return target;
  }

  dispose(): void {
    for (const name of TEXTURES) this.remove(name);
  }

  private remove(name: TextureName): void {
    this.gl.deleteTexture(this.made.get(name)?.texture ?? null);
    this.gl.deleteFramebuffer(this.targets.get(name) ?? null);
    this.made.delete(name);
    this.targets.delete(name);
  }
}
