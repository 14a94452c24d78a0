// Hill shading for each cell. Blended between cells it shows no facets, as shading blended heights would.
import { type Planet, RADIUS_M, type Vector } from "../../index.js";
import { squash } from "../../math/scalar.js";
import type { View } from "./views.js";

const SHADING = {
  /** Slopes between cells 60 km apart are steepened this much. Coarser cells have gentler slopes, and are steepened more. */
  exaggeration: 38,
  usualSpacingM: 60_000,
  /** The most that light and shadow change a colour. */
  contrast: 0.42,
  /** Ground is half crumpled at this mean step to its neighbours, or at this height. */
  roughStepM: 420,
  roughHeightM: 5000,
};

export interface Shading {
  /** What to add to a brightness of 1. */
  light: Float32Array;
  /** From 0 for plains to 1. */
  roughness: Float32Array;
  /** 1 for land and 0 for water. */
  dryness: Float32Array;
}

/** Light falls from the north-west, and fades at the poles, where that is no one direction. */
function northWestOf(x: number, y: number, z: number, light: Vector): void {
  const scale = Math.SQRT1_2 / Math.max(0.1, Math.sqrt(x * x + y * y));
  light[0] = scale * (y - z * x);
  light[1] = scale * (-x - z * y);
  light[2] = scale * (x * x + y * y);
}

/** A shade from how steeply the ground falls toward the light. */
export const shadeOf = (fall: number): number => SHADING.contrast * Math.sign(fall) * squash(Math.abs(fall));

export function shadeCells({ grid, components }: Planet, view: View): Shading {
  const { xyz, neighbours, spacing, count } = grid;
  const { elevationM, surfaceM, water } = components.Terrain;
  const [light, roughness, dryness] = [0, 1, 2].map(() => new Float32Array(count + 1));
  const steepening = SHADING.exaggeration * ((spacing * RADIUS_M) / SHADING.usualSpacingM) ** 0.75;
  const toFall = steepening / (3 * spacing * spacing * RADIUS_M);
  const toward: Vector = [...(view.light ?? [0, 0, 0])];
  for (let cell = 1; cell <= count; cell++) {
    const [x, y, z] = [xyz[3 * cell], xyz[3 * cell + 1], xyz[3 * cell + 2]];
    if (!view.light) northWestOf(x, y, z, toward);
    // Land is shaded against the water's surface, and not against its bed.
    const heights = water[cell] === 0 ? surfaceM : elevationM;
    let [fall, stepsM] = [0, 0];
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      const other = neighbours[slot];
      const dropM = heights[cell] - heights[other];
      fall +=
        dropM * ((xyz[3 * other] - x) * toward[0] + (xyz[3 * other + 1] - y) * toward[1] + (xyz[3 * other + 2] - z) * toward[2]);
      stepsM += Math.abs(dropM) / 6;
    }
    light[cell] = shadeOf(fall * toFall);
    if (water[cell] !== 0) continue;
    dryness[cell] = 1;
    roughness[cell] = squash(stepsM / SHADING.roughStepM + Math.max(0, elevationM[cell]) / SHADING.roughHeightM);
  }
  return { light, roughness, dryness };
}
