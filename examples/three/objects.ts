// A sink that draws trees, shrubs, grass and rocks as instances of a few shapes.
import type { LocalFrame, Planet, Resource, Sink } from "ecosphere";
import { BatchedMesh, Color, ConeGeometry, CylinderGeometry, IcosahedronGeometry, MeshLambertMaterial, Object3D } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

const MOST_PARTS = 30_000;
const COLOURS = { bark: "#86694e", leaf: "#689c44", needle: "#3f7a50", grass: "#98bc58", autumn: "#d09a3c", stone: "#8f928c" };

// Each shape is about a metre high and wide, and stands on the ground.
const lump = (radius: number, x: number, y: number, z: number) => new IcosahedronGeometry(radius).translate(x, y, z);
const tier = (radius: number, y: number) => new ConeGeometry(radius, 0.5, 7).translate(0, y, 0).toNonIndexed();
const blade = (turn: number) =>
  new ConeGeometry(0.04, 1, 3, 1, true)
    .translate(0.1 + 0.03 * turn, 0.4, 0)
    .rotateZ(-0.25)
    .rotateY(2.4 * turn)
    .toNonIndexed();
const SHAPES = {
  trunk: new CylinderGeometry(0.3, 0.5, 1.1, 6).translate(0, 0.45, 0).toNonIndexed(),
  crown: mergeGeometries([lump(0.36, 0, 0.68, 0), lump(0.28, 0.26, 0.5, 0.08), lump(0.26, -0.2, 0.54, -0.18)]),
  spire: mergeGeometries([tier(0.5, 0.42), tier(0.38, 0.6), tier(0.25, 0.78)]),
  lump: lump(0.55, 0, 0.18, 0),
  tuft: mergeGeometries([0, 1, 2, 3, 4, 5, 6].map(blade)),
};

type Part = { shape: keyof typeof SHAPES; colour: Color; widthM: number; heightM: number };

function partsOf(planet: Planet, { type, stage, scale, profile, heading }: Resource, source: number): Part[] {
  const kind = planet.profile(profile)!;
  if (kind.kind === "thing" && (type === "rock" || type === "ore" || type === "ruin")) {
    return [{ shape: "lump", colour: new Color(COLOURS.stone), widthM: 2 * kind.radiusM * scale, heightM: kind.radiusM * scale }];
  }
  if (kind.kind !== "flora") return [];
  const { foliage, turning } = planet.components.Growth;
  const heightM = kind.heightM * scale;
  const leaves = (green: string) =>
    new Color(green).lerp(new Color(COLOURS.autumn), turning[source]).offsetHSL((heading - 180) / 6000, 0, 0);
  const trunk: Part = {
    shape: "trunk",
    colour: new Color(COLOURS.bark),
    widthM: 0.025 * heightM,
    heightM: stage === "stump" ? 0.5 : 0.65 * heightM,
  };
  if (foliage[source] < 0.2) return type === "tree" ? [trunk] : [];
  if (type === "shrub")
    return [{ shape: "lump", colour: leaves(COLOURS.leaf), widthM: Math.min(2, 0.5 + heightM), heightM: Math.min(1.6, heightM) }];
  if (type !== "tree")
    return [{ shape: "tuft", colour: leaves(COLOURS.grass), widthM: 1.2 * scale, heightM: Math.min(1, heightM) }];
  return kind.class === "Pinopsida"
    ? [trunk, { shape: "spire", colour: leaves(COLOURS.needle), widthM: 0.3 * heightM, heightM }]
    : [trunk, { shape: "crown", colour: leaves(COLOURS.leaf), widthM: 0.52 * heightM, heightM }];
}

export function createObjects(planet: Planet, frame: LocalFrame) {
  const mesh = new BatchedMesh(MOST_PARTS, 2000, 0, new MeshLambertMaterial({ flatShading: true }));
  Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false });
  const shapeIds = Object.fromEntries(Object.entries(SHAPES).map(([name, shape]) => [name, mesh.addGeometry(shape)]));
  const pose = new Object3D();

  function draw(resource: Resource, source: number): number[] {
    const { eastM, northM } = frame.toLocal(resource.place);
    pose.position.set(eastM, planet.sample(resource.place).heightM, -northM);
    pose.rotation.y = (-resource.heading * Math.PI) / 180;
    return partsOf(planet, resource, source).map(({ shape, colour, widthM, heightM }) => {
      const instance = mesh.addInstance(shapeIds[shape]);
      pose.scale.set(widthM, heightM, widthM);
      pose.updateMatrix();
      mesh.setMatrixAt(instance, pose.matrix).setColorAt(instance, colour);
      return instance;
    });
  }

  /** A sink for the objects that pass a test. Each object's handle is the list of its instances. */
  const sinkOf = (isWanted: (resource: Resource) => boolean): Sink<number[]> => ({
    spawn: (resource, source) => (isWanted(resource) ? draw(resource, source) : []),
    change(instances, resource, source) {
      this.despawn(instances, resource.id);
      instances.push(...this.spawn(resource, source));
    },
    despawn: (instances) => instances.splice(0).forEach((instance) => mesh.deleteInstance(instance)),
  });
  return { mesh, sinkOf };
}
