// The heights of a planet or of a region, and their form as a 16-bit PNG with its scale.
import { encode } from "fast-png";
import { localFrame, type Place, type Planet, WATERS } from "../../index.js";
import { clamp01 } from "../../math/scalar.js";
import { planetView } from "../picture/views.js";
import { SCALE_KEYWORD } from "../scale-note.js";
import { TriangleWalker } from "../walker.js";

/** Rows from north to south. */
export interface Heights {
  width: number;
  height: number;
  metres: Float32Array;
  region?: { at: Place; spanKm: number };
}

/** Height in metres = (value − seaLevel) × metresPerStep. */
export interface HeightScale {
  seaLevel: number;
  metresPerStep: number;
  lowestM: number;
  highestM: number;
}

const OCEAN = WATERS.indexOf("ocean");
const MOST_VALUE = 65_535;
/** Heights slope to the coast where its side has less than this lead in the vote. */
const SLOPING_LEAD = 0.6;

/** Wide enough to give every cell a few pixels, so that the coasts can be read back. */
export const usualWidthOf = ({ settings }: Planet): number => Math.max(2048, 2 ** (settings.level + 4));

/** Hollows and lake beds are kept above the sea's level, or whatever reads the map would flood them. */
function sidesOfSeaLevel({ grid, components }: Planet): Record<"above" | "heightsM" | "depthsM", Float32Array> {
  const { elevationM, water } = components.Terrain;
  const [above, heightsM, depthsM] = [0, 1, 2].map(() => new Float32Array(grid.count + 1));
  for (let cell = 1; cell <= grid.count; cell++) {
    above[cell] = Number(water[cell] !== OCEAN);
    heightsM[cell] = above[cell] * Math.max(1, elevationM[cell]);
    depthsM[cell] = (1 - above[cell]) * Math.min(-1, elevationM[cell]);
  }
  return { above, heightsM, depthsM };
}

/** Land or sea is settled by a vote of the cells, since in a plain blend deep water would drown low coasts. */
export function planetHeights(planet: Planet, width: number): Heights {
  const view = planetView("equirectangular", width, { lat: 0, lon: 0 });
  const { above, heightsM, depthsM } = sidesOfSeaLevel(planet);
  const [walker, points] = [new TriangleWalker(planet.grid), new Float64Array(3 * width)];
  const metres = new Float32Array(width * view.height);
  for (let row = 0; row < view.height; row++) {
    view.fillRow(row, points);
    for (let column = 0; column < width; column++) {
      walker.moveTo(points, 3 * column);
      const land = walker.blend(above);
      const slope = clamp01(Math.abs(2 * land - 1) / SLOPING_LEAD);
      metres[row * width + column] =
        land > 0.5
          ? Math.max(1, (slope * walker.blend(heightsM)) / land)
          : Math.min(-1, (slope * walker.blend(depthsM)) / (1 - land));
    }
  }
  return { width, height: view.height, metres };
}

export function regionHeights(planet: Planet, width: number, at: Place, spanKm: number): Heights {
  const request = { frame: localFrame(at), spacingM: Math.max(0.1, (1000 * spanKm) / width), columns: width, rows: width };
  return { width, height: width, metres: planet.sampleGrid(request).heightM, region: { at, spanKm } };
}

export function scaleOf({ metres }: Heights): HeightScale {
  let [lowestM, highestM] = [Infinity, -Infinity];
  for (let at = 0; at < metres.length; at++) {
    lowestM = Math.min(lowestM, metres[at]);
    highestM = Math.max(highestM, metres[at]);
  }
  // A step is spared at each end, so that the sea's level can be a whole value.
  const metresPerStep = +(Math.max(1, highestM - lowestM) / (MOST_VALUE - 3)).toPrecision(6);
  return {
    seaLevel: Math.ceil(-lowestM / metresPerStep),
    metresPerStep,
    lowestM: +lowestM.toFixed(2),
    highestM: +highestM.toFixed(2),
  };
}

export function heightsPng({ width, height, metres, region }: Heights, { seaLevel, metresPerStep }: HeightScale): Uint8Array {
  const data = new Uint16Array(metres.length);
  for (let at = 0; at < data.length; at++)
    data[at] = Math.max(0, Math.min(MOST_VALUE, seaLevel + Math.round(metres[at] / metresPerStep)));
  const text = { [SCALE_KEYWORD]: JSON.stringify({ seaLevel, metresPerStep, ...region }) };
  return encode({ width, height, data, depth: 16, channels: 1, text });
}
