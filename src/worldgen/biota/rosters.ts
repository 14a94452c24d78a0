// Stocks every habitat with one kind of life. Chance comes from the ranges alone, and never from the order of filling.
import type { Species } from "../../catalogue/species.js";
import type { RosterStore } from "../../components/biota.js";
import { homeCountOf } from "../../ecology/community.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import type { Geography } from "./geography.js";
import { isWoody } from "./guilds.js";
import { overHabitats } from "./habitats.js";
import { dealRanges } from "./ranges.js";
import { Selection } from "./selection.js";
import { Suitability } from "./suitability.js";

/** The new rows of one kind. Habitats that share a community share its rows. */
interface Picks {
  /** For each home: its first row, and how many it has. */
  firstRows: Uint32Array;
  lengths: Uint8Array;
  /** Places in the kind's own list of taxa. */
  taxa: Uint16Array;
  counts: Uint8Array;
  rowCount: number;
}

/** Marks the homes that have a plant for a fungus to live on. */
function markHosted({ starts, taxa }: RosterStore, isHost: Uint8Array, isHosted: Uint8Array, first: number, end: number): void {
  for (let home = first; home < end; home++) {
    let row = starts[home];
    while (row < starts[home + 1] && isHost[taxa[row]] === 0) row++;
    isHosted[home] = row < starts[home + 1] ? 1 : 0;
  }
}

function keepChosen({ assembly }: Selection, picks: Picks, home: number): void {
  picks.firstRows[home] = picks.rowCount;
  picks.lengths[home] = assembly.chosenCount;
  for (let place = 0; place < assembly.chosenCount; place++) {
    picks.taxa[picks.rowCount] = assembly.chosen[place];
    picks.counts[picks.rowCount++] = assembly.copies[assembly.chosen[place]];
  }
}

function* pickCommunities(geography: Geography, selection: Selection, points: Uint8Array, isHosted: Uint8Array): Steps<Picks> {
  const { habitats, models } = geography;
  const mostRows = habitats.count * selection.assembly.chosen.length;
  const picks: Picks = {
    firstRows: new Uint32Array(isHosted.length),
    lengths: new Uint8Array(isHosted.length),
    taxa: new Uint16Array(mostRows),
    counts: new Uint8Array(mostRows),
    rowCount: 0,
  };
  const isShareable = new Uint8Array(habitats.count);
  yield* overHabitats(habitats.count, (at) => {
    const home = habitats.homes[at];
    const modelHome = habitats.homes[models[at]];
    picks.firstRows[home] = picks.firstRows[modelHome];
    picks.lengths[home] = picks.lengths[modelHome];
    if (isHosted[modelHome] === isHosted[home] && isShareable[models[at]] === 1) return;
    isShareable[at] = selection.choose(at, points[at], isHosted[home] === 1) ? 0 : 1;
    keepChosen(selection, picks, home);
  });
  return picks;
}

/** Copies the rows of a span of homes, but for those of the kind that is being replaced, and adds the picks. */
function mergeRows(
  before: RosterStore,
  isReplaced: Uint8Array,
  picks: Picks,
  indexOf: Uint16Array,
  after: RosterStore,
  first: number,
  end: number,
): void {
  const { starts, taxa, counts } = after;
  let written = starts[first];
  for (let home = first; home < end; home++) {
    for (let row = before.starts[home], last = before.starts[home + 1]; row < last; row++) {
      taxa[written] = before.taxa[row];
      counts[written] = before.counts[row];
      written += 1 - isReplaced[before.taxa[row]];
    }
    for (let row = picks.firstRows[home], last = row + picks.lengths[home]; row < last; row++) {
      taxa[written] = indexOf[picks.taxa[row]];
      counts[written++] = picks.counts[row];
    }
    starts[home + 1] = written;
  }
}

function countDistinct({ taxa, rowCount }: Picks, taxonCount: number): number {
  const isPicked = new Uint8Array(taxonCount);
  for (let row = 0; row < rowCount; row++) isPicked[taxa[row]] = 1;
  return isPicked.reduce((sum, picked) => sum + picked, 0);
}

/** Replaces one kind's rows in the planet's rosters, and returns how many of its taxa found a home. */
export function* stockRosters(state: PlanetState, kind: Species["kind"], geography: Geography, salt: number): Steps<number> {
  const { settings, tables, stores } = state;
  const { habitats, provinces, allowances } = geography;
  const budget = settings[`${kind}Budget`];
  const homeCount = homeCountOf(state);
  const taxa = tables.species.filter(
    (taxon) => taxon.kind === kind && !taxon.retired && (settings.fantasticLife || !taxon.fantastic),
  );
  const suitability = new Suitability(taxa, tables.biomes, habitats);
  yield;
  const ranges = yield* dealRanges(taxa, habitats, provinces, suitability, salt);

  const before = { ...stores.rosters };
  if (before.starts.length === 0) before.starts = new Uint32Array(homeCount + 2);
  const isHosted = new Uint8Array(homeCount + 1);
  const isHost = Uint8Array.from(tables.species, (taxon) => Number(taxon.kind === "flora" && isWoody(taxon)));
  if (kind === "funga") yield* inSpans(homeCount, (first, end) => markHosted(before, isHost, isHosted, first, end));
  const selection = new Selection(kind, taxa, budget, geography, suitability, ranges);
  const picks = yield* pickCommunities(geography, selection, allowances[kind], isHosted);

  const mostRows = before.taxa.length + habitats.count * budget.slots;
  const after = { starts: new Uint32Array(homeCount + 2), taxa: new Uint16Array(mostRows), counts: new Uint8Array(mostRows) };
  const isReplaced = Uint8Array.from(tables.species, (taxon) => Number(taxon.kind === kind));
  const indexOf = Uint16Array.from(taxa, (taxon) => tables.species.indexOf(taxon));
  yield* inSpans(homeCount, (first, end) => mergeRows(before, isReplaced, picks, indexOf, after, first, end));
  const rowCount = after.starts[homeCount + 1];
  Object.assign(stores.rosters, after, { taxa: after.taxa.slice(0, rowCount), counts: after.counts.slice(0, rowCount) });
  return countDistinct(picks, taxa.length);
}
