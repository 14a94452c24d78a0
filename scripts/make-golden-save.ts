// Writes this release's golden save, and what the tests must find in it for ever: npx tsx scripts/make-golden-save.ts
// It never overwrites one, except with --replace, which is only for a version that has not been released.
import { mkdirSync, writeFileSync } from "node:fs";
import { generatePlanet, localFrame, type Outcome, type Place, type Planet, type PlanetSettings, savedFields } from "ecosphere";
import project from "../package.json" with { type: "json" };

const FOLDER = new URL("../tests/save/golden/", import.meta.url);
const SPOTS = 600;

function pick<Whole, Name extends keyof Whole>(whole: Whole, names: Name[]): Pick<Whole, Name> {
  return Object.fromEntries(names.map((name) => [name, whole[name]])) as Pick<Whole, Name>;
}

/** The id of what an action makes, at the first spot of a spiral where it succeeds. */
function somewhereNear(place: Place, stepM: number, act: (spot: Place) => Outcome | undefined): string {
  for (let spot = 0; spot < SPOTS; spot++) {
    const [eastM, northM] = [stepM * spot * Math.cos(2.4 * spot), stepM * spot * Math.sin(2.4 * spot)];
    const outcome = act(localFrame(place).toPlace({ eastM, northM }));
    if (outcome?.ok) return outcome.id;
  }
  throw new Error("The action succeeded nowhere.");
}

function play(planet: Planet): Record<"felled" | "planted" | "built", string> {
  const felled = somewhereNear(planet.findLandfall(), 200, (spot) => {
    const tree = planet.resourcesNear(spot, 40).find(({ type, stage }) => type === "tree" && stage === "mature");
    return tree && planet.remove(tree.id);
  });
  const { place, profile } = planet.resource(felled)!;
  const built = somewhereNear(place, 0.5, (spot) => planet.build("shelter", spot));
  const planted = somewhereNear(place, 0.5, (spot) => {
    const outcome = planet.plant(profile, spot);
    // The season may be wrong as well as the spot.
    if (!outcome.ok) planet.advance({ days: 1 });
    return outcome;
  });
  planet.advance({ days: 3, minutes: 17 });
  return { felled, planted, built };
}

const planet = await generatePlanet({ seed: "golden", level: 3, axialTiltDeg: 21 } as PlanetSettings);
planet.advance({ years: 2, days: 120 });
const ids = play(planet);
planet.hostData = { player: planet.resource(ids.built)!.place as { lat: number; lon: number }, bag: ["axe"] };
savedFields(planet.state, "golden", () => ({ visits: 3, marks: Float32Array.of(0.5, -2) }));

const home = planet.cellAt(planet.resource(ids.built)!.place);
const expected = {
  settings: pick(planet.settings, ["seed", "level", "axialTiltDeg"]),
  minutes: planet.minutes,
  hostData: planet.hostData,
  touchedPlaces: planet.touchedPlaces(),
  objects: Object.entries(ids).map(([deed, id]) => ({
    deed,
    record: pick(planet.resource(id)!, ["id", "type", "profile", "place", "heading", "stage", "origin", "depletedAt"]),
  })),
  cells: [home, 1, 200, 400, planet.cellCount].map((cell) => ({
    cell,
    record: pick(planet.describe(cell), [
      "elevationM",
      "water",
      "surfaceM",
      "downstream",
      "temperatureC",
      "precipitationMm",
      "koppen",
      "biomes",
    ]),
    families: [...new Set(planet.organismsIn(cell).map(({ family }) => family))].sort(),
  })),
};

const flag = process.argv.includes("--replace") ? "w" : "wx";
mkdirSync(FOLDER, { recursive: true });
writeFileSync(new URL(`${project.version}.eco`, FOLDER), await planet.serialize(), { flag });
writeFileSync(new URL(`${project.version}.json`, FOLDER), `${JSON.stringify(expected, null, 2)}\n`, { flag });
console.log(`Wrote tests/save/golden/${project.version}.eco and its expectations.`);
