// A browser's named save slots, and everything that a menu does with them.
import { EcosphereError, shown } from "../errors.js";
import type { LoadOptions, Planet, SaveFile } from "../index.js";
import { LOAD_SLICE_MS, planetOfSave, readSave } from "../planet/loading.js";
import { createPace } from "../planet/pace.js";
import { snapshotOfSave } from "../planet/snapshot.js";
import { checkVersion, newness, type Save, writeFile } from "../save/file.js";
import { type Database, openDatabase, storageError } from "./database.js";
import { heldSlots, type Hold, holdSlot } from "./hold.js";
import { checkedSave, describeSlot, fetchSave, type SlotInfo, uncheckedSave, type WhichSave } from "./reading.js";
import {
  commitSave,
  deleteSlot,
  findRecord,
  type Label,
  needRecord,
  putRecord,
  readRecords,
  readSlot,
  slotExists,
} from "./records.js";
import { OpenSlot, type Slot } from "./slot.js";
import { createLabeller, type Opening, randomId } from "./writer.js";

/** What to do about a slot that another tab holds. */
export interface TakeOptions {
  /** Has that tab save and stop, in place of a refusal with "slot-held". Ask the player first. */
  takeOver?: boolean;
}

/** What to do about a name that is in use. */
export interface ReplaceOptions extends TakeOptions {
  /** Replaces that slot, in place of a refusal with "slot-exists". Ask the player first. */
  replace?: boolean;
}

/** How to open a slot. */
export interface OpenOptions extends LoadOptions, TakeOptions {
  /** Opens the save before the newest, as after a refusal with "save-damaged". The newest is set aside and kept. */
  previous?: boolean;
}

/** The save slots of one site in one browser. */
export interface SaveStore {
  /** Every slot, the most recently saved first. */
  list(): Promise<SlotInfo[]>;
  /** A slot for a new planet, written at its first `save` or `autosave`. It is given even if storage is blocked. */
  create(name: string, planet: Planet, options?: ReplaceOptions): Promise<Slot>;
  /** Loads a slot's planet, and holds the slot for this tab. */
  open(name: string, options?: OpenOptions): Promise<Slot>;
  rename(name: string, newName: string): Promise<void>;
  copy(name: string, newName: string, options?: ReplaceOptions): Promise<void>;
  /** Deletes a slot for good. Ask the player first. */
  delete(name: string, options?: TakeOptions): Promise<void>;
  /** A slot as a save file, which `loadPlanet` reads anywhere. */
  export(name: string, which?: WhichSave): Promise<Uint8Array<ArrayBuffer>>;
  /** Stores a save file as a slot, once it has been found to open whole. */
  import(name: string, file: SaveFile, options?: ReplaceOptions & Omit<LoadOptions, "schedule">): Promise<void>;
  /** The site's use of storage, and whether the browser has promised not to clear it. */
  usage(): Promise<{ usedBytes: number; quotaBytes: number; isPersistent: boolean }>;
}

const LONGEST_NAME = 200;

function checkName(name: string): void {
  if (typeof name === "string" && name.trim() !== "" && name.length <= LONGEST_NAME) return;
  throw new EcosphereError(
    "invalid-argument",
    `A save's name must be text of 1 to ${LONGEST_NAME} characters, not ${shown(name)}.`,
  );
}

/** If `work` fails, the slot is let go. */
async function whileHolding<Result>(hold: Hold, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    await hold.release();
    throw error;
  }
}

async function holdByName(database: Database, name: string, { takeOver }: TakeOptions): Promise<{ id: string; hold: Hold }> {
  const record = await database.transact("readonly", (store) => needRecord(store, name));
  return { id: record.id, hold: await holdSlot(database, record, takeOver) };
}

/** Finds where a new world goes: a new slot, or one that it may replace, which is then held. */
async function claim(database: Database, name: string, options: ReplaceOptions): Promise<Opening & { hold?: Hold }> {
  checkName(name);
  const record = await database.transact("readonly", (store) => findRecord(store, name));
  if (!record) return { database, slot: { id: randomId(), name } };
  if (!options.replace) throw slotExists(name);
  const hold = await holdSlot(database, record, options.takeOver);
  // The last holder may have saved while handing over, so the slot is read again.
  const stored = await whileHolding(hold, () =>
    database.transact("readonly", async (store) => readSlot(store, await needRecord(store, name))),
  );
  return { database, slot: { id: record.id, name }, stored, hold };
}

