// A small Excalibur game whose frames the test steps, as globals.
import { generatePlanet, loadPlanet } from "ecosphere";
import { FormingSystem, WorldClockSystem } from "ecosphere/excalibur";
import { Engine } from "excalibur";

const engine = new Engine({ width: 8, height: 8, suppressPlayButton: true, suppressConsoleBootMessage: true });
const clock = engine.debug.useTestClock();
await engine.start();

const { world } = engine.currentScene;
Object.assign(globalThis, { generatePlanet, loadPlanet, FormingSystem, WorldClockSystem, world, frame: () => clock.step(16) });
