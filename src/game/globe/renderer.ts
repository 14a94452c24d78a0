// Draws the globe as an Excalibur renderer. Strokes and the surface are kept between frames, and only the sky is always redrawn.
import type { ExcaliburGraphicsContextWebGL, RendererPlugin } from "excalibur";
import { Program, type Uniforms } from "../gpu/program.js";
import { GRAIN_SIDE, makeGrain } from "./grain.js";
import cloudsSource from "./shaders/clouds.frag?raw";
import commonSource from "./shaders/common.glsl?raw";
import inkSource from "./shaders/ink.frag?raw";
import inkVertices from "./shaders/ink.vert?raw";
import screenVertices from "./shaders/screen.vert?raw";
import skySource from "./shaders/sky.frag?raw";
import surfaceSource from "./shaders/surface.frag?raw";

// prettier-ignore
const TEXTURES = ["relief", "cover", "seasons", "layer", "wind", "weather", "closeRelief", "closeCover", "clouds", "ink", "surface", "strokes", "grain"] as const;
type TextureName = (typeof TEXTURES)[number];
export type SheetName = Exclude<TextureName, "clouds" | "ink" | "surface" | "strokes" | "grain">;

const PREAMBLE = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
const CLOUDS_WIDTH = 1536;
/** As in clouds.frag. */
const STORMS = 18;
const STROKE_TEXELS_A_ROW = 2048;

/** Four channels for each pixel. */
export interface Sheet {
  width: number;
  height: number;
  pixels: Uint8Array | Float32Array;
}

/** The first `count` strokes of a set, and how to draw them. */
export interface Inking {
  name: string;
  count: number;
  uniforms: Uniforms;
}

export interface GlobeFrame {
  /** What the strokes and the surface depend on. While it stays the same they are not drawn again. */
  surface: Uniforms;
  inkings: Inking[];
  sky: Uniforms;
}

/** For each storm of a sheet of cloud: its eye, and its radius. They alternate between the hemispheres. */
function stormsOf(sheet: number): number[] {
  return Array.from({ length: STORMS }, (_, storm) => {
    const count = storm + sheet;
    const lat = (storm % 2 === 0 ? 1 : -1) * (0.55 + 0.55 * ((count * 0.7548) % 1));
    const lon = count * 2.39996;
    return [Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat), 0.2 + 0.14 * ((count * 0.5698) % 1)];
  }).flat();
}

export class GlobeRenderer implements RendererPlugin {
  readonly type = "globe";
  priority = 0;
  private gl!: WebGL2RenderingContext;
  private context!: ExcaliburGraphicsContextWebGL;
  private passes!: Record<"ink" | "surface" | "sky" | "clouds", Program>;
  private framebuffer!: WebGLFramebuffer;
  private noVertices!: WebGLVertexArrayObject;
  private readonly textures = new Map<string, WebGLTexture>();
  private frame: GlobeFrame | undefined;
  private hasClouds = false;
  private paintedFor = "";
  private targetSize = "";

  initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void {
    this.gl = gl;
    this.context = context;
    this.framebuffer = gl.createFramebuffer();
    this.noVertices = gl.createVertexArray();
    this.passes = {
      ink: this.compile(inkVertices, inkSource),
      surface: this.compile(screenVertices, surfaceSource),
      sky: this.compile(screenVertices, skySource),
      clouds: this.compile(screenVertices, cloudsSource),
    };
    for (const name of TEXTURES) if (name !== "grain") this.upload(name, 1, 1, new Uint8Array(4));
  }

