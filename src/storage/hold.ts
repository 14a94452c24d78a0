// One tab at a time holds a slot, through a Web Lock. Another may ask for it, and takes it by force if it gets no answer.
import { EcosphereError, shown } from "../errors.js";
import { type Database, storageError } from "./database.js";
import type { SlotRecord } from "./records.js";

export interface Hold {
  /** Resolves when another tab asks for the slot. The holder should save and release it. */
  asked: Promise<unknown>;
  /** Resolves once the slot has been released, or another tab has taken it by force. */
  ended: Promise<void>;
  /** Resolves once the slot is free. */
  release(): Promise<void>;
}

const WAIT_MS = {
  /** A page that is reloading may hold its lock for a moment longer. */
  reload: 1000,
  /** The time that a holder gets to save. */
  handover: 5000,
};

const lockName = (database: Database, id: string): string => `${database.name}/${id}`;

/** Undefined if the lock was not granted. */
function request(name: string, options: LockOptions): Promise<Hold | undefined> {
  return new Promise((resolve, reject) => {
    function whileGranted(letGo: () => void): void {
      const channel = new BroadcastChannel(name);
      const asked = new Promise((ask) => (channel.onmessage = ask));
      void ended.then(() => channel.close());
      resolve({
        asked,
        ended,
        release() {
          letGo();
          return ended;
        },
      });
    }
    const ended: Promise<void> = navigator.locks
      .request(name, options, (lock) => (lock ? new Promise<void>(whileGranted) : resolve(undefined)))
      // A lock that is taken by force rejects too, when the promise above has long been settled.
      .then(undefined, (error: unknown) => (options.signal?.aborted ? resolve(undefined) : reject(error)));
  });
}

async function takeOver(name: string): Promise<Hold | undefined> {
  const channel = new BroadcastChannel(name);
  channel.postMessage("release");
  channel.close();
  return (await request(name, { signal: AbortSignal.timeout(WAIT_MS.handover) })) ?? request(name, { steal: true });
}

export async function holdSlot(database: Database, slot: Pick<SlotRecord, "id" | "name">, mayTakeOver = false): Promise<Hold> {
  const name = lockName(database, slot.id);
  try {
    const hold =
      (await request(name, { ifAvailable: true })) ??
      (await (mayTakeOver ? takeOver(name) : request(name, { signal: AbortSignal.timeout(WAIT_MS.reload) })));
    if (hold) return hold;
  } catch (cause) {
    throw storageError(cause);
  }
  throw new EcosphereError("slot-held", `${shown(slot.name)} is already open, in another tab or on this page.`);
}

/** Tells which slots are held, by their ids. */
export async function heldSlots(database: Database): Promise<(id: string) => boolean> {
  try {
    const { held = [] } = await navigator.locks.query();
    return (id) => held.some(({ name }) => name === lockName(database, id));
  } catch (cause) {
    throw storageError(cause);
  }
}
