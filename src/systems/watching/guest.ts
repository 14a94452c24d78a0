// Lets a host's live system work on objects' components in the middle of a long advance.
import { adoptHostWrites } from "../ledger/host-writes.js";
import type { LiveSystem } from "../system.js";
import { refreshEntities } from "./refresh.js";

/** The system sees entities that show its day, and what it writes to them takes effect before the next system runs. */
export function asGuest(system: LiveSystem): LiveSystem {
  return {
    name: system.name,
    every: system.every,
    *run(state, day) {
      refreshEntities(state);
      const steps = system.run(state, day);
      if (typeof steps === "object") yield* steps;
      adoptHostWrites(state);
    },
  };
}
