// Puts one frame of the ground together from the area, the figures and the sky.
import type { Area, LocalFrame, Planet, Steps } from "ecosphere";
import { Atlas } from "../art/atlas.js";
import { DESIGNS } from "../art/designs.js";
import { mix, smooth } from "../art/numbers.js";
import { Air } from "./air.js";
import { Chunks } from "./chunks.js";
import { Cover } from "./cover.js";
import { Effects } from "./effects.js";
import { Figures } from "./figures.js";
import type { Figure, Ghost, Sky } from "./inputs.js";
import { isFire, lampUniforms } from "./lamps.js";
import { type Colour, Land } from "./land.js";
import { Light } from "./light.js";
import { designKeyOf, orderOf } from "./looks.js";
import { type Box, holds, PIXELS_A_METRE, type Spot, spotOf } from "./projection.js";
import { Renderer } from "./renderer.js";
import { Scenery } from "./scenery.js";
import { LAYERS, Sprites } from "./sprites.js";
import { Stagehand } from "./stagehand.js";

/** The drawdown channel's full scale, as the ground's shader reads it. */
const DEEPEST_DRAWDOWN = 200;
/** The first sight takes in this many objects at a time, so that the page never freezes. */
const NEW_IN_A_REHEARSAL = 300;
/** Marks on the ground are soft and change slowly, so they are redrawn no more often than this. */
const MARKING_EVERY_S = 0.045;
const GHOST_TINTS: Record<"allowed" | "refused", Colour> = { allowed: [1.1, 1.2, 1.1], refused: [1.4, 0.5, 0.45] };

export interface World {
  planet: Planet;
  area: Area;
  frame: LocalFrame;
}

export interface Cues {
  figures: readonly Figure[];
  sky: Sky;
  highlighted: number | undefined;
  ghost: Ghost | undefined;
  haste: number;
  reducedMotion: boolean;
  stillStepS: number | undefined;
  isRehearsing: boolean;
}

