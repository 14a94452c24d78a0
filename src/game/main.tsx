// Starts Live World, or says plainly why it cannot run.
import { render } from "preact";
import { App } from "./app.js";
import { gpuIdle, pause } from "./gpu/waiting.js";
import { Failure } from "./hud/failure.js";
import { Root } from "./root.js";
import { contextOf } from "./stage.js";

const canvas = document.querySelector<HTMLCanvasElement>("#stage")!;
const hud = document.querySelector("#hud")!;

async function start(): Promise<void> {
  // Loading, making the context, starting the engine and laying out the page each get a task of their own.
  await pause();
  const gl = contextOf(canvas);
  if (!gl) {
    const advice = "Turn on hardware acceleration in the browser's settings, or try a current Chrome, Firefox or Safari.";
    return render(<Failure title="This browser cannot draw the world" message={`Live World needs WebGL 2. ${advice}`} />, hud);
  }
  await gpuIdle(gl);
  const app = new App(canvas);
  await app.start();
  await pause();
  render(<Root app={app} />, hud);
  // For the browser's console, and for the scripts that take pictures.
  Object.assign(window, { liveWorld: app });
}

start().catch((error: unknown) => {
  render(<Failure title="Live World could not start" message={String(error)} />, hud);
  reportError(error);
});
