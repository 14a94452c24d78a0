// What the storage tests' pages have to hand, as globals: the package, a store, and ways to look into IndexedDB.
import * as ecosphere from "ecosphere";
import { openSaves } from "ecosphere/storage";
import { createStore, entries, set } from "idb-keyval";

const raw = createStore("ecosphere", "saves");

Object.assign(globalThis, {
  ecosphere,
  saves: openSaves(),
  /** A fresh copy of the planet that the test serves. */
  freshPlanet: async (options) => ecosphere.loadPlanet(await (await fetch("/planet.eco")).blob(), options),
  refusal: (promise) =>
    promise.then(
      () => "no refusal",
      (error) => error.code ?? String(error),
    ),
  stored: async (kind) => (await entries(raw)).filter(([key]) => key[0] === kind),
  overwrite: (key, value) => set(key, value, raw),
  /** Watches every write to IndexedDB. */
  beforePut(listener) {
    const put = Reflect.get(IDBObjectStore.prototype, "put");
    IDBObjectStore.prototype.put = function (value, key) {
      listener(key, value, this);
      return put.call(this, value, key);
    };
  },
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  async until(isSo) {
    while (!(await isSo())) await sleep(5);
  },
  /** Bytes that do not compress. */
  noise(length) {
    const bytes = new Uint8Array(length);
    for (let at = 0; at < length; at += 65536) crypto.getRandomValues(bytes.subarray(at, at + 65536));
    return bytes;
  },
});
