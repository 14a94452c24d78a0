// The ledger as a save sees it: one page of flat fields for each touched patch.
import type { Fields } from "../../components/fields.js";
import type { PlanetState } from "../../state.js";

export interface LedgerPage {
  /** Unique in the planet. */
  name: string;
  /** Differs whenever the page does, while this planet stays in memory. */
  revision: number;
  /** Its columns may be views of live ones: encode or copy them before the world moves on. */
  read(): Fields;
}

/** Every page, in an order that depends only on the patches. It first takes in what hosts have written to components. */
export function ledgerPages(_state: PlanetState): LedgerPage[] {
  return [];
}

/** Puts a saved page back, once the cells, stores and clock have been restored. */
export function restoreLedgerPage(_state: PlanetState, _fields: Fields): void {}
