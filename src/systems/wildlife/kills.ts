// The saved stock of each tile: the animals that were hunted there, until others have grown up in their place.
import type { Kill, PopulationStore } from "../../components/living.js";
import { type PatchKey, patchName } from "../../sphere/tiles.js";

export const stockName = (patch: PatchKey, key: string): string => `${patchName(patch).split("/")[0]} ${key}`;

/** The kills of a taxon in a patch's tile that are still felt on a day. */
export const killsOn = ({ kills }: PopulationStore, patch: PatchKey, key: string, day: number): Kill[] =>
  kills[stockName(patch, key)]?.filter(({ backDay }) => backDay > day) ?? [];

export function forgetKills({ kills }: PopulationStore, day: number): void {
  for (const name in kills) {
    kills[name] = kills[name].filter(({ backDay }) => backDay > day);
    if (kills[name].length === 0) delete kills[name];
  }
}