async function storeSave(
  database: Database,
  name: string,
  save: Save,
  about: Pick<Label, "seed" | "level" | "minutes">,
  options: ReplaceOptions,
): Promise<void> {
  const { slot, stored, hold } = await claim(database, name, options);
  try {
    await database.transact("readwrite", (store) => commitSave(store, { slot, label: createLabeller(stored)(about), save }));
  } finally {
    await hold?.release();
  }
}

async function openSlot(database: Database, name: string, options: OpenOptions): Promise<Slot> {
  const { id, hold } = await holdByName(database, name, options);
  return whileHolding(hold, async () => {
    const fetched = await fetchSave(database, name, options.previous ? "previous" : "newest");
    const { stored, manifest } = fetched;
    // Going on from the save before would bury a newer release's work.
    checkVersion(stored.saves[0].version);
    checkVersion(manifest.version);
    const save = await checkedSave(fetched);
    const planet = await planetOfSave(save, options);
    const snapshot = await createPace(LOAD_SLICE_MS, options.signal).run(snapshotOfSave(planet, save));
    return new OpenSlot(planet, { database, slot: { id, name }, stored, loaded: { manifest, snapshot } }, hold);
  });
}

async function createSlot(database: Database, name: string, planet: Planet, options: ReplaceOptions): Promise<Slot> {
  if (typeof planet?.serialize !== "function") {
    throw new EcosphereError("invalid-argument", `A slot needs a planet, not ${shown(planet)}.`);
  }
  try {
    const opening = await claim(database, name, options);
    return new OpenSlot(planet, opening, opening.hold);
  } catch (error) {
    if ((error as EcosphereError).code !== "storage-unavailable") throw error;
    // The game can go on. Its saves will say what is wrong, and retry.
    return new OpenSlot(planet, { database, slot: { id: randomId(), name } });
  }
}

/** The save slots in an IndexedDB database. Games that share a site should each name their own. */
export function openSaves(databaseName = "ecosphere"): SaveStore {
  const database = openDatabase(databaseName);
  return {
    async list() {
      const slots = await database.transact("readonly", async (store) =>
        Promise.all((await readRecords(store)).map((record) => readSlot(store, record))),
      );
      const isHeld = await heldSlots(database);
      const infos = await Promise.all(slots.map((slot) => describeSlot(database, slot, isHeld(slot.record.id))));
      return infos.sort((first, second) => second.savedAt - first.savedAt);
    },
    create: (name, planet, options = {}) => createSlot(database, name, planet, options),
    open: (name, options = {}) => openSlot(database, name, options),
    async rename(name, newName) {
      checkName(newName);
      await database.transact("readwrite", async (store) => {
        const record = await needRecord(store, name);
        if (newName !== name && (await findRecord(store, newName))) throw slotExists(newName);
        putRecord(store, { ...record, name: newName });
      });
    },
    async copy(name, newName, options = {}) {
      const fetched = await fetchSave(database, name, "newest");
      checkVersion(fetched.manifest.version);
      await storeSave(database, newName, await checkedSave(fetched), fetched.manifest, options);
    },
    async delete(name, options = {}) {
      const { id, hold } = await holdByName(database, name, options);
      await database.transact("readwrite", (store) => deleteSlot(store, id)).finally(() => hold.release());
    },
    async export(name, which = "newest") {
      const fetched = await fetchSave(database, name, which);
      const isOpaque = which === "damaged" || newness(fetched.manifest.version) > 0;
      return writeFile(isOpaque ? uncheckedSave(fetched) : await checkedSave(fetched));
    },
    async import(name, file, options = {}) {
      checkName(name);
      const save = await readSave(file, options.signal);
      const { settings, minutes } = await planetOfSave(save, options);
      await storeSave(database, name, save, { ...settings, minutes }, options);
    },
    async usage() {
      try {
        const [{ usage = 0, quota = 0 }, isPersistent] = await Promise.all([
          navigator.storage.estimate(),
          navigator.storage.persisted(),
        ]);
        return { usedBytes: usage, quotaBytes: quota, isPersistent };
      } catch (cause) {
        throw storageError(cause);
      }
    },
  };
}
