// Ties a component or a computed value to a signal that only counts changes.
import type { ReadonlySignal } from "@preact/signals";

export const dependOn = (changes: ReadonlySignal<number>): number => changes.value;
