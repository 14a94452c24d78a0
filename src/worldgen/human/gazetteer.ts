// Files settlements in bands of latitude, so that those near a place are found without a look at all the others.
import { square } from "../../math/scalar.js";
import { squaredDistanceAt } from "../../math/vector.js";
import { RADIUS_KM } from "../../sphere/place.js";

/** The bands are of equal area. */
const BANDS = 64;

const bandOf = (z: number): number => Math.max(0, Math.min(BANDS - 1, Math.floor(((z + 1) * BANDS) / 2)));

export class Gazetteer {
  private readonly xyz: Float32Array;
  private readonly bands = Array.from({ length: BANDS }, (): number[] => []);

  constructor(xyz: Float32Array) {
    this.xyz = xyz;
  }

  add(cell: number): void {
    this.bands[bandOf(this.xyz[3 * cell + 2])].push(cell);
  }

  /** The cells of the settlements within a straight distance of a cell, in no set order. */
  within(cell: number, km: number): number[] {
    const { xyz, bands } = this;
    const x = xyz[3 * cell];
    const y = xyz[3 * cell + 1];
    const z = xyz[3 * cell + 2];
    const reach = km / RADIUS_KM;
    const found: number[] = [];
    for (let band = bandOf(z - reach), last = bandOf(z + reach); band <= last; band++) {
      const cells = bands[band];
      for (let at = 0; at < cells.length; at++)
        if (squaredDistanceAt(xyz, cells[at], x, y, z) < square(reach)) found.push(cells[at]);
    }
    return found;
  }
}
