// Cases that make a planet in Node.
import { timed } from "./measure.mjs";

/** The first planet of a process, by stage. The total includes loading the module. */
export async function firstPlanet(seed, level) {
  const [total, planet] = await timed(async () => (await import("ecosphere")).generatePlanet({ seed, level }));
  return { ms: { ...Object.fromEntries(planet.stages.map(({ name, ms }) => [name, ms])), total } };
}
