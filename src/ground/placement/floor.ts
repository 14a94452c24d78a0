// Places what lies on a patch's floor: rocks and ores, clay and sand, puddles and ponds, fungi and ruins.
import { ORES } from "../../components/crust.js";
import { chance, fold } from "../../math/hash.js";
import { mix, smoothstep, square } from "../../math/scalar.js";
import type { PatchKey } from "../../sphere/tiles.js";
import { profilesOf, thingIndex } from "../objects/traits.js";
import { drawSpecies, guildOf } from "./guild.js";
import {
  acrossOf,
  addSite,
  alongOf,
  blendAt,
  blendGrid,
  coverGrid,
  hectaresASite,
  isTaken,
  type Plot,
  ROLL,
  takeGround,
} from "./plot.js";
import { FLOOR, POND_SITE } from "./sites.js";
import { gapToRoadM, gapToTrailM, gapToWaterM, gridAt, groundAt, noiseGrid } from "./spot.js";

/** Per hectare, on the ground that suits each best. */
const DENSITY = {
  boulders: 120,
  outcrops: 40,
  ore: 5,
  clay: 25,
  sand: 7,
  driftwood: 22,
  peat: 4,
  salt: 10,
  puddles: 5,
  ruins: 150,
};
const RUIN_SPACING_M = 110;
/** Rolled evenly, so a name that stands twice is twice as common. */
const RUINS = ["ruined-wall", "ruined-wall", "ruined-wall", "ruined-pillar", "old-well", "cairn", "old-pots", "old-plough"];
const FUNGUS = "fungus";

/** The ground at one site. */
interface Spot {
  across: number;
  along: number;
  waterM: number;
  pathM: number;
  wooded: number;
  wetness: number;
  rockiness: number;
  sand: number;
}

interface Candidate {
  /** One of these keys is drawn. */
  things: readonly string[];
  perHectare(spot: Spot): number;
}

function biomeShare(plot: Plot, key: string): Float32Array {
  return blendGrid(plot.ground, (biome) => (plot.state.tables.biomes[biome].key === key ? 1 : 0));
}

function candidatesOf(plot: Plot): Candidate[] {
  const { ground } = plot;
  const [rocks, fungi, bog, pan] = [
    coverGrid(plot, "rocks"),
    coverGrid(plot, "fungi"),
    biomeShare(plot, "bog"),
    biomeShare(plot, "salt-pan"),
  ];
  const homesteads = noiseGrid(plot.noise, plot.shape, 5, RUIN_SPACING_M, -3);
  const ores = ORES.filter((_, bit) => ground.ores & (1 << bit)).map((ore) => `${ore}-ore`);
  const strand = ground.shoreKind === "none" ? 0 : 1;
  const isRainy = ground.precipitationMm.some((mm, month) => mm > 45 && ground.temperatureC[month] > 2);
  const blend = (grid: Float32Array, { across, along }: Spot): number => blendAt(grid, across, along);
  const ruined = ({ across, along }: Spot): number =>
    smoothstep(0, 0.08, gridAt(homesteads, 0, 5, across, along) - mix(0.93, 0.6, ground.ruins));
  return [
    { things: RUINS, perHectare: (spot) => (ground.ruins > 0 ? DENSITY.ruins * ruined(spot) : 0) },
    { things: ores, perHectare: ({ rockiness }) => DENSITY.ore * (0.02 + square(rockiness)) * Math.sqrt(ores.length) },
    { things: ["outcrop"], perHectare: ({ rockiness }) => DENSITY.outcrops * square(rockiness) },
    { things: ["boulder"], perHectare: (spot) => 0.25 * blend(rocks, spot) + DENSITY.boulders * square(spot.rockiness) },
    {
      things: ["stones"],
      perHectare: (spot) => blend(rocks, spot) * (0.45 + 2 * spot.rockiness) + 40 * smoothstep(3, 0, spot.waterM),
    },
    { things: ["clay-bank"], perHectare: ({ waterM, sand }) => DENSITY.clay * smoothstep(6, 1, waterM) * (1 - sand) },
    { things: ["sand-drift"], perHectare: ({ sand }) => DENSITY.sand * sand },
    { things: ["driftwood"], perHectare: ({ waterM, sand }) => DENSITY.driftwood * strand * sand * smoothstep(20, 4, waterM) },
    { things: ["peat-bank"], perHectare: (spot) => DENSITY.peat * blend(bog, spot) },
    { things: ["salt-ore"], perHectare: (spot) => DENSITY.salt * blend(pan, spot) },
    {
      things: ["puddle"],
      perHectare: ({ wetness, sand }) => (isRainy ? DENSITY.puddles * smoothstep(0.45, 0.9, wetness) * (1 - sand) : 0),
    },
    { things: [FUNGUS], perHectare: (spot) => blend(fungi, spot) * mix(0.35, 1.2, spot.wooded) },
  ];
}

