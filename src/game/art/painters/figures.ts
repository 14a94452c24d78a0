// Paints the player or an animal in one pose.
import { BODIES } from "../bodies.js";
import type { Pen } from "../brush.js";
import { type RampName, RAMPS } from "../palette.js";
import type { FigureOrder } from "../subject.js";
import { beast, type Model } from "./beasts.js";
import { bird, crawler, serpent } from "./critters.js";
import { player } from "./player.js";
import { paintRig, type Part } from "./rig.js";

const BUILDS: Record<string, (model: Model) => Part[]> = { beast, bird, crawler, serpent };

/** Fur is duller than petals. */
const COATS: Record<string, RampName> = { orange: "fox", yellow: "tan" };

function partsOf(order: FigureOrder): Part[] {
  const { look, pose, phase } = order;
  if (!look) return player(order);
  const body = BODIES[look.body];
  return BUILDS[body.build]({ ...body, ...look, pose, phase, hide: RAMPS[COATS[look.coat] ?? look.coat] });
}

/** No point of the figure is farther than this from its foot. */
export function reachOfFigure(order: FigureOrder): number {
  const reaches = partsOf(order).flatMap(({ balls, fused = [] }) =>
    balls.concat(...fused).map(([forward, up, side, radius]) => Math.hypot(forward, up, side) + radius),
  );
  return Math.max(...reaches) + 3;
}

export function paintFigure(pen: Pen, order: FigureOrder): void {
  paintRig(pen, partsOf(order), order.yaw);
}
