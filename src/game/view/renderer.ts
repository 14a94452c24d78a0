// The ground's passes on the GPU: baking, shadows, reflections, the ground, the sprites and the grade.
import type { Atlas } from "../art/atlas.js";
import { hash } from "../art/numbers.js";
import type { Uniforms } from "../gpu/program.js";
import { CHUNK, type Chunk, SLOT, SLOTS_A_SIDE, SURVEY } from "./chunks.js";
import { type Cover, COVER_COLUMNS, COVER_ROWS, COVER_STEP } from "./cover.js";
import { type Curtain, HINDMOST } from "./curtain.js";
import { Textures } from "./gl.js";
import { mixColours } from "./land.js";
import { type Programs, programsOf } from "./programs.js";
import type { Box } from "./projection.js";
import { HALF_BUFFER } from "./shaders/common.js";
import { GRADE_GRID } from "./shaders/grade.js";
import { GROUND_SQUARES } from "./shaders/ground.js";
import * as spriteShaders from "./shaders/sprites.js";
import { MOST_SPRITES, type Quads, type Sprites, TEXELS_A_SPRITE } from "./sprites.js";

const NOISE_SIZE = 256;
const TUFT = { reach: 6, height: 18 };
/** Shadows and reflections are drawn this far past the screen. */
const HALF_MARGIN = 32;

/** Where a frame ends up. */
export interface Target {
  bind(): void;
}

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
  (slot % SLOTS_A_SIDE) * SLOT,
  Math.floor(slot / SLOTS_A_SIDE) * SLOT,
];

/** Tufts take the colour of the ground at their feet, so that is drawn wherever their tips may show. */
function squaresInSight(curtain: Curtain, left: number, top: number): number[] {
  const rows = new Array<number>(GROUND_SQUARES).fill(0);
  for (let square = 0; square < GROUND_SQUARES * GROUND_SQUARES; square++) {
    const [column, row] = [square % GROUND_SQUARES, Math.floor(square / GROUND_SQUARES)];
    const [x, y] = [left + column * COVER_STEP, top + row * COVER_STEP];
    if (curtain.shows(x - TUFT.reach, y - TUFT.height, x + COVER_STEP + TUFT.reach, y + COVER_STEP, HINDMOST))
      rows[row] += 1 << column;
  }
  return rows;
}

export class Renderer {
  private readonly textures: Textures;
  private readonly programs: Programs;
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
    textures.make("atlas", { width: atlas.shelves.width, height: atlas.shelves.height });
    textures.make("records", {
      width: SPRITES_A_ROW * TEXELS_A_SPRITE,
      height: MOST_SPRITES / SPRITES_A_ROW,
      format: gl.RGBA32F,
    });
    textures.make("noises", { width: NOISE_SIZE, height: NOISE_SIZE, repeats: true });
    textures.make("cover", { width: COVER_COLUMNS, height: COVER_ROWS });
    textures.make("survey", { width: SURVEY.nodes, height: SURVEY.nodes, layers: SURVEY.layers, format: gl.RGBA16F });
    for (const name of ["earths", "toneCache"] as const)
      textures.make(name, { width: SLOT * SLOTS_A_SIDE, height: SLOT * SLOTS_A_SIDE });
    for (const name of ["shadows", "reflections"] as const) textures.make(name, HALF_BUFFER);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    textures.write(
      "noises",
      new Uint8Array(4 * NOISE_SIZE * NOISE_SIZE).map((_, index) => hash(index, salt) * 256),
    );
  }

  async compiled(): Promise<void> {
    for (const program of Object.values(this.programs).flat()) await program.compiled();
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
    this.atlas.receive(isHurried, (image, { x, y }) =>
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image),
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  bake(chunk: Chunk, fields: Float32Array): void {
    const { gl, textures } = this;
    textures.write("survey", fields);
    textures.drawInto("earths", "toneCache");
    gl.viewport(...slotCornerOf(chunk), SLOT, SLOT);
    gl.disable(gl.BLEND);
    this.programs.bake.use({ chunkCorner: [chunk.left, chunk.top] });
    gl.drawArrays(gl.TRIANGLES, 0, 6);
  }

  /** Draws a frame into a framebuffer of the canvas's size. */
  draw(shot: Shot, target: Target): void {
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
      atlasSize: [this.atlas.shelves.width, this.atlas.shelves.height],
    };
    textures.write("cover", cover.values);
    textures.write("records", sprites.records, Math.ceil(sprites.count / spriteShaders.SPRITES_A_ROW));
    this.drawHalf("shadows", view, sprites.casting, uniforms, gl.ONE_MINUS_SRC_COLOR);
    if (shot.chunks.some(({ hasWater }) => hasWater))
      this.drawHalf("reflections", view, sprites.mirrored, uniforms, gl.ONE_MINUS_SRC_ALPHA);
    const ground = this.drawGround(shot, uniforms);
    textures.drawInto("scene");
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, ground);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    programs.sprites.use(uniforms);
    this.drawQuads(sprites.shown, gl.ONE_MINUS_SRC_ALPHA);
    target.bind();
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

  private drawQuads({ indices, length }: Quads, keep: number): void {
    const { gl } = this;
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, keep);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices.subarray(0, length), gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, length, gl.UNSIGNED_INT, 0);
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

  private drawGround({ view, chunks, lushness, sprites }: Shot, uniforms: Uniforms): WebGLFramebuffer {
    const { gl } = this;
    const programs =
      Number(uniforms.snow) + Number(uniforms.ice) > 0.001 ? this.programs.grounds.slice(2) : this.programs.grounds.slice(0, 2);
    const target = this.textures.drawInto("ground");
    // Ground that is hidden or not yet baked has the colour of grass in shade.
    const unseen = (chunks[0]?.corners[0].lush ?? (uniforms.haze as number[])).map((channel) => channel * 0.7);
    gl.clearBufferfv(gl.COLOR, 0, [...unseen, 1]);
    gl.disable(gl.BLEND);
    for (const program of programs) program.use(uniforms);
    for (const chunk of chunks) {
      const [left, top] = [chunk.left - view.left, chunk.top - view.top];
      if (left >= view.width || top >= view.height || left <= -CHUNK || top <= -CHUNK) continue;
      const grassCorners = chunk.corners.flatMap(({ lush, dormant, surf }) => [...mixColours(dormant, lush, lushness), surf]);
      programs[Number(chunk.hasWater)].use({
        chunkCorner: [left, top],
        slotCorner: slotCornerOf(chunk),
        grassCorners,
        inSight: squaresInSight(sprites.curtain, left, top),
      });
      gl.drawArrays(gl.TRIANGLES, 0, 6 * GROUND_SQUARES * GROUND_SQUARES);
    }
    return target;
  }
}
