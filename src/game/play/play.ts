// One stay on the ground: owns the watched area, the view and the player, and runs each frame in order.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Area,
  distanceM,
  type LocalFrame,
  MINUTES_A_DAY,
  type Offset,
  type Place,
  type Planet,
  type Wildlife,
} from "ecosphere";
import { clamp, mix } from "../art/numbers.js";
import type { Landing } from "../landing.js";
import { type Session, SPEEDS } from "../session.js";
import { type Figure, type GroundView, ZOOMS } from "../view/index.js";
import { Air } from "./air.js";
import { Body } from "./body.js";
import { type Card, cardOf } from "./cards.js";
import { Controls } from "./controls.js";
import { Feedback } from "./feedback.js";
import { Focus, profileOf, type Target } from "./focus.js";
import { Hands } from "./hands.js";
import { Herd } from "./herd.js";
import { Journal } from "./journal.js";
import { Lapse } from "./lapse.js";
import { gapM } from "./offsets.js";
import { Pack } from "./pack.js";
import { Places } from "./places.js";
import { type Progress, readProgress, writeProgress } from "./progress.js";
import { Sound } from "./sound.js";
import { Surroundings } from "./surroundings.js";
import { Walker } from "./walker.js";
import { Work } from "./work.js";

export type Page = "pack" | "journal" | "map" | "wait" | "wildlife" | "seeds" | "build";

const FRAME = {
  longestS: 0.3,
  /** Streaming and refreshing get this much of a frame, and this share of one that is long anyway. */
  streamingMs: 1,
  lapseMs: 3,
  slowShare: 0.15,
  /** The view eases from one day to the next, so it needs a new one no more often than this. It waits longer for a tick to end. */
  newDayS: { usual: 0.06, inTick: 0.25 },
  /** The area follows in steps of this length. */
  slackM: 4,
  /** The time in which the camera closes most of its gap, in play and in a time-lapse. */
  followS: 0.16,
  driftS: 0.9,
  /** A frame is flat, and its pixels must stay few enough for a shader's floats. Farther out than this, a new one is made. */
  recentreM: 3000,
  /** Places farther off than this are not put on the frame. */
  farthestM: 200_000,
};
/** Slower work takes turns, one kind at each beat. */
const BEAT_S = 0.06;
const MEETING_M = { object: 6, water: 0, animal: 18 };
/** At the top speed a usual dissolve would last two months, and outlive the season that it shows. */
const TOP_SPEED_HASTE = 2;
const STRIDE_M = 2.2;

/** What is slow to make, and so is made ahead of the play that then owns it. */
export interface Outlook {
  frame: LocalFrame;
  area: Area;
  view: GroundView;
  wildlife: Wildlife;
  audio: AudioContext;
}

export class Play {
  readonly session: Session;
  readonly planet: Planet;
  readonly frame: LocalFrame;
  readonly area: Area;
  readonly view: GroundView;
  readonly progress: Progress;
  readonly pack: Pack;
  readonly surroundings: Surroundings;
  readonly walker: Walker;
  readonly work: Work;
  readonly lapse: Lapse;
  readonly controls: Controls;
  readonly sound: Sound;
  readonly herd: Herd;
  readonly focus = new Focus(this);
  readonly hands = new Hands(this);
  readonly feedback = new Feedback(this);
  readonly journal = new Journal(this);
  readonly places = new Places(this);
  readonly body = new Body(this);
  readonly air = new Air(this);
  readonly page = signal<Page | undefined>(undefined);
  /** Rises when an action or a new day may have changed what is said of things. */
  readonly changes = signal(0);
  /** Of what is chosen, or being placed. */
  readonly card: ReadonlySignal<Card | undefined>;
  /** Called at the end of each update, for what the HUD moves without rendering. */
  readonly followers = new Set<() => void>();
  /** Where the player stands. */
  place: Place;
  private readonly figures: Figure[] = [];
  private readonly leaving = new AbortController();
  private readonly stops: (() => void)[];
  private readonly turns: (() => void)[];
  private readonly lastStep: Offset = { eastM: 0, northM: 0 };
  private readonly streamedAt: Offset = { eastM: 0, northM: 0 };
  private updatedAt: number | undefined;
  private sinceBeatS = 0;
  private sinceNewDayS = 0;
  private sinceRestS = 0;
  private beats = 0;
  private shownDay = -1;
  private reviewedDay = -1;
  private isShown = true;

