// Where the rivers leave what they carry: floodplains along their gentle reaches, and deltas at their mouths.
import { ROCKS } from "../../components/crust.js";
import type { Terrain } from "../../components/terrain.js";
import { smoothstep } from "../../math/scalar.js";
import { chordKm } from "../../sphere/fields.js";
import { type Mesh, neighboursOf } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { Drainage } from "../water/flood.js";
import { LANDFORM } from "./bedrock.js";
import { highest } from "./motion.js";

const SEDIMENT = {
  /** Under a great river on level ground. */
  floodplainM: 90,
  /** The catchments of a river that starts to spread sediment, and of one that spreads all of it. */
  smallRiverKm2: 10_000,
  greatRiverKm2: 500_000,
  /** A river that falls faster keeps its bed bare. */
  steepestMPerKm: 1.2,
  /** This much hides the bedrock. */
  alluviumM: 40,
  /** The share of a river's load that stays at its mouth, the area that it can reach, and the deepest water that it can fill. */
  trapped: 0.09,
  largestDeltaKm2: 45_000,
  deepestDeltaM: 400,
  /** A delta sinks under its own weight, so it needs this much more than the depth of the water. */
  subsidenceM: 150,
};
const ALLUVIUM = ROCKS.indexOf("alluvium");
const THICKEST_M = 255;

/** The state of the land while it wears. */
export interface Erosion {
  mesh: Mesh;
  terrain: Terrain;
  cellKm2: number;
  heightM: Float32Array;
  /** In cells. */
  catchment: Float32Array;
  /** What a round took from each cell, and its sum over the catchment. */
  removedM: Float32Array;
  loadM: Float32Array;
  /** What has settled on each cell and still lies there. */
  siltM: Float32Array;
  spare: Float32Array;
}

export function recordSediment(
  { mesh, terrain, cellKm2, heightM, catchment, siltM }: Erosion,
  { order, receiver }: Drainage,
): void {
  const cellKm = mesh.spacing * RADIUS_KM;
  const [smallRiver, greatRiver] = [SEDIMENT.smallRiverKm2, SEDIMENT.greatRiverKm2].map((km2) => Math.sqrt(km2 / cellKm2));
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    const fallM = receiver[cell] === 0 ? 0 : heightM[cell] - (terrain.water[receiver[cell]] ? 0 : heightM[receiver[cell]]);
    const size = smoothstep(smallRiver, greatRiver, Math.sqrt(catchment[cell] - 1));
    const thicknessM = siltM[cell] + SEDIMENT.floodplainM * size * smoothstep(SEDIMENT.steepestMPerKm, 0, fallM / cellKm);
    terrain.sedimentM[cell] = Math.min(THICKEST_M, thicknessM);
    if (thicknessM < SEDIMENT.alluviumM) continue;
    terrain.rock[cell] = ALLUVIUM;
    if (terrain.landform[cell] !== LANDFORM.crater) terrain.landform[cell] = LANDFORM.floodplain;
  }
}

/** Fills the nearest, shallowest sea off a mouth until the river's load is spent. Returns whether it made any land. */
function buildDelta({ mesh, terrain, cellKm2, loadM }: Erosion, mouth: number): boolean {
  const { elevationM, water } = terrain;
  const lobe = [mouth];
  let budgetM = SEDIMENT.trapped * loadM[mouth];
  while (lobe.length * cellKm2 <= SEDIMENT.largestDeltaKm2) {
    const shallows = lobe
      .flatMap((cell) => neighboursOf(mesh, cell))
      .filter((cell) => water[cell] && elevationM[cell] <= 0 && elevationM[cell] > -SEDIMENT.deepestDeltaM);
    if (shallows.length === 0) break;
    const cell = highest(shallows, (shallow) => elevationM[shallow] - 3 * chordKm(mesh.xyz, shallow, mouth));
    budgetM -= SEDIMENT.subsidenceM - elevationM[cell];
    if (budgetM < 0) break;
    elevationM[cell] = 1;
    terrain.sedimentM[cell] = THICKEST_M;
    terrain.rock[cell] = ALLUVIUM;
    terrain.landform[cell] = LANDFORM.delta;
    lobe.push(cell);
  }
  return lobe.length > 1;
}

/** Returns the number of deltas. */
export function buildDeltas(erosion: Erosion, { order, receiver }: Drainage): number {
  const { terrain, catchment, cellKm2 } = erosion;
  let deltas = 0;
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    const isGreatMouth = terrain.water[receiver[cell]] && catchment[cell] * cellKm2 > SEDIMENT.greatRiverKm2 / 2;
    if (isGreatMouth && buildDelta(erosion, cell)) deltas++;
  }
  return deltas;
}
