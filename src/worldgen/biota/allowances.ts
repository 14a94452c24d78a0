// The points that each habitat has to spend on each kind of life.
import type { Budget } from "../../catalogue/settings/life.js";
import { carnivoreCapacityOf, heatFitOf, warmestMonthC } from "../../ecology/capacity.js";
import { cellOfHome } from "../../ecology/community.js";
import { linearStep, mix } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { type Habitats, TRAIT } from "./habitats.js";
import { type Islands, remotenessOf } from "./islands.js";

const ALLOWANCE = {
  /** The share of its points for flora that the poorest soil has, and the fertility from which a soil has them all. */
  poorSoil: 0.85,
  ampleFertility: 0.6,
  /** The share of its points that a lake has, and the remotest island. */
  lake: 0.6,
  remoteIsland: 0.55,
  /** Carnivores may take this much of the points for fauna for each unit of their capacity, up to that share. */
  carnivoresPerCapacity: 1.3,
  mostCarnivores: 0.35,
};

/** One entry for each habitat. The points for carnivores are part of those for fauna. */
export type Allowances = Record<"flora" | "fauna" | "funga" | "carnivores", Uint8Array>;

function pointsOf({ points, leastPoints }: Budget, share: number): number {
  return Math.min(points, Math.max(leastPoints, Math.round(points * share)));
}

function allow(state: PlanetState, habitats: Habitats, islands: Islands, at: number, allowances: Allowances): void {
  const { settings, components } = state;
  // Even the least points are withheld where nothing lives through the summer.
  if (habitats.flora[at] === 0 && heatFitOf(warmestMonthC(components.Climate, cellOfHome(state, habitats.homes[at]))) === 0)
    return;
  const isLake = habitats.traits[at] === TRAIT.lake;
  const room = (isLake ? ALLOWANCE.lake : 1) * mix(1, ALLOWANCE.remoteIsland, remotenessOf(islands, at));
  const soil = mix(ALLOWANCE.poorSoil, 1, linearStep(0, 255 * ALLOWANCE.ampleFertility, habitats.fertility[at]));
  const flora = habitats.flora[at] / 255;
  const carnivores = ALLOWANCE.carnivoresPerCapacity * carnivoreCapacityOf(settings.capacity, flora);
  allowances.flora[at] = pointsOf(settings.floraBudget, flora * room * soil);
  allowances.fauna[at] = pointsOf(settings.faunaBudget, flora * settings.capacity.faunaShare * room);
  allowances.funga[at] = isLake ? 0 : pointsOf(settings.fungaBudget, (habitats.funga[at] / 255) * room);
  allowances.carnivores[at] = Math.ceil(allowances.fauna[at] * Math.min(ALLOWANCE.mostCarnivores, carnivores));
}

export function* allowPoints(state: PlanetState, habitats: Habitats, islands: Islands): Steps<Allowances> {
  const column = (): Uint8Array => new Uint8Array(habitats.count);
  const allowances = { flora: column(), fauna: column(), funga: column(), carnivores: column() };
  yield* inTurn(0, habitats.count, (at) => allow(state, habitats, islands, at, allowances));
  return allowances;
}