  constructor(
    readonly landing: Landing,
    { frame, area, view, wildlife, audio }: Outlook,
  ) {
    const { session, stage, preferences, place } = landing;
    const { planet } = session;
    [this.session, this.planet, this.place] = [session, planet, place];
    this.progress = readProgress(session.recall("play"));
    this.pack = new Pack(this.progress.pack, planet);
    [this.frame, this.area, this.view] = [frame, area, view];
    this.surroundings = new Surroundings(planet, this.area, this.frame);
    this.walker = new Walker(this.surroundings);
    this.work = new Work(this.walker, () => this.feedback.refuse("You cannot get near enough."));
    this.lapse = new Lapse(session);
    this.controls = new Controls(this, stage.engine.canvas, this.leaving.signal);
    this.sound = new Sound(audio, preferences.playsSound, this.leaving.signal);
    this.herd = new Herd(this, wildlife);
    this.card = computed(() => this.describe(this.focus.chosen.value));
    this.stops = [
      session.keep("play", () => writeProgress(this.progress)),
      effect(() => void (this.walker.hasBoat = this.pack.has("coracle"))),
      planet.on("change", () => this.changes.value++),
      planet.on("died", ({ profile, cause }) => this.feedback.mourn(profile, cause)),
    ];
    const [feel, look] = [(): void => this.air.update(), (): void => this.lookAround()];
    this.turns = [feel, look, () => this.rest(), look, feel, look, () => this.readJournal(), look];
    this.zoomBy(1);
    this.view.camera.zoom = this.progress.zoom.value;
    this.air.update();
    this.rest();
    this.journal.findLead();
  }

  /** Where a place lies on the frame, unless it is far away. */
  offsetOf(place: Place): Offset | undefined {
    return distanceM(this.frame.origin, place) < FRAME.farthestM ? this.frame.toLocal(place) : undefined;
  }

  open(page: Page): void {
    this.page.value = page;
  }

  toggle(page: Page): void {
    this.page.value = this.page.value === page ? undefined : page;
  }

  zoomBy(factor: number): void {
    this.progress.zoom.value = clamp(this.progress.zoom.value * factor, ZOOMS.least, ZOOMS.most);
  }

  /** Excalibur reports a long frame as 1 ms, so the play keeps its own time. */
  update(): void {
    const now = performance.now();
    const frameMs = now - (this.updatedAt ?? now);
    const seconds = Math.min(FRAME.longestS, frameMs / 1000);
    this.updatedAt = now;
    this.view.reducedMotion = this.landing.preferences.reducedMotion.value;
    this.view.sky.isTimeLapse = this.air.isTimeLapse;
    this.move(seconds);
    this.stream(seconds);
    this.lapse.update(seconds, this.isShown);
    this.herd.update(seconds);
    this.aimCamera(seconds);
    this.sinceRestS += seconds;
    for (this.sinceBeatS += seconds; this.sinceBeatS >= BEAT_S; this.sinceBeatS -= BEAT_S)
      this.turns[this.beats++ % this.turns.length]();
    this.cue();
    for (const follow of this.followers) follow();
  }

  leave(): void {
    this.lapse.stop();
    this.work.finishChores();
    this.leaving.abort();
    for (const stop of this.stops) stop();
    this.view.dispose();
    this.herd.close();
    this.area.close();
  }

  private describe(chosen: Target | undefined): Card | undefined {
    return this.hands.isPlacing ? this.hands.placingCard() : chosen && cardOf(this, chosen);
  }

  private move(seconds: number): void {
    const { walker, work, controls, focus, hands, lapse } = this;
    const { figure, isMoving: wasMoving } = walker;
    controls.steer();
    if (walker.steeringDeg !== undefined) {
      lapse.stop();
      work.drop();
      focus.chosen.value = undefined;
    } else if (lapse.isRunning && !work.isBusy) walker.halt();
    const held = hands.held.value;
    figure.tool = held === "axe" || held === "sickle" || held === "spade" ? held : "none";
    walker.update(seconds);
    work.update(seconds);
    if (walker.isBalked) this.feedback.refuse("Too deep to wade. A coracle would cross it.");
    if (!walker.isOnRoute) hands.destination.value = undefined;
    if (!walker.isMoving && !wasMoving) return;
    this.place = this.frame.toPlace(figure);
    if (gapM(figure, this.lastStep) > STRIDE_M) this.tread();
    if (walker.isMoving) return;
    this.session.changed();
    if (controls.isByKeys && !focus.chosen.value && !hands.isPlacing) focus.chooseNearby();
  }

