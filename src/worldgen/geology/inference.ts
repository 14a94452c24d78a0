// Guesses the tectonics of a given relief from its heights alone, so that it too has plates, rocks and ores.
import FlatQueue from "flatqueue";
import type { Random } from "../../math/random.js";
import { smoothstep } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { add, cross, pointAt, scale, unit, type Vector } from "../../math/vector.js";
import { chordKm, distanceFrom, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { walkTo } from "../../sphere/locate.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { Provinces } from "./bedrock.js";
import { broaden } from "./blur.js";
import { signedDistanceKm } from "./margins.js";
import { highest, randomDirection, scatter } from "./motion.js";
import { floorAgeMyr } from "./sea-floor.js";

const INFERENCE = {
  /** Shallower sea lies on continental crust. */
  shelfEdgeM: -1200,
  /** Volcanoes stand within this distance of a trench. */
  arcKm: 550,
  /** How much harder a plate grows across a sure border than across a plain. */
  borderCost: 40,
  /** The speeds of a plate that is all continent, and of one that is all ocean. */
  slowestKmPerMyr: 15,
  fastestKmPerMyr: 70,
};

/** Each plate spreads from a quiet place, and slowly across ridges, trenches and ranges, so that they meet along those. */
function* growPlates(mesh: Mesh, unrest: Float32Array, count: number, random: Random): Steps<Uint8Array> {
  const cellOf = ([x, y, z]: Vector): number => walkTo(mesh, 1, x, y, z);
  const quietPlace = (): Vector =>
    highest(
      [0, 1, 2, 3].map(() => randomDirection(random)),
      (place) => -unrest[cellOf(place)],
    );
  const plate = new Uint8Array(mesh.count + 1);
  const cost = new Float32Array(mesh.count + 1);
  const queue = new FlatQueue<number>();
  const claim = (cell: number, owner: number, spent: number): void => {
    plate[cell] = owner;
    queue.push(cell, (cost[cell] = spent));
  };
  scatter(quietPlace, count, 8).forEach((place, index) => claim(cellOf(place), index, 1));
  const spread = (cells: number): void => {
    for (let left = cells; left > 0 && queue.length > 0; left--) {
      const cell = queue.pop()!;
      for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
        const next = mesh.neighbours[slot];
        if (cost[next] === 0)
          claim(next, plate[cell], cost[cell] + chordKm(mesh.xyz, cell, next) * (1 + INFERENCE.borderCost * unrest[next]));
      }
    }
  };
  for (; queue.length > 0; yield) spread(16384);
  return plate;
}

/** Each plate slides away from its youngest floor, and the more of it is ocean the faster it goes. */
export function inferMotions({ xyz }: Mesh, { plate, inlandKm, floorAgeMyr: ageMyr }: Provinces, count: number): Vector[] {
  const plates = Array.from({ length: count }, () => ({
    cells: 0,
    floor: 0,
    middle: [0, 0, 0] as Vector,
    ridge: [0, 0, 0] as Vector,
  }));
  for (let cell = 1; cell < plate.length; cell += 3) {
    const own = plates[plate[cell]];
    own.cells++;
    own.middle = add(own.middle, pointAt(xyz, cell));
    if (inlandKm[cell] > 0) continue;
    own.floor++;
    own.ridge = add(own.ridge, pointAt(xyz, cell), 1 / (10 + ageMyr[cell]));
  }
  const { slowestKmPerMyr, fastestKmPerMyr } = INFERENCE;
  return plates.map(({ cells, floor, middle, ridge }) => {
    const kmPerMyr = slowestKmPerMyr + ((fastestKmPerMyr - slowestKmPerMyr) * floor) / (cells || 1);
    return scale(unit(cross(ridge, middle)), kmPerMyr / RADIUS_KM);
  });
}

/** `heightM` lies on the mesh of `level`. */
export function* inferProvinces(
  meshes: readonly Mesh[],
  level: number,
  heightM: Float32Array,
  plates: number,
  random: Random,
): Steps<Provinces> {
  const mesh = meshes[level];
  const inlandKm = signedDistanceKm(
    mesh,
    new Uint8Array(smooth(mesh, heightM).map((metres) => +(metres > INFERENCE.shelfEdgeM))),
  );
  yield;
  const regionalM = broaden(meshes, heightM, 2);
  const landM = heightM.map((metres) => Math.max(0, metres));
  const nearbyM = smooth(mesh, landM, 2);
  const stepsM = landM.map((metres, cell) => Math.abs(metres - nearbyM[cell]));
  const roughM = smooth(mesh, stepsM, 2);
  const trench = heightM.map(
    (metres, cell) => smoothstep(-5000, -6200, metres) * smoothstep(900, 1900, regionalM[cell] - metres),
  );
  yield;
  const trenchCells = [...trench.keys()].filter((cell) => trench[cell] > 0.5);
  const { distanceKm } = distanceFrom(mesh, trenchCells, INFERENCE.arcKm);
  // Ice caps and tablelands are high but smooth, so a range must be rough as well.
  const young = nearbyM.map((metres, cell) => smoothstep(500, 3200, metres) * smoothstep(70, 170, roughM[cell]));
  const floorAge = smooth(mesh, heightM).map((metres, cell) => floorAgeMyr(-metres + 900 * smoothstep(-700, 0, inlandKm[cell])));
  const unrest = young.map((range, cell) => (inlandKm[cell] > -400 ? range : smoothstep(30, 5, floorAge[cell])) + trench[cell]);
  yield;
  return {
    level,
    plate: yield* growPlates(mesh, smooth(mesh, unrest), plates, random),
    inlandKm,
    floorAgeMyr: floorAge,
    trench,
    volcanic: distanceKm.map((km, cell) => (heightM[cell] > -2500 ? smoothstep(INFERENCE.arcKm, 0.6 * INFERENCE.arcKm, km) : 0)),
    plume: heightM.map((metres, cell) => (inlandKm[cell] < -400 ? smoothstep(900, 2200, metres - regionalM[cell]) : 0)),
    rift: heightM.map((metres, cell) => smoothstep(200, 500, nearbyM[cell] - metres)),
    young,
    worn: roughM.map((metres) => smoothstep(70, 170, metres)),
  };
}
