import { beforeAll, expect, test } from "vitest";
import { useBrowser } from "../../support/browser.js";

const browser = useBrowser();
let page;
let errors;

/** Visits a place, and returns the mean red, green and blue of its picture and how many colours it has. */
const look = (query) =>
  page.evaluate(async (address) => {
    const preview = await opening;
    await preview.visit(address);
    const image = await createImageBitmap(await (await fetch(await preview.photograph())).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const mean = (channel) =>
      data.reduce((sum, value, index) => sum + (index % 4 === channel ? value : 0), 0) / (data.length / 4);
    return { red: mean(0), green: mean(1), blue: mean(2), colours: new Set(new Uint32Array(data.buffer)).size };
  }, query);

beforeAll(async () => {
  ({ page, errors } = await browser.open("/src/game/preview.html?still&level=4", { viewport: { width: 640, height: 400 } }));
});

test("a summer wood is drawn green and in detail, darker at night and white under snow, with no error", async () => {
  const day = await look("season=summer");
  expect(day.green).toBeGreaterThan(Math.max(day.red, day.blue));
  expect(day.colours).toBeGreaterThan(20_000);
  expect((await look("season=summer&hour=0&rain=1&build=campfire")).green).toBeLessThan(0.7 * day.green);
  expect((await look("season=winter&snow=1")).blue).toBeGreaterThan(1.3 * day.blue);
  expect(errors).toEqual([]);
});

test("a tree is picked by its crown, clears for the player behind it, and is then picked only by its foot", async () => {
  await look("season=summer&empty");
  const picks = await page.evaluate(async () => {
    const preview = await opening;
    const { planet, area, frame, view } = preview;
    const offsetOf = ({ place }) => frame.toLocal(place);
    const gapOf = (tree) => Math.hypot(offsetOf(tree).eastM, offsetOf(tree).northM);
    const trees = area.resources().filter(({ type, stage }) => type === "tree" && stage === "mature");
    const [tree] = trees.sort((a, b) => gapOf(a) - gapOf(b));
    for (const { id, type } of planet.resourcesNear(tree.place, 25))
      if (id !== tree.id && (type === "tree" || type === "shrub")) planet.remove(id);
    const foot = offsetOf(tree);
    Object.assign(view.camera, foot);
    const pickedAt = (heightM) => {
      const entity = view.pick(view.toScreen(foot, heightM));
      return entity !== undefined && planet.profiles[planet.components.Taxonomy.profile[entity]].key === tree.profile;
    };
    await preview.photograph();
    const before = pickedAt(5);
    view.figures = [{ ...preview.player, eastM: foot.eastM, northM: foot.northM + 6 }];
    await preview.photograph();
    return { before, after: pickedAt(5), byFoot: pickedAt(1) };
  });
  expect(picks).toEqual({ before: true, after: false, byFoot: true });
  expect(errors).toEqual([]);
});

test("every design leaves a mark in every dress that the catalogue asks for", async () => {
  const blank = await page.evaluate(`(async () => {
    const [{ paint }, { everyOrder }] = await Promise.all([import("/src/game/art/paint.ts"), import("/tests/game/view/catalogue.ts")]);
    const isBlank = (order) => !paint(order).mask.some((opacity) => opacity > 16);
    return everyOrder((await opening).planet.profiles).filter(isBlank).map(({ design, dress }) => design + " " + dress);
  })()`);
  expect(blank).toEqual([]);
});
