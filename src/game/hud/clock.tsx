// The date, the season and the hour at a place, and the controls of time.
import { dateOf, dayLengthHours, MINUTES_A_YEAR, type Place } from "ecosphere";
import type { JSX } from "preact";
import { FASTEST_WITH_DAYS, type Session, SPEEDS } from "../session.js";
import { Dial, SEASONS } from "./dial.js";
import { dateText, spanText } from "./format.js";
import { useKeys } from "./keys.js";
import { Button } from "./parts.js";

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
