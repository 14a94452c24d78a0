// The limits of a save, and the words in which one is refused.
import { EcosphereError } from "../errors.js";

/** The most that a save may hold. A file that declares more is refused before anything is unpacked. */
export const SAVE_LIMITS = { fileBytes: 1_000_000_000, unpackedBytes: 2_000_000_000, sections: 1_000_000 } as const;

export const damaged = (why: string, cause?: unknown): EcosphereError =>
  new EcosphereError("save-damaged", `The save file is damaged: ${why}.`, { cause });

export function checkLimit(limit: keyof typeof SAVE_LIMITS, amount: number): void {
  if (amount <= SAVE_LIMITS[limit]) return;
  const unit = { fileBytes: "bytes", unpackedBytes: "bytes once unpacked", sections: "sections" }[limit];
  throw new EcosphereError(
    "limit-exceeded",
    `The save file is too large: ${amount} ${unit}, past the limit of ${SAVE_LIMITS[limit]}.`,
  );
}
