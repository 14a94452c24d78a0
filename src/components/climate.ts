// The Climate component of a cell, and the winds and currents, which stay on the atmosphere's coarse grid.

/** A cell's normals. The monthly columns hold twelve values a cell, from index 12 × cell, starting with January. */
export type Climate = {
  /** Tenths of a degree Celsius. */
  temperatureDeciC: Int16Array;
  /** Tenths of a millimetre in the month. */
  precipitationDeciMm: Uint16Array;
  /** The year's precipitation. */
  yearlyRainMm: Uint16Array;
  /** What wet ground would evaporate in a year. */
  yearlyDemandMm: Uint16Array;
  /** An index into `KOPPEN_CLASSES`. */
  koppen: Uint8Array;
  /** The share under ice all year, out of 255: an ice sheet on land, pack ice at sea. */
  ice: Uint8Array;
  /** The height over sea level of the range whose lee the cell lies in, to the nearest 100 m, or 0 if there is none. */
  upwindCrestM: Uint16Array;
  /** The year's rain as a percentage of what level ground would get: under 100 in a lee, over it on a windward slope. */
  reliefRainPercent: Uint8Array;
  /** Tenths of a degree by which currents make the sea here, or nearby, warmer than others of its latitude. It fades inland. */
  currentWarmthDeciC: Int8Array;
  /** The prevailing wind: the year's mean towards the east and the north, in tenths of a metre a second. */
  windEastDeciMs: Int8Array;
  windNorthDeciMs: Int8Array;
};

export function createClimate(size: number): Climate {
  return {
    temperatureDeciC: new Int16Array(12 * size),
    precipitationDeciMm: new Uint16Array(12 * size),
    yearlyRainMm: new Uint16Array(size),
    yearlyDemandMm: new Uint16Array(size),
    koppen: new Uint8Array(size),
    ice: new Uint8Array(size),
    upwindCrestM: new Uint16Array(size),
    reliefRainPercent: new Uint8Array(size).fill(100),
    currentWarmthDeciC: new Int8Array(size),
    windEastDeciMs: new Int8Array(size),
    windNorthDeciMs: new Int8Array(size),
  };
}

/** The atmosphere's grid of 5° boxes. Rows run from south to north, and columns east from longitude −180. */
export const AIR_COLUMNS = 72;
export const AIR_ROWS = 36;
export const AIR_BOXES = AIR_COLUMNS * AIR_ROWS;

/** One value a box. The monthly fields hold twelve whole grids, January's first. src/ecology/atmosphere.ts reads them. */
export type AtmosphereStore = {
  /** Monthly: the wind near the ground, in centimetres a second. */
  windEastCms: Int16Array;
  windNorthCms: Int16Array;
  /** Monthly: tenths of a hectopascal over the standard pressure at sea level. */
  pressureDeciHpa: Int16Array;
  /** Yearly: the current at the surface, in millimetres a second. */
  currentEastMms: Int16Array;
  currentNorthMms: Int16Array;
  /** Yearly: hundredths of a degree by which the sea is warmer than others of its latitude. */
  currentWarmthCentiC: Int16Array;
};

export function createAtmosphereStore(): AtmosphereStore {
  return {
    windEastCms: new Int16Array(12 * AIR_BOXES),
    windNorthCms: new Int16Array(12 * AIR_BOXES),
    pressureDeciHpa: new Int16Array(12 * AIR_BOXES),
    currentEastMms: new Int16Array(AIR_BOXES),
    currentNorthMms: new Int16Array(AIR_BOXES),
    currentWarmthCentiC: new Int16Array(AIR_BOXES),
  };
}
