// The one solver behind every field: steady transport, flow·∇x − ∇·(mixing·∇x) + decay·x = source, with upwind differences.
import { BOXES, byRow, COLUMNS, COS_LAT, EAST_OF, type Field, type FlowField, newField, NORTH_EDGE } from "./boxes.js";
import { type Profile, ROWS, STEP } from "./boxes.js";

const ZEROS = newField();
export const ONES = newField().fill(1);
const STILL: FlowField = { east: ZEROS, north: ZEROS };
const OPEN: FlowField = { east: ONES, north: ONES };

/** What moves a quantity about. The flow is `drift` × `flow` in each box, plus `rowEast` and `rowNorth` along each row. */
export interface Carrier {
  flow?: FlowField;
  drift?: number;
  rowEast?: Profile;
  rowNorth?: Profile;
  mixing: Profile;
  /** The share that gets across each box's eastern and northern edge. */
  gates?: FlowField;
  /** From 0 for a tracer to 1 for a substance, which piles up where the flow converges. */
  piling?: number;
}

/** A five-point stencil and its factors. Each row is solved exactly, so the poles need no filter. */
export class Transport {
  /** For the caller to fill before `solve`. */
  readonly decay = newField();
  readonly source = newField();
  private readonly fromWest = newField();
  private readonly fromEast = newField();
  private readonly fromSouth = newField();
  private readonly fromNorth = newField();
  private readonly leaving = newField();
  private readonly pivot = newField();
  private readonly carry = newField();
  private readonly wrap = newField();
  private readonly line = new Float64Array(COLUMNS);

  /** Sets up the stencil for the calls of `solve` that follow. */
  carryBy({ flow = STILL, drift = 1, rowEast = ZEROS, rowNorth = ZEROS, mixing, gates = OPEN, piling = 0 }: Carrier): this {
    this.leaving.fill(0);
    for (let row = 0; row < ROWS; row++) this.linkEast(row, flow.east, drift, rowEast[row], mixing[row], gates.east, piling);
    for (let row = 0; row < ROWS - 1; row++) {
      const rowFlow = (rowNorth[row] + rowNorth[row + 1]) / 2;
      this.linkNorth(row, flow.north, drift, rowFlow, (mixing[row] + mixing[row + 1]) / 2, gates.north, piling);
    }
    return this;
  }

  /** Improves `field` in place, sweeping north and back `roundTrips` times. */
  solve(field: Field, roundTrips: number, decay: Field = this.decay, source: Field = this.source): Field {
    for (let first = 0; first < BOXES; first += COLUMNS) this.factorRow(first, decay);
    for (let trip = 0; trip < roundTrips; trip++) {
      for (let row = trip === 0 ? 0 : 1; row < ROWS; row++) this.solveRow(row * COLUMNS, field, source);
      for (let row = ROWS - 2; row >= 0; row--) this.solveRow(row * COLUMNS, field, source);
    }
    return field;
  }

  /** A new field, smeared over about `radians`. */
  blur(field: Field, radians: number): Field {
    return this.carryBy({ mixing: byRow(() => radians * radians) }).solve(field.slice(), 4, ONES, field);
  }

  private linkEast(
    row: number,
    speed: Field,
    drift: number,
    rowFlow: number,
    mixing: number,
    gates: Field,
    piling: number,
  ): void {
    const { fromWest, fromEast, leaving } = this;
    const perWidth = 1 / (STEP * COS_LAT[row]);
    for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
      const next = EAST_OF[box];
      const flow = (rowFlow + 0.5 * drift * (speed[box] + speed[next])) * perWidth;
      const forward = gates[box] * (mixing * perWidth * perWidth + 0.5 * (Math.abs(flow) + flow));
      const backward = forward - gates[box] * flow;
      fromWest[next] = forward;
      fromEast[box] = backward;
      leaving[box] += backward + piling * (forward - backward);
      leaving[next] += forward + piling * (backward - forward);
    }
  }

  private linkNorth(
    row: number,
    speed: Field,
    drift: number,
    rowFlow: number,
    mixing: number,
    gates: Field,
    piling: number,
  ): void {
    const { fromSouth, fromNorth, leaving } = this;
    const here = NORTH_EDGE[row] / (STEP * COS_LAT[row]);
    const there = NORTH_EDGE[row] / (STEP * COS_LAT[row + 1]);
    for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
      const next = box + COLUMNS;
      const flow = rowFlow + 0.5 * drift * (speed[box] + speed[next]);
      const forward = gates[box] * (mixing / STEP + 0.5 * (Math.abs(flow) + flow));
      const backward = forward - gates[box] * flow;
      fromSouth[next] = there * forward;
      fromNorth[box] = here * backward;
      leaving[box] += here * (backward + piling * (forward - backward));
      leaving[next] += there * (forward + piling * (backward - forward));
    }
  }

  /** Cyclic tridiagonal elimination: every box of the row becomes a known part plus `wrap` times the row's last box. */
  private factorRow(first: number, decay: Field): void {
    const { fromWest, fromEast, leaving, pivot, carry, wrap } = this;
    const last = first + COLUMNS - 1;
    let lastCarry = 0;
    let lastWrap = 1;
    for (let box = first; box < last; box++) {
      const inverse = 1 / (leaving[box] + decay[box] - fromWest[box] * lastCarry);
      pivot[box] = inverse;
      carry[box] = lastCarry = fromEast[box] * inverse;
      wrap[box] = lastWrap = fromWest[box] * lastWrap * inverse;
    }
    wrap[last] = lastWrap = 1;
    for (let box = last - 1; box >= first; box--) wrap[box] = lastWrap = wrap[box] + carry[box] * lastWrap;
    pivot[last] = 1 / (leaving[last] + decay[last] - fromWest[last] * wrap[last - 1] - fromEast[last] * wrap[first]);
  }

  private solveRow(first: number, field: Field, source: Field): void {
    const { fromWest, fromEast, fromSouth, fromNorth, pivot, carry, wrap, line } = this;
    const end = COLUMNS - 1;
    const last = first + end;
    const below = first === 0 ? 0 : -COLUMNS;
    const above = last === BOXES - 1 ? 0 : COLUMNS;
    let value = 0;
    for (let box = first; box < last; box++) {
      const known = source[box] + fromSouth[box] * field[box + below] + fromNorth[box] * field[box + above];
      line[box - first] = value = known * pivot[box] + fromWest[box] * pivot[box] * value;
    }
    for (let column = end - 2; column >= 0; column--) line[column] = value = line[column] + carry[first + column] * value;
    const known = source[last] + fromSouth[last] * field[last + below] + fromNorth[last] * field[last + above];
    const closing = (known + fromWest[last] * line[end - 1] + fromEast[last] * line[0]) * pivot[last];
    for (let column = 0; column <= end; column++) field[first + column] = line[column] + wrap[first + column] * closing;
  }
}
