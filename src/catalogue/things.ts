// The records of items, and of the things on the ground that are not alive.
import * as v from "valibot";
import items from "../../assets/items.json" with { type: "json" };
import things from "../../assets/things.json" with { type: "json" };
import { EcosphereError, shown } from "../errors.js";
import { checked, flag, integerIn, listOf, numberIn, oneOf, record, suggestion, text } from "./check.js";

const ITEM = record({
  key: text(),
  name: text(),
  /** For what plants and fungi give: the part, which sets the season in which it returns. */
  part: v.optional(oneOf(["leaf", "flower", "fruit", "root", "twig", "mushroom"])),
  edible: v.optional(flag(), false),
});

const STACK = record({ item: text(), count: integerIn(1, 10000) });

const THING = record({
  key: text(),
  kind: v.optional(v.literal("thing"), "thing"),
  type: oneOf(["fuel", "rock", "ore", "clay", "sand", "water", "ruin", "building", "earthwork"]),
  plain: text(),
  radiusM: numberIn(0.05, 50),
  /** Whether it stops a walker, and keeps seed from its ground. */
  solid: v.optional(flag(), false),
  /** All that it holds, and how many harvests take that. */
  holds: v.optional(STACK),
  harvests: v.optional(integerIn(1, 100), 1),
  /** How long it lasts in a temperate climate. Without this it lasts for ever. */
  lastsYears: v.optional(numberIn(0.01, 10000)),
  /** What building it takes. Only things with a cost can be built. */
  cost: v.optional(listOf(STACK)),
});

/** Something that can be carried. */
export type Item = v.InferOutput<typeof ITEM>;
/** A number of one item. */
export type Stack = v.InferOutput<typeof STACK>;
/** A kind of object that is not alive: a rock, a pond, a ruin or a building. */
export type Thing = v.InferOutput<typeof THING>;

/** An item as the `items` setting takes it. */
export type ItemRecord = v.InferInput<typeof ITEM>;
/** A thing as the `things` setting takes it. */
export type ThingRecord = v.InferInput<typeof THING>;

/** Each record takes the place of the one with its key, or else goes at the end. */
function tableOf<Entry extends { key: string }>(
  schema: v.GenericSchema<unknown, Entry>,
  noun: string,
  records: unknown[],
): Entry[] {
  const table = records.map((given) =>
    checked(schema, given, `${noun} ${shown((given as Entry | null)?.key)}`, "invalid-catalogue"),
  );
  return [...new Map(table.map((entry) => [entry.key, entry])).values()];
}

export const resolveItems = (changes: ItemRecord[] = []): Item[] => tableOf(ITEM, "Item", [...items, ...changes]);

export function resolveThings(changes: ThingRecord[] = [], itemTable: readonly Item[]): Thing[] {
  const itemKeys = itemTable.map(({ key }) => key);
  const table = tableOf(THING, "Thing", [...things, ...changes]);
  table.forEach(({ key, type, holds, cost = [] }, index) => {
    const refuse = (fault: string): never => {
      throw new EcosphereError("invalid-catalogue", `Thing ${shown(key)}: ${fault}`);
    };
    // Placement and the actions count on what the built-in things are.
    if (index < things.length && type !== things[index].type) refuse(`type must stay "${things[index].type}".`);
    for (const { item } of holds ? [holds, ...cost] : cost) {
      if (!itemKeys.includes(item)) refuse(`${shown(item)} is no item. ${suggestion(item, itemKeys)}`);
    }
  });
  return table;
}
