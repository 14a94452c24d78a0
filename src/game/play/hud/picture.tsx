// The small coloured pictures of items, tools and pages, from assets/play/icons.json.
import type { Stack } from "ecosphere";
import type { JSX } from "preact";
import icons from "../../../../assets/play/icons.json" with { type: "json" };
import { type RampName, RAMPS } from "../../art/palette.js";
import { numberText } from "../../hud/format.js";
import type { Pack } from "../pack.js";

/** A path on a grid of 32, its ramp (none for the thing's own) and tone, and its width if it is a line. */
type Part = [path: string, ramp: RampName | "", tone: number, width?: number];
const SHAPES = icons.shapes as unknown as Record<string, Part[]>;
const THINGS: Record<string, string> = icons.things;
const OUTLINE = { colour: "#1d2430", width: 2.4 };

export const hasPicture = (key: string): boolean => Object.hasOwn(THINGS, key);

export function Picture({ of }: { of: string }): JSX.Element {
  const [key] = of.split("/");
  const [shape, ownRamp] = THINGS[hasPicture(key) ? key : "pack"].split(" ");
  const parts = SHAPES[shape];
  return (
    <svg class="picture" viewBox="-1 -1 34 34" aria-hidden="true">
      {parts.map(([path, , , width]) => (
        <path key={path} d={path} fill="none" stroke={OUTLINE.colour} stroke-width={OUTLINE.width + (width ?? 0)} />
      ))}
      {parts.map(([path, ramp, tone, width]) => {
        const colour = RAMPS[ramp || (ownRamp as RampName)];
        return (
          <path
            key={path}
            d={path}
            fill={width ? "none" : colour(tone)}
            stroke={colour(width ? tone : tone - 0.28)}
            stroke-width={width ?? 0.7}
          />
        );
      })}
    </svg>
  );
}

/** What something takes, with what the pack is short of marked. */
export function Cost({ cost, pack }: { cost: readonly Stack[]; pack: Pack }): JSX.Element {
  return (
    <span class="cost">
      {cost.map(({ item, count }) => (
        <span key={item} class={pack.count(item) < count ? "short" : ""} title={pack.nameOf(item)}>
          <Picture of={item} />
          {pack.count(item) < count ? `${numberText(pack.count(item))}/${count}` : count}
          <span class="unseen"> {pack.nameOf(item)}</span>
        </span>
      ))}
    </span>
  );
}
