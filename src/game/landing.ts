// What the app and the play on the ground agree on. play/index.ts turns a `Landing` into a `Ground`.
import type { Place } from "ecosphere";
import type { FunctionComponent } from "preact";
import type { HelpSection } from "./hud/help.js";
import type { Prompts } from "./hud/prompts.js";
import type { Sketchbook } from "./hud/sketchbook.js";
import type { Preferences } from "./preferences.js";
import type { Session } from "./session.js";
import type { Stage } from "./stage.js";

export interface Landing {
  session: Session;
  /** The engine and its canvas. It lowers the resolution by itself while frames are slow. */
  stage: Stage;
  prompts: Prompts;
  preferences: Preferences;
  sketchbook: Sketchbook;
  /** Dry ground: where the player chose to land, or where they last stood. */
  place: Place;
  /** Leaves the ground for the globe. */
  toOrbit(): void;
  /** Ends this stay and begins another, on a new frame: at a place, or else wherever the player has got to by then. */
  travelTo(place?: Place): void;
}

export interface Ground {
  /** Bakes and paints what the first frame will need. */
  rehearse(): Promise<void>;
  /** Called in each frame, after the clock has moved. */
  update(): void;
  draw(): void;
  /** Drawn beside the menu (top left) and the clock (top right), which the app supplies, with Space, comma, full stop and ?. */
  Hud: FunctionComponent;
  /** The first sections of the help page while the player is here. */
  help: HelpSection[];
  /** Where the player stands now. Each save keeps it. */
  place(): Place;
  /** Called once, on going to orbit or leaving the world: close areas and remove listeners. */
  leave(): void;
}
