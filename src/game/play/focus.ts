// What the player points at and what they have chosen.
import { signal } from "@preact/signals";
import type { Animal, Offset, Profile } from "ecosphere";
import type { Spot } from "../view/projection.js";
import { gapM, stepped } from "./offsets.js";
import type { Play } from "./play.js";
import type { Nearby } from "./surroundings.js";

const CHOOSING = {
  reachM: 4.5,
  /** Keys choose what is nearest to a point this far ahead. */
  aheadM: 1.2,
  /** Grass is everywhere, so it counts as this much farther off. What the journal leads to counts as nearer. */
  grassM: 1.3,
  leadM: -4,
  /** Animals keep their distance, so they are chosen from afar, and only this share of it counts. */
  animalsM: 14,
  animalShare: 0.25,
  widestPondM: 45,
};

/** The box around a lead's foot that its arrow fills, in CSS pixels. */
const MARKER_PX = { side: 15, above: 48, below: 6 };

export interface ObjectTarget extends Nearby {
  kind: "object";
  id: string;
}
export interface WaterTarget extends Offset {
  kind: "water";
  id: "brook" | "ocean" | "lake" | "river";
}
/** While it is chosen, its position follows the animal. */
export interface AnimalTarget extends Offset {
  kind: "animal";
  id: string;
  profile: Animal;
}
export type Target = ObjectTarget | WaterTarget | AnimalTarget;

export const profileOf = (target: Target): Profile | undefined => (target.kind === "water" ? undefined : target.profile);

export class Focus {
  readonly chosen = signal<Target | undefined>(undefined);
  readonly pointed = signal<Target | undefined>(undefined);

  constructor(private readonly play: Play) {}

  /** An object's entity, while it still stands for it. */
  entityOf(target: Target | undefined): number | undefined {
    return target?.kind === "object" && this.play.planet.idOf(target.entity) === target.id ? target.entity : undefined;
  }

  targetOf(nearby: Nearby): ObjectTarget | undefined {
    const id = this.play.planet.idOf(nearby.entity);
    return id === undefined ? undefined : { ...nearby, kind: "object", id };
  }

  /** The object with an id, if it lies in the area. */
  find(id: string): ObjectTarget | undefined {
    const { planet, surroundings } = this.play;
    const place = planet.resource(id)?.place;
    const at = place && this.play.offsetOf(place);
    const nearby = at && surroundings.nearest(at, 0.1, ({ entity }) => planet.idOf(entity) === id);
    return nearby && this.targetOf(nearby);
  }

  /** What is under a point of the screen. */
  under(point: Spot): Target | undefined {
    const { view, surroundings, herd } = this.play;
    const animal = herd.find(view.pickFigure(point)?.id ?? "");
    if (animal) return herd.targetOf(animal);
    const lead = this.leadAt(point);
    if (lead) return lead;
    const entity = view.pick(point);
    return entity === undefined ? this.waterAt(view.toMetres(point)) : this.targetOf(surroundings.nearbyOf(entity));
  }

  point(target: Target | undefined): void {
    if (target?.id !== this.pointed.value?.id) this.pointed.value = target;
  }

  /** Chooses what is best within reach, or with `isNext` what comes after the present choice. */
  chooseNearby(isNext = false): void {
    const targets = this.withinReach();
    const now = isNext ? targets.findIndex(({ id }) => id === this.chosen.value?.id) : -1;
    this.chosen.value = targets.at((now + 1) % targets.length);
  }

  /** Chooses what the mouse points at, else what is best within reach. */
  chooseAtHand(): void {
    this.chosen.value = this.pointed.value ?? this.withinReach().at(0);
  }

  /** Lets go of whatever no longer exists. */
  prune(): void {
    for (const held of [this.chosen, this.pointed]) {
      const target = held.value;
      if (target?.kind === "object" && this.entityOf(target) === undefined) held.value = this.find(target.id);
      if (target?.kind === "animal" && !this.play.herd.find(target.id)) held.value = undefined;
    }
  }

  /** What the journal leads to, if a point lies on it or on its arrow. A crown may stand in front of it. */
  private leadAt({ x, y }: Spot): ObjectTarget | undefined {
    const { view, journal, places } = this.play;
    const lead = journal.lead.value;
    if (!lead || lead.kind === "clearing" || places.bound.value) return undefined;
    const foot = view.toScreen(lead);
    const isOnIt = Math.abs(x - foot.x) <= MARKER_PX.side && y >= foot.y - MARKER_PX.above && y <= foot.y + MARKER_PX.below;
    return isOnIt ? this.find(lead.id) : undefined;
  }

  private withinReach(): Target[] {
    const { surroundings, walker, journal, herd } = this.play;
    const { figure } = walker;
    const ahead = stepped(figure, figure.headingDeg, CHOOSING.aheadM);
    const objects = surroundings.near(figure, CHOOSING.reachM).flatMap((nearby) => this.targetOf(nearby) ?? []);
    const water = this.waterAt(ahead);
    const remoteness = (target: Target): number => {
      if (target.kind === "animal") return gapM(figure, target) * CHOOSING.animalShare;
      const profile = profileOf(target);
      const isGrass = profile?.kind === "flora" && profile.form === "grass";
      return gapM(ahead, target) + (target.id === journal.lead.value?.id ? CHOOSING.leadM : isGrass ? CHOOSING.grassM : 0);
    };
    const targets = water ? [...objects.filter(({ id }) => id !== water.id), water] : objects;
    return [...targets, ...herd.near(figure, CHOOSING.animalsM)].sort((a, b) => remoteness(a) - remoteness(b));
  }

  /** A pond is an object, but it is reached at the point that was chosen and not at its middle. */
  private waterAt(at: Offset): Target | undefined {
    const { surroundings } = this.play;
    const water = surroundings.waterAt(at);
    if (water !== "pond") return water === "none" ? undefined : { ...at, kind: "water", id: water };
    const pond = surroundings.nearest(at, CHOOSING.widestPondM, ({ profile }) => profile.key === "pond");
    return pond && this.targetOf({ ...pond, ...at });
  }
}
