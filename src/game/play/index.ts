// The play on the ground, as the app sees it. docs/playing.md describes it.
import { type Area, localFrame } from "ecosphere";
import { h } from "preact";
import { gpuIdle, pause } from "../gpu/waiting.js";
import type { Ground, Landing } from "../landing.js";
import { groundCompiled, GroundView, VIEW_RADIUS_M } from "../view/index.js";
import { GROUND_HELP } from "./help.js";
import { HERD_RADIUS_M } from "./herd.js";
import { GroundHud } from "./hud/ground-hud.js";
import { type Outlook, Play } from "./play.js";

const RINGS = 8;
/** The first sight of the ground waits for its pictures no longer than `mostMs`. While only they are missing, it leaves the painters the processor. */
const REHEARSAL = { mostMs: 4000, paintingMs: 60 };

/** Brings the ground in by rings of equal area, so that no one task freezes the page. Each finds the last one's ground there. */
async function watchInRings({ session, place }: Landing): Promise<Area> {
  let area: Area | undefined;
  for (let ring = 0; ring <= RINGS; ring++) {
    const inner = area;
    area = session.planet.watch(place, { radiusM: Math.max(1, VIEW_RADIUS_M * Math.sqrt(ring / RINGS)) });
    inner?.close();
    await pause();
  }
  return area!;
}

/** Each part has a task of its own. The first `AudioContext` waits for the system's sound to start. */
async function prepareOutlook(landing: Landing): Promise<Outlook> {
  const { session, stage, place } = landing;
  const [area] = await Promise.all([watchInRings(landing), groundCompiled(stage.gl)]);
  const audio = new AudioContext();
  await pause();
  const frame = localFrame(place);
  const view = new GroundView(stage.engine, { planet: session.planet, area, frame });
  await pause();
  const wildlife = session.planet.watchAnimals(place, { radiusM: HERD_RADIUS_M });
  await pause();
  return { frame, area, view, wildlife, audio };
}

async function rehearseFrame(play: Play): Promise<void> {
  await play.view.rehearse();
  await gpuIdle(play.landing.stage.gl);
}

async function rehearse(play: Play): Promise<void> {
  const deadline = performance.now() + REHEARSAL.mostMs;
  while (!play.view.isReady && performance.now() < deadline) {
    await pause(play.view.isSurveyed && play.view.isPainting ? REHEARSAL.paintingMs : 0);
    await rehearseFrame(play);
  }
}

/** Called on landing, and on continuing a world that was saved on the ground. `play` is for the browser's console. */
export async function enterGround(landing: Landing): Promise<Ground & { play: Play }> {
  const play = new Play(landing, await prepareOutlook(landing));
  await pause();
  play.update();
  await pause();
  // This sets the painters to work, and leaves the GPU free for the HUD's canvases, which wait for it when they are made.
  await rehearseFrame(play);
  return {
    play,
    rehearse: () => rehearse(play),
    update: () => play.update(),
    draw: () => play.view.draw(),
    Hud: () => h(GroundHud, { play }),
    help: GROUND_HELP,
    place: () => play.place,
    leave: () => play.leave(),
  };
}
