// Systems that put a planet into an Excalibur game.
export { type WorldClockOptions, WorldClockSystem } from "./excalibur/clock.js";
export { type FormingOptions, FormingSystem } from "./excalibur/forming.js";
export { type LandOptions, LandSystem, ResourceComponent } from "./excalibur/land.js";
