// Where the globe is seen from. The flat map is the same planet wrapped on a sphere so large that it has no curve.
import { type Place, RADIUS_M } from "ecosphere";
import { clamp } from "../art/numbers.js";

export const RADIANS = Math.PI / 180;
/** Spans are radians across the screen's shorter side. */
export const SPANS = {
  widest: 3.8,
  orbit: 2.5,
  /** Nearer than this, the flat map curls back into the globe, which is then as flat and is not stretched. */
  flatUntil: 0.2,
  nearest: 400 / RADIUS_M,
};
/** The time in which a motion covers about two thirds of what is left. */
const EASING_S = { zoom: 0.14, travel: 0.28, unroll: 0.2, glide: 0.35 };
const MOST_LATITUDE = 88;

export interface Point {
  x: number;
  y: number;
}

const wrapDegrees = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

/** A value moved toward a goal, and set on it once it is within `slack`. */
function approach(value: number, goal: number, share: number, slack: number): number {
  return Math.abs(goal - value) * (1 - share) <= slack ? goal : value + (goal - value) * share;
}

export class Camera {
  lat = 18;
  lon = 0;
  span = SPANS.orbit;
  /** 1 for the globe and 0 for the flat map. */
  curvature = 1;
  isFlat = false;
  /** The screen, in CSS pixels. */
  width = 1;
  height = 1;
  /** Where the centre of the view lies, as shares of the screen, and where it is heading. */
  focus: Point = { x: 0.5, y: 0.5 };
  focusGoal: Point = { x: 0.5, y: 0.5 };
  spanGoal = SPANS.orbit;
  private destination: Place | undefined;
  /** A place that stays under a point of the screen while the view zooms. */
  private anchor: { place: Place; at: Point } | undefined;
  private glidePxS: Point = { x: 0, y: 0 };

  get pxPerRadian(): number {
    return Math.min(this.width, this.height) / this.span;
  }

  get centre(): Point {
    return { x: this.focus.x * this.width, y: this.focus.y * this.height };
  }

  get place(): Place {
    return { lat: this.lat, lon: this.lon };
  }

  get isTravelling(): boolean {
    return this.destination !== undefined;
  }

  /** The span at which the whole planet shows. */
  get wholeSpan(): number {
    const shorter = Math.min(this.width, this.height);
    return this.isFlat
      ? Math.PI * shorter * (this.width > this.height ? Math.min(1.2 / this.height, 2.06 / this.width) : 1.4 / this.height)
      : SPANS.orbit;
  }

  private get bend(): number {
    return Math.max(this.curvature, 1e-4);
  }

  /** The place under a point of the screen, if the planet is there. */
  placeAt({ x, y }: Point): Place | undefined {
    const { bend, centre } = this;
    const right = ((x - centre.x) / this.pxPerRadian) * bend;
    const up = ((centre.y - y) / this.pxPerRadian) * bend;
    const out = Math.sqrt(1 - right * right - up * up);
    const tilt = this.lat * RADIANS * bend;
    const lat = Math.asin(up * Math.cos(tilt) + out * Math.sin(tilt)) / bend / RADIANS;
    const turn = Math.atan2(right, out * Math.cos(tilt) - up * Math.sin(tilt)) / bend / RADIANS;
    return Math.abs(lat) <= 90 && Math.abs(turn) <= 180 ? { lat, lon: wrapDegrees(this.lon + turn) } : undefined;
  }

  /** Where a place lies on the screen, unless it is behind the globe. */
  pointOf(place: Place): Point | undefined {
    const { bend, centre } = this;
    const [tilt, lat, turn] = [this.lat, place.lat, wrapDegrees(place.lon - this.lon)].map((degrees) => degrees * RADIANS * bend);
    const forward = Math.cos(lat) * Math.cos(turn);
    if (forward * Math.cos(tilt) + Math.sin(lat) * Math.sin(tilt) < 0.1) return undefined;
    const scale = this.pxPerRadian / bend;
    return {
      x: centre.x + scale * Math.cos(lat) * Math.sin(turn),
      y: centre.y - scale * (Math.sin(lat) * Math.cos(tilt) - forward * Math.sin(tilt)),
    };
  }

