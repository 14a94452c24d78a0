// The way from opening the built game to walking on a new planet.
import { dropDrawCalls, onSite } from "./site.mjs";

/** Runs in the page: a player who presses each button as soon as it is there. The browser reports only tasks of over 50 ms. */
function hurry() {
  let longestTaskMs = 50;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration);
  }).observe({ type: "longtask", buffered: true });
  const button = (name) => [...document.querySelectorAll("button")].find(({ textContent }) => textContent.includes(name));
  async function until(holds) {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 10));
    return performance.now();
  }
  async function play() {
    await until(() => button("Make this world"));
    button("Make this world").click();
    const inOrbit = await until(() => button("Go down"));
    button("Go down").click();
    await until(() => liveWorld.screen.value.ground && !liveWorld.prompts.isCurtainDown.value);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "s", code: "KeyS", bubbles: true }));
    await until(() => liveWorld.screen.value.ground.play.walker.isMoving);
    // The first step counts once it has been drawn, and not when it has been asked for.
    const { gl } = liveWorld.stage;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    await until(() => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED);
    const [walking, longest] = [performance.now(), longestTaskMs];
    return { inOrbit, walking, longest, saved: await until(() => liveWorld.session.slot.status.savedAt) };
  }
  window.times = play();
}

export async function opening(seed, isDrawn, level = 7) {
  const scripts = isDrawn ? [hurry] : [hurry, dropDrawCalls];
  const times = await onSite(`seed=${seed}&level=${level}`, (page) => page.evaluate(() => window.times), scripts);
  return {
    ms: {
      [`From opening the game to a level ${level} planet in orbit`]: times.inOrbit,
      [`From opening the game to walking, ${isDrawn ? "drawn in software" : "with its draw calls dropped"}`]: times.walking,
      "The longest task on the way": times.longest,
      "To the first save, walking all the while": times.saved,
    },
  };
}
