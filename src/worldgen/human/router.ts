// Finds the cheapest way over land between two cells, by A*. A step that already has a road costs far less.
import FlatQueue from "flatqueue";
import { DRY } from "../../components/water.js";
import { chordKm } from "../../sphere/fields.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";

/** Costs are in kilometres of easy ground. */
const COST = {
  /** A kilometre of the hardest ground costs this much more, and a kilometre of road costs this much in all. */
  hardest: 9,
  road: 0.55,
  /** A metre of climbing or descent, and a step into a cell with the greatest river. */
  climb: 0.04,
  greatRiver: 25,
  greatRiverM3s: 10_000,
  /** No road is built that costs more than this many times the straight distance. */
  mostDetour: 3.6,
  /** What the search expects each remaining kilometre to cost. Over the least, it trades a slightly worse road for speed. */
  expected: 1.2,
} as const;

export class Router {
  /** For each cell, a bit for each neighbour that a road leads to. */
  readonly links: Uint8Array;
  private readonly state: PlanetState;
  private readonly open = new FlatQueue<number>();
  private readonly costs: Float32Array;
  private readonly cameFrom: Int32Array;
  /** The search that last reached each cell, negated once it has left it. */
  private readonly marks: Int32Array;
  private search = 0;

  constructor(state: PlanetState) {
    const size = state.grid.count + 1;
    this.state = state;
    this.links = new Uint8Array(size);
    this.costs = new Float32Array(size);
    this.cameFrom = new Int32Array(size);
    this.marks = new Int32Array(size);
  }

  /** The cells from `goal` back to `start`, or none if the way is too dear. */
  route(start: number, goal: number): number[] {
    const { open, marks, cameFrom } = this;
    const limit = COST.mostDetour * chordKm(this.state.grid.xyz, start, goal);
    marks[start] = ++this.search;
    this.costs[start] = cameFrom[start] = 0;
    open.clear();
    let cell: number | undefined = start;
    for (; cell !== undefined && cell !== goal; cell = open.pop()) if (marks[cell] > 0) this.leave(cell, goal, limit);
    const cells: number[] = [];
    for (; cell; cell = cameFrom[cell]) cells.push(cell);
    return cells;
  }

  /** Lays a road between neighbours, and tells whether there was none before. */
  link(one: number, other: number): boolean {
    const { neighbours } = this.state.grid;
    const bit = 1 << (neighbours.indexOf(other, 6 * one) - 6 * one);
    if (this.links[one] & bit) return false;
    this.links[one] |= bit;
    this.links[other] |= 1 << (neighbours.indexOf(one, 6 * other) - 6 * other);
    return true;
  }

  /** The estimate assumes no road, so a road is taken where it is met and never sought far afield. */
  private leave(cell: number, goal: number, limit: number): void {
    const { marks, costs, search } = this;
    const { xyz, neighbours, spacing } = this.state.grid;
    const km = spacing * RADIUS_KM;
    const byRoad = COST.road * km;
    const { water, surfaceM, dischargeM3s } = this.state.components.Terrain;
    const { travelDifficulty } = this.state.components.Life;
    marks[cell] = -search;
    for (let side = 0; side < 6; side++) {
      const next = neighbours[6 * cell + side];
      if (water[next] !== DRY || marks[next] === -search) continue;
      const difficulty = (travelDifficulty[cell] + travelDifficulty[next]) / 510;
      const climb = COST.climb * Math.abs(surfaceM[next] - surfaceM[cell]);
      const bridge = COST.greatRiver * Math.sqrt(Math.min(1, dischargeM3s[next] / COST.greatRiverM3s));
      const wild = km * (1 + COST.hardest * difficulty * difficulty) + climb + bridge;
      const cost = costs[cell] + (this.links[cell] & (1 << side) ? byRoad : wild);
      if (marks[next] === search && cost >= costs[next]) continue;
      const whole = cost + COST.expected * chordKm(xyz, next, goal);
      if (whole > limit) continue;
      marks[next] = search;
      costs[next] = cost;
      this.cameFrom[next] = cell;
      this.open.push(next, whole);
    }
  }
}
