// The scene of the planet seen from space, which the title, the forming and the orbit all share.
import { signal } from "@preact/signals";
import type { Genesis, Planet } from "ecosphere";
import type { WorldClockSystem } from "ecosphere/excalibur";
import type { LayerOptions, MapLayer } from "ecosphere/maps";
import { type ExcaliburGraphicsContext, Scene } from "excalibur";
import type { Preferences } from "../preferences.js";
import { FASTEST_WITH_DAYS } from "../session.js";
import type { Stage } from "../stage.js";
import { clamp } from "../art/numbers.js";
import { Camera, RADIANS } from "./camera.js";
import { type CloseUp, sampleCloseUp } from "./close-up.js";
import { Easel } from "./easel.js";
import { FADES, frameOf, HIDDEN, type Shown } from "./frame.js";
import { GlobeRenderer } from "./renderer.js";
import { borderStrokes } from "./strokes.js";

/** The seconds that each part takes to come in. All leave quickly. */
// prettier-ignore
const ENTRANCES_S: Shown = {
  presence: 0.7, magma: 0.6, frost: 1.2, rivers: 1.8, greening: 2.6, clouds: 2.5, layer: 0.25, closeUp: 0.4, night: 0.5, trueSun: 1.2,
};
const EXIT_S = 0.35;
const PACING = {
  /** An update whose systems have taken this long leaves the forming planet's picture to the next. */
  busyMs: 45,
  choresMs: 9,
  unseenChoresMs: 15,
  /** Where drawing is dear, a planet that is forming or being painted is drawn this often. */
  unseenMs: 1000,
  ambientRestMs: 20,
  slowAmbientRestMs: 2500,
  stillRestMs: 2500,
  longestStepS: 0.5,
};
const SPIN_DEG_S = 3;
const MOST_TILT_DEG = 28;

const BORDERS = { mostCells: 12_000, leastCellPx: 7 };
/** A planet with no clock is shown in the northern May. */
const SHOWROOM_MINUTES = 200_000;
/** In this time a weather system moves by a pixel or two. */
const WEATHER_MINUTES = 60;

export class Globe extends Scene {
  readonly view = new Camera();
  /** Whether everything asked for has been painted, has come in and has been drawn. */
  readonly isSettled = signal(false);
  readonly showsCells = signal(false);
  /** Whether it turns by itself. */
  isSpinning = false;
  private readonly seen = signal({ view: this.view, pose: "" });
  private readonly stage: Stage;
  private readonly preferences: Preferences;
  private readonly renderer = new GlobeRenderer();
  private readonly easel = new Easel(this.renderer);
  /** The settlements that are drawn, greatest first. */
  readonly towns = this.easel.towns;
  private readonly shown = { ...HIDDEN };
  private genesis: Genesis | undefined;
  private planet: Planet | undefined;
  private clock: WorldClockSystem | undefined;
  private closeUp: CloseUp | undefined;
  private detailedFor = "";
  private weatherMinutes: number | undefined;
  private ambientS = 0;
  private updateBeganAt = 0;
  private lastFrameAt = performance.now();
  private followedAt = -Infinity;
  private drawnAt = -Infinity;
  /** Whether frames would show nothing moving, or are too dear to be worth it. */
  private isUnseen = false;
  private isAtRest = false;
  private wasResting = false;

  constructor(stage: Stage, preferences: Preferences) {
    super();
    this.stage = stage;
    this.preferences = preferences;
    stage.engine.graphicsContext.asWebGL("The globe")!.register(this.renderer);
    for (const choice of [this.showsCells, preferences.showsClouds, preferences.showsNight, preferences.reducedMotion]) {
      choice.subscribe(() => this.stir());
    }
  }

  /** The camera, for what is pinned to the planet in HTML: a component that reads it is drawn again when it moves. */
  get seenFrom(): Camera {
    return this.seen.value.view;
  }

  get isPainting(): boolean {
    return !this.easel.chores.isIdle;
  }

  /** Call it before the scene starts. */
  prepare(): Promise<void> {
    return this.renderer.prepare();
  }

