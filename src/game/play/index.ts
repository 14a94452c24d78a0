// The play on the ground, as the app sees it. docs/playing.md describes it.
import type { Area } from "ecosphere";
import { Scene } from "excalibur";
import { h } from "preact";
import type { Ground, Landing } from "../landing.js";
import { VIEW_RADIUS_M } from "../view/index.js";
import { GROUND_HELP } from "./help.js";
import { GroundHud } from "./hud/ground-hud.js";
import { Play } from "./play.js";

const RINGS = 8;
const POLL_MS = 10;

const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Brings the ground in by rings of equal area, so that no one task freezes the page. The play's own area then finds it there. */
async function streamInRings({ session, place }: Landing): Promise<Area[]> {
  const areas: Area[] = [];
  for (let ring = 0; ring <= RINGS; ring++) {
    areas.push(session.planet.watch(place, { radiusM: Math.max(1, VIEW_RADIUS_M * Math.sqrt(ring / RINGS)) }));
    await pause();
  }
  return areas;
}

/** Called on landing, and on continuing a world that was saved on the ground. `play` is for the browser's console. */
export async function enterGround(landing: Landing): Promise<Ground & { play: Play }> {
  const streamed = await streamInRings(landing);
  const play = new Play(landing);
  for (const area of streamed) area.close();
  while (!play.view.isCompiled) await pause(POLL_MS);
  const scene = new Scene();
  const updating = scene.on("postupdate", () => play.update());
  scene.add(play.view);
  return {
    play,
    scene,
    Hud: () => h(GroundHud, { play }),
    help: GROUND_HELP,
    place: () => play.place,
    leave() {
      updating.close();
      play.leave();
    },
  };
}
