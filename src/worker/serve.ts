// Inside a worker: makes a planet and sends back its parts, the same ones that a save holds.
import { beginPlanet, type EcosphereError, type PlanetSettings } from "../index.js";
import { finish } from "../math/steps.js";
import { worldParts } from "../planet/parts.js";
import { copyContent, fieldsOf } from "../save/content.js";
import type { Report } from "./messages.js";

const PROGRESS_EVERY_MS = 50;

/** The columns are handed over as they are, since packing them would take about as long as making them. */
export function serveGenesis(settings: PlanetSettings, post: (report: Report, transfer: ArrayBuffer[]) => void): void {
  try {
    const genesis = beginPlanet(settings, { onProgress: (progress) => post({ progress }, []) });
    let planet = genesis.step(0);
    while (!planet) planet = genesis.step(PROGRESS_EVERY_MS);
    // Copies, because columns may share a buffer with each other or with a constant table.
    const copies = worldParts(planet.state).map((part) => [part.name, finish(copyContent(part.read()))] as const);
    const buffers = copies.flatMap(([, { columns }]) => columns.map(([, column]) => column.buffer as ArrayBuffer));
    post({ parts: copies.map(([name, content]) => [name, fieldsOf(content)]), stages: planet.stages }, buffers);
  } catch (error) {
    post({ error: error as Error, code: (error as EcosphereError).code }, []);
  }
}
