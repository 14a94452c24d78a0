// The play on the ground, as the app sees it. docs/playing.md describes it.
import { Scene } from "excalibur";
import { h } from "preact";
import type { Ground, Landing } from "../landing.js";
import { GROUND_HELP } from "./help.js";
import { GroundHud } from "./hud/ground-hud.js";
import { Play } from "./play.js";

/** Called on landing, and on continuing a world that was saved on the ground. `play` is for the browser's console. */
export function enterGround(landing: Landing): Ground & { play: Play } {
  const play = new Play(landing);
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
