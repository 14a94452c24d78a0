// Keeps a planet in a file, which is always either the last save or the new one, whole.
import { readFile, rename, writeFile } from "node:fs/promises";
import { loadPlanet, type Planet, type PlanetSettings } from "ecosphere";
import { generatePlanetInWorker } from "ecosphere/worker";

/** Only a missing file starts a new world. One that cannot be read is an error, and is left as it is. */
export async function openWorld(file: string, settings: PlanetSettings): Promise<Planet> {
  try {
    return await loadPlanet(await readFile(file));
  } catch (error) {
    if ((error as { code?: string }).code !== "ENOENT") throw error;
    return generatePlanetInWorker(settings);
  }
}

/** Returns the function that saves. Saves run one at a time, so an older one can never land on a newer. */
export function saverOf(planet: Planet, file: string): () => Promise<void> {
  let last = Promise.resolve();
  async function write() {
    await writeFile(`${file}.new`, await planet.serialize(), { flush: true });
    await rename(`${file}.new`, file);
  }
  return () => (last = last.then(write, write));
}
