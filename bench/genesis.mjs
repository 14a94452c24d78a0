// Cases that make a planet in Node.
import { timed } from "./measure.mjs";

/**
 * The first planet of a process, by stage. The total includes loading the module. The tables of the living populations are
 * built when they are first read, so that read is timed as a stage too.
 */
export async function firstPlanet(seed, level) {
  const [making, planet] = await timed(async () => (await import("ecosphere")).generatePlanet({ seed, level }));
  const [deferred] = await timed(() => planet.totals());
  const stages = Object.fromEntries(planet.stages.map(({ name, ms }) => [name, ms]));
  return { ms: { ...stages, "`generatePlanet`": making, "with the first read of its populations": making + deferred } };
}

export async function inWorker(seed, level) {
  const [ms, planet] = await timed(async () => (await import("ecosphere/worker")).generatePlanetInWorker({ seed, level }));
  const [landfall] = await timed(() => planet.findLandfall());
  const [siting] = await timed(() => planet.settlements);
  return {
    ms: {
      [`\`generatePlanetInWorker\`, level ${level}`]: ms,
      "The first `findLandfall`": landfall,
      "The first read of `settlements`, which sites every town on the ground": siting,
    },
  };
}
