// The play on the ground. For now it tells where the player stands, and leads back to orbit.
import { Color, Scene } from "excalibur";
import { h } from "preact";
import { placeText } from "../hud/format.js";
import { useKeys } from "../hud/keys.js";
import { Button } from "../hud/parts.js";
import type { Ground, Landing } from "../landing.js";

/** Called on landing, and on continuing a world that was saved on the ground. */
export function enterGround(landing: Landing): Ground {
  const scene = new Scene();
  scene.backgroundColor = Color.fromHex("#3b7450");
  scene.on("postupdate", () => landing.stage.rest(1000));
  const toOrbit = (): void => landing.toOrbit();
  return {
    scene,
    Hud() {
      useKeys({ o: toOrbit });
      return h(
        "nav",
        { class: "dock plate" },
        h("span", null, placeText(landing.place)),
        h(Button, { icon: "globe", onClick: toOrbit }, "To orbit"),
      );
    },
    help: [{ title: "On the ground", keys: [["O", "Go back to orbit"]] }],
    place: () => landing.place,
    leave() {},
  };
}
