import { generatePlanet, MINUTES_A_YEAR } from "ecosphere";
import { expect, test } from "vitest";
import { anomalyAt, spellsOf, storminess } from "../../src/ecology/weather/spells.js";
import { localityAt } from "../../src/planet/weather.js";
import { advanceToDay, beside, find, freshEarth, isLivingTree, REGIONS } from "../support/ground.js";
import { cellsOf, mean } from "../support/life.js";
import { livelyEarth } from "../support/living.js";

/** Advances month by month until a test passes. */
function awaitMonth(planet, isReached) {
  advanceToDay(planet, 15);
  for (let month = 0; !isReached(); month++) {
    expect(month).toBeLessThan(6000);
    planet.advance({ minutes: MINUTES_A_YEAR / 12 });
  }
}

/** The lively planet at the first month that passes a test, and the same planet on that day with steady weather. */
async function struck(place, isReached) {
  const [planet, calm] = [await livelyEarth(), await freshEarth()];
  const cell = planet.cellAt(place);
  awaitMonth(planet, () => isReached(planet.components.Life, cell, planet.date.month, planet));
  calm.advance({ minutes: planet.minutes });
  return { planet, calm, cell, middle: planet.describe(cell) };
}

const isSummer = (month) => month >= 5 && month <= 7;
const grassHealth = (planet, place) =>
  mean(
    planet
      .resourcesNear(place, 60)
      .filter(({ type }) => type === "grass")
      .map(({ health }) => health),
  );

test("a drought withers the grass, shrinks the ponds and thins the herds, and all recover", async () => {
  const { planet, calm, cell, middle } = await struck(
    REGIONS.temperate,
    (Life, at, month) => isSummer(month) && Life.drought[at] > 220,
  );
  const living = (each) => each.describe(cell).living;
  const pond = find(calm, middle, ({ profile, quantity }) => profile === "pond" && quantity > 0);
  expect(planet.weatherAt(middle).drought).toBeCloseTo(planet.components.Life.drought[cell] / 255, 1);
  expect(living(planet).flora).toBeLessThan(0.8 * living(calm).flora);
  expect(grassHealth(planet, middle)).toBeLessThan(0.8 * grassHealth(calm, middle));
  expect(planet.resource(pond.id).quantity).toBeLessThan(0.5 * pond.quantity);
  expect(planet.report({ from: 0, place: middle }).local.droughtMonths).toBeGreaterThan(0);
  for (const each of [planet, calm]) each.advance({ days: 120 });
  expect(living(planet).herbivores).toBeLessThan(0.92 * living(calm).herbivores);

  // Deer breed slowly, so the herds need some years without drought.
  let easyMonths = 0;
  awaitMonth(
    planet,
    () => (easyMonths = planet.components.Life.drought[cell] < 30 ? easyMonths + 1 : 0) > 84 && isSummer(planet.date.month),
  );
  calm.advance({ minutes: planet.minutes - calm.minutes });
  expect(living(planet).flora).toBeGreaterThan(0.9 * living(calm).flora);
  expect(living(planet).herbivores).toBeGreaterThan(0.85 * living(calm).herbivores);
  expect(planet.resource(pond.id).quantity).toBeGreaterThan(0.7 * calm.resource(pond.id).quantity);
});

function isStormy(planet, cell) {
  const { nodes } = localityAt(planet.state, planet.describe(cell));
  return anomalyAt(spellsOf(planet.state), nodes, storminess, 12 * planet.date.year + planet.date.month) > 1.5;
}

test.for([
  ["a summer frost in the taiga", { lat: 65, lon: 100 }, false],
  ["a storm in the rainforest", REGIONS.rainforest, true],
])("%s harms the plants", async ([, place, isStorm]) => {
  const { planet, calm, middle } = await struck(
    place,
    (Life, at, month, lively) =>
      isSummer(month) && Life.battering[at] > 100 && Life.drought[at] === 0 && isStormy(lively, at) === isStorm,
  );
  const treeHealth = (each) =>
    mean(
      each
        .resourcesNear(middle, 100)
        .filter(isLivingTree)
        .map(({ health }) => health),
    );
  expect(treeHealth(planet)).toBeLessThan(0.93 * treeHealth(calm));
});

