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

/** Takes a picture before and after a change to the preview, and returns the share of the pixels that it has visibly altered. */
const shareAlteredBy = (change) =>
  page.evaluate(`(async () => {
    const preview = await opening;
    preview.view.reducedMotion = true;
    async function pixels() {
      const image = await createImageBitmap(await (await fetch(await preview.photograph())).blob());
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    }
    const before = await pixels();
    (${change})(preview);
    const after = await pixels();
    return before.filter((green, index) => index % 4 === 1 && Math.abs(green - after[index]) > 16).length / (before.length / 4);
  })()`);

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

test("skipping what crowns hide draws fewer sprites and changes nothing, even in a gale", async () => {
  await look("biome=temperate-forest&seek=woods&season=summer&empty&wind=15");
  const drawn = () => page.evaluate(async () => (await opening).view.director.sprites.shown.length);
  const culled = await drawn();
  expect(await shareAlteredBy(({ view }) => (view.director.sprites.curtain.hang = () => {}))).toBeLessThan(0.001);
  expect(culled).toBeLessThan(await drawn());
});

test("a chosen tree that has cleared for the player gets an outline, and no haze", async () => {
  await look("biome=temperate-forest&seek=woods&season=summer");
  const crownShare = await page.evaluate(async () => {
    const preview = await opening;
    const { view } = preview;
    const areaOf = ({ shown: { design, size } }) => design.crownWidth * design.crownHeight * size * size;
    const trees = view.director.scenery.near.filter(({ shown, shade, x, y }) => shown && shade > 0 && Math.hypot(x, y) < 200);
    const tree = (preview.tree = trees.sort((a, b) => areaOf(b) - areaOf(a))[0]);
    Object.assign(view.camera, { eastM: tree.x / 18, northM: 6 - tree.y / 11.7 });
    view.figures = [{ ...preview.player, ...view.camera }];
    await preview.photograph();
    return tree.clearing > 0.65 && areaOf(tree) / (640 * 400);
  });
  const altered = await shareAlteredBy(({ view, tree }) => (view.highlighted = tree.entity));
  expect(altered).toBeGreaterThan(0.01 * crownShare);
  expect(altered).toBeLessThan(0.2 * crownShare);
  expect(errors).toEqual([]);
});

test("the picture stays the same when the atlas and the ground's cache outgrow their textures", async () => {
  await look("biome=temperate-forest&season=summer&empty");
  const heights = () =>
    page.evaluate(async () => {
      const { textures } = (await opening).view.director.renderer;
      return ["atlas", "earths", "toneCache", "drifts"].map((name) => textures.heightOf(name));
    });
  const before = await heights();
  const altered = await shareAlteredBy(({ view: { director } }) => {
    const { atlas, chunks } = director;
    while (atlas.shelves.claim(2048, 256).y < 3072);
    atlas.shelves.shelves.length = 0;
    [...atlas.pictures.values()].forEach((picture, at) => at % 2 && (picture.slot = undefined));
    chunks.cacheRows += 2;
    chunks.near[0].detail = 0.5;
  });
  expect(altered).toBeLessThan(0.001);
  (await heights()).forEach((height, at) => expect(height).toBeGreaterThan(before[at]));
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

test("an order that cannot be painted is refused, and the next is painted", async () => {
  const outcomes = await page.evaluate(`(async () => {
    const { commission } = await import("/src/game/art/studio.ts");
    const order = { variant: 0, growth: 1, dress: "green", snow: false };
    const attempt = (design) => commission({ ...order, design }).then(({ image }) => image.width > 0, ({ message }) => message);
    return [await attempt("no such design"), await attempt("oak")];
  })()`);
  expect(outcomes).toEqual([expect.stringContaining("The art could not be painted."), true]);
});
