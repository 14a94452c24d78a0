// An existing bitECS game, with its own world and versioned ids, gets a living landscape beside its own entities.
import { addComponent, addEntity, createEntityIndex, createWorld, getId, Not, query, withVersioning } from "bitecs";
import { generatePlanet, localFrame } from "ecosphere";
import { bitecsSink } from "ecosphere/hosts";

// The game as it was. A versioned id can be huge or negative, so its stores are indexed by the id without its version.
const index = createEntityIndex(withVersioning(8));
const world = createWorld(index);
const slotOf = (entity: number) => getId(index, entity);
const Position = { x: [] as number[], y: [] as number[] };
const [Player, Solid, Ripe] = [{}, {}, {}];

const player = addEntity(world);
addComponent(world, player, Player);
addComponent(world, player, Position);
Position.x[slotOf(player)] = Position.y[slotOf(player)] = 0;

// The planet. The sink says which of the game's components an object gets, and fills them in.
const planet = await generatePlanet({ seed: "tern", level: 5 });
const frame = localFrame(planet.findLandfall());
const sink = bitecsSink(world, {
  components: ({ type, quantity }) => [Position, ...(type === "tree" ? [Solid] : []), ...(quantity > 0 ? [Ripe] : [])],
  write(entity, { place }) {
    const { eastM, northM } = frame.toLocal(place);
    Position.x[slotOf(entity)] = eastM;
    Position.y[slotOf(entity)] = northM;
  },
});
const area = planet.watch(frame.origin, { radiusM: 40, sink });

// The game's systems see the objects as they see anything else.
function gatherWithin(reachM: number, bag: Record<string, number>) {
  const [x, y] = [Position.x[slotOf(player)], Position.y[slotOf(player)]];
  // A copy, because a harvest takes the entity out of the query.
  for (const entity of Array.from(query(world, [Position, Ripe, Not(Solid)]))) {
    if (Math.hypot(Position.x[slotOf(entity)] - x, Position.y[slotOf(entity)] - y) > reachM) continue;
    const outcome = planet.harvest(sink.resourceOf(entity)!.id);
    if (outcome.ok) for (const { item, count } of outcome.items) bag[item] = (bag[item] ?? 0) + count;
  }
}

const bag: Record<string, number> = {};
for (let eastM = 0; eastM <= 100; eastM += 5) {
  Position.x[slotOf(player)] = eastM;
  area.moveTo(frame.toPlace({ eastM, northM: 0 }));
  gatherWithin(2, bag);
  planet.advance({ minutes: 10 });
}

console.log("Gathered on a walk of 100 m:", bag);
console.log(`${query(world, [sink.Mirrored]).length} objects are near, and ${query(world, [Solid]).length} of them are solid.`);
area.close();
console.log(`With the area closed, the world holds ${query(world, [Position]).length} entity: the player.`);
