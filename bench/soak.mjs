// Plays the built game round after round, and prints what the page holds, to show leaks. `node bench/soak.mjs 60` plays for an hour.
import { dropDrawCalls, landed, makeWorld, onSite } from "./site.mjs";

const MINUTES = Number(process.argv[2] ?? 60);
const REPORTS = 6;
const ROUNDS_A_SITTING = 5;

/** Runs in the page: counts the WebGL objects that have been made and not deleted. */
function countGlObjects() {
  const gl = WebGL2RenderingContext.prototype;
  window.glObjects = 0;
  for (const kind of ["Texture", "Buffer", "Framebuffer", "Renderbuffer", "Program", "VertexArray"]) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      window.glObjects++;
      return create.call(this);
    };
    gl[`delete${kind}`] = function (object) {
      if (object) window.glObjects--;
      remove.call(this, object);
    };
  }
}

async function press(page, keys, ms) {
  for (const key of keys) await page.keyboard.press(key, { delay: ms });
}

const inOrbit = (page) =>
  page.waitForFunction(() => liveWorld.screen.value.kind === "orbit" && !liveWorld.prompts.isCurtainDown.value);

/** Lands, walks a square gathering at its corners, reads the pages, lets some years pass, and looks at a layer from orbit. */
async function playRound(page, round) {
  await press(page, ["o"]);
  await landed(page);
  for (const way of "dwas") {
    await press(page, [way], 2000);
    await press(page, ["e"], 700);
  }
  await press(page, ["i", "Escape", "j", "Escape", "m", "Escape"], 200);
  await press(page, "....,,,,", 500);
  await press(page, ["o"]);
  await inOrbit(page);
  await press(page, [String(round % 10)], 1500);
  if (round % ROUNDS_A_SITTING !== 0) return;
  for (const name of ["Menu", "Save and leave", /^Continue/]) await page.getByRole("button", { name }).click();
  await inOrbit(page);
}

async function report(page, devtools, minutes, rounds) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const glObjects = await page.evaluate(() => window.glObjects);
  const heldMb = ((usedSize + backingStorageSize) / 1e6).toFixed(0);
  console.log(
    `| ${[minutes.toFixed(0), rounds, heldMb, nodes, jsEventListeners, glObjects, page.workers().length].join(" | ")} |`,
  );
}

async function soak(page) {
  const devtools = await page.context().newCDPSession(page);
  page.on("pageerror", (error) => console.error(error));
  await makeWorld(page);
  console.log("| Minutes | Rounds | Held, MB | DOM nodes | Listeners | WebGL objects | Workers |\n|" + " --- |".repeat(7));
  const began = performance.now();
  const minutes = () => (performance.now() - began) / 60_000;
  for (let round = 1, reports = 0; reports < REPORTS; round++) {
    await playRound(page, round);
    const isAlike = round % ROUNDS_A_SITTING === 1;
    if (!isAlike || minutes() < (MINUTES * reports) / (REPORTS - 1)) continue;
    await report(page, devtools, minutes(), round);
    reports++;
    if (minutes() >= MINUTES) return;
  }
}

await onSite(`seed=soak-${Math.random().toString(36).slice(2, 8)}&level=7`, soak, [dropDrawCalls, countGlObjects]);