  private tread(): void {
    const { figure } = this.walker;
    const isWet = this.surroundings.isWet(figure);
    this.lastStep.eastM = figure.eastM;
    this.lastStep.northM = figure.northM;
    if (isWet) this.view.effects.ripple(figure);
    this.sound.play(isWet ? "splash" : "step");
    if (Math.hypot(figure.eastM, figure.northM) > FRAME.recentreM) this.landing.travelTo();
  }

  private stream(seconds: number): void {
    const { area, lapse, planet, streamedAt } = this;
    const centre = lapse.script?.scene ?? this.walker.figure;
    const day = Math.floor(planet.minutes / MINUTES_A_DAY);
    if (gapM(centre, streamedAt) > FRAME.slackM) {
      [streamedAt.eastM, streamedAt.northM, this.isShown] = [centre.eastM, centre.northM, false];
    }
    this.sinceNewDayS += seconds;
    if (
      day !== this.shownDay &&
      (lapse.isRunning || this.sinceNewDayS >= FRAME.newDayS[this.session.clock.isLagging ? "inTick" : "usual"])
    ) {
      [this.shownDay, this.sinceNewDayS, this.isShown] = [day, 0, false];
    }
    this.isShown &&= !lapse.holdsPicture;
    if (lapse.holdsPicture) return;
    const usualMs = this.view.sky.isTimeLapse ? FRAME.lapseMs : FRAME.streamingMs;
    const budgetMs = this.landing.stage.isSlow ? Math.max(usualMs, 1000 * seconds * FRAME.slowShare) : usualMs;
    this.isShown ||= area.moveToward(this.frame.toPlace(streamedAt), budgetMs);
    this.surroundings.update(this.walker.figure, seconds);
  }

  private aimCamera(seconds: number): void {
    const { camera, reducedMotion } = this.view;
    const scene = this.lapse.script?.scene;
    const aim = scene ?? this.walker.figure;
    const share = reducedMotion ? 1 : 1 - Math.exp(-seconds / (scene ? FRAME.driftS : FRAME.followS));
    camera.eastM = mix(camera.eastM, aim.eastM, share);
    camera.northM = mix(camera.northM, aim.northM, share);
    const zoom = scene?.radiusM
      ? innerWidth < innerHeight
        ? ZOOMS.least
        : clamp(19 / scene.radiusM, ZOOMS.least, 1.3)
      : this.progress.zoom.value;
    camera.zoom = Math.abs(zoom - camera.zoom) < 1e-3 ? zoom : mix(camera.zoom, zoom, share);
  }

  private cue(): void {
    const { view, focus, hands, controls, lapse } = this;
    const isWatching = lapse.script?.scene !== undefined;
    this.figures.length = 0;
    if (!isWatching) this.figures.push(this.walker.figure);
    for (const animal of this.herd.animals) this.figures.push(animal);
    view.figures = this.figures;
    view.haste = !lapse.isRunning && this.session.clock.speed >= SPEEDS.at(-1)!.speed ? TOP_SPEED_HASTE : 1;
    view.highlighted = lapse.isRunning ? undefined : focus.entityOf(focus.pointed.value ?? focus.chosen.value);
    view.ghost = lapse.isRunning ? undefined : hands.ghostAt(controls.mouse);
  }

  private lookAround(): void {
    const { focus, controls, hands, lapse, walker } = this;
    if (lapse.isRunning) return focus.point(undefined);
    focus.prune();
    focus.point(controls.mouse && !hands.isPlacing && !walker.isMoving ? focus.under(controls.mouse) : undefined);
    const chosen = focus.chosen.value;
    const profile = chosen && profileOf(chosen);
    if (profile && gapM(walker.figure, chosen) < MEETING_M[chosen.kind]) this.journal.meet(profile);
  }

  private rest(): void {
    if (!this.lapse.isRunning) this.body.rest(this.sinceRestS);
    this.sinceRestS = 0;
  }

  private readJournal(): void {
    if (this.lapse.isRunning) return;
    this.journal.survey();
    this.journal.findLead();
    this.places.noticeArrival();
    if (this.focus.chosen.value?.kind === "animal") this.changes.value++;
    if (this.reviewedDay === this.shownDay) return;
    this.reviewedDay = this.shownDay;
    this.changes.value++;
    this.journal.review();
  }
}
