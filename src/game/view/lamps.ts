// What gives light after dark: fires, windows, glowing fungi and the player's lantern.
import type { Colour } from "./land.js";
import type { Box, Spot } from "./projection.js";
import { MOST_LAMPS } from "./shaders/grade.js";
import type { Standing } from "./standing.js";

interface Glow {
  radius: number;
  colour: Colour;
}

const GLOWS = {
  fire: { radius: 380, colour: [1.25, 0.56, 0.1] },
  window: { radius: 170, colour: [0.9, 0.6, 0.18] },
  fungus: { radius: 70, colour: [0.2, 0.9, 0.6] },
  lantern: { radius: 230, colour: [0.42, 0.26, 0.06] },
} satisfies Record<string, Glow>;

export const isFire = ({ profile, isGone }: Standing): boolean => profile.key === "campfire" && !isGone;

function glowOf(standing: Standing): Glow | undefined {
  const { profile, shown } = standing;
  if (!shown) return undefined;
  if (profile.kind === "funga") return profile.look.glows ? GLOWS.fungus : undefined;
  return isFire(standing)
    ? GLOWS.fire
    : standing.profile.key === "house" || standing.profile.key === "cabin"
      ? GLOWS.window
      : undefined;
}

/** The uniforms of the lamps that do most for the view. Only fires show by day. */
export function lampUniforms(
  near: Standing[],
  player: Spot | undefined,
  view: Box,
  night: number,
  clock: number,
): Record<string, number[]> {
  const lit: (Spot & Glow)[] = player ? [{ ...player, ...GLOWS.lantern }] : [];
  for (const standing of near) {
    const glow = glowOf(standing);
    if (glow) lit.push({ x: standing.x, y: standing.y, ...glow });
  }
  const remoteness = ({ x, y, radius }: Spot & Glow): number =>
    Math.hypot(x - view.left - view.width / 2, y - view.top - view.height / 2) / radius;
  const [lamps, lampColours] = [new Array<number>(3 * MOST_LAMPS).fill(0), new Array<number>(3 * MOST_LAMPS).fill(0)];
  lit
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, MOST_LAMPS)
    .forEach(({ x, y, radius, colour }, index) => {
      const strength =
        colour === GLOWS.fire.colour
          ? (0.5 + 0.5 * night) * (1 + 0.05 * Math.sin(clock * 11 + x) + 0.04 * Math.sin(clock * 17))
          : night;
      lamps.splice(3 * index, 3, x - view.left, y - view.top - 10, radius);
      lampColours.splice(3 * index, 3, ...colour.map((channel) => channel * strength));
    });
  return { lamps, lampColours };
}
