// The ground's passes on the GPU: baking, shadows, reflections, the ground, the sprites and the grade.
import type { Atlas } from "../art/atlas.js";
import { hash, mix } from "../art/numbers.js";
import type { Uniforms } from "../gpu/program.js";
import { CACHE, type Chunk, GROUND_SQUARES, SLOT, SURVEY } from "./chunks.js";
import { type Cover, COVER_COLUMNS, COVER_ROWS, COVER_STEP } from "./cover.js";
import { type Curtain, HINDMOST } from "./curtain.js";
import { Textures } from "./gl.js";
import { type Programs, programsOf } from "./programs.js";
import type { Box } from "./projection.js";
import { HALF_BUFFER } from "./shaders/common.js";
import { GRADE_GRID } from "./shaders/grade.js";
import { CHUNK_VECTORS } from "./shaders/ground.js";
import * as spriteShaders from "./shaders/sprites.js";
import { MOST_SPRITES, type Quads, type Sprites, TEXELS_A_SPRITE } from "./sprites.js";

const NOISE_SIZE = 256;
/** The atlas's texture has this many rows until they are full, which is seldom. All of it takes 100 MB, and long to clear. */
const FIRST_ATLAS_ROWS = 3072;
const CACHES = ["earths", "toneCache", "drifts"] as const;
const TUFT = { reach: 6, height: 18 };
/** Shadows and reflections are drawn this far past the screen. */
const HALF_MARGIN = 32;

/** Everything that one frame shows. */
export interface Shot {
  view: Box;
  chunks: Chunk[];
  cover: Cover;
  sprites: Sprites;
  lushness: number;
  uniforms: Uniforms;
}

const slotCornerOf = ({ slot }: Chunk): [number, number] => [
  (slot % CACHE.columns) * SLOT,
  Math.floor(slot / CACHE.columns) * SLOT,
];

/** Keeps those of a row's squares that are in sight. Tufts take the colour at their feet, so that is drawn wherever their tips may show. */
function squaresInSight(curtain: Curtain, left: number, y: number, squares: number): number {
  let seen = 0;
  for (let column = 0; squares >> column > 0; column++) {
    const x = left + column * COVER_STEP;
    if (
      (squares >> column) & 1 &&
      curtain.shows(x - TUFT.reach, y - TUFT.height, x + COVER_STEP + TUFT.reach, y + COVER_STEP, HINDMOST)
    )
      seen |= 1 << column;
  }
  return seen;
}