  /** Shows a planet as it forms. */
  watch(genesis: Genesis): void {
    this.reset();
    this.genesis = genesis;
  }

  /** Shows a whole planet. With a clock it has true days and seasons. */
  show(planet: Planet, clock?: WorldClockSystem): void {
    if (planet.state !== (this.genesis?.state ?? this.planet?.state)) this.reset();
    if (planet !== this.planet) this.easel.showPlanet(planet);
    this.genesis = undefined;
    this.planet = planet;
    this.clock = clock;
    this.stir();
  }

  /** Without a layer, the planet has its natural look. */
  showLayer(layer: MapLayer | undefined, options: LayerOptions = {}): void {
    if (this.planet) this.easel.showLayer(this.planet, layer, options);
    this.stir();
  }

  /** Asks for frames, after a change to the camera or anything else. */
  stir(): void {
    this.isSettled.value = false;
    this.stage.wake();
  }

  override onPreUpdate(): void {
    this.updateBeganAt = performance.now();
  }

  override onPostUpdate(): void {
    const { view, easel, stage } = this;
    const isStill = this.preferences.reducedMotion.value;
    const now = performance.now();
    const seconds = Math.min((now - this.lastFrameAt) / 1000, PACING.longestStepS);
    const stepS = isStill ? Infinity : this.wasResting ? 1 / 60 : seconds;
    this.lastFrameAt = now;
    view.width = stage.engine.screen.resolution.width;
    view.height = stage.engine.screen.resolution.height;
    const before = this.describePose();
    view.update(stepS);
    const hasMoved = this.describePose() !== before || before !== this.seen.value.pose;
    if (!isStill) this.ambientS += seconds;
    if (this.isSpinning) this.turn(isStill || stage.isSlow ? 0 : seconds);
    const pose = this.describePose();
    if (pose !== this.seen.value.pose) this.seen.value = { view, pose };
    const isUnseen = (this.isUnseen = (isStill || stage.isSlow) && (!hasMoved || this.isSpinning));
    if (now - this.updateBeganAt < PACING.busyMs) this.followGenesis(isUnseen ? PACING.unseenMs : 0);
    this.askForPaint(hasMoved);
    easel.chores.work(isUnseen ? PACING.unseenChoresMs : PACING.choresMs);
    const isFading = this.fade(stepS);
    this.isAtRest = !(hasMoved || view.isTravelling || isFading || this.genesis || this.isPainting);
    this.wasResting = this.isAtRest && (this.clock?.speed ?? 0) < FASTEST_WITH_DAYS;
    if (this.wasResting) stage.rest(this.restMs());
    else if (isUnseen && this.mayGoUndrawn()) stage.toil();
  }

  override onPostDraw(context: ExcaliburGraphicsContext): void {
    this.drawnAt = performance.now();
    this.isSettled.value = this.isAtRest;
    if (this.isUnseen && this.mayGoUndrawn()) this.stage.toil();
    const { view: camera, easel, shown, closeUp, ambientS, planet, minutes } = this;
    const moment = { minutes, tiltDeg: planet?.settings.axialTiltDeg ?? 0, ambientS };
    const frame = frameOf({ camera, easel, shown, closeUp, pixelRatio: this.stage.engine.screen.pixelRatio, ...moment });
    context.asWebGL("The globe")!.draw<GlobeRenderer>("globe", frame);
  }

  private get minutes(): number {
    return this.clock?.minutes ?? SHOWROOM_MINUTES;
  }

  /** Otherwise the sun follows the camera. */
  private get hasTrueSun(): boolean {
    return this.clock !== undefined && this.clock.speed <= FASTEST_WITH_DAYS;
  }

  private reset(): void {
    this.easel.clear();
    this.genesis = this.planet = this.clock = this.closeUp = this.weatherMinutes = undefined;
    this.detailedFor = "";
    this.stir();
  }

  private describePose(): string {
    const { lat, lon, span, curvature, isFlat, focus, width, height } = this.view;
    return [lat, lon, span, curvature, isFlat, focus.x, focus.y, width, height].join();
  }

