// What a planet tells of its human.
import type { PlanetState } from "../state.js";

export interface HumanApi {}

export function humanApi(_state: PlanetState): HumanApi {
  return {};
}

export interface HumanLayer {}

export const describeHuman = (_state: PlanetState, _cell: number): HumanLayer => ({});
