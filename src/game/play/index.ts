// The play on the ground, as the app sees it. docs/playing.md describes it.
import type { Area } from "ecosphere";
import { h } from "preact";
import { gpuIdle, pause } from "../gpu/waiting.js";
import type { Ground, Landing } from "../landing.js";
import { groundCompiled, VIEW_RADIUS_M } from "../view/index.js";
import { GROUND_HELP } from "./help.js";
import { GroundHud } from "./hud/ground-hud.js";
import { Play } from "./play.js";

const RINGS = 8;
/** The first sight of the ground waits for its pictures, but no longer than this. */
const REHEARSAL = { mostMs: 4000, betweenMs: 4 };

/** Brings the ground in by rings of equal area, so that no one task freezes the page. The play's own area then finds it there. */
async function streamInRings({ session, place }: Landing): Promise<Area[]> {
  const areas: Area[] = [];
  for (let ring = 0; ring <= RINGS; ring++) {
    areas.push(session.planet.watch(place, { radiusM: Math.max(1, VIEW_RADIUS_M * Math.sqrt(ring / RINGS)) }));
    await pause();
  }
  return areas;
}

async function rehearseFrame(play: Play): Promise<void> {
  play.update();
  play.view.rehearse();
  await pause(REHEARSAL.betweenMs);
  await gpuIdle(play.landing.stage.gl);
}

async function rehearse(play: Play): Promise<void> {
  const deadline = performance.now() + REHEARSAL.mostMs;
  await pause();
  while (!play.view.isReady && performance.now() < deadline) await rehearseFrame(play);
}

/** Called on landing, and on continuing a world that was saved on the ground. `play` is for the browser's console. */
export async function enterGround(landing: Landing): Promise<Ground & { play: Play }> {
  const [streamed] = await Promise.all([streamInRings(landing), groundCompiled(landing.stage.gl)]);
  // The first of these waits for the system's sound to start, so it has a task of its own.
  const audio = new AudioContext();
  await pause();
  const play = new Play(landing, audio);
  for (const area of streamed) area.close();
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
