// Chooses one kind's taxa for a habitat: those that it suits and that can reach it compete for its points.
import type { Budget } from "../../catalogue/settings/life.js";
import type { Species } from "../../catalogue/species.js";
import { chance, fold } from "../../math/hash.js";
import { mix } from "../../math/scalar.js";
import { Assembly } from "./assembly.js";
import type { Geography } from "./geography.js";
import { GUILDS, isRare } from "./guilds.js";
import { remotenessOf } from "./islands.js";
import { WHOLE_WEIGHT } from "./provinces.js";
import { type Ranges, widestCrossingKm } from "./ranges.js";
import type { Suitability } from "./suitability.js";

const SELECTION = {
  /** A taxon is in its own range from this presence. A rare one is nowhere else, and needs this suitability too. */
  nativePresence: 0.2,
  rarePresence: 0.35,
  rareSuitability: 0.3,
  /** Below this, a taxon cannot even stand in for a guild. */
  leastPresence: 0.002,
  /** A plant that failed to reach an island keeps this much presence, as a stand-in. */
  castaway: 0.1,
};
/** Claims travel as whole numbers, which a call does not have to box. */
const CLAIM_UNITS = 1e6;

export class Selection {
  /** Holds the result of `choose`. */
  readonly assembly: Assembly;

  private readonly kind: Species["kind"];
  private readonly geography: Geography;
  private readonly suitability: Suitability;
  private readonly presence: Ranges["presence"];
  private readonly salts: Ranges["salts"];
  private readonly uniques: Ranges["uniques"];
  private readonly crossingKm: Float32Array;
  private readonly leastPresence: Float32Array;
  private readonly leastSuitability: Float32Array;
  private readonly needsHost: Uint8Array;

  constructor(
    kind: Species["kind"],
    taxa: Species[],
    budget: Budget,
    geography: Geography,
    suitability: Suitability,
    ranges: Ranges,
  ) {
    this.assembly = new Assembly(taxa, GUILDS[kind], budget);
    this.kind = kind;
    this.geography = geography;
    this.suitability = suitability;
    this.presence = ranges.presence;
    this.salts = ranges.salts;
    this.uniques = ranges.uniques;
    this.crossingKm = Float32Array.from(taxa, widestCrossingKm);
    this.leastPresence = Float32Array.from(taxa, (taxon) => (isRare(taxon) ? SELECTION.rarePresence : SELECTION.leastPresence));
    this.leastSuitability = Float32Array.from(taxa, (taxon) => (isRare(taxon) ? SELECTION.rareSuitability : 0));
    this.needsHost = Uint8Array.from(taxa, (taxon) => Number(taxon.kind === "funga" && taxon.habit !== "decomposer"));
  }

  /** `hasHost` says whether a woody plant grows there. Returns whether the result is for this habitat alone. */
  choose(at: number, points: number, hasHost: boolean): boolean {
    const { assembly, geography } = this;
    const unique = this.uniques.get(at) ?? -1;
    assembly.begin(points, geography.allowances.carnivores[at]);
    if (unique >= 0 && (hasHost || this.needsHost[unique] === 0)) assembly.seat(unique);
    this.enterCandidates(at, this.suitability.assess(at), hasHost);
    assembly.fill(geography.habitats.traits[at]);
    return unique >= 0;
  }

  private enterCandidates(at: number, count: number, hasHost: boolean): void {
    const { assembly, presence, leastPresence, leastSuitability, needsHost } = this;
    const { suited, scores } = this.suitability;
    const { corners, weights } = this.geography.provinces;
    const corner = 3 * this.geography.models[at];
    const first = suited.length * corners[corner];
    const second = suited.length * corners[corner + 1];
    const third = suited.length * corners[corner + 2];
    const ofFirst = weights[corner];
    const ofSecond = weights[corner + 1];
    const ofThird = weights[corner + 2];
    const isIsland = this.geography.islands.crossingKm[at] > 0;
    for (let place = 0; place < count; place++) {
      const taxon = suited[place];
      const weighed = ofFirst * presence[first + taxon] + ofSecond * presence[second + taxon] + ofThird * presence[third + taxon];
      let present = weighed * (1 / (255 * WHOLE_WEIGHT));
      if (isIsland && present > 0) present = this.presenceOnIsland(at, taxon, present);
      if (present < leastPresence[taxon] || scores[place] < leastSuitability[taxon]) continue;
      if (needsHost[taxon] === 1 && !hasHost) continue;
      assembly.enter(taxon, (CLAIM_UNITS * present * scores[place]) | 0, present >= SELECTION.nativePresence);
    }
  }

  /** A taxon reaches an island by chance, and the farther out it is, the more chance decides which arrivals thrive. */
  private presenceOnIsland(at: number, taxon: number, regional: number): number {
    const { islands } = this.geography;
    const salt = fold(this.salts[taxon], -islands.island[at]);
    const hasCrossed = chance(salt, 0) * this.crossingKm[taxon] >= islands.crossingKm[at];
    if (hasCrossed) return mix(regional, chance(salt, 1), remotenessOf(islands, at));
    return this.kind === "flora" ? SELECTION.castaway * regional : 0;
  }
}
