// The one rule from conditions to biome weights. Envelopes take their shares in order of precedence, so the weights
// always sum to 1 and change smoothly with every condition.
import { BIOME_FACTORS, type BiomeFactor, type BiomeRecord } from "../catalogue/biomes.js";
import { derived, type PlanetState } from "../state.js";
import type { Conditions } from "./conditions.js";
import { FACTOR, measureFactors } from "./factors.js";

/** One realm's envelopes in order of precedence, each as a run of ramps. */
interface Claims {
  biome: Uint8Array;
  share: Float64Array;
  /** One past each envelope's last ramp. */
  end: Int32Array;
  /** For each ramp: its factor, the value at which it is 0, and its rise for each unit beyond. */
  factor: Uint8Array;
  none: Float64Array;
  rise: Float64Array;
}

/** A table of biomes, made ready for `weighBiomes`. */
export interface BiomeRules {
  /** Those of the land, of lakes and of the sea. */
  readonly realms: readonly Claims[];
  /** The factors of the place that was weighed last. */
  readonly factors: Float64Array;
}

function rampsOf(name: string, stops: number[] = []): { factor: number; none: number; rise: number }[] {
  const factor = FACTOR[name as BiomeFactor];
  const ramp = (none: number, full: number): { factor: number; none: number; rise: number } => ({
    factor,
    none,
    rise: 1 / (full - none),
  });
  if (stops.length === 0) return [];
  return stops.length === 2 ? [ramp(stops[0], stops[1])] : [ramp(stops[0], stops[1]), ramp(stops[3], stops[2])];
}

function compileRealm(biomes: readonly BiomeRecord[], realm: BiomeRecord["realm"]): Claims {
  const envelopes = biomes
    .flatMap((record, biome) => (record.realm === realm ? record.envelopes.map((envelope) => ({ ...envelope, biome })) : []))
    .sort((first, second) => second.precedence - first.precedence);
  const runs = envelopes.map(({ where }) => Object.entries(where).flatMap(([name, stops]) => rampsOf(name, stops)));
  const ramps = runs.flat();
  let end = 0;
  return {
    biome: Uint8Array.from(envelopes, ({ biome }) => biome),
    share: Float64Array.from(envelopes, ({ share = 1 }) => share),
    end: Int32Array.from(runs, (run) => (end += run.length)),
    factor: Uint8Array.from(ramps, ({ factor }) => factor),
    none: Float64Array.from(ramps, ({ none }) => none),
    rise: Float64Array.from(ramps, ({ rise }) => rise),
  };
}

export function compileBiomes(biomes: readonly BiomeRecord[]): BiomeRules {
  return {
    realms: [compileRealm(biomes, "land"), compileRealm(biomes, "lake"), compileRealm(biomes, "sea")],
    factors: new Float64Array(BIOME_FACTORS.length),
  };
}

const compileOwn = ({ tables }: PlanetState): BiomeRules => compileBiomes(tables.biomes);

/** The rules of a planet's own table. */
export const biomeRulesOf = (state: PlanetState): BiomeRules => derived(state, compileOwn);

function shareOut(claims: Claims, factors: Float64Array, whole: number, weights: Float32Array | Float64Array): void {
  const { biome, share, end, factor, none, rise } = claims;
  const last = biome.length - 1;
  let left = whole;
  for (let claim = 0, ramp = 0; claim < last && left > 0; ramp = end[claim++]) {
    let fit = share[claim];
    for (; ramp < end[claim] && fit > 0; ramp++) {
      const along = (factors[factor[ramp]] - none[ramp]) * rise[ramp];
      if (along < 1) fit *= along > 0 ? along * along * (3 - 2 * along) : 0;
    }
    if (fit === 0) continue;
    weights[biome[claim]] += fit * left;
    left -= fit * left;
  }
  weights[biome[last]] += left;
}

/** Fills `weights`, which has a place for each biome of the table, with shares that sum to 1. It allocates nothing. */
export function weighBiomes(rules: BiomeRules, here: Conditions, weights: Float32Array | Float64Array): void {
  measureFactors(here, rules.factors);
  weights.fill(0);
  const { ocean, lake } = here;
  for (let realm = 0; realm < rules.realms.length; realm++) {
    const share = realm === 0 ? 1 - ocean - lake : realm === 1 ? lake : ocean;
    if (share > 0) shareOut(rules.realms[realm], rules.factors, share, weights);
  }
}
