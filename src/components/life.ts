// The Life component of a cell: what could live there, what does, and what people make of it.
import { type CapacityColumns, createCapacityColumns } from "./biota.js";
import { createHumanColumns, type HumanColumns } from "./human.js";
import { createLivingColumns, type LivingColumns } from "./living.js";

/** A cell's carrying capacity, living populations and human layer. */
export type Life = CapacityColumns & LivingColumns & HumanColumns;

export function createLife(size: number): Life {
  return { ...createCapacityColumns(size), ...createLivingColumns(size), ...createHumanColumns(size) };
}
