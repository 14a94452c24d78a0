// The settings of life.
import * as v from "valibot";
import { flag, integerIn, listOf, numberIn, type Optional, record, setting } from "../check.js";
import type { SpeciesRecord } from "../species-schema.js";

/** The most records in one planet's table of species. */
export const MOST_SPECIES = 4000;
/** The most slots that one kind may fill in a cell. */
const MOST_SLOTS = 60;

/** How much of one kind of life a cell holds. */
export type Budget = { slots: number; points: number; leastPoints: number; costs: number[] };

function budget(kind: string, { slots, points, leastPoints, costs }: Budget): Optional<Budget, Partial<Budget>> {
  const fiveCosts = v.pipe(listOf(integerIn(1, 255)), v.length(5, "a list of five costs, from Tiny to Huge"));
  const fields = record({
    slots: setting(integerIn(0, MOST_SLOTS), slots, "The most organisms in a cell, duplicates included."),
    points: setting(integerIn(0, 255), points, "The points to spend at full capacity."),
    leastPoints: setting(integerIn(0, 255), leastPoints, "The points of the poorest land that is not ice."),
    costs: setting(fiveCosts, costs, "The points that each size costs, from Tiny to Huge."),
  });
  return setting(fields as v.GenericSchema<Partial<Budget>, Budget>, {}, `How much ${kind} a cell holds.`);
}

const CAPACITY = v.pipe(
  record({
    coldLimitC: setting(numberIn(-60, 60), -5, "The mean of the warmer half of the year at which plants stop growing."),
    fullWarmthC: setting(numberIn(-60, 60), 15, "The mean of the warmer half of the year from which warmth sets no limit."),
    fullMoisture: setting(numberIn(0.01, 1), 0.5, "The moisture, rain ÷ (rain + evaporation), from which water sets no limit."),
    herbivoreShare: setting(numberIn(0, 1), 0.9, "The capacity for herbivores, as a share of that for flora."),
    carnivoreThreshold: setting(numberIn(0, 0.99), 0.3, "The capacity for herbivores below which no carnivore lives."),
    carnivoreScale: setting(numberIn(0, 10), 1, "Multiplies the capacity for carnivores."),
    faunaShare: setting(numberIn(0, 1), 1, "The capacity for fauna, as a share of that for flora."),
    fungalHardinessC: setting(numberIn(0, 40), 7, "How much more cold fungi bear than plants."),
  }),
  v.forward(
    v.check(({ coldLimitC, fullWarmthC }) => fullWarmthC > coldLimitC, "above coldLimitC"),
    ["fullWarmthC"],
  ),
);

export type CapacityRules = v.InferOutput<typeof CAPACITY>;

export const LIFE_SETTINGS = {
  lifeSeed: setting(integerIn(0, 2147483647), 0, "Another number deals the ranges of life afresh on the same land."),
  fantasticLife: setting(flag(), true, "Whether invented taxa, such as glowing mushrooms, appear."),
  capacity: setting(
    CAPACITY as v.GenericSchema<Partial<CapacityRules>, CapacityRules>,
    {},
    "How the climate sets a cell's carrying capacity.",
  ),
  floraBudget: budget("flora", { slots: 15, points: 30, leastPoints: 7, costs: [1, 2, 3, 5, 8] }),
  faunaBudget: budget("fauna", { slots: 10, points: 20, leastPoints: 3, costs: [1, 2, 3, 4, 5] }),
  fungaBudget: budget("funga", { slots: 5, points: 8, leastPoints: 1, costs: [1, 2, 3, 4, 5] }),
};

// The records are checked with the tables, where a refusal can name the species.
const RECORDS = v.optional(listOf(v.unknown() as v.GenericSchema<SpeciesRecord>, MOST_SPECIES));

export const LIFE_INPUTS = {
  /** A catalogue in place of the built-in one. */
  species: RECORDS,
  /** Records to add to the catalogue. One with a key that is already there takes its place. */
  extraSpecies: RECORDS,
};

export type LifeInputs = v.InferOutput<v.ObjectSchema<typeof LIFE_INPUTS, undefined>>;
