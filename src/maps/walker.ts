// Follows a moving point over the triangles between cells. Pixels lie close together, so it seldom steps more than once.
import type { Mesh } from "../index.js";

/** Forgives the rounding of a point that lies on an edge. */
const ON_EDGE = -1e-15;

export class TriangleWalker {
  /** The corners, anticlockwise, and their weights at the point. */
  first = 1;
  second: number;
  third: number;
  firstWeight = 1;
  secondWeight = 0;
  thirdWeight = 0;
  private readonly mesh: Mesh;

  constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.second = mesh.neighbours[6];
    this.third = mesh.neighbours[7];
  }

  /** Moves to where a vector of any length points. */
  moveTo(x: number, y: number, z: number): void {
    const { xyz } = this.mesh;
    for (;;) {
      const { first, second, third } = this;
      const firstShare = leftOf(xyz, 3 * second, 3 * third, x, y, z);
      const secondShare = leftOf(xyz, 3 * third, 3 * first, x, y, z);
      const thirdShare = leftOf(xyz, 3 * first, 3 * second, x, y, z);
      if (firstShare < ON_EDGE && firstShare <= secondShare && firstShare <= thirdShare) this.cross(third, second);
      else if (secondShare < ON_EDGE && secondShare <= thirdShare) this.cross(first, third);
      else if (thirdShare < ON_EDGE) this.cross(second, first);
      else {
        const scale = 1 / (firstShare + secondShare + thirdShare);
        this.firstWeight = firstShare * scale;
        this.secondWeight = secondShare * scale;
        this.thirdWeight = thirdShare * scale;
        return;
      }
    }
  }

  /** The cells' values, blended at the point. */
  blend(values: Float32Array): number {
    return (
      values[this.first] * this.firstWeight + values[this.second] * this.secondWeight + values[this.third] * this.thirdWeight
    );
  }

  private cross(from: number, to: number): void {
    this.first = from;
    this.second = to;
    this.third = thirdCorner(this.mesh, from, to);
  }
}

/** The corner to the left of the edge from one cell to its neighbour. */
export function thirdCorner({ neighbours }: Mesh, from: number, to: number): number {
  let slot = 0;
  while (neighbours[6 * from + slot] !== to) slot++;
  return neighbours[6 * from + (slot === 5 ? 0 : slot + 1)];
}

function leftOf(xyz: Float32Array, from: number, to: number, x: number, y: number, z: number): number {
  return (
    x * (xyz[from + 1] * xyz[to + 2] - xyz[from + 2] * xyz[to + 1]) +
    y * (xyz[from + 2] * xyz[to] - xyz[from] * xyz[to + 2]) +
    z * (xyz[from] * xyz[to + 1] - xyz[from + 1] * xyz[to])
  );
}
