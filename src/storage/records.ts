// How slots lie in IndexedDB. A section is stored once, under its digest, and a save is a manifest that lists its sections.
import { getMany, promisifyRequest } from "idb-keyval";
import { EcosphereError, shown } from "../errors.js";
import type { Save, Version } from "../save/file.js";
import type { Section } from "../save/section.js";

/** What a save says of itself. */
export interface Label {
  /** Stands for one opening of the slot. */
  writer: string;
  /** Orders a slot's saves, whatever the system clock does. */
  sequence: number;
  /** The `idOf` the slot's newest committed save when this writer opened it. */
  base: string | undefined;
  savedAt: number;
  /** The latest that the system clock has read at any of the slot's saves. */
  latestAt: number;
  seed: string;
  level: number;
  minutes: number;
}

export interface Manifest extends Label {
  version: Version;
  digests: string[];
  /** The digests of the sections that a list of slots shows. */
  luggage: string[];
  bytes: number;
  /** Only in a parting save: the sections that the store lacked. */
  inline?: Record<string, Uint8Array>;
}

export interface SlotRecord {
  /** Never changes, unlike the name. */
  id: string;
  name: string;
  /** The newest committed save, then the one before it. */
  saves: Manifest[];
  /** Saves that were passed over for the previous one, newest first. */
  setAside: Manifest[];
}

/** A slot with all its saves, newest first: a parting save, if there is one, comes before the committed ones. */
export interface StoredSlot {
  record: SlotRecord;
  saves: Manifest[];
}

const KEPT = { saves: 2, setAside: 3 };

/** A put copies its bytes on this thread, so other tasks get a turn after this many. Even an empty put costs some. */
const BYTES = { aTask: 1 << 19, aPut: 1 << 15 };

