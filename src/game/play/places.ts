// The places that the player can find their way back to: their markers, their clearings and whatever ground they have touched.
import { signal } from "@preact/signals";
import { type CellDescription, distanceM, type Place, type Settlement } from "ecosphere";
import type { Mark } from "../session.js";
import { plainPlace } from "./offsets.js";
import type { Play } from "./play.js";

const APART_M = { camps: 60, worked: 200, arrived: 6 };
/** Settlements are sought this many cells out. To lay out all of a planet's would hold up a frame. */
const TOWN_RINGS = 4;
const MOST = { letters: 40, marks: 200, worked: 12, towns: 2 };

export interface Waypoint {
  kind: "mark" | "clearing" | "worked" | "islet" | "town";
  place: Place;
  label: string;
  /** The player's own marker, which can be renamed or removed. */
  mark?: Mark;
}

export class Places {
  /** Where the player has asked to be led. */
  readonly bound = signal<Waypoint | undefined>(undefined);

  private town: string | undefined;

  constructor(private readonly play: Play) {}

  /** Nearest first. Touched ground shows once for each neighbourhood that has nothing better. */
  list(): Waypoint[] {
    const { session, progress, planet, place: here } = this.play;
    const byNearness = (a: Place, b: Place): number => distanceM(here, a) - distanceM(here, b);
    const found: Waypoint[] = [
      ...session.marks.value.map((mark): Waypoint => ({ kind: "mark", ...mark, mark })),
      ...progress.clearings.value.map(({ place }): Waypoint => ({ kind: "clearing", place, label: "Your clearing" })),
    ];
    const most = found.length + MOST.worked;
    for (const place of planet.touchedPlaces().sort(byNearness)) {
      const isApart = found.length < most && found.every((other) => distanceM(place, other.place) > APART_M.worked);
      if (isApart) found.push({ kind: "worked", place, label: "Ground you worked" });
    }
    for (const town of this.townsNear(TOWN_RINGS).sort(byNearness).slice(0, MOST.towns)) {
      found.push({ kind: "town", place: plainPlace(town), label: `${town.name}, a ${town.tier}` });
    }
    const islet = planet.islets.toSorted(byNearness).find((each) => distanceM(here, each) > 2 * each.radiusM);
    if (islet) found.push({ kind: "islet", place: plainPlace(islet), label: "The nearest islet" });
    return found.sort((a, b) => byNearness(a.place, b.place));
  }

  /** Asks for a name, and marks where the player stands. Given a marker, it renames that. */
  async name(mark?: Mark): Promise<void> {
    const { session, landing, feedback } = this.play;
    const marks = session.marks.value;
    if (!mark && marks.length >= MOST.marks) return feedback.refuse(`A world holds ${MOST.marks} markers. Remove one first.`);
    const place = mark?.place ?? plainPlace(this.play.place);
    const usual = mark?.label ?? `Marker ${marks.length + 1}`;
    const label = await landing.prompts.askText("Name this place", usual, mark ? "Rename" : "Mark it", MOST.letters);
    if (label !== undefined)
      this.setMarks([...session.marks.value.filter((other) => other !== mark), { place, label: label || usual }]);
  }

  unmark(mark: Mark): void {
    if (this.bound.value?.mark === mark) this.bound.value = undefined;
    this.setMarks(this.play.session.marks.value.filter((other) => other !== mark));
  }

  markCamp(place: Place): void {
    const marks = this.play.session.marks.value;
    if (marks.every((mark) => distanceM(mark.place, place) > APART_M.camps))
      this.setMarks([...marks, { place: plainPlace(place), label: "Camp" }]);
  }

  /** Goes straight there, to the nearest ground that one can stand on. */
  travel({ kind, place }: Waypoint): void {
    const { planet, pack, feedback, landing } = this.play;
    if (kind === "islet" && !pack.has("coracle")) return feedback.refuse("The crossing takes a coracle. Make one in your pack.");
    const isDry = planet.sample(place).water.kind === "none";
    landing.travelTo(isDry || kind === "mark" ? place : planet.findLandfall({ near: place }));
  }

  noticeArrival(): void {
    this.noticeTown();
    const bound = this.bound.value;
    if (!bound || distanceM(bound.place, this.play.place) > APART_M.arrived) return;
    this.bound.value = undefined;
    this.play.feedback.say(`You have reached: ${bound.label}`);
  }

  private noticeTown(): void {
    const { surroundings, walker, place, feedback } = this.play;
    if (surroundings.patchAt(walker.figure).ground.settled === 0) this.town = undefined;
    else if (this.town === undefined) {
      const town = this.townsNear(1).find((each) => distanceM(place, each) < 2 * each.radiusM);
      this.town = town?.name ?? "";
      if (town) feedback.say(`You come to the ${town.tier} of ${town.name}.`);
    }
  }

  private townsNear(rings: number): Settlement[] {
    const { planet, place } = this.play;
    const described = new Map<number, CellDescription>();
    for (let ring = 0, edge = [planet.cellAt(place)]; ring <= rings; ring++) {
      for (const cell of edge) if (!described.has(cell)) described.set(cell, planet.describe(cell));
      edge = [...described.values()].flatMap(({ neighbours }) => neighbours);
    }
    return [...described.values()].flatMap(({ human }) => human.settlement ?? []);
  }

  private setMarks(marks: Mark[]): void {
    this.play.session.marks.value = marks;
    this.play.session.changed();
  }
}
