// Earth's great rivers, and how a planet made from Earth's relief compares with them.
import { distanceM, type Place, type Planet } from "../src/index.js";

/** Name, a place on the middle course, the mouth, and the natural flow in km³ a year. The table is model-labelled, in round figures. */
const RIVERS: [string, number, number, number, number, number][] = [
  ["Amazon", -3.7, -73.2, 0, -50.5, 6716],
  ["Congo", 0.5, 25.2, -6, 12.4, 1300],
  ["Orinoco", 6.2, -67.5, 8.8, -61, 1100],
  ["Ganges", 25.6, 85.1, 22.3, 90.7, 1100],
  ["Yangtze", 29.6, 106.6, 31.6, 121.5, 950],
  ["Mississippi", 38.6, -90.2, 29.3, -89.5, 612],
  ["Yenisei", 56, 92.9, 71, 83, 610],
  ["Paraná", -27.5, -58.8, -34.3, -58.4, 570],
  ["Lena", 60.4, 120.4, 72.8, 127, 540],
  ["Mekong", 17.9, 102.6, 10, 106.5, 480],
  ["Irrawaddy", 22, 96, 16, 95.2, 420],
  ["Ob", 55, 82.9, 66.6, 70, 400],
  ["St Lawrence", 43.6, -78, 47, -70.8, 380],
  ["Tocantins", -10.2, -48.4, -1.5, -49, 370],
  ["Amur", 50.3, 127.5, 53, 141, 350],
  ["Mackenzie", 61.9, -121.3, 69, -135, 310],
  ["Pearl", 23.4, 110.1, 22.4, 113.5, 290],
  ["Volga", 56.3, 44, 46, 48.5, 250],
  ["Columbia", 46.2, -119.1, 46.2, -124, 230],
  ["Magdalena", 7.1, -73.9, 11, -74.8, 230],
  ["Danube", 47.5, 19, 45.2, 29.6, 205],
  ["Yukon", 65.2, -152.1, 62.8, -164.3, 205],
  ["Niger", 13.5, 2.1, 4.5, 6.1, 190],
  ["Indus", 27.7, 68.9, 24, 67.5, 170],
  ["Zambezi", -16.2, 33.6, -18.8, 36.3, 120],
  ["Kolyma", 65.7, 150.9, 69.4, 161.4, 120],
  ["São Francisco", -13.3, -43.4, -10.5, -36.4, 90],
  ["Nile", 15.6, 32.5, 31.3, 31, 85],
  ["Rhine", 50, 8.3, 51.9, 4.2, 75],
  ["Yellow", 36.1, 103.8, 37.8, 119, 55],
];

const KM3_A_YEAR_PER_M3S = 0.031536;
const NEAR_KM = 400;

export interface RiverScore {
  name: string;
  /** From where the modelled river ends to the true mouth. */
  missKm: number;
  km3AYear: number;
  trueKm3AYear: number;
  isNear: boolean;
  /** Near, and within a factor of two of the true flow. */
  isRight: boolean;
}

/** Where the greatest stream in or beside a place's cell ends, and with what flow. */
function follow(planet: Planet, start: Place): { end: Place; km3AYear: number; isOnShore: boolean } {
  const flowOf = (cell: number): number => planet.describe(cell).dischargeM3s;
  const centre = planet.cellAt(start);
  const [source] = [centre, ...planet.describe(centre).neighbours].sort((one, other) => flowOf(other) - flowOf(one));
  const course = planet.downstreamOf(source).map((cell) => planet.describe(cell));
  const ashore = course.findLast(({ water }) => water === "none") ?? course[0];
  return { end: ashore, km3AYear: ashore.dischargeM3s * KM3_A_YEAR_PER_M3S, isOnShore: course.at(-1)!.water !== "none" };
}

export function scoreRivers(planet: Planet): RiverScore[] {
  return RIVERS.map(([name, lat, lon, mouthLat, mouthLon, trueKm3AYear]) => {
    const { end, km3AYear, isOnShore } = follow(planet, { lat, lon });
    const missKm = distanceM(end, { lat: mouthLat, lon: mouthLon }) / 1000;
    const isNear = isOnShore && missKm <= NEAR_KM;
    return {
      name,
      missKm,
      km3AYear,
      trueKm3AYear,
      isNear,
      isRight: isNear && km3AYear <= 2 * trueKm3AYear && 2 * km3AYear >= trueKm3AYear,
    };
  });
}