  /** Drags the planet by some pixels. */
  drag(rightPx: number, downPx: number): void {
    const degreesAPixel = 1 / this.pxPerRadian / RADIANS;
    const parallel = Math.max(Math.cos(this.lat * RADIANS * this.curvature), Math.min(0.4, this.span));
    this.destination = this.anchor = undefined;
    this.moveTo(this.lat + downPx * degreesAPixel, this.lon - (rightPx * degreesAPixel) / parallel);
  }

  /** Lets the planet run on after a drag. A speed of 0 stops it. */
  glide(pxS: Point): void {
    this.glidePxS = pxS;
  }

  /** Zooms in by a factor, about a point of the screen or its centre. */
  zoom(factor: number, at?: Point): void {
    const place = at && this.placeAt(at);
    this.anchor = place && factor > 1 ? { place, at } : undefined;
    this.spanGoal = clamp(this.spanGoal / factor, SPANS.nearest, SPANS.widest);
  }

  travelTo(place: Place, span = this.spanGoal): void {
    this.anchor = undefined;
    this.glide({ x: 0, y: 0 });
    this.destination = { lat: clamp(place.lat, -MOST_LATITUDE, MOST_LATITUDE), lon: place.lon };
    this.spanGoal = span;
  }

  setFlat(isFlat: boolean): void {
    const showedAll = this.spanGoal > 1.5;
    this.isFlat = isFlat;
    if (showedAll) this.travelTo({ lat: isFlat ? 0 : this.lat, lon: this.lon }, this.wholeSpan);
  }

  /** Carries every motion on. Infinity finishes them. */
  update(seconds: number): void {
    const shareIn = (easingS: number): number => 1 - Math.exp(-seconds / easingS);
    this.travel(shareIn(EASING_S.travel));
    // A journey comes most of the way before it descends, or the ground would rush past.
    const leftToGo = this.destination ? Math.hypot(this.destination.lat - this.lat, this.turnToGo()) * RADIANS : 0;
    const spanGoal = Math.max(this.spanGoal, Math.min(2 * leftToGo, SPANS.orbit, this.span));
    const zoomShare = shareIn(this.destination ? EASING_S.travel : EASING_S.zoom);
    this.span = spanGoal * Math.exp(approach(Math.log(this.span / spanGoal), 0, zoomShare, 0.002));
    const curvature = this.isFlat && this.span > SPANS.flatUntil ? 0 : 1;
    this.curvature = approach(this.curvature, curvature, shareIn(EASING_S.unroll), 0.01);
    for (const axis of ["x", "y"] as const) {
      this.focus[axis] = approach(this.focus[axis], this.focusGoal[axis], shareIn(EASING_S.travel), 0.0005);
    }
    this.holdAnchor();
    this.runOn(seconds, shareIn(EASING_S.glide));
  }

  private moveTo(lat: number, lon: number): void {
    this.lat = clamp(lat, -MOST_LATITUDE, MOST_LATITUDE);
    this.lon = wrapDegrees(lon);
  }

  private turnToGo(): number {
    return wrapDegrees(this.destination!.lon - this.lon);
  }

  private travel(share: number): void {
    if (!this.destination) return;
    const slack = (this.spanGoal / RADIANS) * 0.0005;
    const turnLeft = approach(this.turnToGo(), 0, share, slack);
    this.moveTo(approach(this.lat, this.destination.lat, share, slack), this.destination.lon - turnLeft);
    if (turnLeft === 0 && this.lat === this.destination.lat) this.destination = undefined;
  }

  private holdAnchor(): void {
    for (let round = 0; round < 4 && this.anchor; round++) {
      const under = this.placeAt(this.anchor.at);
      if (under) this.moveTo(this.lat + this.anchor.place.lat - under.lat, this.lon + this.anchor.place.lon - under.lon);
    }
    if (this.span === this.spanGoal) this.anchor = undefined;
  }

  private runOn(seconds: number, share: number): void {
    const { x, y } = this.glidePxS;
    if (Math.hypot(x, y) < 8 || seconds === Infinity) return this.glide({ x: 0, y: 0 });
    this.drag(x * EASING_S.glide * share, y * EASING_S.glide * share);
    this.glide({ x: x * (1 - share), y: y * (1 - share) });
  }
}
