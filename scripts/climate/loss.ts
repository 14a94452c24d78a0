// What a fit makes small: errors in the months, and the distance to the right side of each Köppen border.
import { insolationTableOf, monthlyDemandMm } from "../../src/ecology/evaporation.js";
import { squash } from "../../src/math/scalar.js";
import type { Place } from "../../src/sphere/place.js";
import { softStep } from "../../src/worldgen/climate/boxes.js";
import type { Constants } from "../../src/worldgen/climate/model.js";
import { evaporationMm } from "../../src/worldgen/water/land.js";
import { type Bench, isOcean, solveWith, visit } from "./bench.js";
import { areaOf, type LandSquare, type Observations } from "./observed.js";

/** How many squares would stand for the whole planet. A fit to half of it sees half as many. */
const SAMPLES = { land: 7000, sea: 900 };
const WEIGHTS = {
  perDegree: 0.2,
  perDegreeAtSea: 0.2,
  perRootMm: 0.15,
  yearlyRain: 2,
  /** Rivers carry only what does not evaporate, so they magnify any error in a wet land's rain. */
  runoff: 6,
  border: 2.4,
  /** A border between groups counts this much more, and so does the dry summer of the rare Mediterranean climates. */
  group: 1.15,
  drySummer: 1.4,
};
/** The data have no rain at sea, so a rough figure for its mean keeps the oceans plausible. */
const SEA_RAIN_MM = 1100;
/** How far past a border a place must be to count as well on one side: in °C, in mm, and as a logarithm of a ratio. */
const SOFTNESS = { celsius: 0.8, mm: 10, ratio: 0.15 };

/** Near 0 well on the wanted side of a border, and near 1 well on the other. */
type Miss = (margin: number, isWanted: boolean) => number;

const warmer = (celsius: number, thanC: number): number => (celsius - thanC) / SOFTNESS.celsius;
const wetter = (mm: number, thanMm: number): number => Math.log((mm + 1) / (thanMm + 1)) / SOFTNESS.ratio;

interface Season {
  total: number;
  low: number;
  high: number;
}

function seasonOf(rainMm: Float64Array, firstMonth: number): Season {
  const season = { total: 0, low: Infinity, high: 0 };
  for (let month = firstMonth; month < firstMonth + 6; month++) {
    season.total += rainMm[month % 12];
    season.low = Math.min(season.low, rainMm[month % 12]);
    season.high = Math.max(season.high, rainMm[month % 12]);
  }
  return season;
}

function temperateMisses(
  miss: Miss,
  [group, season, heat]: string,
  sortedC: Float64Array,
  summer: Season,
  winter: Season,
): number[] {
  const drySummer = Math.min(wetter(winter.low, summer.low), wetter(winter.high, 3 * summer.low), wetter(40, summer.low));
  const dryWinter = Math.min(wetter(summer.low, winter.low), wetter(summer.high, 10 * winter.low));
  return [
    WEIGHTS.group * miss(warmer(sortedC[0], -3), group === "C"),
    (group === "C" && season === "s" ? WEIGHTS.drySummer : 1) * miss(drySummer, season === "s"),
    miss(dryWinter, season === "w"),
    miss(warmer(sortedC[11], 22), heat === "a"),
    miss(warmer(sortedC[8], 10), heat === "a" || heat === "b"),
    miss(warmer(sortedC[0], -38) / 2, heat !== "d"),
  ];
}

/** One value for each border that settles the observed class. */
export function borderMisses({ koppen, lat }: LandSquare, heatC: Float64Array, rainMm: Float64Array, sharpness = 1): number[] {
  const miss: Miss = (margin, isWanted) => softStep(sharpness * (isWanted ? -margin : margin));
  const [group, kind, sortedC] = [koppen[0], koppen[1], heatC.toSorted()];
  const polar = WEIGHTS.group * miss(warmer(10, sortedC[11]), group === "E");
  if (group === "E") return [polar, miss(warmer(0, sortedC[11]), kind === "F")];

  const [summer, winter] = [seasonOf(rainMm, lat >= 0 ? 3 : 9), seasonOf(rainMm, lat >= 0 ? 9 : 3)];
  const totalMm = summer.total + winter.total;
  const meanC = sum(heatC) / 12;
  const inSummer = summer.total / (totalMm + 1e-6);
  const aridMm = 10 * Math.max(2 * meanC + 14 * (softStep(30 * inSummer - 10) + softStep(30 * inSummer - 20)), 1);
  const arid = WEIGHTS.group * miss(wetter(aridMm, totalMm), group === "B");
  if (group === "B")
    return [polar, arid, miss(wetter(aridMm / 2, totalMm), kind === "W"), miss(warmer(meanC, 18), koppen[2] === "h")];

  const groups = [polar, arid, WEIGHTS.group * miss(warmer(sortedC[0], 18), group === "A")];
  if (group !== "A") return groups.concat(temperateMisses(miss, koppen, sortedC, summer, winter));
  const driestMm = Math.min(summer.low, winter.low);
  const rainforest = miss((driestMm - 60) / SOFTNESS.mm, kind === "f");
  return groups.concat(0.8 * rainforest, 0.8 * miss((driestMm + totalMm / 25 - 100) / SOFTNESS.mm, kind !== "w"));
}

