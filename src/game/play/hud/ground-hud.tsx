// The HUD on the ground: the tool belt, the pages' buttons, what is said to the player, and the frame of a time-lapse.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { dependOn } from "../../hud/depend.js";
import { dateText, numberText, percentText } from "../../hud/format.js";
import { useKeys } from "../../hud/keys.js";
import { Button, ProgressBar } from "../../hud/parts.js";
import type { Offer } from "../cards.js";
import { BELT, type Held } from "../hands.js";
import type { Leg } from "../lapse.js";
import type { Page, Play } from "../play.js";
import { FULL_VIGOUR } from "../progress.js";
import { untilMorning } from "../waits.js";
import { ChosenCard, OfferButton, Tip, watchingOffer } from "./card.js";
import { GoalNote, JournalPage, pursue } from "./journal.js";
import { MapPage, Minimap } from "./maps.js";
import { Flights, Overlay } from "./overlay.js";
import { BuildPage, PackPage, SeedsPage, WaitPage } from "./pages.js";
import { Picture } from "./picture.js";
import { WildlifePage } from "./wildlife.js";

const PAGES: Record<Page, (props: { play: Play }) => JSX.Element> = {
  pack: PackPage,
  journal: JournalPage,
  map: MapPage,
  wait: WaitPage,
  wildlife: WildlifePage,
  seeds: SeedsPage,
  build: BuildPage,
};
const BELT_NAMES: Record<Held, string> = {
  hand: "Hand",
  axe: "Axe",
  sickle: "Sickle",
  spade: "Spade",
  seeds: "Seeds",
  build: "Build",
};
const ZOOM_STEP = 1.25;

/** What the place or the hour offers, whatever is chosen. */
function passingOffer(play: Play): Offer | undefined {
  const morning: Offer = { label: "Wait for morning", key: "V", run: () => play.lapse.begin(untilMorning(play)) };
  return watchingOffer(play) ?? (play.air.isNight.value ? morning : undefined);
}

function useGroundKeys(play: Play): void {
  const { hands, focus, lapse, page } = play;
  const offer = (key: Offer["key"]) => (): void => {
    if (!play.card.value && key !== "V") focus.chooseAtHand();
    const found = [...(play.card.value?.offers ?? []), passingOffer(play)].find((each) => each?.key === key);
    if (found) hands.accept(found);
  };
  function back(): void {
    const { news } = play.landing.prompts;
    if (news.value) news.value = undefined;
    else if (page.value) page.value = undefined;
    else hands.putAway();
  }
  const inPlay = {
    ...Object.fromEntries((["E", "F", "C", "R", "T", "X", "V"] as const).map((key) => [key.toLowerCase(), offer(key)])),
    ...Object.fromEntries(BELT.map((held, index) => [index + 1, () => hands.take(held)])),
    enter: () => page.value ?? offer("E")(),
    q: () => focus.chooseNearby(true),
    g: () => pursue(play),
    i: () => play.toggle("pack"),
    j: () => play.toggle("journal"),
    m: () => play.toggle("map"),
    l: () => play.toggle("wildlife"),
    z: () => play.toggle("wait"),
    n: () => void play.places.name(),
    o: () => play.landing.toOrbit(),
    "+": () => play.zoomBy(ZOOM_STEP),
    "=": () => play.zoomBy(ZOOM_STEP),
    "-": () => play.zoomBy(1 / ZOOM_STEP),
    escape: back,
  };
  useKeys(useComputed(() => lapse.leg.value !== undefined).value ? { escape: () => lapse.stop() } : inPlay);
}

interface SlotProps {
  picture: string;
  name: string;
  shortcut: string;
  isPressed?: boolean;
  isLacking?: boolean;
  onClick: () => void;
}

function Slot({ picture, name, shortcut, isPressed, isLacking, onClick }: SlotProps): JSX.Element {
  function click(event: MouseEvent): void {
    if (event.detail > 0) (event.currentTarget as HTMLElement).blur();
    onClick();
  }
  return (
    <button
      type="button"
      class={`slot slot-${picture} ${isLacking ? "lacking" : ""}`}
      aria-pressed={isPressed}
      aria-keyshortcuts={shortcut}
      onClick={click}
    >
      <kbd aria-hidden="true">{shortcut}</kbd>
      <Picture of={picture} />
      <span>{name}</span>
    </button>
  );
}

