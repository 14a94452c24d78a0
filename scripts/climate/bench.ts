// A planet's relief, ready to be given a climate with any constants.
import type { PlanetSettings } from "../../src/catalogue/settings/index.js";
import { OCEAN } from "../../src/components/water.js";
import { finish } from "../../src/math/steps.js";
import { generatePlanet } from "../../src/planet/genesis.js";
import type { Planet } from "../../src/planet/planet.js";
import { defaultSchedule } from "../../src/systems/schedule.js";
import { circulate } from "../../src/worldgen/climate/circulation.js";
import { Downscaler } from "../../src/worldgen/climate/downscale.js";
import type { Constants } from "../../src/worldgen/climate/model.js";
import { airHeightKm } from "../../src/worldgen/climate/pixels.js";
import { type Survey, surveyRelief } from "../../src/worldgen/climate/survey.js";

export interface Bench {
  planet: Planet;
  survey: Survey;
}

/** A planet on which genesis stopped after the system with a given name. */
export function planetUpTo(lastSystem: string, settings: Partial<PlanetSettings>): Promise<Planet> {
  const { genesis } = defaultSchedule();
  const schedule = { genesis: genesis.slice(0, genesis.findIndex(({ name }) => name === lastSystem) + 1), live: [] };
  return generatePlanet(settings as PlanetSettings, { schedule });
}

export async function prepareBench(relief: PlanetSettings["relief"]): Promise<Bench> {
  const planet = await planetUpTo("islets", { level: 7, relief });
  return { planet, survey: finish(surveyRelief(planet.grid, planet.components.Terrain)) };
}

export const isOcean = (planet: Planet, cell: number): boolean => planet.components.Terrain.water[cell] === OCEAN;

export function solveWith({ planet, survey }: Bench, fit: Constants): Downscaler {
  return finish(Downscaler.of(finish(circulate(survey, planet.settings, fit))));
}

/** Leaves a cell's months in `place`. */
export function visit({ planet }: Bench, place: Downscaler, cell: number): void {
  const { lat, lon } = planet.grid;
  if (isOcean(planet, cell)) place.atSea(lat[cell], lon[cell]);
  else place.onLand(lat[cell], lon[cell], airHeightKm(planet.components.Terrain.elevationM[cell]));
}
