// Transactions on IndexedDB that commit whole or not at all, and its failures in words for a player.
import { promisifyRequest } from "idb-keyval";
import { EcosphereError } from "../errors.js";
import { damaged } from "../save/refusals.js";

const STORE = "saves";

export interface Database {
  readonly name: string;
  /** Resolves once the transaction has reached the disk. `work` may await only the store's own requests. */
  transact<Result>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Result | Promise<Result>): Promise<Result>;
}

export function storageError(cause: unknown): EcosphereError {
  if (cause instanceof EcosphereError) return cause;
  const { name = "no reason given" } = (cause ?? {}) as Partial<Error>;
  if (name === "NotReadableError") return damaged("the browser has lost part of it", cause);
  if (name === "QuotaExceededError") {
    return new EcosphereError("storage-full", "The browser's storage is full. Free some space, or save to a file.", { cause });
  }
  const message = `The browser's storage is blocked or has closed (${name}). A world can still be saved to a file.`;
  return new EcosphereError("storage-unavailable", message, { cause });
}

async function connect(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name);
  request.onupgradeneeded = (): void => void request.result.createObjectStore(STORE);
  const connection = await promisifyRequest(request);
  connection.onversionchange = (): void => connection.close();
  return connection;
}

/** Unlike idb-keyval's own store, this one asks for strict durability, and undoes a transaction whose work throws. */
export function openDatabase(name: string): Database {
  let connection: Promise<IDBDatabase> | undefined;
  return {
    name,
    async transact(mode, work) {
      try {
        const transaction = (await (connection ??= connect(name))).transaction(STORE, mode, { durability: "strict" });
        const ended = new Promise<Event>((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
        try {
          const result = await work(transaction.objectStore(STORE));
          if ((await ended).type === "complete") return result;
        } catch (error) {
          if (transaction.error) throw transaction.error;
          transaction.abort();
          throw error;
        }
        throw transaction.error;
      } catch (cause) {
        const error = storageError(cause);
        // A connection that has closed never works again, so the next call makes another.
        if (error.code === "storage-unavailable") connection = undefined;
        throw error;
      }
    },
  };
}
