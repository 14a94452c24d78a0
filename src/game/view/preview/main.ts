// A page for working on the ground's look. It shows the seed, place, date and hour in its address: see docs/art.md.
import { type Area, generatePlanet, loadPlanet, type LocalFrame, localFrame, type Offset, type Planet } from "ecosphere";
import { DisplayMode, Engine } from "excalibur";
import { type Figure, GroundView, VIEW_RADIUS_M } from "../index.js";
import { clearSpot, placeOf, spiral } from "./places.js";
import { numberIn } from "./query.js";
import { advanceToHour, advanceToSeason, animalsAt, skyOf } from "./setting.js";
import { specimenSheet } from "./specimens.js";

const WALK_MS = 5;
const STREAMING_MS = 1.5;

class Preview {
  readonly engine = new Engine({
    canvasElement: document.querySelector("canvas")!,
    displayMode: DisplayMode.FillScreen,
    enableCanvasTransparency: false,
    physics: false,
    suppressConsoleBootMessage: true,
    suppressPlayButton: true,
    configurePerformanceCanvas2DFallback: { allow: false },
  });
  /** Stands in for the running clock while stills are taken. */
  readonly clock = this.engine.clock.toTestClock();
  view!: GroundView;
  area!: Area;
  frame!: LocalFrame;
  player!: Figure;

  /** Every visit starts from the saved planet, so that no picture depends on those before it. */
  constructor(
    public planet: Planet,
    private readonly saved: Uint8Array,
  ) {}

  /** Goes to the place and the day that a query names. */
  async visit(search: string): Promise<void> {
    const { engine } = this;
    const planet = (this.planet = await loadPlanet(this.saved));
    const query = new URLSearchParams(search);
    this.view?.dispose();
    this.area?.close();
    const place = placeOf(planet, query);
    if (query.has("season")) advanceToSeason(planet, place, query.get("season")!);
    advanceToHour(planet, place, numberIn(query, "hour", 9));
    this.frame = localFrame(place);
    this.clearCut(numberIn(query, "cut", 0));
    planet.advance({ days: numberIn(query, "days", 0) });
    const spot = query.has("seek") ? { eastM: 0, northM: 0 } : clearSpot(planet, this.frame);
    query.getAll("build").forEach((thing, index) => this.buildBy(spot, thing, index % 2 ? 1 : -1));
    this.area = planet.watch(place, { radiusM: VIEW_RADIUS_M });
    this.view = new GroundView(engine, { planet, area: this.area, frame: this.frame });
    this.player = { id: "player", profile: "player", ...spot, headingDeg: 130, pose: "stand", tool: "axe" };
    this.view.figures = query.has("empty") ? [] : [this.player, ...animalsAt(planet, this.frame, spot)];
    this.view.camera.zoom = numberIn(query, "zoom", 1);
    this.view.sky = skyOf(planet, place, query);
    engine.currentScene.onPostDraw = (): void => this.view.draw();
  }

  /** Builds on the first ground that allows it, to the west (−1) or the east (1) of a spot. */
  buildBy(spot: Offset, thing: string, side: number): void {
    spiral(40, 8).some(
      ({ eastM, northM }) =>
        this.planet.build(thing, this.frame.toPlace({ eastM: spot.eastM + eastM + 3.5 * side, northM: spot.northM + northM })).ok,
    );
  }

  wait(years: number): void {
    this.planet.advance({ years });
  }

  /** Fells every tree in a circle, which lies a little to the south so that no crown hides it. */
  clearCut(radiusM: number): void {
    const near = radiusM > 0 ? this.planet.resourcesNear(this.frame.toPlace({ eastM: 0, northM: -radiusM / 4 }), radiusM) : [];
    for (const { id, type, stage } of near) if (type === "tree" && stage !== "stump") this.planet.remove(id);
  }

  /** Walks the player, with the camera and the area, for some seconds. */
  walk(east: number, north: number, seconds: number): void {
    const { player, view } = this;
    player.pose = east || north ? "walk" : "stand";
    if (east || north) player.headingDeg = (Math.atan2(east, north) * 180) / Math.PI;
    view.camera.eastM = player.eastM += east * WALK_MS * seconds;
    view.camera.northM = player.northM += north * WALK_MS * seconds;
    this.area.moveToward(this.frame.toPlace(player), STREAMING_MS);
  }

  /** Draws one frame of a given length, while the loop is stopped. */
  step(seconds: number): void {
    this.view.stillStepS = seconds;
    this.clock.step(seconds * 1000);
  }

  /** Draws until nothing is missing and every dissolve has ended, and returns the picture as a data URL. */
  async photograph(): Promise<string> {
    this.view.isRehearsing = true;
    for (let calmFrames = 0; calmFrames < 3; calmFrames = this.view.isReady ? calmFrames + 1 : 0) {
      while (this.view.isPainting) await new Promise((resolve) => setTimeout(resolve, 50));
      this.step(0.5);
    }
    this.view.isRehearsing = false;
    this.step(0.5);
    return this.engine.canvas.toDataURL();
  }

  specimens(subject: string): string {
    return specimenSheet(this.planet, subject);
  }

  /** Runs freely, and lets the arrow keys walk. */
  play(): void {
    const held = new Set<string>();
    addEventListener("keydown", ({ key }) => held.add(key));
    addEventListener("keyup", ({ key }) => held.delete(key));
    addEventListener("pointermove", ({ x, y }) => (this.view.highlighted = this.view.pick({ x, y })));
    const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));
    this.engine.on("preupdate", ({ elapsed }) =>
      this.walk(axis("ArrowLeft", "ArrowRight"), axis("ArrowDown", "ArrowUp"), elapsed / 1000),
    );
  }
}

async function open(query: URLSearchParams): Promise<Preview> {
  const relief = query.has("earth") ? (await import("ecosphere/earth")).earthRelief() : undefined;
  const planet = await generatePlanet({ seed: query.get("seed") ?? "tern", level: numberIn(query, "level", 6), relief });
  const preview = new Preview(planet, await planet.serialize());
  await preview.engine.start();
  preview.engine.onFatalException = reportError;
  if (query.has("still")) {
    preview.engine.clock.stop();
    preview.clock.start();
  } else {
    await preview.visit(location.search);
    preview.play();
  }
  return preview;
}

// With `still` in the address nothing is drawn until a script asks, through this promise.
const opening = open(new URLSearchParams(location.search));
Object.assign(window, { opening });
opening.catch((error: Error) =>
  document.body.replaceChildren(
    Object.assign(document.createElement("p"), { textContent: error.message, style: "color: white" }),
  ),
);
