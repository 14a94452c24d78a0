// Starts Live World, or says plainly why it cannot run.
import { render } from "preact";
import { App } from "./app.js";
import { Failure } from "./hud/failure.js";
import { Root } from "./root.js";

const canvas = document.querySelector<HTMLCanvasElement>("#stage")!;
const hud = document.querySelector("#hud")!;

function start(): void {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    const advice = "Turn on hardware acceleration in the browser's settings, or try a current Chrome, Firefox or Safari.";
    return render(<Failure title="This browser cannot draw the world" message={`Live World needs WebGL 2. ${advice}`} />, hud);
  }
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  const app = new App(canvas);
  render(<Root app={app} />, hud);
  // For the browser's console, and for the scripts that take pictures.
  Object.assign(window, { liveWorld: app });
}

try {
  start();
} catch (error) {
  render(<Failure title="Live World could not start" message={String(error)} />, hud);
  reportError(error);
}
