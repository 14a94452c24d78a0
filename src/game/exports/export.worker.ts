// Loads a copy of a world and exports it. Several files go back as one zip.
import { loadPlanet } from "ecosphere";
import { exportPlanet, mapPng } from "ecosphere/maps";
import { zipSync } from "fflate";
import { runErrands } from "../errand.js";
import type { Delivery, Order } from "./order.js";

/** The share of the progress bar that loading takes. */
const LOADING = 0.6;

/** Each chunk becomes a blob at once, which the browser may keep on disk. */
const blobOf = (chunks: Iterable<Uint8Array>): Blob =>
  new Blob(Array.from(chunks, (chunk) => new Blob([chunk as Uint8Array<ArrayBuffer>])));

async function make(
  { save, order }: { save: Uint8Array<ArrayBuffer>; order: Order },
  onProgress: (fraction: number) => void,
): Promise<Delivery> {
  const planet = await loadPlanet(save, { onProgress: (share) => onProgress(LOADING * share) });
  const { name } = order;
  if (order.subject === "map") return { name: `${name}.png`, blob: blobOf([mapPng(planet, order.options)]), summary: "" };
  const { files, summary } = await exportPlanet(planet, order.subject, { ...order.options, name });
  if (files.length === 1) return { name: files[0].name, blob: blobOf(files[0].chunks), summary };
  const contents: Record<string, Uint8Array> = {};
  for (const file of files) contents[file.name] = new Uint8Array(await blobOf(file.chunks).arrayBuffer());
  return { name: `${name}.zip`, blob: blobOf([zipSync(contents)]), summary };
}

runErrands(make);
