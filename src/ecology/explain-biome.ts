// Says in plain words why a place has its biome.
import type { BiomeFactor, BiomeRecord } from "../catalogue/biomes.js";
import { compileBiomes, weighBiomes } from "./blend.js";
import { heatFitOf } from "./capacity.js";
import { Conditions, EVEN_WETNESS, FAR_M } from "./conditions.js";
import { FACTOR, humidityOf, sunninessOf, windwardnessOf } from "./factors.js";

type Felt = (factor: BiomeFactor) => number;

const MOST_REASONS = 3;
/** A second biome is named from this weight, and a local cause from this effect on the first one's weight. */
const NOTABLE = 0.15;

/** A number to two figures, with its thousands set apart in any locale. */
const about = (value: number): string => String(Number(Math.round(value).toPrecision(2))).replace(/\B(?=(\d{3})+$)/g, ",");
const degrees = (celsius: number): string => `${String(Math.round(celsius) + 0).replace("-", "−")} °C`;

/** What can set a place apart from the land around it: the conditions without it, and its words. */
const LOCAL_CAUSES: { without: Partial<Conditions>; words: (here: Conditions) => string }[] = [
  { without: { salt: 0 }, words: () => "in a closed basin where the water dries to salt" },
  { without: { coastM: FAR_M }, words: () => "on the coast" },
  { without: { riverM: FAR_M }, words: () => "beside a river" },
  { without: { lakeM: FAR_M }, words: () => "on the shore of a lake" },
  { without: { wetland: 0, wetlandM: FAR_M }, words: () => "on flat, waterlogged ground" },
  { without: { landUse: 0 }, words: () => "on land that people have cleared" },
  { without: { wetness: EVEN_WETNESS }, words: ({ wetness }) => (wetness > EVEN_WETNESS ? "in a damp hollow" : "on a dry rise") },
  { without: { soilDepthCm: 100 }, words: () => "on thin soil" },
  { without: { fertility: 0.5 }, words: ({ fertility }) => (fertility < 0.5 ? "on poor soil" : "on rich soil") },
  { without: { facingEast: 0, facingNorth: 0 }, words: aspectInWords },
];

function aspectInWords(here: Conditions): string {
  const [sun, wind] = [sunninessOf(here), windwardnessOf(here)];
  if (Math.abs(sun) > Math.abs(wind)) return sun > 0 ? "on a slope that faces the sun" : "on a shaded slope";
  return wind > 0 ? "on a slope that faces the wind" : "on a slope out of the wind";
}

function causesOfDrought(here: Conditions): (string | false)[] {
  const latitude = Math.abs(here.latitudeDeg);
  return [
    here.shadow > 0.2 && here.rangeM >= 500 && `in the lee of a ${about(here.rangeM)} m range`,
    here.currentC < -1 && here.oceanKm < 400 && "beside a cold current",
    latitude > 14 && latitude < 35 && humidityOf(here) < 0.35 && "under the sinking air of the subtropics",
    here.oceanKm > 800 && "far from the ocean",
  ];
}

function causesOfRain(here: Conditions): (string | false)[] {
  return [
    Math.abs(here.latitudeDeg) < 12 && here.dryMonths < 3 && "under the tropical rain belt",
    here.currentC > 1.5 && here.oceanKm < 400 && "beside a warm current",
    Math.abs(here.latitudeDeg) > 35 && here.oceanKm < 300 && here.windEastMs > 2 && "in the westerlies, near the ocean",
  ];
}

function rainInWords(here: Conditions): string {
  const rain = `${about(here.rainMm)} mm of rain a year`;
  if (humidityOf(here) < 0.25) return here.rainMm < 1 ? "with no rain" : `with only ${rain}`;
  if (here.dryMonths < 2.5) return `with ${rain}`;
  return `with ${rain} and ${here.summerRain < 0.4 ? "dry summers" : `${Math.round(here.dryMonths)} dry months`}`;
}

function warmthInWords(felt: Felt): string {
  const coldestC = felt("coldestC");
  const [coldest, warmest] = [degrees(coldestC), degrees(coldestC + felt("swingC"))];
  if (coldestC > 17 && coldestC + felt("swingC") < 32) return "warm all year";
  return coldest === warmest ? `at ${coldest} all year` : `between ${coldest} and ${warmest} through the year`;
}

/** The causes in the climate, the most telling first. */
function causesOnLand(here: Conditions, felt: Felt): (string | false)[] {
  const height = here.elevationM > 1200 && `${about(here.elevationM)} m up`;
  const warmestC = felt("coldestC") + felt("swingC");
  const summer = `at ${degrees(warmestC)} in the warmest month`;
  if (here.ice > 0.5) return [height, here.rainMm < 1 ? "too cold ever to thaw" : "where more snow falls than the summer melts"];
  if (felt("growingC") < 8) return [height, `${warmestC > 10 ? "with too short a summer" : "too cold"} for a forest, ${summer}`];
  const winter = felt("coldestC") < 0 && `after a winter at ${degrees(felt("coldestC"))}`;
  if (heatFitOf(here.warmestC) < 0.7) return [`too hot for most plants, ${summer}`, winter, rainInWords(here)];
  const causes = humidityOf(here) < 0.6 ? causesOfDrought(here) : [height, ...causesOfRain(here)];
  return [...causes.filter(Boolean).slice(0, 2), rainInWords(here), warmthInWords(felt)];
}

function causesAtSea(here: Conditions, felt: Felt): (string | false)[] {
  const depth = `${about(Math.max(1, here.climateElevationM - here.elevationM))} m deep`;
  return [
    here.ice > 0.5 ? `frozen all year, over water ${depth}` : depth,
    here.ocean > here.lake && Math.abs(here.currentC) > 1.5 && `in a ${here.currentC > 0 ? "warm" : "cold"} current`,
    warmthInWords(felt),
  ];
}

/** One sentence, such as "Hot desert: in the lee of a 3,000 m range, beside a cold current, with only 40 mm of rain a year." */
export function explainConditions(biomes: readonly BiomeRecord[], here: Conditions): string {
  const rules = compileBiomes(biomes);
  const weigh = (changes: Partial<Conditions>): Float64Array => {
    const weights = new Float64Array(biomes.length);
    weighBiomes(rules, Object.assign(new Conditions(), here, changes), weights);
    return weights;
  };
  const weights = weigh({});
  const factors = rules.factors.slice();
  const [first, second] = [...weights.keys()].sort((one, other) => weights[other] - weights[one]);
  // A local cause counts if taking it away would cost the leading biome much of its weight.
  const local = LOCAL_CAUSES.filter(({ without }) => weights[first] - weigh(without)[first] > NOTABLE);
  const wider = (biomes[first].realm === "land" ? causesOnLand : causesAtSea)(here, (factor) => factors[FACTOR[factor]]);
  const reasons = [...local.map(({ words }) => words(here)), ...wider].filter(Boolean).slice(0, MOST_REASONS);
  const blend = weights[second] > NOTABLE ? `, with some ${biomes[second].name.toLowerCase()}` : "";
  return `${biomes[first].name}${blend}: ${reasons.join(", ")}.`;
}
