// Starts Live World, or says plainly why it cannot run.
import { render } from "preact";
import { contextOf } from "./gpu/context.js";
import { penFor } from "./gpu/pen.js";
import { Sharpness } from "./gpu/sharpness.js";
import { gpuIdle, pause } from "./gpu/waiting.js";
import { Failure } from "./hud/failure.js";
import { numberText } from "./hud/format.js";

const canvas = document.querySelector<HTMLCanvasElement>("#stage")!;
const hud = document.querySelector("#hud")!;

async function start(): Promise<void> {
  // Each step gets a task of its own, so that the page never freezes.
  const [{ Stage }, { App }, { Root }] = await Promise.all([import("./stage.js"), import("./app.js"), import("./root.js")]);
  await pause();
  const gl = contextOf(canvas);
  if (!gl) {
    const advice = "Turn on hardware acceleration in the browser's settings, or try a current Chrome, Firefox or Safari.";
    return render(<Failure title="This browser cannot draw the world" message={`Live World needs WebGL 2. ${advice}`} />, hud);
  }
  await gpuIdle(gl);
  const sharpness = new Sharpness(gl);
  // A page's first bitmap waits for the GPU, which is idle now, and its first number loads the locale.
  penFor(1, 1).fillRect(0, 0, 1, 1);
  await pause();
  numberText(0);
  await pause();
  const stage = new Stage(canvas, sharpness);
  await pause();
  const app = new App(stage);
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
