// What steers and bends the plates: the pull of sinking slabs, and the drag and shove of continents in collision.
import { bump, square } from "../../math/scalar.js";
import { add, cross, dot, scale, squaredDistanceAt, unit, type Vector } from "../../math/vector.js";
import { RADIUS_KM } from "../../sphere/place.js";
import { STEP_MYR } from "./character.js";
import { type Contact, type Lithosphere, NO_PLATE, parcelsNear, vectorOf } from "./lithosphere.js";
import { turned } from "./motion.js";

const FORCES = {
  /** The speed that slab pull tends to. */
  slabKmPerMyr: 65,
  /** How fast it gets there, for each share of the plate that is consumed. */
  slabPull: 5,
  /** The greatest share of the way that it goes in a step. */
  mostGrip: 0.25,
  /** How hard a consumed continental parcel brakes both plates. */
  collisionDrag: 4,
  /** In parcels: it keeps the smallest plates from being flung about. */
  leastInertia: 100,
  /** The share of a collision that the riding plate takes up by bending, and how far that reaches, in radians. */
  yielding: 0.4,
  dentRadius: 0.34,
  /** The parcels that must be consumed near one place in a step to start a dent. */
  leastContacts: 8,
  /** Thickening of the dented crust for each radian that it is shoved. */
  crushPerRadian: 6,
};

/** A part of a plate that gives way before another. Each parcel follows the intruder by its own share. */
export interface Dent extends Contact {
  parcels: number[];
  shares: number[];
}

/** Sinking floor draws its plate toward the trench, which keeps subduction alive and drags continents into collision. */
export function pullSlabs({ plates, character, stride }: Lithosphere): void {
  const fullSpeed = (character.vigour * FORCES.slabKmPerMyr) / RADIUS_KM;
  for (const plate of plates) {
    const torque = cross(unit(vectorOf(plate.middle)), vectorOf(plate.slab));
    const axis = unit(torque);
    const grip = Math.min(FORCES.mostGrip * stride, (FORCES.slabPull * dot(torque, axis)) / (plate.area + FORCES.leastInertia));
    plate.euler = add(plate.euler, axis, grip * (fullSpeed - dot(plate.euler, axis)));
    plate.slab.fill(0);
  }
}

/** Drag acts at the point of contact, so continents that meet at a corner swing shut like a door. */
export function brakeCollisions({ plates, contacts }: Lithosphere): void {
  contacts.forEach(({ point, lower, upper }) => {
    const first = plates[lower];
    const second = plates[upper];
    if (first.swing || second.swing) return;
    const torque = cross(point, cross(add(second.euler, first.euler, -1), point));
    first.euler = add(first.euler, torque, FORCES.collisionDrag / (first.area + FORCES.leastInertia));
    second.euler = add(second.euler, torque, -FORCES.collisionDrag / (second.area + FORCES.leastInertia));
  });
}

/** Gathers the contacts into the places where one continent is driving into another. */
export function findDents({ contacts, parcels, stride }: Lithosphere): Dent[] {
  const groups: Contact[][] = [];
  const near = 1 - square(FORCES.dentRadius);
  for (const contact of contacts) {
    const { point, lower, upper } = contact;
    const group = groups.find(([first]) => first.lower === lower && first.upper === upper && dot(first.point, point) > near);
    if (group) group.push(contact);
    else groups.push([contact]);
  }
  return groups
    .filter((group) => group.length >= FORCES.leastContacts * stride)
    .map((group) => {
      const [{ lower, upper }] = group;
      const point = unit(group.reduce<Vector>((sum, contact) => add(sum, contact.point), [0, 0, 0]));
      const [x, y, z] = point;
      const members = parcelsNear(parcels, upper, point, FORCES.dentRadius);
      const shares = members.map((parcel) =>
        bump(Math.sqrt(squaredDistanceAt(parcels.xyz, parcel, x, y, z)) / FORCES.dentRadius),
      );
      return { point, lower, upper, parcels: members, shares };
    });
}

/** Shoves the riding plate ahead of the intruder, which bows the mountain front and thickens the crust far behind it. */
export function bendPlate({ plates, parcels, survival, stride }: Lithosphere, dent: Dent): void {
  const { xyz, plate, crush, continental } = parcels;
  const [turnX, turnY, turnZ] = scale(
    add(plates[dent.lower].euler, plates[dent.upper].euler, -1),
    FORCES.yielding * stride * STEP_MYR,
  );
  const shove = cross([turnX, turnY, turnZ], dent.point);
  const thickening = FORCES.crushPerRadian * survival * Math.sqrt(dot(shove, shove));
  for (let at = 0; at < dent.parcels.length; at++) {
    const parcel = dent.parcels[at];
    if (plate[parcel] !== dent.upper) continue;
    const share = dent.shares[at];
    const x = xyz[3 * parcel];
    const y = xyz[3 * parcel + 1];
    const z = xyz[3 * parcel + 2];
    xyz[3 * parcel] += share * (turnY * z - turnZ * y);
    xyz[3 * parcel + 1] += share * (turnZ * x - turnX * z);
    xyz[3 * parcel + 2] += share * (turnX * y - turnY * x);
    crush[parcel] += continental[parcel] * thickening * share * share;
  }
}

/** True polar wander: the angular velocity with which the whole shell turns its continents toward the equator. */
export function polarWander({ parcels, character }: Lithosphere): Vector {
  const { xyz, plate, continental, end } = parcels;
  let aboutX = 0;
  let aboutY = 0;
  let land = 1;
  for (let parcel = 1; parcel < end; parcel += 16) {
    if (plate[parcel] === NO_PLATE || !continental[parcel]) continue;
    const z = xyz[3 * parcel + 2];
    aboutX -= z * z * z * xyz[3 * parcel + 1];
    aboutY += z * z * z * xyz[3 * parcel];
    land++;
  }
  return scale([aboutX, aboutY, 0], character.wander / land);
}

/** Turns the plates' and the ridges' poles with the shell, so that wander changes no motion of one plate against another. */
export function carryPoles({ plates, ridges }: Lithosphere, rows: [Vector, Vector, Vector]): void {
  for (const plate of plates) {
    plate.euler = turned(rows, plate.euler);
    if (plate.swing) plate.swing.spin = turned(rows, plate.swing.spin);
  }
  for (const ridge of ridges) ridge.pole = turned(rows, ridge.pole);
}
