// Stocks every habitat with one kind of life. Chance comes from the ranges alone, so the order of filling cannot show.
import type { Budget } from "../../catalogue/settings/life.js";
import type { Species } from "../../catalogue/species.js";
import type { RosterStore } from "../../components/biota.js";
import { carnivoreCapacityOf } from "../../ecology/capacity.js";
import { firstRowOf, homeCountOf } from "../../ecology/community.js";
import { chance, fold } from "../../math/hash.js";
import { linearStep, mix } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { Assembly } from "./assembly.js";
import { GUILDS, isRare, isWoody } from "./guilds.js";
import { type Habitats, overHabitats, TRAIT } from "./habitats.js";
import type { Islands } from "./islands.js";
import type { Provinces } from "./provinces.js";
import { dealRanges, type Ranges, widestCrossingKm } from "./ranges.js";
import { Suitability } from "./suitability.js";

const STOCKING = {
  /** A taxon is in its own range from this presence. A rare one is nowhere else, and needs this suitability too. */
  nativePresence: 0.2,
  rarePresence: 0.35,
  rareSuitability: 0.2,
  /** The share of its points for flora that the poorest soil has, and the fertility from which a soil has them all. */
  poorSoil: 0.85,
  ampleFertility: 0.6,
  /** The share of its points that a lake has, and an island this far out. */
  lake: 0.6,
  remoteIsland: 0.55,
  remoteKm: 2500,
  /** A plant that failed to reach an island keeps this much presence, as a stand-in. */
  castaway: 0.1,
  /** Carnivores may take this much of the points for each unit of their capacity, up to that share. */
  carnivoresPerCapacity: 1.3,
  mostCarnivores: 0.35,
};

/** The lie of the land as life finds it, which the three kinds share. */
export interface Geography {
  habitats: Habitats;
  provinces: Provinces;
  islands: Islands;
  twins: Int32Array;
}

type Kind = Species["kind"];

export const budgetOf = ({ settings }: PlanetState, kind: Kind): Budget => settings[`${kind}Budget`];

/** Writes new rosters: each home's rows of the other kinds as they were, then those of this kind. */
class Stocker {
  readonly rosters: RosterStore;
  readonly isPlaced: Uint8Array;
  private rowCount = 0;
  private nextHome = 0;

  private readonly state: PlanetState;
  private readonly kind: Kind;
  private readonly budget: Budget;
  private readonly geography: Geography;
  private readonly suitability: Suitability;
  private readonly ranges: Ranges;
  private readonly assembly: Assembly;
  /** For each habitat so far: the first of its rows of this kind, and the terms on which they were chosen, or −1 if unique. */
  private readonly firstRow: Uint32Array;
  private readonly terms: Int32Array;
  /** For each taxon of this kind. */
  private readonly indexOf: Uint16Array;
  private readonly crossingKm: Float32Array;
  private readonly isRare: Uint8Array;
  private readonly needsHost: Uint8Array;
  /** For each record of the whole table. */
  private readonly isOfKind: Uint8Array;
  private readonly isHost: Uint8Array;

  constructor(state: PlanetState, kind: Kind, taxa: Species[], geography: Geography, suitability: Suitability, ranges: Ranges) {
    const { species } = state.tables;
    this.state = state;
    this.kind = kind;
    this.budget = budgetOf(state, kind);
    this.geography = geography;
    this.suitability = suitability;
    this.ranges = ranges;
    this.assembly = new Assembly(taxa, GUILDS[kind], this.budget);
    this.firstRow = new Uint32Array(geography.habitats.count);
    this.terms = new Int32Array(geography.habitats.count);
    this.indexOf = Uint16Array.from(taxa, (taxon) => species.indexOf(taxon));
    this.crossingKm = Float32Array.from(taxa, widestCrossingKm);
    this.isRare = Uint8Array.from(taxa, (taxon) => Number(isRare(taxon)));
    this.needsHost = Uint8Array.from(taxa, (taxon) => Number(taxon.kind === "funga" && taxon.habit !== "decomposer"));
    this.isOfKind = Uint8Array.from(species, (taxon) => Number(taxon.kind === kind));
    this.isHost = Uint8Array.from(species, (taxon) => Number(taxon.kind === "flora" && isWoody(taxon)));
    this.isPlaced = new Uint8Array(taxa.length);
    const mostRows = state.stores.rosters.taxa.length + geography.habitats.count * this.budget.slots;
    this.rosters = {
      starts: new Uint32Array(homeCountOf(state) + 2),
      taxa: new Uint16Array(mostRows),
      counts: new Uint8Array(mostRows),
    };
  }

  stock(at: number): void {
    const { homes, flora } = this.geography.habitats;
    while (this.nextHome <= homes[at]) this.rosters.starts[this.nextHome++] = this.rowCount;
    const hasHost = this.keepOtherKinds(homes[at]);
    const points = this.pointsAt(at);
    const carnivores = this.kind === "fauna" ? carnivoreCapacityOf(this.state.settings.capacity, flora[at] / 255) : 0;
    const carnivorePoints = Math.ceil(points * Math.min(STOCKING.mostCarnivores, STOCKING.carnivoresPerCapacity * carnivores));
    this.firstRow[at] = this.rowCount;
    this.terms[at] = points | (carnivorePoints << 8) | (hasHost ? 1 << 16 : 0);
    if (this.copyTwin(at, 0) || this.copyTwin(at, 1)) return;
    this.assembly.begin(points, carnivorePoints);
    this.assemble(at, hasHost);
  }

