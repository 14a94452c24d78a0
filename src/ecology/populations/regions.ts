// Ties each land to the nodes of the weather's spells.
import type { Steps } from "../../math/steps.js";
import { createTriangle } from "../../sphere/locate.js";
import { derivedInSteps, type PlanetState } from "../../state.js";
import { isIcebound } from "../capacity.js";
import { findNodes, spellsOf } from "../weather/spells.js";
import { ecosystemOf } from "./ecosystem.js";
import { areaOfHomeKm2 } from "./lands.js";

/** A region is the land that lies nearest to one node. */
export interface Regions {
  /** Three for each land, the nearest first. */
  readonly nodes: Uint16Array;
  readonly weights: Float32Array;
  /** By node: the area of its region that has rain to miss and no lasting ice, and the cell nearest to its middle, or 0 if it has no land. */
  readonly areaKm2: Float64Array;
  readonly middle: Int32Array;
  /** The nodes that any land reads. */
  readonly used: readonly number[];
}

const LANDS_A_STEP = 2000;

function* createRegions(state: PlanetState): Steps<Regions> {
  const [{ lands }, spells, triangle] = [ecosystemOf(state), spellsOf(state), createTriangle()];
  const { xyz } = state.grid;
  const { Climate } = state.components;
  const [nodes, weights] = [new Uint16Array(3 * lands.count), new Float32Array(3 * lands.count)];
  const size = spells.mesh.count + 1;
  const [areaKm2, middle, nearness] = [new Float64Array(size), new Int32Array(size), new Float64Array(size)];
  for (let land = 0; land < lands.count; land++) {
    if (land % LANDS_A_STEP === 0) yield;
    const cell = lands.cells[land];
    findNodes(spells, xyz[3 * cell], xyz[3 * cell + 1], xyz[3 * cell + 2], triangle);
    for (let corner = 0; corner < 3; corner++) {
      nodes[3 * land + corner] = triangle.cells[corner];
      weights[3 * land + corner] = triangle.weights[corner];
    }
    const node = triangle.cells[0];
    if (Climate.yearlyRainMm[cell] > 0 && !isIcebound(Climate, cell)) areaKm2[node] += areaOfHomeKm2(state, lands.homes[land]);
    if (triangle.weights[0] <= nearness[node]) continue;
    nearness[node] = triangle.weights[0];
    middle[node] = cell;
  }
  return { nodes, weights, areaKm2, middle, used: [...new Set(nodes)] };
}

export const findRegions = (state: PlanetState): Steps<Regions> => derivedInSteps(state, createRegions);
