// Writes one living planet into one slot, again and again. It remembers what it packed, so each write costs only what changed.
import { deflateSync } from "fflate";
import { finish } from "../math/steps.js";
import { createPace } from "../planet/pace.js";
import { cellParents } from "../planet/parts.js";
import type { Planet } from "../planet/planet.js";
import { isPacked, packSnapshot, type Snapshot, takeSnapshot } from "../planet/snapshot.js";
import { columnBytes, encodeContent } from "../save/content.js";
import { checkSize, VERSION } from "../save/file.js";
import { joined, type Section, sealSection } from "../save/section.js";
import type { Database } from "./database.js";
import { commitSave, idOf, type Label, type Manifest, putPartingSave, type SlotRecord, type StoredSlot } from "./records.js";

/** How a writer finds its slot. */
export interface Opening {
  database: Database;
  slot: Pick<SlotRecord, "id" | "name">;
  /** What the slot holds, unless it is new. */
  stored?: StoredSlot;
  /** The save that the planet came from, and its parts. */
  loaded?: { manifest: Manifest; snapshot: Snapshot };
}

export interface Writer {
  readonly name: string;
  /** Resolves after the commit, with its time. With `ifChanged`, a world that is as it was last written is left alone. */
  write(atMoment: () => void, ifChanged: boolean): Promise<number>;
  /** Hands a save to the browser before this task ends, for a page that may be closing. */
  writeParting(atMoment: () => void): Promise<void>;
}

const SLICE_MS = 2;

/** More than this takes too long to pack in a closing page, and seldom reaches the disk. */
const MOST_PARTING_BYTES = 1 << 25;

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Gives each save of one writer its label. */
export function createLabeller(stored: StoredSlot | undefined): (about: Pick<Label, "seed" | "level" | "minutes">) => Label {
  const [writer, base] = [randomId(), stored && idOf(stored.record.saves[0])];
  let { sequence, latestAt } = stored?.saves[0] ?? { sequence: 0, latestAt: 0 };
  return ({ seed, level, minutes }) => {
    const savedAt = Date.now();
    latestAt = Math.max(latestAt, savedAt);
    return { writer, base, sequence: ++sequence, savedAt, latestAt, seed, level, minutes };
  };
}

function packAtOnce(planet: Planet, snapshot: Snapshot): Section[] {
  return [...snapshot].map(([name, { held }]) => {
    if (isPacked(held)) return held;
    const bytes = joined(finish(encodeContent(held, finish(cellParents(planet.state)))));
    return sealSection(name, bytes.length, [deflateSync(bytes, { level: 1 })]);
  });
}

export function createWriter(planet: Planet, { database, slot, stored, loaded }: Opening): Writer {
  const nextLabel = createLabeller(stored);
  let snapshot = loaded?.snapshot ?? (new Map() as Snapshot);
  let passedOver = loaded && loaded.manifest !== stored?.saves[0] ? stored?.saves[0] : undefined;
  /** The committed save whose sections a parting save can count on. */
  let committed = passedOver ? undefined : loaded && stored?.record.saves[0];
  let name = slot.name;

  function labelAfter(atMoment: () => void): Label {
    atMoment();
    return nextLabel({ ...planet.settings, minutes: planet.minutes });
  }

  return {
    get name() {
      return name;
    },
    async write(atMoment, ifChanged) {
      const pace = createPace(SLICE_MS);
      let label!: Label;
      snapshot = await pace.run(takeSnapshot(planet, snapshot, () => (label = labelAfter(atMoment))));
      const sections = await packSnapshot(planet, snapshot, pace);
      const written = new Set(committed?.digests);
      const isSame = written.size === sections.length && sections.every(({ digest }) => written.has(digest));
      if (committed && isSame && ifChanged) return committed.savedAt;
      checkSize(sections);
      const commit = {
        slot: { id: slot.id, name },
        label,
        save: { version: VERSION, sections },
        passedOver,
        checked: committed ?? loaded?.manifest,
      };
      const record = await database.transact("readwrite", (store) => commitSave(store, commit));
      [name, committed, passedOver] = [record.name, record.saves[0], undefined];
      return label.savedAt;
    },
    async writeParting(atMoment) {
      const base = committed;
      if (!base) return;
      let label!: Label;
      const parting = finish(takeSnapshot(planet, snapshot, () => (label = labelAfter(atMoment))));
      const bytes = [...parting.values()].reduce((sum, { held }) => sum + (isPacked(held) ? 0 : columnBytes(held)), 0);
      if (bytes > MOST_PARTING_BYTES) return;
      const save = { version: VERSION, sections: packAtOnce(planet, parting) };
      await database.transact("readwrite", (store) => putPartingSave(store, { slot, label, save }, base));
    },
  };
}
