// What the live ticks change on the cells: populations, and the record of disturbance that the ground reads.

/** Noise divides a cell's ground among this many zones, and a fire burns one whole. */
export const FIRE_ZONES = 4;

export type LivingColumns = {
  /** How far the soil is drier than usual for the season, out of 255. */
  drought: Uint8Array;
  /** How far herbivores exceed their usual pressure on the plants, out of 255. */
  overgrazing: Uint8Array;
  /** How far this month's frosts and storms exceed the usual, out of 255. */
  battering: Uint8Array;
  /**
   * Two months for each of a cell's `FIRE_ZONES`, from index 2 × (FIRE_ZONES × cell + zone): that of its last stand-killing
   * fire, then that of the one before. Each counts from 1 for the world's first month, and 0 means never.
   */
  burntMonth: Uint32Array;
};

export function createLivingColumns(size: number): LivingColumns {
  return {
    drought: new Uint8Array(size),
    overgrazing: new Uint8Array(size),
    battering: new Uint8Array(size),
    burntMonth: new Uint32Array(2 * FIRE_ZONES * size),
  };
}

export type PopulationStore = Record<string, never>;

export const createPopulationStore = (): PopulationStore => ({});
