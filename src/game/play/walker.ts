// Moves the player's figure: steered or along a route, sliding round trunks and along shores.
import type { Offset } from "ecosphere";
import { RADIANS } from "../art/numbers.js";
import type { Figure } from "../view/index.js";
import { bearingDeg, gapM } from "./offsets.js";
import { findRoute } from "./route.js";
import type { Surroundings } from "./surroundings.js";

const PACE = {
  walkMs: 5,
  runMs: 9,
  paddleMs: 6,
  /** A route longer than this is run. */
  runsBeyondM: 9,
  /** No step is longer, so that a slow frame cannot carry anyone through a trunk. */
  stepM: 0.2,
  /** A route that gets nowhere for this long is given up. */
  stuckS: 0.6,
};
/** Where the way ahead is shut, these turns are tried in order. */
const SWERVES_DEG = [0, 35, -35, 70, -70];

export type Footing = Pick<Surroundings, "deepM" | "hasRoom" | "pushOut">;

export class Walker {
  readonly figure: Figure = {
    id: "player",
    profile: "player",
    eastM: 0,
    northM: 0,
    headingDeg: 150,
    pose: "stand",
    tool: "none",
  };
  /** The way that keys or a finger ask for, if any. It overrides a route. */
  steeringDeg: number | undefined;
  wantsToRun = false;
  canRun = true;
  hasBoat = false;
  isMoving = false;
  /** Whether deep water stopped the last step. */
  isBalked = false;
  private route: Offset[] = [];
  private goal: Offset = { eastM: 0, northM: 0 };
  private reachM = 0;
  private isHurrying = false;
  private stuckS = 0;
  private readonly trial: Offset = { eastM: 0, northM: 0 };

  constructor(private readonly footing: Footing) {}

  get isOnRoute(): boolean {
    return this.route.length > 0;
  }

  get isAfloat(): boolean {
    return this.hasBoat && this.footing.deepM(this.figure.eastM, this.figure.northM) > 0;
  }

  /** Sets out for a point, to stop within `reachM` of it or as near as can be. */
  goTo(goal: Offset, reachM = 0): void {
    const { footing, figure } = this;
    const isFree = (eastM: number, northM: number): boolean =>
      (this.hasBoat || footing.deepM(eastM, northM) <= 0) && footing.hasRoom(eastM, northM, 0.2);
    this.goal = goal;
    this.reachM = reachM;
    this.stuckS = 0;
    this.isHurrying = gapM(figure, goal) > PACE.runsBeyondM;
    this.route = gapM(figure, goal) > reachM ? findRoute(figure, goal, reachM, isFree) : [];
  }

  halt(): void {
    this.route.length = 0;
  }

  update(seconds: number): void {
    const { figure, isAfloat } = this;
    if (this.steeringDeg !== undefined) this.halt();
    const runs = this.canRun && (this.wantsToRun || (this.isOnRoute && this.isHurrying));
    const wayM = seconds * (isAfloat ? PACE.paddleMs : runs ? PACE.runMs : PACE.walkMs);
    const { eastM, northM } = figure;
    this.isMoving = this.steeringDeg !== undefined || this.isOnRoute;
    this.isBalked = false;
    for (let leftM = wayM; leftM > 0; leftM -= PACE.stepM) {
      const headingDeg = this.steeringDeg ?? this.followRoute();
      if (headingDeg === undefined) break;
      this.step(headingDeg, Math.min(leftM, PACE.stepM));
    }
    // A tree may have grown where the player stood.
    if (!this.isMoving) this.footing.pushOut(figure);
    this.stuckS = Math.abs(figure.eastM - eastM) + Math.abs(figure.northM - northM) < wayM / 4 ? this.stuckS + seconds : 0;
    if (this.stuckS > PACE.stuckS) this.halt();
    figure.phase = isAfloat && !this.isMoving ? 0 : undefined;
    figure.pose = isAfloat ? "swim" : !this.isMoving ? "stand" : runs ? "run" : "walk";
  }

  private followRoute(): number | undefined {
    const { route, figure } = this;
    if (gapM(figure, this.goal) <= this.reachM) this.halt();
    while (route.length > 0 && gapM(figure, route[0]) < PACE.stepM) route.shift();
    return route.length > 0 ? bearingDeg(figure, route[0]) : undefined;
  }

  private step(headingDeg: number, metres: number): void {
    const { figure, footing, trial } = this;
    // Someone whom the water has risen around may always move on.
    const isStranded = footing.deepM(figure.eastM, figure.northM) > 0;
    figure.headingDeg = headingDeg;
    for (const swerveDeg of SWERVES_DEG) {
      trial.eastM = figure.eastM + metres * Math.sin((headingDeg + swerveDeg) * RADIANS);
      trial.northM = figure.northM + metres * Math.cos((headingDeg + swerveDeg) * RADIANS);
      footing.pushOut(trial);
      const isDeep = !this.hasBoat && !isStranded && footing.deepM(trial.eastM, trial.northM) > 0;
      this.isBalked ||= isDeep && Math.abs(swerveDeg) > 45;
      if (isDeep || gapM(figure, trial) < metres / 3 || !footing.hasRoom(trial.eastM, trial.northM, 0.15)) continue;
      figure.eastM = trial.eastM;
      figure.northM = trial.northM;
      return;
    }
  }
}
