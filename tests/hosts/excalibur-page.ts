// A small Excalibur game whose frames the test steps, as globals.
import { generatePlanet, loadPlanet } from "ecosphere";
import { FormingSystem, LandSystem, ResourceComponent, WorldClockSystem } from "ecosphere/excalibur";
import * as ex from "excalibur";

const engine = new ex.Engine({ width: 64, height: 64, suppressPlayButton: true, suppressConsoleBootMessage: true });
const clock = engine.debug.useTestClock();
await engine.start();

const scene = engine.currentScene;
Object.assign(globalThis, { generatePlanet, loadPlanet, FormingSystem, LandSystem, ResourceComponent, WorldClockSystem });
Object.assign(globalThis, { ex, scene, world: scene.world, frame: () => clock.step(16) });
