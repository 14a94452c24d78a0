// Places the buildings of towns and farms: houses along the streets, and wells and woodpiles in the yards behind.
import { chance, fold } from "../../math/hash.js";
import { hypot } from "../../math/portable.js";
import { profilesOf, thingIndex } from "../objects/traits.js";
import { hasRoom, spotAt } from "./floor.js";
import { acrossOf, addSite, alongOf, type Plot, ROLL, takeGround } from "./plot.js";
import { FLOOR } from "./sites.js";
import { groundAt } from "./spot.js";

const DWELLINGS = {
  /** Houses stand between the first two of these distances from the middle of a street, and yards reach to the third. */
  frontageM: [6, 11.5, 17],
  /** The chances that a site is used in the heart of a town: on a street, in a yard, and anywhere else. */
  chances: [1, 0.2, 0.012],
  /** Rolled evenly, so a name that stands twice is twice as common. */
  things: [["house", "house", "house", "cabin"], ["woodpile", "well", "shelter"], ["house"]],
  /** The gap between two buildings, and between one and the edge of its patch. */
  gapM: 1.2,
  /** No two yards this near have the same thing in them. */
  yardsApartM: 30,
} as const;

export function placeDwellings(plot: Plot): void {
  const { ground, shape, state } = plot;
  if (ground.settled === 0) return;
  const built: { across: number; along: number; radiusM: number; profile: number }[] = [];
  for (let index = 0; index < FLOOR.side * FLOOR.side; index++) {
    // The floor rolls for the same sites, and must not find only the unlucky ones left.
    const [siteSalt, salt] = [fold(plot.salt, FLOOR.first + index), fold(~plot.salt, index)];
    const [across, along] = [acrossOf(FLOOR, index, siteSalt), alongOf(FLOOR, index, siteSalt)];
    const streetM = Math.abs(groundAt(ground.roadOffsetM, across, along));
    const zone = DWELLINGS.frontageM.filter((edgeM) => streetM >= edgeM).length - 1;
    const likelihood = DWELLINGS.chances[zone] * ground.settled * (zone < 2 ? Math.min(1, 3 * ground.settled) : 1);
    if (zone < 0 || chance(salt, ROLL.stands) >= likelihood || groundAt(ground.tilled, across, along) > 0) continue;
    const things = DWELLINGS.things[zone];
    const profile = thingIndex(state, things[Math.floor(things.length * chance(salt, ROLL.kind))]);
    if (profile < 0) continue;
    const { radiusM } = profilesOf(state).traits[profile];
    const crowds = (other: (typeof built)[number]): boolean =>
      hypot((other.across - across) * shape.acrossM, (other.along - along) * shape.alongM) <
      (zone === 1 && other.profile === profile ? DWELLINGS.yardsApartM : other.radiusM + radiusM + DWELLINGS.gapM);
    if (built.some(crowds) || !hasRoom(plot, spotAt(plot, across, along), radiusM + DWELLINGS.gapM)) continue;
    built.push({ across, along, radiusM, profile });
    addSite(plot, FLOOR.first + index, across, along, profile, 1);
    takeGround(plot, across, along, radiusM + DWELLINGS.gapM);
  }
}
