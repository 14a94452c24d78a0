// Brings the plates to the number that was asked for, by welding the smallest to their neighbours.
import { borderCells } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import type { Crust } from "./drift.js";
import { MOST_PLATES } from "./lithosphere.js";
import { highest } from "./motion.js";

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
export function keepPlates(mesh: Mesh, crust: Crust, wanted: number): Crust {
  const areas = countAreas(crust.plate);
  const borders = measureBorders(mesh, crust.plate);
  let heirs = crust.eulers.map((_, plate) => plate);
  let living = heirs.filter((plate) => areas[plate] > 0);
  while (living.length > wanted) {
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
