// Follows a moving point over the triangles between cells. Pixels lie close together, so it seldom steps more than once.
import type { Mesh } from "../index.js";

/** Forgives the rounding of a point that lies on an edge. */
const ON_EDGE = -1e-15;

export class TriangleWalker {
  /** The corners, anticlockwise, and their weights at the point. */
  first = 0;
  second = 0;
  third = 0;
  firstWeight = 0.5;
  secondWeight = 0.25;
  thirdWeight = 0.25;
  private readonly mesh: Mesh;
  /** For each corner, the normal of the plane through the opposite edge. */
  private readonly normals = new Float64Array(9);

  constructor(mesh: Mesh) {
    this.mesh = mesh;
    this.enter(1, mesh.neighbours[6]);
  }

  /** Moves to where the vector at an index of `points` points. It may have any length. */
  moveTo(points: Float64Array, at: number): void {
    const { normals } = this;
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    for (;;) {
      const firstShare = x * normals[0] + y * normals[1] + z * normals[2];
      const secondShare = x * normals[3] + y * normals[4] + z * normals[5];
      const thirdShare = x * normals[6] + y * normals[7] + z * normals[8];
      if (firstShare < ON_EDGE && firstShare <= secondShare && firstShare <= thirdShare) this.enter(this.third, this.second);
      else if (secondShare < ON_EDGE && secondShare <= thirdShare) this.enter(this.first, this.third);
      else if (thirdShare < ON_EDGE) this.enter(this.second, this.first);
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

  /** Steps into the triangle on the left of an edge. */
  private enter(from: number, to: number): void {
    const { mesh, normals } = this;
    const third = thirdCorner(mesh, from, to);
    this.first = from;
    this.second = to;
    this.third = third;
    writeCross(mesh.xyz, 3 * to, 3 * third, normals, 0);
    writeCross(mesh.xyz, 3 * third, 3 * from, normals, 3);
    writeCross(mesh.xyz, 3 * from, 3 * to, normals, 6);
  }
}

/** The corner to the left of the edge from one cell to its neighbour. */
export function thirdCorner({ neighbours }: Mesh, from: number, to: number): number {
  let slot = 0;
  while (neighbours[6 * from + slot] !== to) slot++;
  return neighbours[6 * from + (slot === 5 ? 0 : slot + 1)];
}

function writeCross(xyz: Float32Array, from: number, to: number, out: Float64Array, at: number): void {
  out[at] = xyz[from + 1] * xyz[to + 2] - xyz[from + 2] * xyz[to + 1];
  out[at + 1] = xyz[from + 2] * xyz[to] - xyz[from] * xyz[to + 2];
  out[at + 2] = xyz[from] * xyz[to + 1] - xyz[from + 1] * xyz[to];
}