export function spotAt({ ground }: Plot, across: number, along: number): Spot {
  return {
    across,
    along,
    waterM: gapToWaterM(ground, across, along),
    pathM: Math.min(gapToTrailM(ground, across, along), gapToRoadM(ground, across, along)),
    wooded: groundAt(ground.wooded, across, along),
    wetness: groundAt(ground.wetness, across, along),
    rockiness: groundAt(ground.rockiness, across, along),
    sand: groundAt(ground.sand, across, along),
  };
}

/** The key of what takes a spot, given a roll in things per hectare. */
function drawThing(candidates: Candidate[], spot: Spot, roll: number, kindRoll: number): string | undefined {
  let total = 0;
  for (const candidate of candidates) {
    total += candidate.perHectare(spot);
    if (roll < total) return candidate.things[Math.floor(kindRoll * candidate.things.length)];
  }
  return undefined;
}

/** Whether a thing stays on dry land, off the paths, and far enough inside the patch that no neighbour's tree grows through it. */
export function hasRoom({ shape }: Plot, { across, along, waterM, pathM }: Spot, radiusM: number): boolean {
  const edgeM = Math.min(Math.min(across, 1 - across) * shape.acrossM, Math.min(along, 1 - along) * shape.alongM);
  return Math.min(waterM, pathM) > 0.8 * radiusM && edgeM > radiusM - 0.6;
}

export function placeFloor(plot: Plot, community: Map<number, number>): void {
  const { traits } = profilesOf(plot.state);
  const candidates = candidatesOf(plot);
  const fungi = guildOf(plot, community, "shrub", ["fungus"]);
  const hectares = hectaresASite(plot, FLOOR);
  for (let index = 0; index < FLOOR.side * FLOOR.side; index++) {
    const salt = fold(plot.salt, FLOOR.first + index);
    const across = acrossOf(FLOOR, index, salt);
    const along = alongOf(FLOOR, index, salt);
    if (isTaken(plot, across, along) || groundAt(plot.ground.tilled, across, along) > 0.3) continue;
    const spot = spotAt(plot, across, along);
    const key = drawThing(candidates, spot, chance(salt, ROLL.stands) / hectares, chance(salt, ROLL.kind));
    if (key === undefined) continue;
    const profile =
      key === FUNGUS ? drawSpecies(fungi, across, along, 0.5, 1, chance(salt, ROLL.species)) : thingIndex(plot.state, key);
    if (profile < 0) continue;
    const size = mix(0.7, 1.3, chance(salt, ROLL.size));
    if (!hasRoom(plot, spot, size * traits[profile].radiusM)) continue;
    addSite(plot, FLOOR.first + index, across, along, profile, size);
    takeGround(plot, across, along, size * traits[profile].radiusM);
  }
}

/** A pond is an object of the patch that holds its middle. */
export function placePond(plot: Plot, key: PatchKey): void {
  const pond = plot.ground.ponds.find(({ home }) => home === key);
  if (!pond) return;
  const profile = thingIndex(plot.state, "pond");
  addSite(plot, POND_SITE, pond.across, pond.along, profile, pond.radiusM / profilesOf(plot.state).traits[profile].radiusM);
}