  private copyTwin(at: number, side: number): boolean {
    const { twins, habitats } = this.geography;
    const twin = twins[2 * at + side];
    if (twin < 0 || this.terms[twin] !== this.terms[at]) return false;
    const { starts, taxa, counts } = this.rosters;
    for (let row = this.firstRow[twin], end = starts[habitats.homes[twin] + 1]; row < end; row++) {
      taxa[this.rowCount] = taxa[row];
      counts[this.rowCount++] = counts[row];
    }
    return true;
  }

  private assemble(at: number, hasHost: boolean): void {
    const { assembly, rosters } = this;
    const unique = this.ranges.uniques.get(at);
    if (unique !== undefined && (hasHost || this.needsHost[unique] === 0)) {
      assembly.seat(unique);
      this.terms[at] = -1;
    }
    this.enterCandidates(at, hasHost);
    assembly.fill(this.geography.habitats.traits[at]);
    for (let place = 0; place < assembly.chosenCount; place++) {
      const taxon = assembly.chosen[place];
      rosters.taxa[this.rowCount] = this.indexOf[taxon];
      rosters.counts[this.rowCount++] = assembly.copies[taxon];
      this.isPlaced[taxon] = 1;
    }
  }

  finish(): RosterStore {
    const { starts, taxa, counts } = this.rosters;
    return {
      starts: starts.fill(this.rowCount, this.nextHome),
      taxa: taxa.slice(0, this.rowCount),
      counts: counts.slice(0, this.rowCount),
    };
  }

  /** Returns whether they include a plant that a fungus can live on. */
  private keepOtherKinds(home: number): boolean {
    const { rosters, isOfKind, isHost } = this;
    const { taxa, counts } = this.state.stores.rosters;
    let hosts = 0;
    let written = this.rowCount;
    for (let row = firstRowOf(this.state, home), end = firstRowOf(this.state, home + 1); row < end; row++) {
      if (isOfKind[taxa[row]] === 1) continue;
      hosts |= isHost[taxa[row]];
      rosters.taxa[written] = taxa[row];
      rosters.counts[written++] = counts[row];
    }
    this.rowCount = written;
    return hosts === 1;
  }

  private pointsAt(at: number): number {
    const { habitats, islands } = this.geography;
    const { points, leastPoints } = this.budget;
    const isLake = habitats.traits[at] === TRAIT.lake;
    if (isLake && this.kind === "funga") return 0;
    let share = (this.kind === "funga" ? habitats.funga[at] : habitats.flora[at]) / 255;
    if (this.kind === "fauna") share *= this.state.settings.capacity.faunaShare;
    if (this.kind === "flora")
      share *= mix(STOCKING.poorSoil, 1, linearStep(0, 255 * STOCKING.ampleFertility, habitats.fertility[at]));
    if (isLake) share *= STOCKING.lake;
    share *= mix(1, STOCKING.remoteIsland, linearStep(0, STOCKING.remoteKm, islands.crossingKm[at]));
    return Math.min(points, Math.max(leastPoints, Math.round(points * share)));
  }

  private enterCandidates(at: number, hasHost: boolean): void {
    const { assembly, isRare, needsHost } = this;
    const { suited, scores } = this.suitability;
    const { corners, weights } = this.geography.provinces;
    const { presence } = this.ranges;
    const first = suited.length * corners[3 * at];
    const second = suited.length * corners[3 * at + 1];
    const third = suited.length * corners[3 * at + 2];
    const ofFirst = weights[3 * at] / 255;
    const ofSecond = weights[3 * at + 1] / 255;
    const ofThird = weights[3 * at + 2] / 255;
    const isIsland = this.geography.islands.island[at] !== 0;
    for (let place = 0, count = this.suitability.assess(at); place < count; place++) {
      const taxon = suited[place];
      let present = ofFirst * presence[first + taxon] + ofSecond * presence[second + taxon] + ofThird * presence[third + taxon];
      if (isIsland && present > 0) present = this.presenceOnIsland(at, taxon, present);
      if (present <= 0 || (!hasHost && needsHost[taxon] === 1)) continue;
      if (isRare[taxon] === 1 && (present < STOCKING.rarePresence || scores[place] < STOCKING.rareSuitability)) continue;
      assembly.enter(taxon, present * scores[place], present >= STOCKING.nativePresence);
    }
  }

  /** A taxon reaches an island by chance, and the farther out it is, the more chance decides which arrivals thrive. */
  private presenceOnIsland(at: number, taxon: number, regional: number): number {
    const { island, crossingKm } = this.geography.islands;
    const salt = fold(this.ranges.salts[taxon], -island[at]);
    if (chance(salt, 0) * this.crossingKm[taxon] < crossingKm[at]) return this.kind === "flora" ? STOCKING.castaway * regional : 0;
    return mix(regional, chance(salt, 1), linearStep(0, STOCKING.remoteKm, crossingKm[at]));
  }
}

/** Replaces one kind's rows in the planet's rosters, and returns how many of its taxa found a home. */
export function* stockRosters(state: PlanetState, kind: Kind, geography: Geography, salt: number): Steps<number> {
  const { habitats, provinces } = geography;
  const taxa = state.tables.species.filter(
    (taxon) => taxon.kind === kind && !taxon.retired && (state.settings.fantasticLife || !taxon.fantastic),
  );
  const suitability = new Suitability(taxa, state.tables.biomes, habitats);
  yield;
  const ranges = yield* dealRanges(taxa, habitats, provinces, suitability, salt);
  const stocker = new Stocker(state, kind, taxa, geography, suitability, ranges);
  yield* overHabitats(habitats.count, (at) => stocker.stock(at));
  Object.assign(state.stores.rosters, stocker.finish());
  return stocker.isPlaced.reduce((sum, isPlaced) => sum + isPlaced, 0);
}
