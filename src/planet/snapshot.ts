// Takes a planet's parts as they are at one moment, in short steps while it goes on living, and copies only what has changed.
import { finish, type Steps } from "../math/steps.js";
import { type Content, copyContent, digestContent } from "../save/content.js";
import { newness, type Save } from "../save/file.js";
import { type Pace, packSection, type Section } from "../save/section.js";
import { bulkParts, cellParents, livelyParts, luggageParts, type Part, worldParts } from "./parts.js";
import type { Planet } from "./planet.js";

/** One state of a part: first a private copy, then the section that it was packed into. */
export interface Kept {
  /** The part's revision, or else its digest. */
  stamp: number | string;
  held: Content | Section;
}

/** Parts by name. One that has not changed is the same object in the next snapshot, so it is packed only once. */
export type Snapshot = Map<string, Kept>;

export const isPacked = (held: Content | Section): held is Section => "digest" in held;

function* stampOf(part: Part): Steps<Kept["stamp"]> {
  return part.revision ?? (yield* digestContent(part.read()));
}

function* keep(part: Part, last: Kept | undefined): Steps<Kept> {
  if (last && last.stamp === (yield* stampOf(part))) return last;
  const held = yield* copyContent(part.read());
  return { stamp: part.revision ?? (yield* digestContent(held)), held };
}

/** Copies the ledger's changed pages ahead of the moment, which then need take only those that change again. */
function* withFreshPages(planet: Planet, last: Snapshot): Steps<Snapshot> {
  const known = new Map(last);
  for (const page of livelyParts(planet.state)) {
    if (page.revision === undefined || page.revision === known.get(page.name)?.stamp) continue;
    known.set(page.name, finish(keep(page, undefined)));
    yield;
  }
  return known;
}

/**
 * The small parts are taken in one step: that is the moment, and `atMoment` is called just before it. The large ones are then
 * checked over many steps against copies from before the moment: one that matches was the same at the moment too.
 * If any differs, it is copied and the moment is taken again. One that differs twice is taken within the moment from then on.
 */
export function* takeSnapshot(planet: Planet, last: Snapshot, atMoment: () => void): Steps<Snapshot> {
  const restless = new Set<string>();
  let known = yield* withFreshPages(planet, last);
  for (let round = 0; ; round++) {
    const snapshot: Snapshot = new Map();
    atMoment();
    const [lively, bulk] = [livelyParts(planet.state), bulkParts(planet.state)];
    for (const part of [...lively, ...luggageParts(planet), ...bulk.filter(({ name }) => restless.has(name))]) {
      snapshot.set(part.name, finish(keep(part, known.get(part.name))));
    }
    let isOfOneMoment = true;
    for (const part of bulk.filter(({ name }) => !restless.has(name))) {
      yield;
      const kept = yield* keep(part, known.get(part.name));
      snapshot.set(part.name, kept);
      if (kept === known.get(part.name)) continue;
      isOfOneMoment = false;
      if (round > 0) restless.add(part.name);
    }
    if (isOfOneMoment) return snapshot;
    known = snapshot;
  }
}

/** The snapshot of a planet that was just loaded and not yet touched. An older release's sections are all packed anew. */
export function* snapshotOfSave(planet: Planet, { version, sections }: Save): Steps<Snapshot> {
  const snapshot: Snapshot = new Map();
  if (newness(version) !== 0) return snapshot;
  const byName = new Map(sections.map((section) => [section.name, section]));
  for (const part of [...worldParts(planet.state), ...luggageParts(planet)]) {
    const held = byName.get(part.name);
    if (held) snapshot.set(part.name, { stamp: yield* stampOf(part), held });
  }
  return snapshot;
}

export async function packSnapshot(planet: Planet, snapshot: Snapshot, pace: Pace): Promise<Section[]> {
  const sections: Section[] = [];
  for (const [name, kept] of snapshot) {
    const { held } = kept;
    kept.held = isPacked(held) ? held : await packSection(name, held, await pace.run(cellParents(planet.state)), pace);
    sections.push(kept.held);
  }
  return sections;
}
