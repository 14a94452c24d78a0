// The minimap, and the page with a wider map and the places to go back to.
import { useSignal } from "@preact/signals";
import { distanceM, type Offset } from "ecosphere";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { bitmapOf, drawPath } from "../../hud/bitmaps.js";
import { distanceText, numberText, placeText } from "../../hud/format.js";
import { Button, Choices } from "../../hud/parts.js";
import { Chart } from "../chart.js";
import { courseDeg, gapM } from "../offsets.js";
import type { Waypoint } from "../places.js";
import type { Play } from "../play.js";
import { put, useEachFrame } from "./follow.js";
import { Sheet } from "./sheet.js";

/** Squares along a side, the share of the chart's width that shows, and the work of a frame. */
const MINI = { squares: 10, widthM: 480, shownShare: 0.6, budgetMs: 0.4 };
const WIDE = { squares: 16, shownShare: 0.88, budgetMs: 9 };
const WIDTHS = [
  [1000, "1 km"],
  [10_000, "10 km"],
  [100_000, "100 km"],
] as const;
const WINDS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const MOST_TOUCHED = 150;

const youImage = (): string =>
  bitmapOf("you", 16, (pen) => drawPath(pen, "M8 1.5l5.5 13L8 11.3l-5.5 3.2z", { fill: "#c4432e", line: "#fbf2d9", width: 1.6 }));

/** A chart that slides under the player, with touched ground and waypoints on it. Positions are shares of its width. */
function MapView({ play, squares, widthM, shownShare, budgetMs }: { play: Play } & typeof MINI): JSX.Element {
  const chart = useMemo(() => new Chart(play.planet, play.frame, squares, widthM), [widthM]);
  const [sheet, arrow] = [useRef<HTMLDivElement>(null), useRef<HTMLImageElement>(null)];
  const centre = useSignal<Offset | undefined>(undefined);
  const sheetPx = useRef(0);
  const { figure } = play.walker;
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => (sheetPx.current = contentRect.width));
    sizes.observe(sheet.current!);
    sheet.current!.prepend(chart.canvas);
    return () => (sizes.disconnect(), chart.canvas.remove());
  }, [chart]);
  useEachFrame(play, () => {
    chart.follow(figure, Math.max(budgetMs, play.landing.stage.isSlow ? play.landing.stage.waitMs / 4 : 0));
    centre.value = chart.centre;
    const [{ eastM, northM }, scale] = [chart.centre ?? figure, sheetPx.current / widthM];
    put(sheet.current, (eastM - figure.eastM) * scale, (figure.northM - northM) * scale);
    put(arrow.current, 0, 0, figure.headingDeg);
  });
  return (
    <div class="map-view" aria-hidden="true">
      <div ref={sheet} class="sheet" style={{ width: `${100 / shownShare}%` }}>
        {centre.value && <MapMarks play={play} centre={centre.value} widthM={widthM} />}
      </div>
      <img ref={arrow} class="you" alt="" src={youImage()} />
    </div>
  );
}

function MapMarks({ play, centre, widthM }: { play: Play; centre: Offset; widthM: number }): JSX.Element {
  const { planet, session, progress, changes } = play;
  const touched = useMemo(() => planet.touchedPlaces(), [changes.value]);
  const marks = [
    ...touched.map((place) => ({ kind: "worked", place, label: "" })),
    ...progress.clearings.value.map(({ place }) => ({ kind: "clearing", place, label: "" })),
    ...session.marks.value.map((mark) => ({ kind: "mark", ...mark })),
  ].flatMap((mark) => {
    const at = play.offsetOf(mark.place);
    return at && gapM(at, centre) < 0.7 * widthM ? { ...mark, at } : [];
  });
  const share = (metres: number): string => `${(50 + (100 * metres) / widthM).toFixed(1)}%`;
  return (
    <div>
      {marks.slice(-MOST_TOUCHED).map(({ kind, at, label }, index) => (
        <span
          key={index}
          class={`dot ${kind}`}
          style={{ left: share(at.eastM - centre.eastM), top: share(centre.northM - at.northM) }}
        >
          {label && <span>{label}</span>}
        </span>
      ))}
    </div>
  );
}

function Warmth({ play }: { play: Play }): JSX.Element {
  return <output class="warmth">{numberText(play.air.temperatureC.value)} °C</output>;
}

export function Minimap({ play }: { play: Play }): JSX.Element {
  return (
    <div class="minimap">
      <button
        type="button"
        class="plate"
        aria-label="Map"
        title="Map (M)"
        onClick={(event) => (event.currentTarget.blur(), play.toggle("map"))}
      >
        <MapView play={play} {...MINI} />
      </button>
      <Warmth play={play} />
    </div>
  );
}

function WaypointRow({ play, waypoint }: { play: Play; waypoint: Waypoint }): JSX.Element {
  const { places } = play;
  const { kind, label, place, mark } = waypoint;
  const wind = WINDS[Math.round(courseDeg(play.place, place) / 45 + 8) % 8];
  function lead(): void {
    places.bound.value = waypoint;
    play.page.value = undefined;
  }
  return (
    <li class="waypoint" aria-label={label}>
      <span class={`dot ${kind}`} />
      <span class="grows">
        <b>{label}</b>
        <small>
          {distanceText(distanceM(play.place, place))} {wind}
        </small>
      </span>
      {mark && <Button icon="quill" tone="quiet" label="Rename" onClick={() => void places.name(mark)} />}
      {mark && <Button icon="bin" tone="quiet" label="Remove" onClick={() => places.unmark(mark)} />}
      <Button icon="pin" tone="quiet" label="Point the way" onClick={lead} />
      <Button onClick={() => places.travel(waypoint)}>{kind === "islet" ? "Sail" : "Go"}</Button>
    </li>
  );
}

export function MapPage({ play }: { play: Play }): JSX.Element {
  const widthM = useSignal<number>(WIDTHS[0][0]);
  const footer = (
    <Button icon="pin" shortcut="N" onClick={() => void play.places.name()}>
      Mark where I stand
    </Button>
  );
  return (
    <Sheet play={play} title="Map" kicker={placeText(play.place)} footer={footer}>
      <MapView play={play} {...WIDE} widthM={widthM.value} />
      <Choices label="The map's width" options={WIDTHS} chosen={widthM.value} onChoose={(width) => (widthM.value = width)} />
      <ul class="rows">
        {play.places.list().map((waypoint, index) => (
          <WaypointRow key={index} play={play} waypoint={waypoint} />
        ))}
      </ul>
    </Sheet>
  );
}
