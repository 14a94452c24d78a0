// Sums up a planet, one place on it, and the stages that made it.
import { MONTH_NAMES, type Place, type Planet, WATERS } from "../index.js";
import { koppenName } from "../maps/index.js";
import type { KoppenClass } from "../index.js";
import { aligned, percent, type Result, whole } from "./terminal.js";

const LISTED_BIOMES = 6;
const OCEAN = WATERS.indexOf("ocean");
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const several = (count: number, one: string, many = `${one}s`): string => `${whole(count)} ${count === 1 ? one : many}`;
const biomeName = ({ tables }: Planet, key: string): string => tables.biomes.find((biome) => biome.key === key)!.name;

export const dateText = ({ date }: Planet): string => `${date.dayOfMonth} ${MONTH_NAMES[date.month]} of year ${date.year + 1}`;

export function stagesOf({ stages }: Planet): Result {
  const rows = stages.map(({ name, ms, summary = "" }) => [name, `${whole(ms).padStart(6)} ms  ${summary}`]);
  return { json: stages.length > 0 ? { stages } : {}, lines: aligned(rows) };
}

function measure(planet: Planet): { landFraction: number; meanC: number; lowestM: number; highestM: number; landKm2: number } {
  const { Terrain, Climate } = planet.components;
  let [allKm2, landKm2, heat, lowestM, highestM] = [0, 0, 0, Infinity, -Infinity];
  for (let cell = 1; cell <= planet.cellCount; cell++) {
    const areaKm2 = planet.grid.areaKm2[cell];
    allKm2 += areaKm2;
    if (Terrain.water[cell] !== OCEAN) landKm2 += areaKm2;
    for (let month = 0; month < 12; month++) heat += (areaKm2 * Climate.temperatureDeciC[12 * cell + month]) / 120;
    lowestM = Math.min(lowestM, Terrain.elevationM[cell]);
    highestM = Math.max(highestM, Terrain.elevationM[cell]);
  }
  return { landFraction: landKm2 / allKm2, meanC: heat / allKm2, lowestM, highestM, landKm2 };
}

export function summaryOf(planet: Planet): Result {
  const { settings, cellCount, date } = planet;
  const figures = measure(planet);
  const biomes = planet.biomeAreas();
  const onLand = biomes.filter(({ biome }) => planet.tables.biomes.some(({ key, realm }) => key === biome && realm === "land"));
  const counts = {
    plates: planet.plates.length,
    islets: planet.islets.length,
    lakes: planet.lakes.length,
    rivers: planet.rivers().length,
  };
  const [stateHash, touchedPatches] = [planet.stateHash(), planet.touchedPlaces().length];
  const rows = [
    ["Date", dateText(planet)],
    ["Land", `${percent(figures.landFraction)}, with relief from ${whole(figures.lowestM)} to ${whole(figures.highestM)} m`],
    ["Crust", `${counts.plates} plates, ${several(counts.islets, "islet")}`],
    ["Water", `${several(counts.lakes, "lake")}, ${several(counts.rivers, "river")} of 1,000 m³/s or more`],
    ["Mean heat", `${figures.meanC.toFixed(1)} °C`],
    ...onLand.slice(0, LISTED_BIOMES).map(({ biome, areaKm2 }, rank) => {
      return [rank === 0 ? "Biomes" : "", `${percent(areaKm2 / figures.landKm2).padStart(5)} ${biomeName(planet, biome)}`];
    }),
    ["Touched", `${several(touchedPatches, "patch", "patches")} of ground`],
    ["State hash", stateHash],
  ];
  return {
    json: { planet: { settings, cellCount, date, ...figures, ...counts, biomes, touchedPatches, stateHash } },
    lines: [`Seed ${JSON.stringify(settings.seed)}, level ${settings.level}, ${whole(cellCount)} cells`, ...aligned(rows)],
  };
}

export function placeSummaryOf(planet: Planet, place: Place): Result {
  const id = planet.cellAt(place);
  const [cell, ground, organisms] = [planet.describe(id), planet.sample(place), planet.organismsIn(id)];
  const { temperatureC, precipitationMm, koppen } = cell;
  const why = planet.explainBiome(place);
  const rows = [
    [
      "Ground",
      `${whole(ground.heightM)} m${ground.water.kind === "none" ? `, ${ground.soil.type} soil` : `, under ${ground.water.kind}`}`,
    ],
    ["Heat", `${Math.min(...temperatureC)} to ${Math.max(...temperatureC)} °C by month`],
    ["Rain", `${whole(sum(precipitationMm))} mm a year`],
    ["Climate", cell.water === "none" ? `${koppen}, ${koppenName(koppen as KoppenClass)}` : ""],
    ["Biomes", ground.biomes.map(({ biome, weight }) => `${biomeName(planet, biome)} ${percent(weight)}`).join(", ")],
    ["Why", why],
    ...["Flora", "Fauna", "Funga"].map((name) => [
      name,
      organisms.flatMap(({ kind, plain }) => (kind === name.toLowerCase() ? plain : [])).join(", "),
    ]),
  ];
  return {
    json: { place: { ...place, cell: { id, ...cell }, ground, why, organisms } },
    lines: [
      `At ${+place.lat.toFixed(6)},${+place.lon.toFixed(6)}, in cell ${id}`,
      ...aligned(rows.filter(([, value]) => value !== "")),
    ],
  };
}
