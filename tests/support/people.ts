// Planets with land and people, and no other life.
import { defaultSchedule, generatePlanet } from "../../src/index.js";

export function peopled(settings) {
  const { genesis } = defaultSchedule();
  const last = genesis.findIndex(({ name }) => name === "biomes");
  return generatePlanet(settings, {
    schedule: { genesis: genesis.filter(({ name }, at) => at <= last || name === "human"), live: [] },
  });
}
