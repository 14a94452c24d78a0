// The small coloured pictures of items, tools and pages, from assets/play/icons.json.
import type { Stack } from "ecosphere";
import type { JSX } from "preact";
import icons from "../../../../assets/play/icons.json" with { type: "json" };
import { type RampName, RAMPS } from "../../art/palette.js";
import { bitmapOf, drawPath } from "../../hud/bitmaps.js";
import { numberText } from "../../hud/format.js";
import type { Pack } from "../pack.js";

/** A path on a grid of 32, its ramp (none for the thing's own) and tone, and its width if it is a line. */
type Part = [path: string, ramp: RampName | "", tone: number, width?: number];
const SHAPES = icons.shapes as unknown as Record<string, Part[]>;
const THINGS: Record<string, string> = icons.things;
const OUTLINE = { colour: "#1d2430", width: 2.4 };
/** The grid, with room for the outline. */
const UNITS = 34;

export const hasPicture = (key: string): boolean => Object.hasOwn(THINGS, key);

function drawThing(pen: CanvasRenderingContext2D, words: string): void {
  const [shape, ownRamp] = words.split(" ");
  pen.translate(1, 1);
  for (const [path, , , width = 0] of SHAPES[shape]) drawPath(pen, path, { line: OUTLINE.colour, width: OUTLINE.width + width });
  for (const [path, ramp, tone, width] of SHAPES[shape]) {
    const colour = RAMPS[ramp || (ownRamp as RampName)];
    drawPath(pen, path, width ? { line: colour(tone), width } : { fill: colour(tone), line: colour(tone - 0.28), width: 0.7 });
  }
}

export function Picture({ of }: { of: string }): JSX.Element {
  const [key] = of.split("/");
  const words = THINGS[hasPicture(key) ? key : "pack"];
  return <img class="picture" alt="" src={bitmapOf(words, UNITS, (pen) => drawThing(pen, words))} />;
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
