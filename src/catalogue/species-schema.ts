// What a record of the catalogue may say, as a host or a file in assets/ writes it.
import * as v from "valibot";
import { flag, integerIn, listOf, numberIn, oneOf, record, text } from "./check.js";
import * as lists from "./species.js";

function tolerance(low: number, high: number): v.GenericSchema<lists.Tolerance> {
  const accepts = "a pair of numbers, the lower first";
  return v.pipe(
    v.strictTuple([numberIn(low, high), numberIn(low, high)], accepts),
    v.check(([from, to]) => from <= to, accepts),
  );
}

const HUE = oneOf(lists.HUES);
const FLAG = v.optional(flag());
const SHARE = numberIn(0, 1);
const CROP = record({ item: text(), amount: integerIn(1, 1000) });

const TAXON = {
  key: text(),
  plain: text(),
  class: text(),
  order: text(),
  family: text(),
  size: oneOf(lists.SIZES),
  rarity: v.optional(oneOf(lists.RARITIES)),
  fantastic: FLAG,
  biomes: v.record(text(), SHARE, "an object with a number from 0 to 1 for each biome"),
  climate: v.optional(oneOf(lists.CLIMATES)),
  terrain: v.optional(oneOf(lists.TERRAINS)),
  needs: v.optional(
    record({
      summerC: v.optional(tolerance(-100, 100)),
      winterC: v.optional(tolerance(-100, 100)),
      moisture: v.optional(tolerance(0, 1)),
      dryMonths: v.optional(tolerance(0, 12)),
      sunlight: v.optional(tolerance(0, 1)),
      fertility: v.optional(tolerance(0, 1)),
      elevationM: v.optional(tolerance(-32768, 32767)),
    }),
  ),
  // These are worked out afresh. They are accepted so that a planet's own records can be handed back.
  label: v.optional(text(1000)),
  role: v.optional(text()),
  roles: v.optional(listOf(text())),
  retired: FLAG,
};

export const SPECIES_SCHEMAS = {
  flora: record({
    ...TAXON,
    kind: v.literal("flora"),
    roles: v.pipe(listOf(oneOf(lists.PLANT_ROLES)), v.minLength(1, "a list of at least one role")),
    group: v.optional(text()),
    form: oneOf(lists.FORMS),
    layer: oneOf(lists.LAYERS),
    look: record({
      shape: oneOf(lists.PLANT_SHAPES),
      foliage: oneOf(lists.FOLIAGES),
      autumn: v.optional(HUE),
      bloom: v.optional(HUE),
      fruit: v.optional(HUE),
    }),
    heightM: numberIn(0.01, 200),
    matureYears: numberIn(0.1, 1000),
    lifespanYears: numberIn(1, 10000),
    evergreen: FLAG,
    coppices: FLAG,
    shadeTolerance: SHARE,
    waterNeed: SHARE,
    dispersalM: numberIn(0.1, 1000),
    crop: v.optional(CROP),
  }),
  fauna: record({
    ...TAXON,
    kind: v.literal("fauna"),
    diet: oneOf(lists.DIETS),
    look: record({
      body: oneOf(lists.BODY_PLANS),
      coat: HUE,
      markings: v.optional(oneOf(["spots", "stripes", "band"])),
      headgear: v.optional(oneOf(["antlers", "horns"])),
    }),
    massKg: numberIn(0.000001, 100000),
    preyKg: v.optional(tolerance(0, 1000000)),
    active: v.optional(oneOf(lists.HOURS)),
    groupSize: v.optional(integerIn(1, 1000)),
    migrates: FLAG,
    carriesDisease: FLAG,
    venomous: FLAG,
  }),
  funga: record({
    ...TAXON,
    kind: v.literal("funga"),
    habit: oneOf(lists.HABITS),
    look: record({ shape: oneOf(lists.FUNGUS_SHAPES), cap: HUE, glows: FLAG }),
    crop: CROP,
  }),
};

export type RecordOf<Kind extends keyof typeof SPECIES_SCHEMAS> = v.InferOutput<(typeof SPECIES_SCHEMAS)[Kind]>;

/** A plant, an animal or a fungus as a host writes it. What has a default may be left out. */
export type SpeciesRecord = RecordOf<"flora"> | RecordOf<"fauna"> | RecordOf<"funga">;
