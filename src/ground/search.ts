// Searches the planet for a place: ranks the cells, follows leads in the best of them, and picks the finest scene.
import { BIOME_SLOTS } from "../components/biome.js";
import { DRY, LAKE, OCEAN } from "../components/water.js";
import { weighBiomes } from "../ecology/blend.js";
import { Conditions, FAR_M, readConditions } from "../ecology/conditions.js";
import { humidityOf } from "../ecology/factors.js";
import { dayLengthHours } from "../ecology/sun.js";
import { dayOf, monthOfDay } from "../math/calendar.js";
import { fold, saltOf } from "../math/hash.js";
import { bump, smoothstep, square } from "../math/scalar.js";
import { inTurn, type Steps } from "../math/steps.js";
import { add, length, pointAt, unit, type Vector } from "../math/vector.js";
import { pointOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { leadAround, leadOnBank, leadOnCellShore, leadOnShore, stepFrom } from "./leads.js";
import { homeCell } from "./probe.js";
import { carriesRiver } from "./reaches.js";
import { type Reader, readerOf } from "./reader.js";
import { bestScene, type Judge } from "./scenery.js";
import { BESIDE, fitOf, type Traits } from "./traits.js";

const SEARCH = {
  /** Each round tries this many points in the next few cells. Points by the water cost more to find. */
  leads: 900,
  shoreLeads: 160,
  cellsARound: [3, 8, 24, 64],
  /** Before the cells, these circles around a given place are tried, in metres. */
  nearbyM: [250, 2_500, 25_000],
  /** A place must fit each trait this well, and have this weight of the biome. */
  leastFit: 0.5,
  leastBiome: 0.4,
  /** A cell that lacks a biome may still hold patches of it. */
  patchChance: 0.01,
  /** Wild land lies this far from any road or town. */
  wildM: 150,
} as const;

const MOST_SITES_TRIED = SEARCH.cellsARound.reduce((sum: number, count) => sum + count, 1);

/** A search's terms. `biomes` are indices into the table. */
interface Quest {
  state: PlanetState;
  reader: Reader;
  traits: Traits;
  biomes: number[];
  beside: Set<keyof typeof BESIDE>;
  near: Vector | undefined;
  salt: number;
}

/** A dry cell or an islet. */
interface Site {
  cell: number;
  islet: number;
  merit: number;
}

/** From 0 to 1: how green and mild a cell is in this month and the next two. */
function seasonOf({ components: { Climate }, minutes }: PlanetState, cell: number): number {
  const month = monthOfDay(dayOf(minutes));
  let season = 0;
  for (let later = 0; later < 3; later++) {
    const at = 12 * cell + ((month + later) % 12);
    const warmth = 1 / (1 + square(square((Climate.temperatureDeciC[at] / 10 - 19) / 8)));
    season += (warmth * (0.15 + 0.85 * smoothstep(100, 600, Climate.precipitationDeciMm[at]))) / 3;
  }
  return season;
}

/** Near 0 in the polar night, and 1 where today is long enough to see the land by. */
function daylightOf({ settings, minutes }: PlanetState, here: Conditions): number {
  return 0.001 + 0.999 * smoothstep(4, 8, dayLengthHours(dayOf(minutes), here.latitudeDeg, settings.axialTiltDeg));
}

/** Temperate, watered, wooded lowland is the kindest start. */
function kindnessOf(here: Conditions, wooded: number): number {
  const land = (0.3 + wooded) * (0.4 + 0.6 * smoothstep(1500, 300, here.elevationM)) * (1.1 - here.wetland) * (1.01 - here.ice);
  return land * (0.25 + 0.75 * bump((here.meanC - 11) / 9)) * (0.05 + smoothstep(0.3, 1.2, humidityOf(here)));
}

function hasWaters({ state, beside }: Quest, cell: number, here: Conditions): boolean {
  if ((beside.has("coast") && here.coastM === FAR_M) || (beside.has("lake") && here.lakeM === FAR_M)) return false;
  if (!beside.has("river")) return true;
  const { water, downstream } = state.components.Terrain;
  const mouth = beside.has("coast") ? OCEAN : beside.has("lake") ? LAKE : DRY;
  return carriesRiver(state, cell) && (mouth === DRY || water[downstream[cell]] === mouth);
}

/** Makes the function that gives a cell's merit, leaving out its distance. */
function cellJudge(quest: Quest): (cell: number) => number {
  const { state, biomes, traits, beside } = quest;
  const { Biome } = state.components;
  const [here, fit] = [new Conditions(), fitOf(traits)];
  const isChoosy = biomes.length > 0 || traits.climate || traits.moisture || traits.cover || traits.relief;
  return (cell) => {
    readConditions(state, cell, here);
    if (!traits.islet && !hasWaters(quest, cell, here)) return 0;
    let [wooded, wanted] = [0, biomes.length > 0 ? SEARCH.patchChance : 1];
    for (let slot = BIOME_SLOTS * cell; slot < BIOME_SLOTS * (cell + 1); slot++) {
      wooded += (Biome.weights[slot] / 255) * state.tables.biomes[Biome.biomes[slot]].cover.wooded;
      if (biomes.includes(Biome.biomes[slot])) wanted += Biome.weights[slot] / 255;
    }
    const watered = beside.has("pond") || beside.has("brook") ? 0.05 + smoothstep(0, 0.8, humidityOf(here)) : 1;
    const gentle = traits.relief ? 1 : 1 - here.slope;
    const suited = square(wanted * fit(here, { warmerC: 0, wooded, ruggedness: here.slope })) * watered * gentle;
    if (quest.near) return suited;
    return (
      suited *
      (isChoosy
        ? (0.4 + seasonOf(state, cell)) * (2 + smoothstep(0, 1.3, humidityOf(here)))
        : (0.001 + seasonOf(state, cell)) * kindnessOf(here, wooded) * daylightOf(state, here))
    );
  };
}

const centreOf = ({ grid, stores }: PlanetState, { cell, islet }: Pick<Site, "cell" | "islet">): Vector =>
  islet < 0 ? unit(pointAt(grid.xyz, cell)) : pointOf(stores.geology.islets[islet]);

/** The cells and islets worth trying, best first. Islets come last, unless they are wished for or near. */
function* rankSites(quest: Quest): Steps<Site[]> {
  const { state, near, traits } = quest;
  const judge = cellJudge(quest);
  const sites: Site[] = [];
  const consider = (cell: number, islet: number, merit: number): void => {
    if (merit <= 0) return;
    const away = near ? length(add(centreOf(state, { cell, islet }), near, -1)) : 0;
    sites.push({ cell, islet, merit: merit / square(away + state.grid.spacing) });
  };
  yield* inTurn(1, traits.islet ? 1 : state.grid.count + 1, (cell) => {
    if (state.components.Terrain.water[cell] === DRY) consider(cell, -1, judge(cell));
  });
  state.stores.geology.islets.forEach(({ cell }, islet) => consider(cell, islet, judge(cell) * (near ? 1 : 1e-6)));
  const merits = new Float64Array(sites.map(({ merit }) => merit)).sort();
  const least = merits.at(-MOST_SITES_TRIED) ?? 0;
  yield;
  return sites
    .filter(({ merit }) => merit >= least)
    .sort((first, second) => second.merit - first.merit || first.cell - second.cell);
}

function leadIn({ state, reader, beside }: Quest, site: Site, salt: number): Vector {
  const centre = centreOf(state, site);
  if (site.islet >= 0) {
    const { radiusM } = state.stores.geology.islets[site.islet];
    const inland = leadAround(centre, 0.8 * radiusM, salt);
    return beside.has("coast") ? leadOnShore(reader, inland, stepFrom(inland, 0, 4 * radiusM), salt) : inland;
  }
  const isByStill = beside.has("coast") || beside.has("lake");
  const reach = beside.has("river") && reader.land.river.reaches.from(site.cell);
  if (reach) return leadOnBank(reader, reach, isByStill, salt);
  if (isByStill) return leadOnCellShore(reader, site.cell, beside.has("coast") ? OCEAN : LAKE, salt);
  return leadAround(centre, 0.45 * reader.probe.cellSpacingM, salt);
}

/** Makes the judge of the ground, which rules out a place unless it has every trait. */
function groundJudge({ state, traits, biomes, near }: Quest): Judge {
  const behindBanks = new Float64Array(state.tables.biomes.length);
  const fit = fitOf(traits);
  const weigh = (reader: Reader): number => {
    const { here, warmerC, wooded, weights } = reader.habitat;
    const fitted = fit(here, { warmerC, wooded, ruggedness: reader.habitat.ofCell(homeCell(reader.probe)).slope });
    const weightIn = (blend: Float64Array): number => biomes.reduce((sum, biome) => sum + blend[biome], 0);
    let wanted = biomes.length > 0 ? weightIn(weights) : 1;
    if (traits.beside?.includes("river") && wanted < SEARCH.leastBiome) {
      // A desert river runs through the desert, though its own banks are wooded.
      weighBiomes(reader.habitat.rules, Object.assign(here, { riverM: FAR_M }), behindBanks);
      wanted = weightIn(behindBanks);
    }
    // Unless the place is chosen, a start is in the wild.
    if (!near && (here.landUse > 0 || reader.habitat.country.worksM < SEARCH.wildM)) return 0;
    if (traits.islet && reader.land.islet < 0) return 0;
    return fitted >= SEARCH.leastFit && wanted >= SEARCH.leastBiome ? fitted * wanted : 0;
  };
  return { weigh, accepts: (reader) => (traits.beside ?? []).every((water) => BESIDE[water](reader)) };
}

/** The water that a biome always keeps to, if all of its envelopes ask for one. */
function waterOf({ tables }: PlanetState, biomes: number[]): ("coast" | "river")[] {
  const envelopes = biomes.flatMap((biome) => tables.biomes[biome].envelopes);
  if (envelopes.length === 0) return [];
  if (envelopes.every(({ where }) => where.coastM)) return ["coast"];
  return envelopes.every(({ where }) => where.riverM ?? where.lakeM) ? ["river"] : [];
}

/** A dry, walkable point with every trait, in season if there is a choice and close to `near` if that is given. */
export function* searchGround(state: PlanetState, traits: Traits, near?: Vector): Steps<Vector | undefined> {
  const keys = [traits.biome ?? []].flat();
  const biomes = state.tables.biomes.flatMap(({ key }, biome) => (keys.includes(key) ? biome : []));
  const beside = new Set([...(traits.beside ?? []), ...waterOf(state, biomes)]);
  const salt = saltOf(state.settings.seed, "landfall");
  const quest: Quest = { state, reader: readerOf(state), traits, biomes, beside, near, salt };
  const judge = groundJudge(quest);
  const attempt = (count: number, lead: (salt: number, index: number) => Vector): Steps<Vector | undefined> =>
    bestScene(
      quest.reader,
      Array.from({ length: count }, (_, index) => lead(fold(salt, index), index)),
      judge,
    );
  for (const radiusM of near ? SEARCH.nearbyM : []) {
    const found = near && (yield* attempt(SEARCH.leads / 2, (own) => leadAround(near, radiusM, own)));
    if (found) return found;
  }
  const sites = yield* rankSites(quest);
  const leads = beside.has("coast") || beside.has("lake") ? SEARCH.shoreLeads : SEARCH.leads;
  for (const count of near ? [1, ...SEARCH.cellsARound] : SEARCH.cellsARound) {
    const round = sites.splice(0, count);
    const found = round.length > 0 && (yield* attempt(leads, (own, index) => leadIn(quest, round[index % round.length], own)));
    if (found) return found;
  }
  return undefined;
}

/** For a planet with nowhere to stand: the cell where the water is shallowest. */
export function shallowestPoint(state: PlanetState): Vector {
  const { elevationM } = state.components.Terrain;
  let best = 1;
  for (let cell = 2; cell <= state.grid.count; cell++) if (elevationM[cell] > elevationM[best]) best = cell;
  return centreOf(state, { cell: best, islet: -1 });
}
