// Planets and awkward places that the tests of the ground share.
import { earthRelief } from "../../src/earth.js";
import { defaultSchedule, generatePlanet, localFrame, placeOf } from "../../src/index.js";
import { randomStream } from "../../src/math/random.js";

/** A planet made as far as its biomes, which is all that the ground reads. */
export function landscape(settings) {
  const { genesis } = defaultSchedule();
  const last = genesis.findIndex(({ name }) => name === "biomes");
  return generatePlanet(settings, { schedule: { genesis: genesis.slice(0, last + 1), live: [] } });
}

export const earth = (level = 6) => landscape({ seed: "tern", level, relief: earthRelief() });

/** All land, so that the poles, the date line and the cube's corners are dry. */
export function allLand() {
  const metres = Float32Array.from({ length: 64 * 32 }, (_, at) => 300 + 200 * Math.sin(at * 0.37));
  return landscape({ seed: "tern", level: 4, relief: { width: 64, height: 32, metres } });
}

export const SEAMS = [
  { lat: 90, lon: 0 },
  { lat: -90, lon: 0 },
  { lat: 12, lon: 180 },
  { lat: 0, lon: 45 },
  { lat: 45, lon: 0 },
  placeOf([1, 1, 1]),
  placeOf([-1, 1, -1]),
];

export const cellsOf = (planet, keeps) => Array.from({ length: planet.cellCount }, (_, index) => index + 1).filter(keeps);

export function someOf(list, count) {
  const random = randomStream("tests", "picks");
  return Array.from({ length: count }, () => list[Math.floor(random() * list.length)]);
}

export const centreOf = ({ grid }, cell) => placeOf([...grid.xyz.subarray(3 * cell, 3 * cell + 3)]);
export const offsetBy = (place, eastM, northM) => localFrame(place).toPlace({ eastM, northM });
export const weightOf = (shares, key) => shares.find(({ biome }) => biome === key)?.weight ?? 0;

export function samplesAround(planet, place, sizeM, side) {
  const frame = localFrame(place);
  const metres = (step) => sizeM * ((step + 0.5) / side - 0.5);
  return Array.from({ length: side * side }, (_, at) =>
    planet.sample(frame.toPlace({ eastM: metres(at % side), northM: metres(Math.floor(at / side)) })),
  );
}

export const meanOf = (list, valueOf) => list.reduce((sum, each) => sum + valueOf(each), 0) / list.length;
