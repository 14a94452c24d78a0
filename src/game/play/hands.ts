// What the player holds, and what a click, a drag or a key then does.
import { signal } from "@preact/signals";
import type { Offset, Thing } from "ecosphere";
import { capitalised } from "../hud/format.js";
import type { Ghost } from "../view/index.js";
import type { Spot } from "../view/projection.js";
import { build, dig, plant, wayTo } from "./actions.js";
import { type Card, cardOf, type Offer, toolLack } from "./cards.js";
import { profileOf, type Target } from "./focus.js";
import { gapM, stepped } from "./offsets.js";
import { propaguleOf } from "./pack.js";
import type { Play } from "./play.js";
import { clearWood, type Ring, RINGS_M, sweep, widestClearingM } from "./rings.js";

/** In the order of their keys. */
export const BELT = ["hand", "axe", "sickle", "spade", "seeds", "build"] as const;
export type Held = (typeof BELT)[number];

const LEAST_RING_M = 2;
/** Keys place a thing this far in front of the player, beyond its own radius. */
const AHEAD_M = 1.3;
const PLANTING_ROOM_M = 1.5;

export class Hands {
  readonly held = signal<Held>("hand");
  /** The seed or the building to place. */
  readonly placing = signal<string | undefined>(undefined);
  /** The ring that is being drawn, and the point that the player is walking to. */
  readonly ring = signal<Ring | undefined>(undefined);
  readonly destination = signal<Offset | undefined>(undefined);
  private readonly ghost: Ghost = { eastM: 0, northM: 0, profile: 0, isAllowed: true };

  constructor(private readonly play: Play) {}

  get drawsRings(): boolean {
    return this.held.value === "axe" || this.held.value === "sickle";
  }

  /** Whether a click acts on the ground, and not on what stands there. */
  get isPlacing(): boolean {
    return this.placing.value !== undefined || this.held.value === "spade";
  }

  /** Takes up a tool, or puts it away if it is held. Seeds and buildings are first chosen from their page. */
  take(held: Held): void {
    const { play } = this;
    if (held === "seeds" || held === "build") return play.toggle(held);
    const lack = held === "hand" ? undefined : toolLack(play, held);
    if (lack) return play.feedback.refuse(lack, { label: "Open the pack", run: () => play.open("pack") });
    this.held.value = this.held.value === held ? "hand" : held;
    this.placing.value = play.page.value = undefined;
    if (this.isPlacing) play.focus.chosen.value = undefined;
  }

  beginPlacing(held: "seeds" | "build", key: string): void {
    this.held.value = held;
    this.placing.value = key;
    this.play.page.value = this.play.focus.chosen.value = undefined;
  }

  putAway(chosen?: Target): void {
    this.held.value = "hand";
    this.placing.value = undefined;
    this.play.focus.chosen.value = chosen;
  }

  /** The first tap on a thing chooses it and the second uses it, unless a tool says what is meant. */
  tap(point: Spot, isSecondary: boolean): void {
    const { focus, view } = this.play;
    if (this.isPlacing) return isSecondary ? this.putAway() : this.place(view.toMetres(point));
    const target = focus.under(point);
    if (!target || (target.kind === "water" && this.play.walker.hasBoat)) return this.walkTo(view.toMetres(point), target);
    const offers = cardOf(this.play, target)?.offers ?? [];
    const isAgain = focus.chosen.value?.id === target.id;
    const isTimber = offers.some(({ tool }) => tool === "axe") && profileOf(target)?.kind === "flora";
    const key = isSecondary || (this.held.value === "axe" && isTimber) ? "F" : isAgain || this.held.value === "sickle" ? "E" : "";
    const offer = offers.find((each) => each.key === key);
    this.approach(target);
    if (offer) this.accept(offer);
  }

  /** Chooses a target, and walks up to it. */
  approach(target: Target): void {
    const { focus, work } = this.play;
    focus.chosen.value = target;
    this.destination.value = undefined;
    work.drop();
    work.walkUp(wayTo(this.play, target));
  }

  walkTo(at: Offset, chosen?: Target): void {
    const { focus, work, walker } = this.play;
    focus.chosen.value = chosen;
    this.destination.value = at;
    work.drop();
    walker.goTo(at);
  }

  accept({ hindrance, run }: Offer): void {
    if (hindrance) return this.play.feedback.refuse(hindrance);
    this.destination.value = undefined;
    run();
  }

  drawRing(centre: Offset, edge: Offset): void {
    const widestM = this.held.value === "axe" ? widestClearingM(this.play) : RINGS_M.widestSweep;
    this.ring.value = { ...centre, radiusM: Math.min(widestM, gapM(centre, edge)) };
  }

  finishRing(): void {
    const ring = this.ring.value;
    this.ring.value = undefined;
    if (ring && ring.radiusM >= LEAST_RING_M) (this.held.value === "axe" ? clearWood : sweep)(this.play, ring);
  }

  /** What is about to be placed: under the mouse, or else in front of the player. */
  ghostAt(pointer: Spot | undefined): Ghost | undefined {
    const { planet, view, surroundings } = this.play;
    const { ghost, profile } = this;
    if (!profile) return undefined;
    const { eastM, northM } = pointer ? view.toMetres(pointer) : this.ahead;
    Object.assign(ghost, { eastM, northM, profile: planet.profiles.indexOf(profile) });
    const roomM = profile.kind === "thing" ? profile.radiusM : PLANTING_ROOM_M;
    ghost.isAllowed = surroundings.hasRoom(eastM, northM, roomM) && surroundings.waterAt(ghost) === "none";
    return ghost;
  }

  /** The card that shows while something is being placed. */
  placingCard(): Card {
    const { pack, view } = this.play;
    const [held, key, profile] = [this.held.value, this.placing.value, this.profile];
    const verb = held === "spade" ? "Dig" : held === "seeds" ? "Plant" : "Build";
    return {
      title: held === "seeds" ? pack.nameOf(key!) : capitalised(profile?.plain ?? "spade"),
      kicker: held === "seeds" ? `${pack.count(key!)} left` : "In hand",
      line: `Pick a spot on the ground, or ${verb.toLowerCase()} in front of you.`,
      profile,
      offers: [{ label: `${verb} here`, key: "E", run: () => this.place({ ...(view.ghost ?? this.ahead) }) }],
    };
  }

  private get profile(): ReturnType<Play["planet"]["profile"]> {
    const key = this.placing.value;
    if (key !== undefined) return this.play.planet.profile(propaguleOf(key)?.species ?? key);
    return this.held.value === "spade" ? this.play.planet.profile("disturbed-ground") : undefined;
  }

  private get ahead(): Offset {
    const { figure } = this.play.walker;
    const { profile } = this;
    return stepped(figure, figure.headingDeg, AHEAD_M + (profile?.kind === "thing" ? profile.radiusM : 0.5));
  }

  private place({ eastM, northM }: Offset): void {
    const at = { eastM, northM };
    if (this.held.value === "spade") dig(this.play, at);
    else if (this.held.value === "seeds") plant(this.play, this.placing.value!, at);
    else build(this.play, this.profile as Thing, at);
  }
}
