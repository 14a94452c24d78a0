// Places all of a patch's sites. It reads only the climate's normals, so no weather ever rearranges a forest.
import type { PatchKey, PatchShape } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import type { PatchGround } from "../patch-ground.js";
import { placeDwellings } from "./dwellings.js";
import { placeFloor, placePond } from "./floor.js";
import { communityOf } from "./guild.js";
import { placeTrees, placeUndergrowth } from "./plants.js";
import { createPlot } from "./plot.js";
import type { Sites } from "./sites.js";

export interface Placement {
  sites: Sites;
  /** The plants and fungi that can reach the patch, whether or not they stand in it. */
  community: number[];
}

export function placeSites(state: PlanetState, key: PatchKey, ground: PatchGround, shape: PatchShape, salt: number): Placement {
  const plot = createPlot(state, ground, shape, salt);
  const community = communityOf(plot);
  placePond(plot, key);
  placeDwellings(plot);
  placeFloor(plot, community);
  placeTrees(plot, community);
  placeUndergrowth(plot, community);
  return { sites: plot.sites, community: [...community.keys()].sort((a, b) => a - b) };
}
