// Leads the player between the start screen, a forming planet, the orbit and the ground.
import { type Signal, signal } from "@preact/signals";
import { MINUTES_A_DAY, type Place, type Planet, type PlanetSettings, type Progress } from "ecosphere";
import { FormingSystem } from "ecosphere/excalibur";
import type { Slot } from "ecosphere/storage";
import { SPANS } from "./globe/camera.js";
import { Globe } from "./globe/globe.js";
import { pause } from "./gpu/waiting.js";
import { GroundScene } from "./ground-scene.js";
import { Prompts } from "./hud/prompts.js";
import { Sketchbook } from "./hud/sketchbook.js";
import type { Ground } from "./landing.js";
import { Library } from "./library.js";
import { Orbit } from "./orbit/orbit.js";
import { enterGround } from "./play/index.js";
import { Preferences } from "./preferences.js";
import { Session } from "./session.js";
import type { Stage } from "./stage.js";
import { Draft } from "./start/draft.js";
import { compileGround, groundCompiled } from "./view/index.js";

export type Screen =
  | { kind: "start" }
  | { kind: "forming"; name: string; progress: Signal<Progress>; system: FormingSystem }
  | { kind: "orbit"; orbit: Orbit }
  | { kind: "ground"; session: Session; ground: Ground };

/** A new world begins at this local hour at its landfall, on the fairest of its first days. */
const FIRST_HOUR = 9;
const FIRST_DAYS = 7;
/** Where drawing is dear, the progress bar moves this often. */
const SLOW_PROGRESS_MS = 330;
const isAbort = (error: unknown): boolean => error instanceof DOMException && error.name === "AbortError";

/** Where drawing is dear, frames are slow to come, and a planet need not wait for them. */
async function formBetweenFrames(system: FormingSystem): Promise<void> {
  const ending = system.planet.catch(() => {}).then(() => true);
  while (!(await Promise.race([ending, pause()]))) system.onUpdate();
}

