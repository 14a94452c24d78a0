// Carries out one job at a time: walks within reach, swings or stoops, and lets the job act as the last stroke lands.
import type { Offset } from "ecosphere";
import type { Tool } from "../view/index.js";
import { bearingDeg, gapM } from "./offsets.js";
import type { Walker } from "./walker.js";

const STROKE = { seconds: 0.5, landsAt: 0.6 };
/** A route may end this far short of a job and still do. */
const STRETCH_M = 1;
const STANCE_SLACK_M = 0.3;
const MOST_DASHES = 5;

export interface Way {
  at: Offset;
  reachM: number;
  /** The very spot to stand on, where that matters. */
  stance?: Offset;
}

export interface Job extends Way {
  /** Without a tool, the player stoops. */
  tool?: Tool;
  strokes?: number;
  /** Whether `at` moves, and must be followed. */
  chases?: boolean;
  onStroke?(): void;
  /** As the last stroke lands. It may return chores, which are done one by one over `choresS` while the strokes go on. */
  finish(): (() => void)[] | void;
  choresS?: number;
}

export class Work {
  /** Strokes a second, beside a rested player's. */
  pace = 1;
  private job: Job | undefined;
  private strokes = 0;
  private dashes = 0;
  private chores: (() => void)[] = [];
  private choresASecond = 0;
  private choresDue = 0;
  private isFinished = false;

  constructor(
    private readonly walker: Walker,
    private readonly onOutOfReach: () => void,
  ) {}

  get isBusy(): boolean {
    return this.job !== undefined;
  }

  begin(job: Job): void {
    this.drop();
    this.job = job;
    this.walkUp(job);
  }

  walkUp({ at, reachM, stance }: Way): void {
    this.walker.goTo(stance ?? at, stance ? STANCE_SLACK_M : reachM);
  }

  /** Gives up the job. Chores that have begun run to their end, so that no wood is left half cleared. */
  drop(): void {
    this.job = undefined;
    this.strokes = this.dashes = 0;
    this.isFinished = false;
  }

  /** Does at once whatever chores are left. */
  finishChores(): void {
    for (const chore of this.chores.splice(0)) chore();
  }

  /** Call it after the walker's update, whose pose it overrides. */
  update(seconds: number): void {
    const { job, walker } = this;
    this.choresDue = this.chores.length > 0 ? this.choresDue + seconds * this.choresASecond : 0;
    for (; this.choresDue >= 1; this.choresDue--) this.chores.shift()?.();
    if (job?.chases && this.strokes === 0) this.chase(job);
    if (!job || walker.isOnRoute) return;
    if (this.strokes > 0 || gapM(walker.figure, job.at) <= job.reachM + STRETCH_M) return this.swing(job, seconds);
    this.drop();
    this.onOutOfReach();
  }

  private chase({ at, reachM }: Job): void {
    const { walker } = this;
    if (gapM(walker.figure, at) <= reachM) walker.halt();
    else if (!walker.isOnRoute && this.dashes++ < MOST_DASHES) walker.goTo({ eastM: at.eastM, northM: at.northM }, reachM / 2);
  }

  private swing(job: Job, seconds: number): void {
    const { figure } = this.walker;
    const landed = (): number => Math.floor(this.strokes + 1 - STROKE.landsAt);
    const before = landed();
    this.strokes += (seconds * this.pace) / STROKE.seconds;
    if (gapM(figure, job.at) > 0.1) figure.headingDeg = bearingDeg(figure, job.at);
    if (figure.pose !== "swim") figure.pose = job.tool && job.tool !== "can" ? "swing" : "gather";
    figure.tool = job.tool ?? "none";
    figure.phase = this.strokes % 1;
    if (landed() > before && !this.isFinished) this.land(job, landed());
    if (this.job === job && this.isFinished && this.chores.length === 0 && this.strokes >= (job.strokes ?? 1)) this.drop();
  }

  private land(job: Job, stroke: number): void {
    job.onStroke?.();
    if (stroke < (job.strokes ?? 1)) return;
    this.isFinished = true;
    this.chores.push(...(job.finish() ?? []));
    this.choresASecond = Math.max(8, this.chores.length / (job.choresS ?? 1));
  }
}