export class Renderer {
  private readonly textures: Textures;
  private readonly programs: Programs;
  private readonly chunk = new Float32Array(4 * CHUNK_VECTORS);
  private readonly vertices: WebGLVertexArrayObject;
  private readonly indices: WebGLBuffer;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly atlas: Atlas,
    salt: number,
  ) {
    this.programs = programsOf(gl);
    this.vertices = gl.createVertexArray();
    this.indices = gl.createBuffer();
    const textures = (this.textures = new Textures(gl));
    const { SPRITES_A_ROW } = spriteShaders;
    textures.make("atlas", { width: atlas.shelves.width, height: Math.min(FIRST_ATLAS_ROWS, atlas.shelves.height) });
    textures.make("records", {
      width: SPRITES_A_ROW * TEXELS_A_SPRITE,
      height: MOST_SPRITES / SPRITES_A_ROW,
      format: gl.RGBA32F,
    });
    textures.make("noises", { width: NOISE_SIZE, height: NOISE_SIZE, repeats: true });
    textures.make("cover", { width: COVER_COLUMNS, height: 2 * COVER_ROWS });
    textures.make("survey", { width: SURVEY.nodes, height: SURVEY.nodes, layers: SURVEY.layers, format: gl.RGBA16F });
    for (const name of CACHES)
      textures.make(name, {
        width: SLOT * CACHE.columns,
        height: SLOT * CACHE.firstRows,
        format: name === "drifts" ? gl.RG8 : gl.RGBA8,
      });
    for (const name of ["shadows", "reflections"] as const) textures.make(name, HALF_BUFFER);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    textures.write(
      "noises",
      new Uint8Array(4 * NOISE_SIZE * NOISE_SIZE).map((_, index) => hash(index, salt) * 256),
    );
  }

  /** Takes the context over from Excalibur, and uploads what has been painted. */
  begin(isHurried: boolean): void {
    const { gl, textures } = this;
    gl.bindVertexArray(this.vertices);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indices);
    for (const name of ["ground", "scene"] as const) textures.make(name, { width: gl.canvas.width, height: gl.canvas.height });
    textures.selectAll();
    textures.select("atlas");
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    this.atlas.receive(isHurried, (image, { x, y, height }) => {
      if (y + height > FIRST_ATLAS_ROWS) textures.heighten("atlas", this.atlas.shelves.height);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);
    });
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  bake(chunk: Chunk, fields: Float32Array, cacheRows: number): void {
    const { gl, textures } = this;
    for (const name of CACHES) textures.heighten(name, SLOT * cacheRows);
    textures.write("survey", fields);
    textures.drawInto(...CACHES);
    gl.viewport(...slotCornerOf(chunk), SLOT * chunk.detail, SLOT * chunk.detail);
    gl.disable(gl.BLEND);
    this.programs.bake.use({ chunkCorner: [chunk.left, chunk.top] });
    gl.drawArrays(gl.TRIANGLES, 0, 6);
  }

  /** Draws a frame on the canvas. */
  draw(shot: Shot): void {
    const { gl, textures, programs } = this;
    const { view, cover, sprites } = shot;
    const { width, height } = gl.canvas;
    // The half buffers move in whole texels, so that shadows do not crawl.
    const halfCorner = [view.left, view.top].map((edge) => Math.floor(edge / 2) * 2 - edge - HALF_MARGIN);
    const uniforms = {
      ...shot.uniforms,
      halfCorner,
      viewCorner: [view.left, view.top],
      viewSize: [view.width, view.height],
      coverCorner: [cover.left - view.left, cover.top - view.top],
      atlasSize: [this.atlas.shelves.width, textures.heightOf("atlas")],
      cacheSize: [SLOT * CACHE.columns, textures.heightOf("earths")],
    };
    textures.write("cover", cover.values);
    textures.write("records", sprites.records, Math.ceil(sprites.count / spriteShaders.SPRITES_A_ROW));
    this.drawHalf("shadows", view, sprites.casting, uniforms, gl.ONE_MINUS_SRC_COLOR);
    if (shot.chunks.some(({ wetSquares }) => wetSquares.some(Boolean)))
      this.drawHalf("reflections", view, sprites.mirrored, uniforms, gl.ONE_MINUS_SRC_ALPHA);
    this.drawGround(shot, uniforms);
    // Sprites read the ground at their feet from a copy. In software this way of copying is forty times quicker than a blit.
    textures.select("ground");
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    this.drawSprites(sprites, uniforms);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.disable(gl.BLEND);
    programs.grade.use(uniforms);
    gl.drawArrays(gl.TRIANGLES, 0, 6 * GRADE_GRID.columns * GRADE_GRID.rows);
  }

  /** Leaves the context as Excalibur expects to find it. */
  end(): void {
    const { gl } = this;
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.bindVertexArray(null);
    gl.activeTexture(gl.TEXTURE0);
  }

  dispose(): void {
    this.textures.dispose();
    this.gl.deleteBuffer(this.indices);
    this.gl.deleteVertexArray(this.vertices);
  }

  private drawSprites({ shown, outline, outlineAt }: Sprites, uniforms: Uniforms): void {
    const { programs } = this;
    const keep = this.gl.ONE_MINUS_SRC_ALPHA;
    programs.sprites.use(uniforms);
    if (outline.length > 0) {
      this.drawQuads(shown, keep, 0, outlineAt);
      programs.outline.use(uniforms);
      this.drawQuads(outline, keep);
      programs.sprites.use({});
    }
    this.drawQuads(shown, keep, outlineAt);
  }

  private drawQuads({ indices, length }: Quads, keep: number, from = 0, to = length): void {
    const { gl } = this;
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, keep);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices.subarray(from, to), gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, to - from, gl.UNSIGNED_SHORT, 0);
  }

  private drawHalf(name: "shadows" | "reflections", view: Box, quads: Quads, uniforms: Uniforms, keep: number): void {
    const { gl } = this;
    this.textures.drawInto(name);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, 0, view.width / 2 + HALF_MARGIN + 2, view.height / 2 + HALF_MARGIN + 2);
    this.programs[name].use(uniforms);
    this.drawQuads(quads, keep);
    gl.disable(gl.SCISSOR_TEST);
  }

  private drawGround(shot: Shot, uniforms: Uniforms): void {
    const { gl } = this;
    const { chunks } = shot;
    const programs =
      Number(uniforms.snow) + Number(uniforms.ice) > 0.001 ? this.programs.grounds.slice(2) : this.programs.grounds.slice(0, 2);
    this.textures.drawInto("scene");
    // Ground that is hidden or not yet baked has the colour of grass in shade.
    const unseen = (chunks[0]?.corners[0].lush ?? (uniforms.haze as number[])).map((channel) => channel * 0.7);
    gl.clearBufferfv(gl.COLOR, 0, [...unseen, 1]);
    gl.disable(gl.BLEND);
    programs.forEach((program, isWet) => {
      let isInUse = false;
      for (const chunk of chunks) {
        if (!this.describe(chunk, isWet === 1, shot)) continue;
        if (!isInUse) program.use(uniforms);
        isInUse = true;
        program.set("chunk", this.chunk);
        gl.drawArrays(gl.TRIANGLES, 0, 6 * GROUND_SQUARES * GROUND_SQUARES);
      }
    });
  }

  /** Fills the uniform that draws a chunk's dry or wet squares, and returns whether any is in sight. */
  private describe(chunk: Chunk, isWet: boolean, { view, sprites, lushness }: Shot): boolean {
    const { chunk: values } = this;
    const [left, top] = [chunk.left - view.left, chunk.top - view.top];
    let seen = 0;
    for (let row = 0; row < GROUND_SQUARES; row++) {
      const squares = chunk.wetSquares[row] ^ (isWet ? 0 : 2 ** GROUND_SQUARES - 1);
      seen |= values[values.length - GROUND_SQUARES + row] = squaresInSight(
        sprites.curtain,
        left,
        top + row * COVER_STEP,
        squares,
      );
    }
    if (seen === 0) return false;
    values.set([left, top, ...slotCornerOf(chunk)]);
    values[20] = chunk.detail;
    chunk.corners.forEach(({ lush, dormant, surf }, corner) => {
      for (let channel = 0; channel < 3; channel++)
        values[4 * corner + 4 + channel] = mix(dormant[channel], lush[channel], lushness);
      values[4 * corner + 7] = surf;
    });
    return true;
  }
}
