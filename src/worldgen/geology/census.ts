// Brings the plates to the number that was asked for, by welding the smallest to their neighbours or cracking the largest.
import type { Random } from "../../math/random.js";
import type { Steps } from "../../math/steps.js";
import { dotAt, scale } from "../../math/vector.js";
import { borderCells } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import type { Crust } from "./drift.js";
import { MOST_PLATES } from "./lithosphere.js";
import { highest, randomDirection } from "./motion.js";
import { fractalField } from "./noise.js";
import { DRIFT_LEVEL } from "./pangaea.js";

/** How far a new crack wanders, in radians, and how much faster the plate beyond it moves. */
const CRACK = { wander: 0.07, speedUp: 1.04 };

/** A smaller plate is a scrap that a trench has left. */
const LEAST_CELLS = 60;

function countAreas(plate: Uint8Array): Int32Array {
  const areas = new Int32Array(MOST_PLATES);
  for (let cell = 1; cell < plate.length; cell++) areas[plate[cell]]++;
  return areas;
}

function measureBorders(mesh: Mesh, plate: Uint8Array): Int32Array {
  const lengths = new Int32Array(MOST_PLATES * MOST_PLATES);
  for (const cell of borderCells(mesh, plate)) {
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) lengths[plate[cell] * MOST_PLATES + plate[mesh.neighbours[slot]]]++;
  }
  return lengths;
}

/** The plates that remain are numbered from 0 in their old order, which settles who rides over whom. */
function weldSmallest(mesh: Mesh, crust: Crust, wanted: number): Crust {
  const areas = countAreas(crust.plate);
  const borders = measureBorders(mesh, crust.plate);
  let heirs = crust.eulers.map((_, plate) => plate);
  let living = heirs.filter((plate) => areas[plate] > 0);
  while (living.length > wanted || living.some((plate) => areas[plate] < LEAST_CELLS)) {
    const lesser = highest(living, (plate) => -areas[plate]);
    living = living.filter((plate) => plate !== lesser);
    const greater = highest(living, (plate) => borders[lesser * MOST_PLATES + plate]);
    areas[greater] += areas[lesser];
    for (const other of living) {
      borders[greater * MOST_PLATES + other] += borders[lesser * MOST_PLATES + other];
      borders[other * MOST_PLATES + greater] += borders[other * MOST_PLATES + lesser];
    }
    heirs = heirs.map((heir) => (heir === lesser ? greater : heir));
  }
  const numbers = heirs.map((heir) => Math.max(0, living.indexOf(heir)));
  return { ...crust, plate: crust.plate.map((plate) => numbers[plate]), eulers: living.map((plate) => crust.eulers[plate]) };
}

/** Halves the largest plate along a crack too young to have raised anything. */
function crackLargest(meshes: readonly Mesh[], crust: Crust, random: Random): Crust {
  const areas = countAreas(crust.plate);
  const largest = areas.indexOf(Math.max(...areas));
  const [x, y, z] = randomDirection(random);
  const across = fractalField(meshes, DRIFT_LEVEL, random, { from: 2, to: 5, gain: 0.5 }).map(
    (wander, cell) => CRACK.wander * wander + dotAt(meshes[DRIFT_LEVEL].xyz, cell, x, y, z),
  );
  const middle = across.filter((_, cell) => crust.plate[cell] === largest).sort()[areas[largest] >> 1];
  return {
    ...crust,
    plate: crust.plate.map((plate, cell) =>
      plate > largest || (plate === largest && across[cell] > middle) ? plate + 1 : plate,
    ),
    eulers: crust.eulers.toSpliced(largest + 1, 0, scale(crust.eulers[largest], CRACK.speedUp)),
  };
}

export function* keepPlates(meshes: readonly Mesh[], drifted: Crust, wanted: number, random: Random): Steps<Crust> {
  let crust = weldSmallest(meshes[DRIFT_LEVEL], drifted, wanted);
  for (; crust.eulers.length < wanted; yield) crust = crackLargest(meshes, crust, random);
  return crust;
}
