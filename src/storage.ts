// Save slots in a browser's IndexedDB, with autosave.
export type { CatchUpOptions } from "./storage/away.js";
export type { SlotInfo, WhichSave } from "./storage/reading.js";
export type { AutosaveOptions, SaveStatus, Slot } from "./storage/slot.js";
export { type OpenOptions, openSaves, type ReplaceOptions, type SaveStore, type TakeOptions } from "./storage/store.js";