export class Director {
  readonly scenery: Scenery;
  readonly figures: Figures;
  readonly effects: Effects;
  readonly atlas: Atlas;
  private readonly land: Land;
  private readonly chunks: Chunks;
  private readonly sprites: Sprites;
  private readonly stagehand: Stagehand;
  private readonly air: Air;
  readonly renderer: Renderer;
  private readonly cover = new Cover();
  private readonly light = new Light();
  private readonly pondLevels = new Map<number, number>();
  private sinceMarkingS = MARKING_EVERY_S;
  private laidRevision = -1;
  private player: Spot | undefined;
  /** Seconds of play, and seconds of the wind and water, which reduced motion stops. */
  private clock = 0;
  private ambientClock = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly world: World,
  ) {
    const { planet, area, frame } = world;
    this.atlas = new Atlas(gl.getParameter(gl.MAX_TEXTURE_SIZE));
    this.land = new Land(frame, planet.tables.biomes);
    this.chunks = new Chunks(this.land, this.atlas);
    this.sprites = new Sprites(this.atlas);
    this.stagehand = new Stagehand(this.sprites);
    this.scenery = new Scenery(planet, area, frame, this.land, this.atlas);
    this.figures = new Figures(planet.profiles, this.land, this.sprites, this.stagehand);
    this.effects = new Effects(this.scenery, this.sprites);
    this.air = new Air(this.sprites);
    this.renderer = new Renderer(gl, this.atlas, this.land.salt);
  }

  get isSurveyed(): boolean {
    return this.chunks.isComplete && this.scenery.isComplete;
  }

  get isReady(): boolean {
    return this.isSurveyed && this.atlas.isIdle;
  }

  /** One frame, which a rehearsal may spread over several tasks. It returns whether it drew on the canvas. */
  *draw(view: Box, cues: Cues, seconds: number): Steps<boolean> {
    const { land, light, renderer, chunks, cover, sprites } = this;
    const { area } = this.world;
    if (area.revision !== this.laidRevision) land.lay(area.patches());
    this.laidRevision = area.revision;
    if (land.patches.length === 0) return false;
    const motion = cues.reducedMotion ? 0 : seconds;
    this.clock += seconds;
    this.ambientClock += motion;
    const isHurried = cues.stillStepS === undefined;
    renderer.begin(isHurried && !cues.isRehearsing);
    yield;
    const demand = { resolution: this.gl.canvas.width / view.width, isHurried, looksAhead: !cues.isRehearsing };
    chunks.cover(view, demand, (chunk, fields) => renderer.bake(chunk, fields, chunks.cacheRows));
    yield;
    land.moveTo(view.left + view.width / 2, view.top + view.height / 2);
    light.follow(cues.sky, land, this.woodlandIn(view), seconds, motion);
    this.scenery.refresh(
      view,
      light.now.lyingSnow,
      cues.sky.isTimeLapse,
      isHurried && cues.isRehearsing ? NEW_IN_A_REHEARSAL : Infinity,
    );
    yield;
    this.markGround(view, seconds);
    this.gatherSprites(view, cues, seconds);
    const uniforms = {
      ...light.uniforms(),
      ...lampUniforms(this.scenery.things, this.player, view, light.now.night, this.ambientClock),
      time: this.ambientClock,
    };
    if (!cues.isRehearsing) renderer.draw({ view, chunks: chunks.near, cover, sprites, lushness: light.now.lushness, uniforms });
    renderer.end();
    this.atlas.dispatch();
    return !cues.isRehearsing;
  }

  /** The front-most object whose picture lies at a map pixel, seeing through crowns that have cleared. Failing that, one whose foot is near. */
  pick(x: number, y: number, slack: number): number | undefined {
    const shown = this.scenery.near.filter((standing) => standing.shown && !standing.isGone);
    const hits = shown.filter((standing) => standing.covers(x, y) && !(standing.clearing > 0.62 && standing.y - y > 36));
    const depthOf = ({ y: footY, shown: appearance }: (typeof shown)[number]): number =>
      footY - (appearance!.design.flat ? 1e4 : 0);
    const gapTo = (foot: Spot): number => Math.hypot(foot.x - x, foot.y - y);
    const best =
      hits.sort((a, b) => depthOf(b) - depthOf(a))[0] ??
      shown.filter((foot) => gapTo(foot) < slack).sort((a, b) => gapTo(a) - gapTo(b))[0];
    return best?.entity;
  }

  dispose(): void {
    this.atlas.dispose();
    this.renderer.dispose();
  }

  /** From 0 in open country to 1 among woods. */
  private woodlandIn(view: Box): number {
    return smooth(0, 50, (this.scenery.shade * 1e6) / (view.width * view.height));
  }

  private markGround(view: Box, seconds: number): void {
    this.sinceMarkingS += seconds;
    if (this.sinceMarkingS < MARKING_EVERY_S) return;
    this.cover.clear(view);
    this.scenery.mark(this.cover, this.sinceMarkingS);
    this.markPonds(this.sinceMarkingS);
    this.sinceMarkingS = 0;
  }

  private markPonds(seconds: number): void {
    const marked = new Set<number>();
    for (const { ground, pondLevels, corner, acrossEdge, alongEdge } of this.land.patches) {
      ground.ponds.forEach(({ home, across, along, radiusM }, index) => {
        if (marked.has(home)) return;
        marked.add(home);
        const level = mix(this.pondLevels.get(home) ?? pondLevels[index], pondLevels[index], Math.min(1, seconds * 2));
        this.pondLevels.set(home, level);
        const [x, y] = [
          corner.x + across * acrossEdge.x + along * alongEdge.x,
          corner.y + across * acrossEdge.y + along * alongEdge.y,
        ];
        const radius = radiusM * PIXELS_A_METRE;
        this.cover.add("drawdown", x, y, radius * 2.2, (radius * 1.2 * (1 - Math.sqrt(level)) ** 1.5) / DEEPEST_DRAWDOWN, 4);
      });
    }
  }

  private gatherSprites(view: Box, cues: Cues, seconds: number): void {
    const { sprites, scenery, light, clock } = this;
    const { lyingSnow, sward, windEastMs } = light.now;
    const player = cues.figures.find(({ profile }) => profile === "player");
    this.player = player && spotOf(player);
    const highlighted = cues.highlighted === undefined ? undefined : scenery.of(cues.highlighted);
    const canopy =
      this.player && holds(view, this.player.x, this.player.y)
        ? smooth(0.3, 0.85, this.cover.at("canopy", this.player.x, this.player.y))
        : 0;
    const staging = {
      haste: cues.haste,
      seconds,
      clock,
      highlighted,
      player: this.player,
      canopy,
      isDrifted: lyingSnow > 0.5 || sward < 0.25,
      looksAhead: !cues.isRehearsing,
    };
    sprites.clear(view, light.gusts);
    const staged = scenery.near.filter((standing) => this.stagehand.prepare(standing, staging));
    this.figures.draw(cues.figures, clock);
    for (const standing of staged) this.stagehand.draw(standing, staging);
    for (const standing of scenery.things) {
      if (isFire(standing)) this.air.drawFire(standing, windEastMs, this.ambientClock);
      else this.air.drawChimney(standing, windEastMs, this.ambientClock);
    }
    for (const { decor } of this.chunks.near) decor.draw(sprites, this.cover, light.now, clock);
    if (cues.ghost) this.drawGhost(cues.ghost);
    this.effects.isCalm = cues.reducedMotion;
    this.effects.draw(seconds);
    if (!cues.reducedMotion && !cues.sky.isTimeLapse) this.air.draw(view, light, clock);
    sprites.sort();
  }

  private drawGhost(ghost: Ghost): void {
    const profile = this.world.planet.profiles[ghost.profile];
    const design = designKeyOf(profile);
    const growth = DESIGNS[design].crownHeight ? 0.27 : 1;
    const { x, y } = spotOf(ghost);
    const sprite = this.sprites.begin(x, y, 1);
    Object.assign(sprite, { layer: LAYERS.air, opacity: 0.65, tint: GHOST_TINTS[ghost.isAllowed ? "allowed" : "refused"] });
    this.sprites.add(
      this.atlas.pictureOf(orderOf({ design, dress: "green", snow: false, size: growth, growth }, profile, 0, "stone")),
    );
  }
}