  /** Nothing may be drawn until this has resolved. */
  async prepare(): Promise<void> {
    const { gl } = this;
    const grain = await makeGrain();
    for (const pass of Object.values(this.passes)) await pass.compiled();
    this.bind("grain");
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texParameteri(gl.TEXTURE_3D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texImage3D(gl.TEXTURE_3D, 0, gl.RGBA8, GRAIN_SIDE, GRAIN_SIDE, GRAIN_SIDE, 0, gl.RGBA, gl.UNSIGNED_BYTE, grain);
  }

  setSheet(name: SheetName, { width, height, pixels }: Sheet): void {
    this.upload(name, width, height, pixels, pixels instanceof Float32Array ? this.gl.RGBA16F : this.gl.RGBA8);
  }

  /** Eight numbers a stroke: see ink.vert. */
  setStrokes(name: string, strokes: ArrayLike<number>): void {
    const rows = Math.max(1, Math.ceil(strokes.length / 4 / STROKE_TEXELS_A_ROW));
    const texels = new Float32Array(4 * rows * STROKE_TEXELS_A_ROW);
    texels.set(strokes);
    this.upload("strokes", STROKE_TEXELS_A_ROW, rows, texels, this.gl.RGBA32F, name);
  }

  draw(frame: GlobeFrame): void {
    this.frame = frame;
  }

  get hasPendingDraws(): boolean {
    return this.frame !== undefined;
  }

  flush(): void {
    const { gl, frame } = this;
    if (!frame) return;
    this.frame = undefined;
    const { width, height } = gl.canvas;
    const shared = { ...frame.surface, screenPx: [width, height] };
    if (this.targetSize !== `${width} ${height}`)
      for (const name of ["ink", "surface"] as const) this.upload(name, width, height, null);
    this.targetSize = `${width} ${height}`;
    for (const name of TEXTURES) this.bind(name);
    gl.bindVertexArray(this.noVertices);
    if (frame.sky.cloudShare && !this.hasClouds) this.paintClouds();
    const wanted = JSON.stringify([frame.surface, frame.inkings]);
    if (wanted !== this.paintedFor) this.paintSurface(frame.inkings, shared);
    this.paintedFor = wanted;
    this.context.drawTarget.bind();
    this.cover(this.passes.sky, { ...shared, ...frame.sky }, width, height);
    gl.bindVertexArray(null);
  }

  dispose(): void {
    for (const texture of this.textures.values()) this.gl.deleteTexture(texture);
    for (const pass of Object.values(this.passes)) pass.dispose();
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteVertexArray(this.noVertices);
  }

  private paintSurface(inkings: Inking[], shared: Uniforms): void {
    const { gl } = this;
    const { width, height } = gl.canvas;
    this.aimAt("ink");
    gl.viewport(0, 0, width, height);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    // Where strokes join, the greater coverage wins, so that no joint shows.
    gl.blendEquation(gl.MAX);
    for (const { name, count, uniforms } of inkings) {
      this.bind("strokes", name);
      this.passes.ink.use({ ...shared, ...uniforms });
      gl.drawArrays(gl.TRIANGLES, 0, 6 * count);
    }
    gl.blendEquation(gl.FUNC_ADD);
    this.aimAt("surface");
    this.cover(this.passes.surface, shared, width, height);
  }

  private paintClouds(): void {
    const [width, height] = [CLOUDS_WIDTH, CLOUDS_WIDTH / 2];
    this.upload("clouds", width, height, null);
    this.aimAt("clouds");
    this.cover(this.passes.clouds, { screenPx: [width, height], storms: [0, 0.41].flatMap(stormsOf) }, width, height);
    this.hasClouds = true;
  }

  private cover(pass: Program, uniforms: Uniforms, width: number, height: number): void {
    const { gl } = this;
    pass.use(uniforms);
    gl.viewport(0, 0, width, height);
    gl.disable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.enable(gl.BLEND);
  }

  private aimAt(name: TextureName): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.textures.get(name)!, 0);
  }

  /** Binds the texture kept under `key` to the sampler called `name`. */
  private bind(name: TextureName, key: string = name): void {
    const { gl, textures } = this;
    if (!textures.has(key)) textures.set(key, gl.createTexture());
    gl.activeTexture(gl.TEXTURE0 + TEXTURES.indexOf(name));
    gl.bindTexture(name === "grain" ? gl.TEXTURE_3D : gl.TEXTURE_2D, textures.get(key)!);
  }

  private upload(
    name: TextureName,
    width: number,
    height: number,
    pixels: Sheet["pixels"] | null,
    format: number = this.gl.RGBA8,
    key: string = name,
  ): void {
    const { gl } = this;
    const filter = format === gl.RGBA32F ? gl.NEAREST : gl.LINEAR;
    this.bind(name, key);
    this.paintedFor = "";
    // Excalibur leaves this on, and alpha here is data.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, format === gl.RGBA8 ? gl.UNSIGNED_BYTE : gl.FLOAT, pixels);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  private compile(vertexSource: string, fragmentSource: string): Program {
    return new Program(this.gl, TEXTURES, PREAMBLE + commonSource + vertexSource, PREAMBLE + commonSource + fragmentSource);
  }
}