  /** Faces the land of a forming planet, and then turns slowly. */
  private turn(seconds: number): void {
    const { view, easel } = this;
    const { landward } = easel;
    easel.landward = undefined;
    if (landward) view.travelTo({ lat: clamp(landward.lat, -MOST_TILT_DEG, MOST_TILT_DEG), lon: landward.lon });
    else if (!view.isTravelling && !this.genesis) view.drag(SPIN_DEG_S * RADIANS * seconds * view.pxPerRadian, 0);
  }

  private restMs(): number {
    if (this.preferences.reducedMotion.value) return this.clock?.speed ? PACING.stillRestMs : Infinity;
    return this.stage.isSlow ? PACING.slowAmbientRestMs : PACING.ambientRestMs;
  }

  private followGenesis(everyMs: number): void {
    if (!this.genesis || performance.now() < this.followedAt + everyMs) return;
    if (this.easel.follow(this.genesis, this.stage.isBlurred)) this.followedAt = performance.now();
  }

  /** Whether there is work to do, and nothing new to show for it yet. */
  private mayGoUndrawn(): boolean {
    if (this.genesis) return this.isPainting || this.followedAt < this.drawnAt || this.followedAt < 0;
    return this.isPainting && performance.now() < this.drawnAt + PACING.unseenMs;
  }

  private askForPaint(hasMoved: boolean): void {
    const { planet, easel } = this;
    if (!planet) return;
    const { minutes } = this;
    const isOutdated = this.hasTrueSun && !this.isPainting && Math.abs(minutes - this.weatherMinutes!) >= WEATHER_MINUTES;
    if (this.weatherMinutes === undefined || isOutdated) easel.showWeather(planet, (this.weatherMinutes = minutes));
    const wanted = `${this.isSpinning || this.seen.value.pose} ${this.showsCells.value}`;
    if (hasMoved) easel.chores.drop("close-up");
    if (hasMoved || wanted === this.detailedFor) return;
    this.detailedFor = wanted;
    this.askForDetail(planet);
  }

  private askForDetail(planet: Planet): void {
    const { view, easel, renderer } = this;
    const cellPx = planet.grid.spacing * view.pxPerRadian;
    if (this.showsCells.value && cellPx >= BORDERS.leastCellPx) {
      const cellsInView = (Math.hypot(view.width, view.height) / cellPx + 4) ** 2;
      const borders = borderStrokes(planet.grid, planet.cellAt(view.place), Math.min(BORDERS.mostCells, cellsInView));
      easel.chores.add("borders", easel.ink("borders", borders));
    } else easel.strokes.delete("borders");
    if (view.span >= FADES.closeUp[0]) return void (this.closeUp = undefined);
    const show = (closeUp: CloseUp): void => {
      renderer.setSheet("closeRelief", closeUp.relief);
      renderer.setSheet("closeCover", closeUp.cover);
      this.closeUp = closeUp;
    };
    easel.chores.add("close-up", sampleCloseUp(planet, view, show));
  }

  /** Brings each part toward being shown or hidden, and returns whether any is on its way. */
  private fade(seconds: number): boolean {
    const { painted } = this.easel;
    const { showsClouds, showsNight } = this.preferences;
    const wanted: Record<keyof Shown, unknown> = {
      presence: painted.relief,
      magma: painted.magma,
      frost: painted.seasons,
      rivers: painted.rivers,
      greening: painted.cover,
      clouds: painted.air && showsClouds.value,
      layer: painted.layer,
      closeUp: this.closeUp,
      night: showsNight.value && (!this.view.isFlat || this.hasTrueSun),
      trueSun: this.hasTrueSun,
    };
    const parts = (Object.keys(HIDDEN) as (keyof Shown)[]).filter((part) => this.shown[part] !== (wanted[part] ? 1 : 0));
    for (const part of parts) {
      const step = seconds / (wanted[part] ? ENTRANCES_S[part] : EXIT_S);
      this.shown[part] = wanted[part] ? Math.min(1, this.shown[part] + step) : Math.max(0, this.shown[part] - step);
    }
    return parts.length > 0;
  }
}
