// Reads stored saves: checked and whole for opening, or just enough for a list.
import { EcosphereError, shown } from "../errors.js";
import type { Fields, Json } from "../index.js";
import { LOAD_SLICE_MS, noParents } from "../planet/loading.js";
import { createPace } from "../planet/pace.js";
import { isThumbnail } from "../planet/parts.js";
import { checkSize, newness, type Save } from "../save/file.js";
import { damaged } from "../save/refusals.js";
import { readSection, type Section, unpackSection } from "../save/section.js";
import type { Database } from "./database.js";
import { type Manifest, needRecord, readSections, readSlot, type StoredSlot } from "./records.js";

/** What a list shows of a slot. */
export interface SlotInfo {
  name: string;
  /** By `Date.now()`. */
  savedAt: number;
  seed: string;
  level: number;
  /** World time: see `dateOf`. */
  minutes: number;
  /** The size of its newest save. */
  bytes: number;
  /** A `data:` URL for an `<img>`. */
  thumbnail?: string;
  hostData?: Json | object;
  /** The save before the newest, which `open` offers with `previous: true`. */
  previous?: { savedAt: number; minutes: number };
  /** Whether some tab has it open. */
  isHeld: boolean;
  /** Whether a newer release wrote it, so that this one cannot open it. */
  isTooNew: boolean;
  /** Whether a save was passed over for the previous one. `export` gives its bytes. */
  hasDamaged: boolean;
}

/** One of a slot's saves. "damaged" is the last that was passed over, or else the newest just as it lies. */
export type WhichSave = "newest" | "previous" | "damaged";

export interface Fetched {
  stored: StoredSlot;
  manifest: Manifest;
  runs: Uint8Array[];
}

/** One transaction, so a save from another tab cannot come between the manifest and its sections. */
export function fetchSave(database: Database, name: string, which: WhichSave): Promise<Fetched> {
  return database.transact("readonly", async (store) => {
    const stored = await readSlot(store, await needRecord(store, name));
    const [newest, previous] = stored.saves;
    const manifest = { newest, previous, damaged: stored.record.setAside[0] ?? newest }[which];
    if (!manifest) throw new EcosphereError("slot-missing", `${shown(name)} has no ${shown(which)} save.`);
    return { stored, manifest, runs: await readSections(store, stored.record.id, manifest) };
  });
}

export async function checkedSave({ manifest, runs }: Fetched): Promise<Save> {
  const pace = createPace(LOAD_SLICE_MS);
  const sections: Section[] = [];
  for (const run of runs) sections.push(await pace.run(readSection(run)));
  if (sections.some(({ digest }, at) => digest !== manifest.digests[at]))
    throw damaged("a section is not the one that was saved");
  checkSize(sections);
  return { version: manifest.version, sections };
}

export function uncheckedSave({ manifest: { version, digests }, runs }: Fetched): Save {
  return { version, sections: runs.map((bytes, at) => ({ name: "", digest: digests[at], unpackedBytes: 0, bytes })) };
}

/** A damaged slot is still listed, without its picture and data: it is `open` that says what is wrong. */
async function readLuggage(database: Database, id: string, manifest: Manifest): Promise<Fields> {
  const pace = createPace(LOAD_SLICE_MS);
  const luggage: Fields = {};
  try {
    for (const run of await database.transact("readonly", (store) => readSections(store, id, manifest, manifest.luggage))) {
      Object.assign(luggage, await unpackSection(await pace.run(readSection(run)), noParents(), pace));
    }
  } catch (error) {
    if ((error as EcosphereError).code !== "save-damaged") throw error;
  }
  return luggage;
}

export async function describeSlot(database: Database, { record, saves }: StoredSlot, isHeld: boolean): Promise<SlotInfo> {
  const [newest, previous] = saves;
  const { savedAt, seed, level, minutes, bytes } = newest;
  const { hostData, thumbnail } = await readLuggage(database, record.id, newest);
  return {
    name: record.name,
    savedAt,
    seed,
    level,
    minutes,
    bytes,
    thumbnail: isThumbnail(thumbnail) ? thumbnail : undefined,
    hostData: hostData as Json | undefined,
    previous: previous && { savedAt: previous.savedAt, minutes: previous.minutes },
    isHeld,
    isTooNew: newness(newest.version) > 0,
    hasDamaged: record.setAside.length > 0,
  };
}
