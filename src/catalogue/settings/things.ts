// The settings that add items and lifeless things.
import * as v from "valibot";
import { listOf } from "../check.js";
import type { ItemRecord, ThingRecord } from "../things.js";

// The records are checked with the tables, where a refusal can name them.
export const THINGS_INPUTS = {
  /** Items to add. One with a key that is already there takes its place. */
  items: v.optional(listOf(v.unknown() as v.GenericSchema<ItemRecord>)),
  /** Things to add, such as buildings. One with a key that is already there takes its place. */
  things: v.optional(listOf(v.unknown() as v.GenericSchema<ThingRecord>)),
};
