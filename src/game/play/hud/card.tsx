// The card of what is chosen, with its offers, and the tip that follows the mouse.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { numberText } from "../../hud/format.js";
import { Button } from "../../hud/parts.js";
import { Portrait } from "../../hud/portrait.js";
import { type Card, cardOf, type Offer } from "../cards.js";
import { gapM } from "../offsets.js";
import type { Play } from "../play.js";
import { untilHealed } from "../waits.js";
import { put, useEachFrame } from "./follow.js";
import { hasPicture, Picture } from "./picture.js";

const TIP_PX = { width: 270, height: 110, gap: 18 };

/** The offer to watch a clearing heal, while the player stands in one. */
export function watchingOffer(play: Play): Offer | undefined {
  const clearing = play.progress.clearings.value.findLast(({ place, radiusM }) => {
    const at = play.offsetOf(place);
    return at && gapM(at, play.walker.figure) < radiusM + 4;
  });
  return clearing && { label: "Watch the forest return", key: "V", run: () => play.lapse.begin(untilHealed(play, clearing)) };
}

function Yield({ play, card: { yields } }: { play: Play; card: Card }): JSX.Element | null {
  if (!yields) return null;
  return (
    <span class={`yield ${yields.count < 1 ? "none" : ""}`}>
      <Picture of={yields.item} />
      {yields.count >= 1 && <b>{numberText(yields.count)}</b>} {play.pack.nameOf(yields.item)}
    </span>
  );
}

function Likeness({ play, card: { profile, yields } }: { play: Play; card: Card }): JSX.Element {
  if (profile && profile.kind !== "thing") return <Portrait sketchbook={play.landing.sketchbook} taxon={profile} />;
  return (
    <span class="portrait">
      <Picture of={profile && hasPicture(profile.key) ? profile.key : (yields?.item ?? (profile ? "spade" : "water"))} />
    </span>
  );
}

export function OfferButton({ play, offer, isFirst }: { play: Play; offer: Offer; isFirst: boolean }): JSX.Element {
  return (
    <span class={`offer ${offer.hindrance ? "hindered" : ""}`}>
      <Button tone={isFirst ? "primary" : undefined} shortcut={offer.key} onClick={() => play.hands.accept(offer)}>
        <kbd aria-hidden="true">{offer.key}</kbd>
        {offer.label}
      </Button>
    </span>
  );
}

export function ChosenCard({ play }: { play: Play }): JSX.Element | null {
  const card = play.card.value;
  if (!card) return null;
  const { journal, focus } = play;
  const open = card.offers.filter(({ hindrance }) => !hindrance);
  const wanted = focus.chosen.value?.id === journal.lead.value?.id ? journal.current.value?.offer : undefined;
  const first = open.find(({ key }) => key === wanted) ?? open.find(({ key }) => key === "E" || key === "R");
  return (
    <section class="card paper" aria-label="Chosen">
      <Likeness play={play} card={card} />
      <div class="words" aria-live="polite">
        <p class="kicker">{card.kicker}</p>
        <header>
          <h2>{card.title}</h2> <Yield play={play} card={card} />
        </header>
        <p class="line">{card.line}</p>
      </div>
      <Button icon="close" tone="quiet" label="Put away" shortcut="Escape" onClick={() => play.hands.putAway()} />
      <div class="offers">
        {card.offers.map((offer) => (
          <OfferButton key={offer.key} play={play} offer={offer} isFirst={offer === first} />
        ))}
      </div>
    </section>
  );
}

export function Tip({ play }: { play: Play }): JSX.Element {
  const tip = useRef<HTMLDivElement>(null);
  const pointed = play.focus.pointed.value;
  const card = pointed && pointed.id !== play.focus.chosen.value?.id && cardOf(play, pointed);
  useEachFrame(play, () => {
    const { mouse } = play.controls;
    if (!card || !mouse) return;
    put(
      tip.current,
      Math.min(mouse.x + TIP_PX.gap, innerWidth - TIP_PX.width),
      Math.min(mouse.y + TIP_PX.gap, innerHeight - TIP_PX.height),
    );
  });
  return (
    <div ref={tip} class={`tip ${pointed ? "pointing" : ""}`} role="tooltip" hidden={!card}>
      {card && (
        <>
          <b>{card.title}</b> <Yield play={play} card={card} />
          <p>{card.line}</p>
        </>
      )}
    </div>
  );
}
