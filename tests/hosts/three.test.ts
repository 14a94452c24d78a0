import { localFrame } from "ecosphere";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import { Terrain } from "../../examples/three/terrain.js";
import { freshEarth } from "../support/ground.js";

test("the example's meshes agree in height, normal and colour wherever they meet, as a walker moves on", async () => {
  const planet = await freshEarth();
  const terrain = new Terrain(planet, { frame: localFrame(planet.findPlace("hills with a river")), sizeM: 64, segments: 16 }, 1);
  terrain.follow(new Vector3(), Infinity);
  for (let frame = 0; frame < 9; frame++) terrain.follow(new Vector3(70, 0, -10));
  const lands = terrain.children.map(({ geometry }) => geometry.attributes).filter(({ color }) => color);
  const valuesAt = new Map();
  for (const { position, normal, color } of lands) {
    for (let vertex = 0; vertex < position.count; vertex++) {
      const key = `${position.getX(vertex)} ${position.getZ(vertex)}`;
      const values = [position, normal, color].flatMap(({ array }) => [...array.subarray(3 * vertex, 3 * vertex + 3)]);
      if (valuesAt.has(key)) expect(values).toEqual(valuesAt.get(key));
      valuesAt.set(key, values);
    }
  }
  expect([lands.length, valuesAt.size]).toEqual([9, 49 * 49]);
});
