// The pictures of the ground. Each is an address of the preview page, so its place is found by the planet's own search.
import sharp from "sharp";

const FOREST = "biome=temperate-forest&rank=5&snowy&beside=pond";

const SCENES = {
  hero: "biome=temperate-forest&season=spring&build=campfire&build=shelter",
  spring: `${FOREST}&season=spring`,
  rainforest: "biome=tropical-rainforest&season=summer",
  savanna: "biome=savanna&rank=1&beside=pond&season=dry",
  desert: "biome=hot-desert&rank=0&beside=pond",
  scrub: "biome=thorn-scrub&rank=0",
  summer: `${FOREST}&season=summer`,
  autumn: `${FOREST}&season=autumn`,
  winter: `${FOREST}&season=winter`,
  taiga: "biome=taiga&rank=0&beside=pond&season=winter&hour=11.5",
  tundra: "biome=tundra&rank=0&season=summer",
  marsh: "biome=marsh&season=summer",
  coast: "biome=beach&rank=0&season=summer",
  night: `${FOREST}&season=summer&hour=22&build=shelter&build=campfire`,
  fields: "settlement=village&seek=fields&season=summer",
  village: "settlement=village&rank=3&north=25&season=summer",
  rain: "biome=temperate-rainforest&season=summer&rain=0.8",
};

const TILES = {
  Coastal: "wish=temperate coast",
  Prairie: "biome=prairie",
  Boreal: "biome=taiga&rank=0&beside=pond",
  "River valley": "wish=temperate river",
};
const CLEARING = { query: `${FOREST}&season=summer&seek=woods&empty&cut=25`, years: [0, 1, 5, 20, 100] };
/** The animation's frames are these many years after the cut. It lingers on the first and the last. */
const FILM = {
  years: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 21, 24, 28, 34, 40],
  frameMs: 260,
  holdMs: 1200,
};
const PANEL = { width: 800, gap: 6, background: "#122f3a" };

/** Calls a method of the preview, and returns the picture that it gives, or else the view once it has settled. */
async function shoot(page, method, value) {
  const address = await page.evaluate(
    async ([name, argument]) => {
      const preview = await opening;
      return (await preview[name](argument)) ?? preview.photograph();
    },
    [method, value],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

function captioned(picture, words, width = PANEL.width) {
  const caption = `<svg width="${width}" height="48"><text x="16" y="34" font-family="sans-serif" font-size="22" font-weight="bold"
    fill="#fffbea" stroke="#122f3a" stroke-width="5" stroke-linejoin="round" paint-order="stroke">${words}</text></svg>`;
  return sharp(picture)
    .resize(width)
    .composite([{ input: Buffer.from(caption), gravity: "southwest" }])
    .png()
    .toBuffer();
}

const sheetOf = (panels) =>
  sharp(panels, { join: { across: 2, shim: PANEL.gap, background: PANEL.background } })
    .png()
    .toBuffer();

/** A wood, and then its clearing at each of some ages. */
async function clearingAt(page, years) {
  const pictures = [await captioned(await shoot(page, "visit", CLEARING.query.replace(/&cut=\d+/, "")), "Before")];
  for (const [index, year] of years.entries()) {
    const picture = index === 0 ? await shoot(page, "visit", CLEARING.query) : await shoot(page, "wait", year - years[index - 1]);
    pictures.push(await captioned(picture, `Year ${year}`));
  }
  return pictures;
}

export const takeScene =
  (name, query) =>
  async ({ preview, save }) =>
    save(name, await shoot(await preview(), "visit", query));

export const GROUND_PICTURES = {
  ...Object.fromEntries(Object.entries(SCENES).map(([name, query]) => [name, takeScene(name, query)])),
  async specimens({ preview, save }) {
    for (const subject of ["plants", "animals", "things"])
      await save(subject, await shoot(await preview(), "specimens", subject));
  },
  async tiles({ preview, save }) {
    const panels = [];
    for (const [words, query] of Object.entries(TILES))
      panels.push(await captioned(await shoot(await preview(), "visit", `${query}&season=summer`), words));
    await save("tiles", await sheetOf(panels));
  },
  clearing: async ({ preview, save }) => save("clearing", await sheetOf(await clearingAt(await preview(), CLEARING.years))),
  async regrowth({ preview, saveFilm }) {
    const frames = await clearingAt(await preview(), FILM.years);
    await saveFilm(
      "regrowth",
      frames,
      frames.map((_, index) => (index < 2 || index === frames.length - 1 ? FILM.holdMs : FILM.frameMs)),
    );
  },
};