function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

/** Every other month is enough, and neighbouring samples take turns. */
function addLandErrors(errors: number[], square: LandSquare, heatC: Float64Array, rainMm: Float64Array, turn: number): void {
  for (const missed of borderMisses(square, heatC, rainMm)) errors.push(WEIGHTS.border * missed);
  if (!square.months) return;
  const { temperatureC, precipitationMm } = square.months;
  for (let month = turn % 2; month < 12; month += 2) {
    errors.push(WEIGHTS.perDegree * (heatC[month] - temperatureC[month]));
    errors.push(WEIGHTS.perRootMm * (Math.sqrt(rainMm[month]) - Math.sqrt(precipitationMm[month])));
  }
  errors.push(WEIGHTS.yearlyRain * squash((Math.sqrt(sum(rainMm)) - Math.sqrt(sum(precipitationMm))) / 30));
}

/** The error in the rain that is left for rivers. Both sides lose water to the observed heat. */
function runoffError(insolation: Float32Array, { lat, months }: LandSquare, rainMm: Float64Array): number {
  if (!months) return 0;
  const demandMm = sum(months.temperatureC.map((celsius, month) => monthlyDemandMm(insolation, lat, month, celsius)));
  const rootOfRunoff = (yearlyMm: number): number => Math.sqrt(yearlyMm - evaporationMm(yearlyMm, demandMm));
  return WEIGHTS.runoff * squash((rootOfRunoff(sum(rainMm)) - rootOfRunoff(sum(months.precipitationMm))) / 30);
}

/** About `count` of the squares, spread evenly by area along the golden-ratio sequence. */
function spread<Square extends Place>(squares: Square[], count: number): Square[] {
  const share = count / sum(squares.map(areaOf));
  return squares.filter((square, index) => (index * 0.6180339887) % 1 < share * areaOf(square));
}

/** Makes the function from constants to errors, which reads only the observations that `maySee` allows. */
export function errorsAgainst(bench: Bench, seen: Observations, maySee: (place: Place) => boolean): (fit: Constants) => number[] {
  const { planet } = bench;
  const located = <Square extends Place>(squares: Square[]): (Square & { cell: number })[] =>
    squares.map((square) => ({ ...square, cell: planet.cellAt(square) }));
  const dry = located(seen.land).filter(({ cell }) => !isOcean(planet, cell));
  const deep = located(seen.air).filter(({ cell }) => planet.components.Terrain.elevationM[cell] < -200);
  const [land, sea] = [spread(dry, SAMPLES.land).filter(maySee), spread(deep, SAMPLES.sea).filter(maySee)];
  return (fit) => {
    const place = solveWith(bench, fit);
    const errors: number[] = [];
    let landBiasMm = 0;
    let seaRainMm = 0;
    land.forEach((square, turn) => {
      visit(bench, place, square.cell);
      addLandErrors(errors, square, place.temperatureC, place.precipitationMm, turn);
      errors.push(runoffError(insolationTableOf(planet.state), square, place.precipitationMm));
      if (square.months) landBiasMm += (sum(place.precipitationMm) - sum(square.months.precipitationMm)) / land.length;
    });
    for (const { cell, temperatureC } of sea) {
      visit(bench, place, cell);
      for (let month = 0; month < 12; month += 3)
        errors.push(WEIGHTS.perDegreeAtSea * (place.temperatureC[month] - temperatureC[month]));
      seaRainMm += sum(place.precipitationMm) / sea.length;
    }
    errors.push((seaRainMm - SEA_RAIN_MM) / 30, landBiasMm / 4);
    return errors;
  };
}
