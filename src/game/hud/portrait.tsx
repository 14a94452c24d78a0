// A taxon as it is painted on the ground.
import type { Species } from "ecosphere";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { DESIGNS } from "../art/designs.js";
import { penOf } from "../gpu/pen.js";
import { portraitOf, type Sketchbook } from "./sketchbook.js";

/** A small thing is shown no larger than this many CSS pixels to a texel, or it would blur. */
const MOST_ENLARGEMENT = 1.7;
/** Grasses are painted in greys, to be multiplied by twice the colour of the ground. */
const MEADOW = [0.9, 1.3, 0.55];

export function Portrait({ sketchbook, taxon }: { sketchbook: Sketchbook; taxon: Species }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    const takesGround = taxon.kind === "flora" && DESIGNS[taxon.look.shape].takesGround;
    void sketchbook.paint(portraitOf(taxon)).then(({ image: { width, height, data } }) => {
      const pixels = takesGround ? data.map((value, at) => value * (MEADOW[at % 4] ?? 1)) : data;
      Object.assign(element, { width, height });
      Object.assign(element.style, { maxWidth: `${MOST_ENLARGEMENT * width}px`, maxHeight: `${MOST_ENLARGEMENT * height}px` });
      penOf(element).putImageData(new ImageData(pixels, width, height), 0, 0);
    });
  }, [taxon]);
  return (
    <span class="portrait" aria-hidden="true">
      <canvas key={taxon.key} ref={canvas} width={1} height={1} />
    </span>
  );
}
