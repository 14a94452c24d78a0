// What is drawn over the ground in HTML: markers, rings, the way to a goal, the steering stick and gains in flight.
import { distanceM, type Offset } from "ecosphere";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { RADIANS } from "../../art/numbers.js";
import { bitmapOf, drawPath } from "../../hud/bitmaps.js";
import { distanceText } from "../../hud/format.js";
import { courseDeg, gapM, stepped } from "../offsets.js";
import type { Play } from "../play.js";
import type { Ring } from "../rings.js";
import { put, useEachFrame } from "./follow.js";
import { Picture } from "./picture.js";

/** The pointer to something off the screen keeps this far from its sides, and within this share of its height from its middle. */
const MARGIN = { sidePx: 44, upAndDown: 0.22 };
/** The pointer bobs with the game's frames. An animation of its own would have the browser draw the page between them too. */
const BOB = { px: 8, periodMs: 1400 };
const STICK_PX = 46;
const PINNED_WITHIN_M = 5000;

function Pinned({
  play,
  at,
  children,
  ...props
}: {
  play: Play;
  at: Offset;
  class: string;
  children?: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEachFrame(play, () => {
    const { x, y } = play.view.toScreen(at);
    const isInSight = Math.abs(x - innerWidth / 2) < innerWidth && Math.abs(y - innerHeight / 2) < innerHeight;
    put(element.current, isInSight ? x : -999, isInSight ? y : 0);
  });
  return (
    <div ref={element} class={`pinned ${props.class}`}>
      {children}
    </div>
  );
}

function RingMark({ play, ring }: { play: Play; ring: Ring }): JSX.Element {
  const middle = play.view.toScreen(ring);
  const corner = play.view.toScreen({ eastM: ring.eastM + ring.radiusM, northM: ring.northM - ring.radiusM });
  return (
    <Pinned play={play} at={ring} class="ring">
      <span style={{ width: `${2 * (corner.x - middle.x)}px`, height: `${2 * (corner.y - middle.y)}px` }} />
    </Pinned>
  );
}

const arrowImage = (): string =>
  bitmapOf("guide", 28, (pen) => drawPath(pen, "M14 26L4 10h6V2h8v8h6z", { fill: "#f4d47c", line: "#4a3420", width: 2 }));

/** Hovers over a point, or where that is off the screen waits at its edge and points the way. */
function Guide({ play, towards, metres }: { play: Play; towards: () => Offset; metres: () => number }): JSX.Element {
  const [guide, arrow, label] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const image = useRef<HTMLImageElement>(null);
  const toldM = useRef(0);
  useEachFrame(play, () => {
    const { x, y } = play.view.toScreen(towards());
    const [right, down] = [x - innerWidth / 2, y - innerHeight / 2];
    const beyond = Math.max(
      1,
      Math.abs(right) / (innerWidth / 2 - MARGIN.sidePx),
      Math.abs(down) / (innerHeight * MARGIN.upAndDown),
    );
    put(guide.current, innerWidth / 2 + right / beyond, innerHeight / 2 + down / beyond);
    put(arrow.current, 0, 0, beyond > 1 ? Math.atan2(-right, down) / RADIANS : 0);
    const bobbed = play.view.reducedMotion ? 0 : Math.sin((Math.PI * performance.now()) / BOB.periodMs) ** 2;
    put(image.current, 0, -BOB.px * bobbed);
    const wholeM = beyond > 1 ? Math.round(metres()) : 0;
    if (wholeM !== toldM.current) label.current!.textContent = wholeM > 0 ? distanceText(wholeM) : "";
    toldM.current = wholeM;
  });
  return (
    <div ref={guide} class="pinned guide">
      <b ref={label} />
      <i ref={arrow}>
        <img ref={image} alt="" src={arrowImage()} />
      </i>
    </div>
  );
}

function Guidance({ play }: { play: Play }): JSX.Element | null {
  const [bound, lead] = [play.places.bound.value, play.journal.lead.value];
  const { figure } = play.walker;
  if (bound) {
    const at = play.offsetOf(bound.place);
    const towards = (): Offset => at ?? stepped(figure, courseDeg(play.place, bound.place), 1000);
    return <Guide play={play} towards={towards} metres={() => distanceM(play.place, bound.place)} />;
  }
  return lead && lead.id !== play.focus.chosen.value?.id ? (
    <Guide play={play} towards={() => lead} metres={() => gapM(figure, lead)} />
  ) : null;
}

function Marks({ play }: { play: Play }): JSX.Element {
  const near = play.session.marks.value.filter(({ place }) => distanceM(play.frame.origin, place) < PINNED_WITHIN_M);
  return (
    <>
      {near.map((mark) => (
        <Pinned key={mark} play={play} at={play.frame.toLocal(mark.place)} class="flag">
          <Picture of="mark" />
          <span>{mark.label}</span>
        </Pinned>
      ))}
    </>
  );
}

function Gestures({ play }: { play: Play }): JSX.Element {
  const [ring, destination, stick] = [play.hands.ring.value, play.hands.destination.value, play.controls.stick.value];
  const chosen = play.focus.chosen.value;
  const [right, down] = stick ? [stick.at.x - stick.from.x, stick.at.y - stick.from.y] : [0, 0];
  const beyond = Math.max(1, Math.hypot(right, down) / STICK_PX);
  return (
    <>
      {chosen?.kind === "animal" && <Pinned key={chosen} play={play} at={chosen} class="destination" />}
      {ring && <RingMark play={play} ring={ring} />}
      {destination && <Pinned key={destination} play={play} at={destination} class="destination" />}
      {stick && (
        <div class="stick" style={{ left: `${stick.from.x}px`, top: `${stick.from.y}px` }}>
          <span style={{ translate: `${right / beyond}px ${down / beyond}px` }} />
        </div>
      )}
    </>
  );
}

export function Flights({ play }: { play: Play }): JSX.Element {
  const flights = play.feedback.flights.value;
  const pack = flights.length > 0 ? document.querySelector(".slot-pack")?.getBoundingClientRect() : undefined;
  return (
    <div class="flights" style={pack && { "--to": `${pack.x + pack.width / 2}px ${pack.y + pack.height / 2}px` }}>
      {flights.map((flight) => (
        <span
          key={flight}
          style={{ "--x": `${flight.from.x}px`, "--y": `${flight.from.y}px`, animationDelay: `${flight.delayMs}ms` }}
        >
          <Picture of={flight.item} />
        </span>
      ))}
    </div>
  );
}

export function Overlay({ play }: { play: Play }): JSX.Element {
  return (
    <div class="overlay" aria-hidden="true">
      <Marks play={play} />
      <Gestures play={play} />
      <Guidance play={play} />
    </div>
  );
}
