// Plants a seed or a cutting, and tends it.
import type { Plant } from "../../catalogue/species.js";
import { shown } from "../../errors.js";
import { setLifespan } from "../../ground/objects/lives.js";
import { CUTTING, isPlanting, livesOn, SOWN } from "../../ground/objects/rows.js";
import { profilesOf, type Traits } from "../../ground/objects/traits.js";
import { blendAt, blendGrid } from "../../ground/placement/plot.js";
import { STEPS_A_PATCH } from "../../ground/placement/sites.js";
import { groundAt } from "../../ground/placement/spot.js";
import { DAYS_A_YEAR, MONTH_NAMES, monthOfDay } from "../../math/calendar.js";
import type { Vector } from "../../math/vector.js";
import type { PlanetState } from "../../state.js";
import { traitsOf } from "../ledger/entities.js";
import { objectsNear } from "../ledger/nearby.js";
import { touch, wake } from "../ledger/patches.js";
import { type Found, isDeadPlant } from "../ledger/records.js";
import { addMade, checkGround, checkRoom, checkSoil, clearAway, objectsUnder, type Position, positionAt } from "./making.js";
import { type Outcome, type Refusal, refuse, succeed } from "./outcome.js";

/** What a plant is raised from. A cutting grows faster, but only kinds that sprout will root. */
export type Propagule = "seed" | "cutting";

const PLANTING = {
  holeM: 0.3,
  /** The room that it needs from living trees and shrubs. */
  spacingM: { tree: 2, shrub: 1.2, other: 0.6 },
  /** Planting starts this long before the season opens, and ends with this share of the season gone. */
  earlyDays: 45,
  lateShare: 0.8,
  /** The least liking for the biomes around that lets a stranger to the place be planted. */
  leastAffinity: 0.02,
  tooBarren: 0.8,
  /** The harm that one tending undoes. */
  relief: 0.15,
};

function checkPlace(position: Position, plant: Plant, profile: number): Refusal | undefined {
  const { state, patch } = position.view;
  const [x, y] = [position.across / STEPS_A_PATCH, position.along / STEPS_A_PATCH];
  const refusal = checkGround(position, PLANTING.holeM, plant.waterNeed >= 0.8 ? 3 : -PLANTING.holeM) ?? checkSoil(position);
  if (refusal) return refusal;
  const affinity = blendAt(
    blendGrid(patch.ground, (biome) => plant.biomes[state.tables.biomes[biome].key] ?? 0),
    x,
    y,
  );
  if (affinity < PLANTING.leastAffinity && !patch.community.includes(profile)) {
    return refuse("wrong-ground", `This climate does not suit the ${plant.plain}.`);
  }
  return groundAt(patch.ground.rockiness, x, y) > PLANTING.tooBarren
    ? refuse("wrong-ground", "There is no soil on this rock.")
    : undefined;
}

function checkSeason({ view: { patch, today } }: Position): Refusal | undefined {
  const { lengthDays, opensDay } = patch.season;
  if (today.sinceOpening <= PLANTING.lateShare * lengthDays || today.sinceOpening >= DAYS_A_YEAR - PLANTING.earlyDays)
    return undefined;
  if (lengthDays === DAYS_A_YEAR) return undefined;
  return refuse(
    "wrong-season",
    `It is not the season for planting. Try again around ${MONTH_NAMES[monthOfDay(opensDay - PLANTING.earlyDays + 7)]}.`,
  );
}

function checkSpacing(state: PlanetState, point: Vector, { type }: Traits): Refusal | undefined {
  const spacingM = PLANTING.spacingM[type === "tree" || type === "shrub" ? type : "other"];
  const rival = objectsNear(state, point, spacingM).find(({ view, row }) => {
    const { rows } = view.patch;
    return (traitsOf(view, row).isWoody || isPlanting(rows, row)) && livesOn(rows, row, view.today.day);
  });
  return (
    rival && refuse("crowded", `It needs ${spacingM} m of room from the ${traitsOf(rival.view, rival.row).plain} beside it.`)
  );
}

export function plant(state: PlanetState, key: string, point: Vector, from: Propagule): Outcome {
  const { indexOf, records, traits } = profilesOf(state);
  const profile = indexOf.get(key) ?? -1;
  const species = records[profile];
  if (species?.kind !== "flora") return refuse("unknown-profile", `${shown(key)} is not a plant of this planet.`);
  if (from === "cutting" && species.form === "tree" && !species.coppices) {
    return refuse("wrong-kind", `The ${species.plain} does not root from a cutting. Sow its seed.`);
  }
  const position = positionAt(state, point);
  const under = objectsUnder(state, point, PLANTING.holeM);
  const refusal =
    checkPlace(position, species, profile) ??
    checkSeason(position) ??
    checkSpacing(state, point, traits[profile]) ??
    checkRoom(under);
  if (refusal) return refusal;

  clearAway(under);
  const { view } = position;
  const row = addMade(position, profile, from === "cutting" ? CUTTING : SOWN);
  setLifespan(view.patch, row, traits[profile]);
  const entity = touch(view, row);
  state.components.Touched.tendedDay[entity] = view.today.day;
  wake(view, entity);
  return succeed("planted", { view, row }, [], under);
}

/** Waters and weeds a plant. */
export function tend(found: Found): Outcome {
  const { view, row } = found;
  if (!traitsOf(view, row).isPlant || isDeadPlant(view, row)) return refuse("wrong-kind", "Only a living plant can be tended.");
  const { Touched } = view.state.components;
  const entity = touch(view, row);
  // A second watering on the same day does no more good.
  if (Touched.tendedDay[entity] < view.today.day) Touched.harm[entity] = Math.max(0, Touched.harm[entity] - PLANTING.relief);
  Touched.tendedDay[entity] = view.today.day;
  return succeed("tended", found, []);
}
