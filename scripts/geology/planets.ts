// Planets that have only their geology, for the scripts and tests that look at nothing else.
import { defaultSchedule, generatePlanet, type Planet, type PlanetSettings, type Schedule } from "../../src/index.js";

export function geologySchedule(): Schedule {
  const { genesis } = defaultSchedule();
  return { genesis: genesis.slice(0, genesis.findIndex(({ name }) => name === "islets") + 1), live: [] };
}

export const barePlanet = (settings: Partial<PlanetSettings>): Promise<Planet> =>
  generatePlanet(settings as PlanetSettings, { schedule: geologySchedule() });
