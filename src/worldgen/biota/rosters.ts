// Stocks every habitat with one kind of life. Chance comes from the ranges alone, and never from the order of filling.
import type { Species } from "../../catalogue/species.js";
import type { RosterStore } from "../../components/biota.js";
import { homeCountOf } from "../../ecology/community.js";
import { inTurn, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import type { Assembly } from "./assembly.js";
import type { Geography } from "./geography.js";
import { isWoody } from "./guilds.js";
import { dealRanges } from "./ranges.js";
import { Selection } from "./selection.js";
import { Suitability } from "./suitability.js";

/** Writes the rosters anew, home by home: the rows of the other kinds, and then those of one kind. */
class RosterWriter {
  rowCount = 0;
  /** For each of the kind's own taxa: whether it has found a home. */
  readonly isPlaced: Uint8Array;

  private readonly oldStarts: Uint32Array;
  private readonly oldTaxa: Uint16Array;
  private readonly oldCounts: Uint8Array;
  private readonly starts: Uint32Array;
  private readonly taxa: Uint16Array;
  private readonly counts: Uint8Array;
  /** For each of the kind's own taxa: its index in the table of species. */
  private readonly indexOf: Uint16Array;
  /** For each species: whether its rows are kept, and whether it serves as a host. Only fungi are particular. */
  private readonly isKept: Uint8Array;
  private readonly isHost: Uint8Array;
  private home = 0;

  constructor(state: PlanetState, kind: Species["kind"], taxa: readonly Species[], mostNewRows: number) {
    const { species } = state.tables;
    const { rosters } = state.stores;
    this.starts = new Uint32Array(homeCountOf(state) + 2);
    this.oldStarts = rosters.starts.length > 0 ? rosters.starts : this.starts.slice();
    this.oldTaxa = rosters.taxa;
    this.oldCounts = rosters.counts;
    this.taxa = new Uint16Array(this.oldTaxa.length + mostNewRows);
    this.counts = new Uint8Array(this.taxa.length);
    this.isPlaced = new Uint8Array(taxa.length);
    this.indexOf = Uint16Array.from(taxa, (taxon) => species.indexOf(taxon));
    this.isKept = Uint8Array.from(species, (taxon) => Number(taxon.kind !== kind));
    this.isHost = Uint8Array.from(species, (taxon) => Number(kind !== "funga" || (taxon.kind === "flora" && isWoody(taxon))));
  }

  /** Copies the kept rows of the homes up to this one. */
  moveTo(lastHome: number): void {
    const { oldStarts, oldTaxa, oldCounts, starts, taxa, counts, isKept } = this;
    let written = this.rowCount;
    let row = oldStarts[this.home + 1];
    for (let home = this.home + 1; home <= lastHome; home++) {
      starts[home] = written;
      for (const end = oldStarts[home + 1]; row < end; row++) {
        const taxon = oldTaxa[row];
        taxa[written] = taxon;
        counts[written] = oldCounts[row];
        written += isKept[taxon];
      }
    }
    this.home = lastHome;
    this.rowCount = written;
  }

  /** Whether the last home has a plant for this kind to live on, if it needs one. */
  hasHost(): boolean {
    const { taxa, isHost, rowCount } = this;
    let row = this.starts[this.home];
    while (row < rowCount && isHost[taxa[row]] === 0) row++;
    return row < rowCount;
  }

  add({ chosen, chosenCount, copies }: Assembly): void {
    const { taxa, counts } = this;
    for (let place = 0; place < chosenCount; place++) {
      this.isPlaced[chosen[place]] = 1;
      taxa[this.rowCount] = this.indexOf[chosen[place]];
      counts[this.rowCount++] = copies[chosen[place]];
    }
  }

  /** Adds the rows of an earlier home again, from one of them on. */
  repeat(home: number, firstRow: number): void {
    const { starts, taxa, counts } = this;
    let written = this.rowCount;
    for (let row = firstRow, end = starts[home + 1]; row < end; row++) {
      taxa[written] = taxa[row];
      counts[written++] = counts[row];
    }
    this.rowCount = written;
  }

  finish(): RosterStore {
    const { starts, taxa, counts } = this;
    this.moveTo(starts.length - 2);
    starts[starts.length - 1] = this.rowCount;
    return { starts, taxa: taxa.slice(0, this.rowCount), counts: counts.slice(0, this.rowCount) };
  }
}

/** Gives each habitat the community of its model, if that is fit to share, and else one of its own. */
function stockHabitats({ habitats, models }: Geography, selection: Selection, points: Uint8Array, writer: RosterWriter): Steps {
  const { count, homes } = habitats;
  const firstRows = new Int32Array(count);
  // A community is shared only between habitats that agree on having a host. It is −1 for one that is not shared at all.
  const sharedIfHosted = new Int8Array(count).fill(-1);
  return inTurn(0, count, (at) => {
    const model = models[at];
    writer.moveTo(homes[at]);
    const hasHost = Number(writer.hasHost());
    firstRows[at] = writer.rowCount;
    if (sharedIfHosted[model] === hasHost) return writer.repeat(homes[model], firstRows[model]);
    if (!selection.choose(at, points[at], hasHost === 1)) sharedIfHosted[at] = hasHost;
    writer.add(selection.assembly);
  });
}

/** Replaces one kind's rows in the planet's rosters, and returns how many of its taxa found a home. */
export function* stockRosters(state: PlanetState, kind: Species["kind"], geography: Geography, salt: number): Steps<number> {
  const { settings, tables, stores } = state;
  const { habitats, provinces, allowances } = geography;
  const budget = settings[`${kind}Budget`];
  const taxa = tables.species.filter(
    (taxon) => taxon.kind === kind && !taxon.retired && (settings.fantasticLife || !taxon.fantastic),
  );
  const suitability = new Suitability(taxa, tables.biomes, habitats);
  yield;
  const ranges = yield* dealRanges(taxa, habitats, provinces, suitability, salt);
  const selection = new Selection(kind, taxa, budget, geography, suitability, ranges);
  const writer = new RosterWriter(state, kind, taxa, habitats.count * budget.slots);
  yield* stockHabitats(geography, selection, allowances[kind], writer);
  Object.assign(stores.rosters, writer.finish());
  return writer.isPlaced.reduce((sum, isPlaced) => sum + isPlaced, 0);
}