export const idOf = ({ writer, sequence }: Label): string => `${writer}/${sequence}`;
const under = (...prefix: string[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

/** A save may follow only its writer's own, or the one that its writer opened. So nobody overwrites what they have not seen. */
function mayFollow(newest: Label, next: Label): boolean {
  return newest.writer === next.writer ? next.sequence > newest.sequence : idOf(newest) === next.base;
}

function manifestOf(label: Label, { version, sections }: Save): Manifest {
  return {
    ...label,
    version,
    digests: sections.map(({ digest }) => digest),
    luggage: sections.filter(({ name }) => name === "host" || name === "thumbnail").map(({ digest }) => digest),
    bytes: sections.reduce((sum, { bytes }) => sum + bytes.length, 0),
  };
}

export const readRecords = (store: IDBObjectStore): Promise<SlotRecord[]> => promisifyRequest(store.getAll(under("slot")));

export async function findRecord(store: IDBObjectStore, name: string): Promise<SlotRecord | undefined> {
  return (await readRecords(store)).find((record) => record.name === name);
}

export async function needRecord(store: IDBObjectStore, name: string): Promise<SlotRecord> {
  const record = await findRecord(store, name);
  if (record) return record;
  throw new EcosphereError("slot-missing", `There is no save called ${shown(name)}.`);
}

export const slotExists = (name: string): EcosphereError =>
  new EcosphereError("slot-exists", `There is already a save called ${shown(name)}.`);

export const putRecord = (store: IDBObjectStore, record: SlotRecord): void => void store.put(record, ["slot", record.id]);

export async function readSlot(store: IDBObjectStore, record: SlotRecord): Promise<StoredSlot> {
  const partings: Manifest[] = await promisifyRequest(store.getAll(under("parting", record.id)));
  const parting = partings.findLast((manifest) => mayFollow(record.saves[0], manifest));
  return { record, saves: parting ? [parting, ...record.saves] : record.saves };
}

/** The bytes of each section, unchecked. One that is missing is empty. */
export async function readSections(
  store: IDBObjectStore,
  id: string,
  manifest: Manifest,
  digests = manifest.digests,
): Promise<Uint8Array[]> {
  const keys = digests.map((digest) => ["section", id, digest]);
  const found = await getMany<unknown>(keys, async (_mode, use) => use(store));
  return digests.map(
    (digest, at) => manifest.inline?.[digest] ?? (found[at] instanceof Uint8Array ? found[at] : new Uint8Array(0)),
  );
}

/** IndexedDB stores a view's whole buffer. */
const alone = ({ bytes }: Section): Uint8Array => (bytes.length === bytes.buffer.byteLength ? bytes : bytes.slice());

const digestsIn = (manifests: Manifest[]): Set<string> => new Set(manifests.flatMap(({ digests }) => digests));

/** A name that was free when a world began may have been taken before its first save. */
function freeName(wanted: string, records: SlotRecord[]): string {
  let name = wanted;
  for (let number = 2; records.some((record) => record.name === name); number++) name = `${wanted} (${number})`;
  return name;
}

export interface Commit {
  slot: Pick<SlotRecord, "id" | "name">;
  label: Label;
  save: Save;
  /** The newest save, if the writer opened the previous one in its place. */
  passedOver?: Manifest;
  /** A save whose sections this writer has read or written. Any others may be damaged, so they are written again. */
  checked?: Manifest;
}

/** Makes a save the slot's newest. Writes the sections that the slot lacks, and deletes those that no save needs any more. */
export async function commitSave(store: IDBObjectStore, { slot, label, save, passedOver, checked }: Commit): Promise<SlotRecord> {
  const { id } = slot;
  const found: SlotRecord | undefined = await promisifyRequest(store.get(["slot", id]));
  if (found && !mayFollow(found.saves[0], label)) {
    throw new EcosphereError("slot-held", `${shown(found.name)} has been saved from another tab since this one opened it.`);
  }
  const old = found ?? { id, name: freeName(slot.name, await readRecords(store)), saves: [], setAside: [] };
  const sound = old.saves.filter((manifest) => !passedOver || idOf(manifest) !== idOf(passedOver));
  const record: SlotRecord = {
    ...old,
    saves: [manifestOf(label, save), ...sound].slice(0, KEPT.saves),
    setAside: passedOver ? [passedOver, ...old.setAside].slice(0, KEPT.setAside) : old.setAside,
  };
  const [present, needed] = [digestsIn(sound), digestsIn([...record.saves, ...record.setAside])];
  const stored = new Set(checked?.digests.filter((digest) => present.has(digest)));
  for (const digest of digestsIn([...old.saves, ...old.setAside])) {
    if (!needed.has(digest)) store.delete(["section", id, digest]);
  }
  let bytesPut = 0;
  for (const section of save.sections.filter(({ digest }) => !stored.has(digest))) {
    const request = store.put(alone(section), ["section", id, section.digest]);
    bytesPut += BYTES.aPut + section.bytes.length;
    if (bytesPut < BYTES.aTask) continue;
    await promisifyRequest(request);
    bytesPut = 0;
  }
  store.delete(IDBKeyRange.bound(["parting", id], ["parting", id, label.sequence]));
  putRecord(store, record);
  store.transaction.commit();
  return record;
}

/**
 * The last write of a page that is closing. It cannot wait for a read, so it is one blind put under a key of its own,
 * which overwrites nothing. Whoever next reads the slot decides whether it may follow.
 */
export function putPartingSave(store: IDBObjectStore, { slot, label, save }: Commit, committed: Manifest): void {
  const stored = new Set(committed.digests);
  const lacking = save.sections.filter(({ digest }) => !stored.has(digest));
  const inline = Object.fromEntries(lacking.map((section) => [section.digest, alone(section)]));
  store.put({ ...manifestOf(label, save), inline }, ["parting", slot.id, label.sequence]);
  store.transaction.commit();
}

export function deleteSlot(store: IDBObjectStore, id: string): void {
  for (const kind of ["slot", "section", "parting"]) store.delete(under(kind, id));
}
