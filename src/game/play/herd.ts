// The animals around the player: moves them on, makes figures of them, and lets them be chosen and hunted.
import type { Animal, GroundAnimal, Offset, Wildlife } from "ecosphere";
import { capitalised } from "../hud/format.js";
import { EFFORT, settle } from "./actions.js";
import { type Card, toolLack } from "./cards.js";
import type { AnimalTarget } from "./focus.js";
import { gapM } from "./offsets.js";
import type { Play } from "./play.js";

export const HERD_RADIUS_M = 60;
/** How far off the animals take flight, beside their usual distance. A hunter stalks. */
const ALARM = { still: 0.3, stalking: 0.4, walking: 0.7, running: 1.4 };
export const SPEAR_THROW_M = 7;
const DOINGS: Record<GroundAnimal["activity"], string> = {
  rest: "Resting",
  graze: "Feeding",
  roam: "Wandering",
  herd: "Keeping up with the others",
  drink: "Going to drink",
  hunt: "Hunting",
  flee: "Fleeing",
  sleep: "Asleep",
};
const HOURS = { day: "by day", night: "by night", twilight: "at dawn and dusk" };

export class Herd {
  /** Each is a figure as it stands. */
  animals: GroundAnimal[] = [];

  constructor(
    private readonly play: Play,
    private readonly wildlife: Wildlife,
  ) {}

  /** Animals keep real seconds, so they are left out of a time-lapse. */
  update(seconds: number): void {
    const { place, frame, view, walker, work, focus, session } = this.play;
    if (view.sky.isTimeLapse) return void (this.animals.length = 0);
    const gait = work.isBusy ? "stalking" : !walker.isMoving ? "still" : walker.figure.pose === "run" ? "running" : "walking";
    this.wildlife.step(session.isPaused.value ? 0 : seconds, { centre: place, threat: place, alarm: ALARM[gait] });
    this.animals = this.wildlife.animals(frame);
    const chosen = focus.chosen.value;
    const animal = chosen?.kind === "animal" && this.find(chosen.id);
    if (animal) [chosen.eastM, chosen.northM] = [animal.eastM, animal.northM];
  }

  find(id: string | number): GroundAnimal | undefined {
    return this.animals.find((animal) => animal.id === id);
  }

  targetOf({ id, profile, eastM, northM }: GroundAnimal): AnimalTarget {
    return { kind: "animal", id, profile: this.play.planet.profiles[profile] as Animal, eastM, northM };
  }

  near(centre: Offset, radiusM: number): AnimalTarget[] {
    return this.animals.filter((animal) => gapM(centre, animal) < radiusM).map((animal) => this.targetOf(animal));
  }

  cardOf(target: AnimalTarget): Card | undefined {
    const { play } = this;
    const { profile } = target;
    const animal = this.find(target.id);
    const company = profile.groupSize > 1 ? `, some ${profile.groupSize} together` : "";
    return (
      animal && {
        title: capitalised(profile.plain),
        kicker: [profile.family, profile.diet, profile.venomous && "Venomous", profile.rarity !== "Common" && profile.rarity]
          .filter(Boolean)
          .join(" · "),
        line: `${DOINGS[animal.activity]}. They are out ${HOURS[profile.active]}${company}.`,
        profile,
        offers: [
          { label: "Hunt", key: "F", hindrance: toolLack(play, "spear"), run: () => this.hunt(target) },
          { label: "Protect or cull", key: "T", run: () => play.open("wildlife") },
        ],
      }
    );
  }

  close(): void {
    this.wildlife.close();
  }

  private hunt(target: AnimalTarget): void {
    const { play } = this;
    const finish = (): void => {
      if (!this.find(target.id) || gapM(play.walker.figure, target) > 1.5 * SPEAR_THROW_M)
        return play.feedback.refuse("It got away.");
      if (!settle(play, play.planet.hunt(target.id), target, EFFORT.heavy)) return;
      play.view.effects.burst(play.surroundings.isWet(target) ? "splash" : "dust", target);
      play.focus.chosen.value = undefined;
      play.journal.note("hunt");
    };
    play.work.begin({
      at: target,
      reachM: SPEAR_THROW_M,
      tool: "spear",
      chases: true,
      onStroke: () => play.sound.play("rustle"),
      finish,
    });
  }
}