export class App {
  readonly screen = signal<Screen>({ kind: "start" });
  /** Set when the game cannot go on. */
  readonly failure = signal<{ title: string; message: string } | undefined>(undefined);
  readonly preferences = new Preferences();
  readonly prompts = new Prompts();
  readonly sketchbook = new Sketchbook();
  readonly library = new Library(this.prompts);
  readonly draft = new Draft(new URLSearchParams(location.search));
  readonly stage: Stage;
  readonly globe: Globe;
  session: Session | undefined;
  private readonly groundScene = new GroundScene();
  private forming: FormingSystem | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
    stage.engine.onFatalException = (error): void => this.fail(error);
    stage.onContextLost = (): void => this.loseContext();
    this.globe = new Globe(this.stage, this.preferences);
    this.stage.engine.addScene("globe", this.globe);
    this.stage.engine.addScene("ground", this.groundScene);
  }

  async start(): Promise<void> {
    await this.globe.prepare();
    await this.stage.engine.start("globe");
  }

  /** Runs what the player asked for, and tells them if it fails. */
  attempt(work: () => Promise<unknown>): void {
    work().catch((error: unknown) => {
      if (!isAbort(error)) void this.prompts.tell("That did not work", (error as Error).message);
    });
  }

  fail(error: unknown): void {
    reportError(error);
    this.stop("Something has gone wrong", String(error));
  }

  /** Forms a planet behind the start screen. */
  preview(settings: PlanetSettings): void {
    if (!this.session) this.attempt(async () => this.globe.show(await this.form(settings).planet));
  }

  /** Forms a planet before the player's eyes, and makes it a saved world. `query` is that of a link to the same planet. */
  async create(name: string, settings: PlanetSettings, query: string | undefined): Promise<void> {
    compileGround(this.stage.gl);
    const progress = signal<Progress>({ stage: "", title: "", fraction: 0 });
    let shownAt = 0;
    const system = this.form(settings, (now) => {
      if (this.stage.isSlow && performance.now() < shownAt + SLOW_PROGRESS_MS) return;
      shownAt = performance.now();
      progress.value = now;
    });
    const screen: Screen = { kind: "forming", name, progress, system };
    this.screen.value = screen;
    if (this.stage.isSlow) void formBetweenFrames(system);
    this.globe.isSpinning = true;
    this.globe.view.focusGoal = { x: 0.5, y: 0.41 };
    this.globe.view.spanGoal = 2.85;
    try {
      const planet = await system.planet;
      const prepare = async (): Promise<[Slot, Place]> => {
        const [landfall] = await Promise.all([this.beginMorning(planet), groundCompiled(this.stage.gl)]);
        if (query !== undefined) planet.hostData = { query };
        return [await this.library.create(name, planet), landfall];
      };
      const [slot, landfall] = await (this.stage.isSlow ? this.stage.hideDuring(prepare) : prepare());
      await this.enter(slot, landfall);
      this.globe.view.travelTo({ lat: 0.6 * landfall.lat, lon: landfall.lon }, SPANS.orbit);
    } catch (error) {
      this.draft.isOpen = true;
      if (this.screen.value === screen) this.screen.value = { kind: "start" };
      throw error;
    }
  }

  async open(name: string, options?: { takeOver: boolean }): Promise<void> {
    compileGround(this.stage.gl);
    const slot = await this.library.open(name, options);
    if (slot) await this.enter(slot);
  }

  /** Goes down to dry ground, or from one part of the ground to another. Without a place, to where the player stands. */
  async land(place?: Place): Promise<void> {
    const session = this.session!;
    await this.prompts.behindCurtain(async () => {
      if (this.screen.value.kind === "ground") await this.showGlobe();
      await this.stage.hideDuring(() => this.showGround(session, place ?? session.standing()!));
    });
    session.changed();
  }

  async toOrbit(): Promise<void> {
    const session = this.session!;
    await this.prompts.behindCurtain(() => this.showOrbit(session));
    const { view } = this.globe;
    Object.assign(view, session.standing(), { span: 20 * SPANS.nearest });
    view.travelTo(view.place, SPANS.orbit);
    this.globe.stir();
    session.changed();
  }

  /** Saves and closes the world. If it cannot be saved, the player decides. */
  async toStart(): Promise<void> {
    if (!(await this.library.close(this.session!))) return;
    this.draft.roll();
    this.prompts.news.value = undefined;
    await this.showGlobe();
    this.globe.world.remove(this.session!.clock);
    this.session = undefined;
    this.screen.value = { kind: "start" };
  }

  private form(settings: PlanetSettings, onProgress?: (progress: Progress) => void): FormingSystem {
    const system = new FormingSystem(settings, { onProgress });
    this.forming?.cancel();
    this.forming = system;
    this.globe.world.add(system);
    this.globe.watch(system.genesis);
    return system;
  }

  /** Finds a new world's landfall, and sets the clock so that the first sight of it, and the first landing, are by day. */
  private async beginMorning(planet: Planet): Promise<Place> {
    const landfall = await planet.findLandfallAsync();
    await planet.advanceAsync({ minutes: (60 * FIRST_HOUR - 4 * landfall.lon + MINUTES_A_DAY) % MINUTES_A_DAY });
    const cloudAfter = (days: number): number => planet.weatherAt(landfall, planet.minutes + days * MINUTES_A_DAY + 120).cloud;
    const cloud = Array.from({ length: FIRST_DAYS }, (_, days) => cloudAfter(days));
    await planet.advanceAsync({ days: cloud.indexOf(Math.min(...cloud)) });
    return landfall;
  }

  private async enter(slot: Slot, landfall?: Place): Promise<void> {
    const session = new Session(slot, this.stage, landfall);
    this.forming?.cancel();
    this.forming = undefined;
    this.session = session;
    if (session.livesOn.value) await this.library.catchUp(session);
    else await session.planet.advanceAsync({});
    this.globe.isSpinning = false;
    this.globe.world.add(session.clock);
    // The link has done its work, and a reload should now offer to continue.
    history.replaceState(null, "", location.pathname + (this.stage.mayBlur ? "" : "?sharp"));
    this.draft.isOpen = false;
    try {
      if (session.isOnGround) await this.land();
    } finally {
      // A world whose ground will not open is still shown from orbit.
      if (this.screen.value.kind !== "ground") await this.showOrbit(session);
      session.startSaving(() => this.prompts.isCurtainDown.value || (!session.isOnGround && this.globe.isPainting));
    }
  }

  private async showGround(session: Session, place: Place): Promise<void> {
    const { stage, prompts, preferences, sketchbook } = this;
    const ground = await enterGround({
      session,
      stage,
      prompts,
      preferences,
      sketchbook,
      place,
      travelTo: (next) => this.attempt(() => this.land(next)),
      toOrbit: () => this.attempt(() => this.toOrbit()),
    });
    this.leaveScreen();
    this.groundScene.begin(ground, session.clock);
    session.isOnGround = true;
    session.standing = () => ground.place();
    this.screen.value = { kind: "ground", session, ground };
    await this.goToScene("ground");
    await ground.rehearse();
  }

  private async showOrbit(session: Session): Promise<void> {
    await this.showGlobe();
    session.isOnGround = false;
    this.globe.show(session.planet, session.clock);
    this.screen.value = { kind: "orbit", orbit: new Orbit(session, this.globe, this.stage.engine.canvas, this.sketchbook) };
  }

  private async showGlobe(): Promise<void> {
    const wasOnGround = this.screen.value.kind === "ground";
    this.leaveScreen();
    if (wasOnGround) await this.goToScene("globe");
  }

  private async goToScene(name: string): Promise<void> {
    this.stage.wake();
    await this.stage.engine.goToScene(name);
    this.stage.wake();
  }

  private leaveScreen(): void {
    const screen = this.screen.value;
    if (screen.kind === "orbit") screen.orbit.leave();
    if (screen.kind !== "ground") return;
    const place = screen.ground.place();
    screen.session.standing = () => place;
    this.groundScene.end();
  }

  /** Excalibur cannot draw again on a restored context, so the page must be loaded afresh. */
  private loseContext(): void {
    this.session?.slot.save().catch(() => {});
    this.stop("The picture was lost", "The browser took the graphics card away from this page. Reload to carry on.");
  }

  private stop(title: string, message: string): void {
    this.stage.halt();
    this.failure.value ??= { title, message };
  }
}