test("fire comes only in drought and where there is fuel, kills the stand, and leaves land that grows back", async () => {
  const planet = await livelyEarth();
  const { Life } = planet.components;
  const hasJustBurnt = (cell) =>
    Life.burntMonth.subarray(8 * cell, 8 * cell + 8).includes(12 * planet.date.year + planet.date.month + 1);
  const isForest = (cell) => planet.describe(cell).biomes[0].biome === "temperate-forest";
  let burnt = [];
  awaitMonth(planet, () => {
    burnt = cellsOf(planet).filter(hasJustBurnt);
    expect(burnt.every((cell) => Life.drought[cell] > 0 && Life.floraCapacity[cell] > 25)).toBe(true);
    return burnt.some(isForest);
  });
  const cell = burnt.find(isForest);
  const middle = planet.describe(cell);
  const trees = (place) => planet.resourcesNear(place, 40).filter(({ type }) => type === "tree");
  const isKilled = (all) => all.length > 20 && all.filter(isLivingTree).length < 0.3 * all.length;
  const scar = Array.from({ length: 60 }, (_, at) => beside(middle, 700 * at - 21_000, 300 * at)).find((place) =>
    isKilled(trees(place)),
  );
  const survivors = trees(scar).filter(isLivingTree).length;
  const abundanceOf = (form) =>
    planet.organismsIn(cell).find(({ taxon }) => planet.tables.species[taxon].form === form).abundance;
  expect(abundanceOf("grass")).toBeGreaterThan(1.4 * abundanceOf("tree"));
  expect(planet.report({ from: 0, place: middle }).local.fires).toHaveLength(1);
  planet.advance({ years: 14 });
  expect(trees(scar).filter(isLivingTree).length).toBeGreaterThan(2 * survivors + 5);
});

test("history is bounded, and a report tells what happened between two times", async () => {
  const planet = await generatePlanet({ seed: "tern", level: 3 });
  expect(planet.report({ from: 0 }).events).toEqual([]);
  planet.advance({ years: 450 });
  const { months, years, events } = planet.history();
  expect([months.length, years.length <= 400, events.length <= 300]).toEqual([120, true, true]);
  expect([years[0].minutes, years.at(-1).minutes]).toEqual([MINUTES_A_YEAR, planet.minutes]);
  expect(years.at(-1).flora).toBeCloseTo(mean(months.slice(-12).map(({ flora }) => flora)), 10);

  const [from, before] = [planet.minutes, planet.totals()];
  planet.advance({ years: 6 });
  const report = planet.report({ from });
  expect([report.before, report.after]).toEqual([before, planet.totals()]);
  expect(report.tallies.droughts).toBeGreaterThan(0);
  expect(report.events.filter(({ kind }) => kind === "drought")).toHaveLength(report.tallies.droughts);
  expect(planet.report({ from: 0 }).tallies.burntKm2).toBe(planet.totals().burntKm2);
  expect(() => planet.report({ from: planet.minutes + 1 })).toThrow("from must be");
});

test("the totals are the mean of what lives on dry land", async () => {
  const planet = await generatePlanet({ seed: "tern", level: 3 });
  planet.advance({ years: 5, days: 100 });
  const land = cellsOf(planet)
    .map((cell) => planet.describe(cell))
    .filter(({ water }) => water === "none");
  for (const guild of ["flora", "fauna", "funga", "herbivores", "carnivores"]) {
    expect(planet.totals()[guild]).toBeCloseTo(
      mean(land.map((cell) => cell.areaKm2 * cell.living[guild])) / mean(land.map(({ areaKm2 }) => areaKm2)),
      6,
    );
  }
});
