// Twelve years of one planet with people's work in them, to be run in any engine and in steps of any length.
import { generatePlanet, MINUTES_A_YEAR } from "../../src/index.js";

export async function hashAfterLiving(stepMinutes: number): Promise<string> {
  const planet = await generatePlanet({ seed: "tern", level: 4, wildfire: 5 });
  const place = planet.findLandfall();
  function liveYears(years: number): void {
    const end = planet.minutes + years * MINUTES_A_YEAR;
    while (planet.minutes < end) planet.advance({ minutes: Math.min(stepMinutes, end - planet.minutes) });
  }
  liveYears(2.5);
  for (const { id } of planet.watchAnimals(place).animals()) planet.hunt(id);
  for (const { id } of planet.resourcesNear(place, 15)) planet.harvest(id);
  planet.cull("Carnivore", { ...place, radiusKm: 1200 });
  planet.introduce("crow", { ...place, radiusKm: 4000 });
  liveYears(9.5);
  return planet.stateHash();
}
