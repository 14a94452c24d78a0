// Turns Ecosphere's terrain chunks into three.js meshes, and keeps those around a walker.
import type { ChunkRequest, LocalFrame, Planet } from "ecosphere";
import { BufferAttribute, BufferGeometry, Group, Mesh, MeshLambertMaterial, MeshPhongMaterial, type Vector3 } from "three";

const LAND = new MeshLambertMaterial({ vertexColors: true });
const WATER = new MeshPhongMaterial({ color: "#3f7f9c", flatShading: true, transparent: true, opacity: 0.85, shininess: 80 });

function geometryOf(indices: Uint32Array, attributes: Record<string, Float32Array>): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  for (const [name, values] of Object.entries(attributes)) geometry.setAttribute(name, new BufferAttribute(values, 3));
  return geometry;
}

function meshesOf(planet: Planet, request: ChunkRequest): Mesh[] {
  const { positions, normals, colours, indices, water } = planet.terrainChunk(request);
  const land = new Mesh(geometryOf(indices, { position: positions, normal: normals, color: colours }), LAND);
  land.receiveShadow = true;
  return water.indices.length > 0 ? [land, new Mesh(geometryOf(water.indices, { position: water.positions }), WATER)] : [land];
}

/** A square of chunks that reaches `rings` chunks to each side of the walker's. */
export class Terrain extends Group {
  private readonly chunks = new Map<string, Mesh[]>();

  constructor(
    private readonly planet: Planet,
    private readonly layout: { frame: LocalFrame; sizeM: number; segments: number },
    private readonly rings: number,
  ) {
    super();
  }

  /** Drops the chunks that are left behind, and makes up to `most` of those that are missing. */
  follow({ x, z }: Vector3, most = 1) {
    const [middleColumn, middleRow] = [x, z].map((metres) => Math.floor(metres / this.layout.sizeM));
    const leftBehind = new Map(this.chunks);
    for (let row = middleRow - this.rings; row <= middleRow + this.rings; row++) {
      for (let column = middleColumn - this.rings; column <= middleColumn + this.rings; column++) {
        const key = `${column} ${row}`;
        if (leftBehind.delete(key) || most-- <= 0) continue;
        const meshes = meshesOf(this.planet, { ...this.layout, column, row });
        this.chunks.set(key, meshes);
        this.add(...meshes);
      }
    }
    for (const [key, meshes] of leftBehind) {
      this.chunks.delete(key);
      for (const mesh of meshes) mesh.removeFromParent().geometry.dispose();
    }
  }
}