function VigourBar({ play }: { play: Play }): JSX.Element {
  const share = play.progress.vigour.value / FULL_VIGOUR;
  return (
    <div
      class={`vigour ${play.body.isTired ? "tired" : ""}`}
      role="meter"
      aria-label="Vigour"
      title="Vigour"
      aria-valuenow={Math.round(100 * share)}
    >
      <span style={{ width: percentText(share) }} />
    </div>
  );
}

function Belt({ play }: { play: Play }): JSX.Element {
  const { hands, pack, page } = play;
  const opens = (to: Page, name: string, shortcut: string): JSX.Element => (
    <Slot picture={to} name={name} shortcut={shortcut} isPressed={page.value === to} onClick={() => play.toggle(to)} />
  );
  return (
    <div class="belts">
      <nav class="belt tools plate" aria-label="Tools">
        <VigourBar play={play} />
        {BELT.map((held, index) => (
          <Slot
            key={held}
            picture={held === "axe" && pack.has("iron-axe") ? "iron-axe" : held}
            name={BELT_NAMES[held]}
            shortcut={String(index + 1)}
            isPressed={hands.held.value === held}
            isLacking={(held === "sickle" || held === "spade") && !pack.has(held)}
            onClick={() => hands.take(held)}
          />
        ))}
      </nav>
      <nav class="belt pages plate" aria-label="Pages">
        {opens("pack", "Pack", "I")}
        {opens("journal", "Journal", "J")}
        {opens("wildlife", "Wildlife", "L")}
        {opens("wait", "Wait", "Z")}
        <Slot picture="orbit" name="Orbit" shortcut="O" onClick={() => play.landing.toOrbit()} />
      </nav>
    </div>
  );
}

function Gains({ play: { feedback, pack } }: { play: Play }): JSX.Element {
  return (
    <ul class="gains" aria-live="polite">
      {feedback.gains.value.map(({ item, count }) => (
        <li key={item}>
          <Picture of={item} />
          <b>+{numberText(count)}</b> {pack.nameOf(item)}
        </li>
      ))}
    </ul>
  );
}

function Remarks({ play }: { play: Play }): JSX.Element {
  const { remarks } = play.feedback;
  return (
    <div class="remarks" role="alert">
      {remarks.value.map((remark) => (
        <p key={remark} class={remark.isRefusal ? "refusal" : ""}>
          {remark.text}
          {remark.remedy && <Button onClick={() => ((remarks.value = []), remark.remedy!.run())}>{remark.remedy.label}</Button>}
        </p>
      ))}
    </div>
  );
}

function PassingOffer({ play }: { play: Play }): JSX.Element | null {
  // The ticker tells when the player may have walked into a clearing, or out of it.
  const label = useComputed(() => (dependOn(play.session.ticks), passingOffer(play)?.label)).value;
  const offer = label && passingOffer(play);
  return offer ? <OfferButton play={play} offer={offer} isFirst={label !== "Wait for morning"} /> : null;
}

function LapseFrame({ play, leg }: { play: Play; leg: Leg }): JSX.Element {
  const { lapse, session } = play;
  const minutes = Math.max(lapse.legBegan, session.minutes.value);
  const share = leg.share ?? (minutes - lapse.legBegan) / Math.max(1, leg.until - lapse.legBegan);
  return (
    <section class="lapse" aria-label="Time is passing">
      <h2>{leg.title}</h2>
      <p class="lede">{leg.line ?? dateText(Math.max(0, Math.floor(minutes + 4 * play.place.lon)))}</p>
      <ProgressBar label={leg.title} fraction={Math.min(1, share)} />
      <Button shortcut="Escape" onClick={() => lapse.stop()}>
        Stop
      </Button>
    </section>
  );
}

function Lapsing({ play }: { play: Play }): JSX.Element | null {
  const leg = play.lapse.leg.value;
  return leg ? <LapseFrame play={play} leg={leg} /> : null;
}

function OpenPage({ play }: { play: Play }): JSX.Element | null {
  const Open = play.page.value && PAGES[play.page.value];
  return Open ? <Open play={play} /> : null;
}

export function GroundHud({ play }: { play: Play }): JSX.Element {
  useGroundKeys(play);
  return (
    <>
      <div class="ground">
        <Overlay play={play} />
        <GoalNote play={play} />
        <div class="at-hand">
          <PassingOffer play={play} />
          <ChosenCard play={play} />
        </div>
        <Belt play={play} />
        <Minimap play={play} />
        <Gains play={play} />
        <Tip play={play} />
        <OpenPage play={play} />
        <Remarks play={play} />
        <Flights play={play} />
      </div>
      <Lapsing play={play} />
    </>
  );
}
