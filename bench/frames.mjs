// The ground's frames at 1280 × 720 with no GPU, while walking through dense forest into ground that has not been seen.
import { launchChromium } from "../scripts/chromium.mjs";
import { serveGame } from "../scripts/serve-game.mjs";
import { median } from "./measure.mjs";

/** Runs in the page. Reading a pixel waits for the frame, so that its drawing is never counted in the next one's JavaScript. */
async function walk(frames) {
  const preview = await opening;
  await preview.visit("biome=temperate-forest&seek=woods&season=summer");
  await preview.photograph();
  const { view, engine, clock } = preview;
  const [gl, paint] = [engine.graphicsContext.__gl, view.paint.bind(view)];
  const [viewMs, wholeMs] = [[], []];
  view.stillStepS = undefined;
  view.paint = (context) => {
    const start = performance.now();
    paint(context);
    viewMs.push(performance.now() - start);
  };
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    preview.walk(0.8, 0.6, 1 / 30);
    clock.step(1000 / 30);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    wholeMs.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { viewMs, wholeMs };
}

export async function walkInForest(seed, frames = 400) {
  const [server, browser] = [await serveGame(), await launchChromium()];
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.resolvedUrls.local[0]}preview.html?${new URLSearchParams({ seed, still: "" })}`);
    const { viewMs, wholeMs } = await page.evaluate(walk, frames);
    return {
      ms: {
        "the view's JavaScript in a frame, median": median(viewMs),
        "the same, 99th percentile": viewMs.toSorted((a, b) => a - b)[Math.floor(0.99 * (viewMs.length - 1))],
        "a whole frame with no GPU, median": median(wholeMs),
      },
    };
  } finally {
    await browser.close();
    await server.close();
  }
}
