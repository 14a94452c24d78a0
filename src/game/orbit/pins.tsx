// What is pinned to the globe in HTML, and the scale bar.
import { type Place, RADIUS_M } from "ecosphere";
import type { JSX } from "preact";
import type { Point } from "../globe/camera.js";
import { distanceText } from "../hud/format.js";
import type { Orbit } from "./orbit.js";
import { namedTowns } from "./towns.js";

/** Islets and the scale bar show once the view is nearer than this span. */
const NEAR_SPAN = 1.2;
const SCALE_BAR_PX = 110;

interface Pin {
  place: Place;
  kind: "selected" | "player" | "mark" | "islet";
  label?: string;
}

function pinsOf({ session, selected, page }: Orbit, span: number): Pin[] {
  const standing = session.standing();
  const pins: Pin[] = session.marks.value.map((mark) => ({ ...mark, kind: "mark" }));
  if (span < NEAR_SPAN) pins.unshift(...session.planet.islets.map((place): Pin => ({ place, kind: "islet", label: "Islet" })));
  if (standing) pins.push({ place: standing, kind: "player", label: "You" });
  if (selected.value && page.value === "place") pins.push({ place: selected.value, kind: "selected" });
  return pins;
}

const placedAt = ({ x, y }: Point): { transform: string } => ({ transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)` });

export function Pins({ orbit }: { orbit: Orbit }): JSX.Element {
  const camera = orbit.globe.seenFrom;
  return (
    <div class="pins">
      {namedTowns(orbit.globe.towns.value, camera).map(({ town, x, y }) => (
        <span key={town.name} class={`town-name ${town.tier}`} style={placedAt({ x, y })} aria-hidden="true">
          {town.name}
        </span>
      ))}
      {pinsOf(orbit, camera.span).map(({ place, kind, label }, index) => {
        const at = camera.pointOf(place);
        if (!at || at.x < 0 || at.y < 0 || at.x > camera.width || at.y > camera.height) return null;
        const style = placedAt(at);
        if (!label) return <span key={kind} class={`pin ${kind}`} style={style} />;
        return (
          <button
            key={index}
            type="button"
            class={`pin ${kind}`}
            style={style}
            onClick={() => orbit.study({ lat: place.lat, lon: place.lon })}
          >
            <span>{label}</span>
          </button>
        );
      })}
    </div>
  );
}

export function ScaleBar({ orbit }: { orbit: Orbit }): JSX.Element | null {
  const camera = orbit.globe.seenFrom;
  if (camera.span > NEAR_SPAN) return null;
  const metresAPixel = RADIUS_M / camera.pxPerRadian;
  const power = 10 ** Math.floor(Math.log10(SCALE_BAR_PX * metresAPixel));
  const metres = power * [5, 2, 1].find((round) => round * power <= SCALE_BAR_PX * metresAPixel)!;
  return (
    <p class="scale-bar" style={{ width: `${metres / metresAPixel}px` }}>
      {distanceText(metres)}
    </p>
  );
}
