// Has an export made in a worker, on a copy of the world, so that the page never waits for it.
import type { Planet } from "ecosphere";
import type { ExportOptions, ExportSubject, MapOptions } from "ecosphere/maps";
import { sendOnErrand, type Watching } from "../errand.js";

export type Order = { name: string } & (
  | { subject: "map"; options: MapOptions }
  | { subject: ExportSubject; options: ExportOptions }
);

export interface Delivery {
  name: string;
  blob: Blob;
  summary: string;
}

export async function fulfil(planet: Planet, order: Order, watching: Watching): Promise<Delivery> {
  const save = await planet.serialize();
  const worker = new Worker(new URL("./export.worker.ts", import.meta.url), { type: "module" });
  return sendOnErrand(worker, { save, order }, watching, [save.buffer]);
}
