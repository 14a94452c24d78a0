// Stocks every habitat with one kind of life. Chance comes from the ranges alone, and never from the order of filling.
import type { Species } from "../../catalogue/species.js";
import type { RosterStore } from "../../components/biota.js";
import { homeCountOf } from "../../ecology/community.js";
import type { Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import type { Geography } from "./geography.js";
import { isWoody } from "./guilds.js";
import { overHabitats } from "./habitats.js";
import { dealRanges } from "./ranges.js";
import { Selection } from "./selection.js";
import { Suitability } from "./suitability.js";

/** What a habitat's new rows were chosen for. Only a habitat on the same terms may copy them. */
const TERMS = { hostless: 0, hosted: 1, unique: 2 };

/** Writes new rosters: each home's rows of the other kinds as they were, then those of this kind. */
class Stocker {
  /** For each taxon of this kind. */
  readonly isPlaced: Uint8Array;
  private readonly indexOf: Uint16Array;
  /** For each record of the whole table. */
  private readonly isOfKind: Uint8Array;
  private readonly isHost: Uint8Array;
  /** For each habitat. */
  private readonly points: Uint8Array;
  private readonly firstNewRow: Uint32Array;
  private readonly terms: Uint8Array;

  private readonly geography: Geography;
  private readonly selection: Selection;
  private readonly before: RosterStore;
  private readonly after: RosterStore;
  private rowCount = 0;
  private nextHome = 0;

  constructor(state: PlanetState, kind: Species["kind"], taxa: Species[], geography: Geography, selection: Selection) {
    const { species } = state.tables;
    const { starts, taxa: oldTaxa, counts } = state.stores.rosters;
    const { count } = geography.habitats;
    const startCount = homeCountOf(state) + 2;
    const mostRows = oldTaxa.length + count * selection.assembly.chosen.length;
    this.isPlaced = new Uint8Array(taxa.length);
    this.indexOf = Uint16Array.from(taxa, (taxon) => species.indexOf(taxon));
    this.isOfKind = Uint8Array.from(species, (taxon) => Number(taxon.kind === kind));
    this.isHost = Uint8Array.from(species, (taxon) => Number(taxon.kind === "flora" && isWoody(taxon)));
    this.points = geography.allowances[kind];
    this.firstNewRow = new Uint32Array(count);
    this.terms = new Uint8Array(count);
    this.geography = geography;
    this.selection = selection;
    this.before = { starts: starts.length > 0 ? starts : new Uint32Array(startCount), taxa: oldTaxa, counts };
    this.after = { starts: new Uint32Array(startCount), taxa: new Uint16Array(mostRows), counts: new Uint8Array(mostRows) };
  }

  stock(at: number): void {
    const { homes } = this.geography.habitats;
    const model = this.geography.models[at];
    const hasHost = this.keepOtherKinds(homes[at]);
    this.firstNewRow[at] = this.rowCount;
    this.terms[at] = hasHost ? TERMS.hosted : TERMS.hostless;
    if (model !== at && this.terms[model] === this.terms[at])
      this.copyRows(this.firstNewRow[model], this.after.starts[homes[model] + 1]);
    else this.selectRows(at, hasHost);
  }

  finish(): RosterStore {
    const { starts, taxa, counts } = this.after;
    return {
      starts: starts.fill(this.rowCount, this.nextHome),
      taxa: taxa.slice(0, this.rowCount),
      counts: counts.slice(0, this.rowCount),
    };
  }

  /** Opens a home's rows with those that it had. Returns whether they include a plant that a fungus can live on. */
  private keepOtherKinds(home: number): boolean {
    const { isOfKind, isHost } = this;
    const { starts, taxa, counts } = this.after;
    const { starts: oldStarts, taxa: oldTaxa, counts: oldCounts } = this.before;
    let written = this.rowCount;
    for (let next = this.nextHome; next <= home; next++) starts[next] = written;
    let hosts = 0;
    for (let row = oldStarts[home], end = oldStarts[home + 1]; row < end; row++) {
      const taxon = oldTaxa[row];
      if (isOfKind[taxon] === 1) continue;
      hosts |= isHost[taxon];
      taxa[written] = taxon;
      counts[written++] = oldCounts[row];
    }
    this.nextHome = home + 1;
    this.rowCount = written;
    return hosts === 1;
  }

  private copyRows(first: number, end: number): void {
    const { taxa, counts } = this.after;
    const shift = this.rowCount - first;
    for (let row = first; row < end; row++) {
      taxa[row + shift] = taxa[row];
      counts[row + shift] = counts[row];
    }
    this.rowCount = end + shift;
  }

  private selectRows(at: number, hasHost: boolean): void {
    const { assembly } = this.selection;
    const { taxa, counts } = this.after;
    if (this.selection.choose(at, this.points[at], hasHost)) this.terms[at] = TERMS.unique;
    for (let place = 0; place < assembly.chosenCount; place++) {
      const taxon = assembly.chosen[place];
      taxa[this.rowCount] = this.indexOf[taxon];
      counts[this.rowCount++] = assembly.copies[taxon];
      this.isPlaced[taxon] = 1;
    }
  }
}

/** Replaces one kind's rows in the planet's rosters, and returns how many of its taxa found a home. */
export function* stockRosters(state: PlanetState, kind: Species["kind"], geography: Geography, salt: number): Steps<number> {
  const { settings, tables } = state;
  const { habitats, provinces } = geography;
  const taxa = tables.species.filter(
    (taxon) => taxon.kind === kind && !taxon.retired && (settings.fantasticLife || !taxon.fantastic),
  );
  const suitability = new Suitability(taxa, tables.biomes, habitats);
  yield;
  const ranges = yield* dealRanges(taxa, habitats, provinces, suitability, salt);
  const selection = new Selection(kind, taxa, settings[`${kind}Budget`], geography, suitability, ranges);
  const stocker = new Stocker(state, kind, taxa, geography, selection);
  yield* overHabitats(habitats.count, (at) => stocker.stock(at));
  Object.assign(state.stores.rosters, stocker.finish());
  return stocker.isPlaced.reduce((sum, isPlaced) => sum + isPlaced, 0);
}
