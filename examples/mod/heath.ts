// A mod: a biome, a plant that grows there, the item that it gives, and a system with a saved component of its own.
import {
  defaultSchedule,
  describeBiomes,
  insertSystem,
  type LiveSystem,
  type PlanetSettings,
  type PlanetState,
  savedFields,
  type Schedule,
} from "ecosphere";

export const heathSettings: PlanetSettings = {
  biomes: [
    {
      key: "heath",
      name: "Heath",
      realm: "land",
      envelopes: [{ precedence: 45, share: 0.9, where: { meanC: [3, 6, 11, 14], rainMm: [500, 700], oceanKm: [600, 300] } }],
      cover: { wooded: 0, trees: 0, loneTrees: 2, shrubs: 380, sward: 0.6, rocks: 20, fungi: 15 },
      colours: { map: "#9a6f9c", orbit: "#6a6048", lush: "#7c8c54", dormant: "#94745c", bare: "#a89478" },
    },
  ],
  items: [{ key: "honeybells", name: "Honeybells", part: "flower", edible: true }],
  extraSpecies: [
    {
      kind: "flora",
      key: "honey-heather",
      plain: "honey heather",
      class: "Magnoliopsida",
      order: "Ericales",
      family: "Ericaceae",
      size: "Small",
      roles: ["food"],
      form: "shrub",
      layer: "shrub",
      look: { shape: "heath", foliage: "sage", bloom: "violet" },
      heightM: 0.7,
      matureYears: 3,
      lifespanYears: 30,
      shadeTolerance: 0.2,
      waterNeed: 0.45,
      dispersalM: 20,
      crop: { item: "honeybells", amount: 4 },
      biomes: { heath: 1 },
    },
  ],
};

/** A column for every cell. It is saved, loaded and hashed with the planet. */
export const peatOf = (state: PlanetState) =>
  savedFields(state, "heath/Peat", () => ({ depthMm: new Float32Array(state.grid.count + 1) }));

/** Peat gathers under heath, by up to a millimetre a year. */
const layPeat: LiveSystem = {
  name: "peat",
  every: "year",
  run(state) {
    const Peat = peatOf(state);
    for (let cell = 1; cell <= state.grid.count; cell++) {
      Peat.depthMm[cell] += describeBiomes(state, cell).find(({ biome }) => biome === "heath")?.weight ?? 0;
    }
  },
};

export function withPeat(schedule: Schedule = defaultSchedule()): Schedule {
  insertSystem(schedule.live, { after: "decay" }, layPeat);
  return schedule;
}
