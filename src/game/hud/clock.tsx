// The date, the season and the hour at a place, and the controls of time.
import { dateOf, dayLengthHours, MINUTES_A_YEAR, type Place } from "ecosphere";
import type { JSX } from "preact";
import { FASTEST_WITH_DAYS, type Session, SPEEDS } from "../session.js";
import { dateText, spanText } from "./format.js";
import { useKeys } from "./keys.js";
import { Button } from "./parts.js";

/** From December on, in the north. */
const SEASONS = [
  { name: "Winter", colour: "#bdd0ec" },
  { name: "Spring", colour: "#f0bcbe" },
  { name: "Summer", colour: "#8db75a" },
  { name: "Autumn", colour: "#e28a4c" },
];

const MOON = "M3 -8a8.5 8.5 0 1 0 5.5 11a7 7 0 0 1 -5.5 -11z";

/** A ring of the seasons with a bead for today, round a sun or a moon. */
function Dial({ shareOfYear, isDay }: { shareOfYear: number; isDay: boolean }): JSX.Element {
  return (
    <svg class="dial" viewBox="-30 -30 60 60" aria-hidden="true">
      <circle r="29" fill={isDay ? "#2f7f96" : "#16264a"} stroke="#c9a45c" stroke-width="1.5" />
      {SEASONS.map(({ name, colour }, index) => (
        <circle
          key={name}
          r="23"
          pathLength={100}
          fill="none"
          stroke={colour}
          stroke-width="5"
          stroke-dasharray="24 76"
          transform={`rotate(${90 * index - 88})`}
        />
      ))}
      {isDay ? (
        <g stroke="#ffe08a" stroke-linecap="round">
          <circle r="7" fill="#ffe08a" />
          <circle r="12.5" pathLength={24} fill="none" stroke-width="3.5" stroke-dasharray="0.6 1.4" stroke-linecap="butt" />
        </g>
      ) : (
        <path d={MOON} fill="#e6edf8" />
      )}
      <circle
        cy="-23"
        r="4.5"
        fill="#fffaf0"
        stroke="#132e3c"
        stroke-width="2"
        transform={`rotate(${Math.round(360 * shareOfYear)})`}
      />
    </svg>
  );
}

const twoDigits = (count: number): string => String(count).padStart(2, "0");

export function Clock({ session, place }: { session: Session; place: () => Place }): JSX.Element {
  const { speed, isPaused } = session;
  const { lat, lon } = place();
  const minutes = Math.max(0, Math.floor(session.minutes.value + 4 * lon));
  const { hour, minute, dayOfYear } = dateOf(minutes);
  const shareOfYear = (minutes / MINUTES_A_YEAR + 31 / 365 + (lat < 0 ? 0.5 : 0)) % 1;
  const showsHours = isPaused.value || speed.value <= FASTEST_WITH_DAYS;
  const isDay =
    !showsHours || Math.abs(hour + minute / 60 - 12) < dayLengthHours(dayOfYear, lat, session.planet.settings.axialTiltDeg) / 2;
  const speedName = SPEEDS.find((each) => each.speed === speed.value)?.name ?? `${spanText(speed.value / 60)} a second`;
  const togglePause = (): void => void (isPaused.value = !isPaused.value);
  useKeys({ " ": togglePause, ",": () => session.shiftSpeed(-1), ".": () => session.shiftSpeed(1) });
  return (
    <section class="clock plate" aria-label="Time">
      <Dial shareOfYear={shareOfYear} isDay={isDay} />
      <div class="date">
        <b>{dateText(minutes)}</b>
        <span>
          {SEASONS[Math.floor(4 * shareOfYear)].name}
          {showsHours && ` · ${twoDigits(hour)}:${twoDigits(minute)}`}
        </span>
      </div>
      <div class="pace">
        <Button icon="slower" tone="quiet" label="Slower" shortcut="," onClick={() => session.shiftSpeed(-1)} />
        <Button
          icon={isPaused.value ? "play" : "pause"}
          tone="quiet"
          label={isPaused.value ? "Go on" : "Pause"}
          shortcut="Space"
          onClick={togglePause}
        />
        <Button icon="faster" tone="quiet" label="Faster" shortcut="." onClick={() => session.shiftSpeed(1)} />
      </div>
      <output class="speed">{isPaused.value ? "Paused" : speedName}</output>
    </section>
  );
}
