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
};

export function createClimate(size: number): Climate {
  return {
    temperatureDeciC: new Int16Array(12 * size),
    precipitationDeciMm: new Uint16Array(12 * size),
    yearlyRainMm: new Uint16Array(size),
    yearlyDemandMm: new Uint16Array(size),
    koppen: new Uint8Array(size),
    ice: new Uint8Array(size),
  };
}

export type AtmosphereStore = { windEastMs: Float32Array };

export const createAtmosphereStore = (): AtmosphereStore => ({ windEastMs: new Float32Array(0) });
