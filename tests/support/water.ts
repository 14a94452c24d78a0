// Small planets with a made-up relief and a made-up climate, for testing rivers, soil and biomes alone.
import { defaultSchedule, generatePlanet } from "../../src/index.js";

const OURS = ["rivers", "soil", "biomes"];

/** `heightM` and `rainMm` are functions of latitude and longitude. The sea is wherever the height is under −1,000 m. */
export async function madePlanet(
  { level = 5, heightM, rainMm = () => 1200, demandMm = 900, meanC = 15, ...settings }: any,
  more: string[] = [],
) {
  const givenM: number[] = [0];
  const lay = {
    name: "made-up",
    run({ state: { grid, components } }: any) {
      const { Terrain, Climate } = components;
      for (let cell = 1; cell <= grid.count; cell++) {
        const [lat, lon] = [grid.lat[cell], grid.lon[cell]];
        givenM[cell] = Terrain.elevationM[cell] = Math.round(heightM(lat, lon, cell));
        Terrain.water[cell] = givenM[cell] < -1000 ? 2 : 0;
        Terrain.surfaceM[cell] = givenM[cell] < -1000 ? 0 : givenM[cell];
        Climate.yearlyRainMm[cell] = rainMm(lat, lon);
        Climate.yearlyDemandMm[cell] = demandMm;
        Climate.temperatureDeciC.fill(10 * meanC, 12 * cell, 12 * cell + 12);
        Climate.precipitationDeciMm.fill(rainMm(lat, lon) / 1.2, 12 * cell, 12 * cell + 12);
      }
    },
  };
  const genesis = [lay, ...defaultSchedule().genesis.filter(({ name }) => [...OURS, ...more].includes(name))];
  return { planet: await generatePlanet({ level, ...settings }, { schedule: { genesis, live: [] } }), givenM };
}

/** The real stages, as far as the biomes. */
export function planetWithBiomes(settings: any) {
  const { genesis } = defaultSchedule();
  genesis.length = genesis.findIndex(({ name }) => name === "biomes") + 1;
  return generatePlanet(settings, { schedule: { genesis, live: [] } });
}

export const allCells = (planet: any) => Array.from({ length: planet.cellCount }, (_, index) => index + 1);
