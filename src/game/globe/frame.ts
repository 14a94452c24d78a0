// Works out the numbers that the globe's shaders draw one frame from.
import { declinationDeg, type LocalFrame, localFrame, MINUTES_A_DAY, MINUTES_A_YEAR, pointOf, RADIUS_M } from "ecosphere";
import { clamp } from "../art/numbers.js";
import { type Camera, RADIANS } from "./camera.js";
import { type CloseUp, toCloseUp } from "./close-up.js";
import type { Easel } from "./easel.js";
import type { GlobeFrame, Inking } from "./renderer.js";
import { countHeavierThan, FLOW_PHASE_STEP } from "./strokes.js";

/** How far each part of the picture has come in, from 0 to 1. */
export const HIDDEN = {
  presence: 0,
  magma: 0,
  frost: 0,
  rivers: 0,
  greening: 0,
  clouds: 0,
  layer: 0,
  closeUp: 0,
  night: 0,
  trueSun: 0,
};
export type Shown = typeof HIDDEN;

/** The spans between which things fade as the view comes down. */
export const FADES = { closeUp: [0.3, 0.2], clouds: [1.7, 0.6], night: [1.2, 0.3] };
/** Where the sun stands when it follows the camera: right, up and out of the screen. */
const STUDIO_SUN = [-0.56, 0.36, 0.746];
/** Warmth peaks this far through the year, some weeks after the solstice. */
const WARMEST_SHARE_OF_YEAR = 0.55;
const SEASON_STEPS = 120;
const THINNEST_PX: Record<string, number> = { rivers: 0.3, roads: 0.5, towns: 1 };
/** Between these metres to a pixel, the ground's own roads and towns take over from the strokes. */
const OWN_ROADS_M = [270, 130];
/** The grid of tree crowns: its spacing, and the squares after which it repeats, as in surface.frag. */
const CROWNS = { aRadian: RADIUS_M / 9, period: 256 };

export interface Scenery {
  camera: Camera;
  easel: Easel;
  shown: Shown;
  closeUp: CloseUp | undefined;
  pixelRatio: number;
  minutes: number;
  tiltDeg: number;
  /** Seconds of decorative motion so far. */
  ambientS: number;
}

/** 0 at the first span and 1 at the second. */
export function nearness(span: number, [far, near]: number[]): number {
  const share = clamp((span - far) / (near - far), 0, 1);
  return share * share * (3 - 2 * share);
}

function sunOf({ minutes, tiltDeg, shown }: Scenery, { east, north, up }: LocalFrame): number[] {
  const days = minutes / MINUTES_A_DAY;
  const real = pointOf({ lat: declinationDeg(days % 365, tiltDeg), lon: 180 - 360 * (days % 1) });
  const sun = real.map((value, axis) => {
    const studio = STUDIO_SUN[0] * east[axis] + STUDIO_SUN[1] * north[axis] + STUDIO_SUN[2] * up[axis];
    return studio + (value - studio) * shown.trueSun;
  });
  return sun.map((value) => value / (Math.hypot(...sun) || 1));
}

/** Each degree of latitude has a grid of its own, which is square there and stays put as the view moves. */
function crownOriginOf({ lat, lon }: Camera): number[] {
  return [lon * Math.cos(Math.round(lat) * RADIANS), lat].map((degrees) => (degrees * RADIANS * CROWNS.aRadian) % CROWNS.period);
}

function inkingsOf({ camera, easel, shown }: Scenery, closeUp: number): Inking[] {
  const isRiverLayer = easel.painted.layer?.key === "rivers";
  const riverPx = 0.85 * (camera.pxPerRadian / 280) ** 0.55 * (isRiverLayer ? 1.5 : 1) * shown.rivers;
  const riverShare = (1 - closeUp) * (isRiverLayer ? 1 : 1 - 0.8 * shown.layer);
  const zoom = (camera.pxPerRadian / 280) ** 0.4;
  const inLayer = easel.painted.layer?.group === "People" ? 1 : 1 - shown.layer;
  const people = inLayer * shown.greening * (1 - closeUp * nearness(RADIUS_M / camera.pxPerRadian, OWN_ROADS_M));
  const styles: Record<string, { channel: number[]; widthPx: number[]; phaseStep: number }> = {
    roads: { channel: [0, (0.7 + 0.2 * shown.layer) * people, 0, 0], widthPx: [0.85 * zoom, 2.2], phaseStep: 0 },
    towns: { channel: [0, people, 0, 0], widthPx: [4.2 * zoom, 8], phaseStep: 0 },
    rivers: { channel: [riverShare, 0, 0, 0], widthPx: [riverPx, 3.4], phaseStep: 0 },
    flow: { channel: [0, 0, 1, 1], widthPx: [1.4, 2], phaseStep: FLOW_PHASE_STEP },
    borders: { channel: [0, 0, 1, 0], widthPx: [1, 1], phaseStep: 0 },
  };
  return [...easel.strokes].map(([name, strokes]) => {
    const uniforms = styles[name];
    const count = countHeavierThan(strokes, (THINNEST_PX[name] ?? 0) / uniforms.widthPx[0]);
    return { name, count: uniforms.channel.some((share) => share > 0) ? count : 0, uniforms };
  });
}

export function frameOf(scenery: Scenery): GlobeFrame {
  const { camera, easel, shown, pixelRatio, minutes, ambientS } = scenery;
  const view = localFrame(camera.place);
  const closeUp = scenery.closeUp ? shown.closeUp * nearness(camera.span, FADES.closeUp) : 0;
  const season = 2 * Math.PI * (Math.round((minutes / MINUTES_A_YEAR) * SEASON_STEPS) / SEASON_STEPS - WARMEST_SHARE_OF_YEAR);
  const natural = 1 - shown.layer;
  return {
    surface: {
      centrePx: [camera.centre.x * pixelRatio, (camera.height - camera.centre.y) * pixelRatio],
      pxPerRadian: camera.pxPerRadian * pixelRatio,
      pxPerCssPx: pixelRatio,
      curvature: camera.curvature,
      centreLonLat: [camera.lon * RADIANS, camera.lat * RADIANS],
      cameraAxes: [...view.east, ...view.north, ...view.up],
      crownOrigin: crownOriginOf(camera),
      crownsARadian: CROWNS.aRadian,
      ...(scenery.closeUp && { toCloseUp: toCloseUp(scenery.closeUp, view) }),
      closeUp,
      cellSpacing: easel.cellSpacing,
      july: Math.cos(season),
      warming: -Math.sin(season),
      greening: shown.greening,
      frost: shown.frost,
      magma: shown.magma,
      layerShare: shown.layer,
      layerOverSea: easel.painted.layer?.coversSea ? 1 : 0,
    },
    inkings: inkingsOf(scenery, closeUp),
    sky: {
      sun: sunOf(scenery, view),
      night: shown.night * natural * (1 - nearness(camera.span, FADES.night)),
      cloudShare: shown.clouds * natural * (1 - nearness(camera.span, FADES.clouds)),
      cloudTime: (0.2 + ambientS / 50) % 100,
      flowTime: (ambientS / 3) % 1,
      presence: shown.presence,
    },
  };
}
