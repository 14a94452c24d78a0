// Plays on the ground by real input. The page's `play` is only read, to know where to click and what came of it.
import { PHONE } from "./support.js";

/** Without a GPU every pixel costs, so these are as small as their layouts go. */
export const WIDE = { viewport: { width: 1020, height: 560 }, deviceScaleFactor: 0.5, reducedMotion: "reduce" };
export const NARROW = { ...PHONE, deviceScaleFactor: 0.5 };

const withPlay = (read, value) => `(${read})(liveWorld.screen.value.ground.play, ${JSON.stringify(value)})`;
export const ask = (page, read, value) => page.evaluate(withPlay(read, value));
export const until = (page, holds, value) =>
  page.waitForFunction(withPlay(holds, value), null, { polling: 100, timeout: 400_000 });

export async function landed(page) {
  await page.getByRole("navigation", { name: "Tools" }).waitFor();
  await page.waitForFunction(() => !liveWorld.prompts.isCurtainDown.value, null, { polling: 100 });
  await until(page, (play) => play.view.isReady);
}

export const idle = (page) =>
  until(page, ({ work, walker, lapse }) => !work.isBusy && !walker.isOnRoute && !walker.isMoving && !lapse.isRunning);
export const offer = (page, name) => page.getByRole("region", { name: "Chosen" }).getByRole("button", { name, exact: true });

export async function goalIs(page, title) {
  await until(page, (play, title) => play.journal.current.value.title === title, title);
  await idle(page);
}

/** The pixel of a point that is some metres from the player. */
export const pointOf = (page, step) =>
  ask(
    page,
    ({ view, walker: { figure } }, step) =>
      view.toScreen({ eastM: figure.eastM + step.eastM, northM: figure.northM + step.northM }),
    step,
  );

export async function clickGround(page, eastM, northM) {
  const { x, y } = await pointOf(page, { eastM, northM });
  await page.mouse.click(x, y);
}

/** A pixel that shows the nearest grown thing of a type. If none shows, it is the pixel of a step towards one. */
function sightOf({ surroundings, walker, planet, view, focus }, type) {
  const isOnCanvas = ({ x, y }) => document.elementFromPoint(x, y)?.id === "stage";
  const wanted = surroundings.near(walker.figure, 95).filter((each) => {
    const resource = planet.resource(planet.idOf(each.entity));
    return (
      resource.type === type &&
      resource.stage === "mature" &&
      (type === "tree" || resource.quantity > 0) &&
      surroundings.waterAt(each) === "none"
    );
  });
  for (const each of wanted.slice(0, 60)) {
    const point = [0.3, 1, 3]
      .map((heightM) => view.toScreen(each, heightM))
      .find((at) => isOnCanvas(at) && focus.under(at)?.entity === each.entity);
    if (point) return { ...point, id: planet.idOf(each.entity) };
  }
  const [from, to] = [view.toScreen(walker.figure), view.toScreen(wanted[0])];
  const share = 110 / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** Points at the nearest grown thing of a type, reads its tip, clicks it and walks up to it. It returns its id. */
export async function clickNearest(page, type) {
  for (;;) {
    await page.keyboard.press("Escape");
    await idle(page);
    await until(page, (play) => play.view.isReady);
    const { x, y, id } = await ask(page, sightOf, type);
    await page.mouse.move(x, y);
    if (id) await page.getByRole("tooltip").waitFor();
    await page.mouse.click(x, y);
    await idle(page);
    if (id && (await ask(page, (play) => play.focus.chosen.value?.id)) === id) return id;
  }
}

/** The step from the player to the nearest dry ground on the canvas that has some metres of room: by default, enough for a tree. */
export const openGround = (page, roomM = 2.4) =>
  ask(
    page,
    ({ surroundings, view, walker: { figure } }, roomM) => {
      for (let turn = 4; ; turn++) {
        const step = { eastM: Math.sqrt(turn / 2) * Math.sin(2.4 * turn), northM: Math.sqrt(turn / 2) * Math.cos(2.4 * turn) };
        const at = { eastM: figure.eastM + step.eastM, northM: figure.northM + step.northM };
        const { x, y } = view.toScreen(at);
        const isBare = surroundings
          .near(at, roomM)
          .every(({ profile }) => profile.kind !== "thing" && !["tree", "shrub", "bush", "vine"].includes(profile.form));
        const rim = [0, 1, 2, 3, 4, 5].map((angle) => ({
          eastM: at.eastM + roomM * Math.sin(angle),
          northM: at.northM + roomM * Math.cos(angle),
        }));
        if (
          isBare &&
          [at, ...rim].every((each) => surroundings.waterAt(each) === "none") &&
          document.elementFromPoint(x, y)?.id === "stage"
        )
          return step;
        if (turn > 2000) throw new Error("There is no open ground in sight.");
      }
    },
    roomM,
  );

/** Presses a key here and there along a spiral, as a player who is refused would, until something holds. */
export async function tryAround(page, key, holds) {
  for (let attempt = 0; attempt < 24; attempt++) {
    await page.keyboard.press(key);
    await idle(page);
    if (await ask(page, holds)) return;
    const [way, from] = [
      "wasd"[(attempt >> 1) % 4],
      await ask(page, (play) => ({ ...play.walker.figure, minutes: play.planet.minutes })),
    ];
    await page.keyboard.down(way);
    await until(
      page,
      ({ walker: { figure }, planet }, from) =>
        Math.hypot(figure.eastM - from.eastM, figure.northM - from.northM) > 2 || planet.minutes > from.minutes + 4,
      from,
    );
    await page.keyboard.up(way);
    await idle(page);
  }
  const told = await page.locator(".remarks").innerText();
  throw new Error(`Pressing ${key} never worked. ${told} ${JSON.stringify(await ask(page, (play) => play.progress.pack.value))}`);
}

export const grownTreesNear = (page, radiusM) =>
  ask(
    page,
    (play, radiusM) =>
      play.planet
        .resourcesNear(play.place, radiusM)
        .filter(
          ({ type, scale, stage, origin }) =>
            type === "tree" && origin === "natural" && scale > 0.5 && !["stump", "deadwood"].includes(stage),
        ).length,
    radiusM,
  );

/** Playwright can only tap, so drags and pinches go through Chromium's own protocol. */
export async function fingersOn(page) {
  const protocol = await page.context().newCDPSession(page);
  return (type, ...points) =>
    protocol.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
}

/** The names of the HUD's buttons whose middles cannot be pressed. */
export const buttonsOffScreen = (page) =>
  page.locator("#hud button:visible").evaluateAll((buttons) =>
    buttons
      .filter((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((each) => each.ariaLabel ?? each.textContent),
  );
