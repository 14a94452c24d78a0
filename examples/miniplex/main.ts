// Any other ECS takes three functions. This is miniplex.
import { generatePlanet, localFrame, type Resource, type Sink } from "ecosphere";
import { World } from "miniplex";

type Entity = { position: { eastM: number; northM: number }; resource: Resource; ripe?: true };

const world = new World<Entity>();
const planet = await generatePlanet({ seed: "tern", level: 5 });
const frame = localFrame(planet.findLandfall());

const fieldsOf = (resource: Resource) => ({ resource, ripe: resource.quantity > 0 || undefined });
const sink: Sink<Entity> = {
  spawn: (resource) => world.add({ position: frame.toLocal(resource.place), ...fieldsOf(resource) }),
  change: (entity, resource) => world.update(entity, fieldsOf(resource)),
  despawn: (entity) => world.remove(entity),
};
const area = planet.watch(frame.origin, { radiusM: 30, sink });

const ripe = world.with("ripe");
const grass = ripe.entities.filter(({ resource }) => resource.type === "grass");
const report = (when: string) => console.log(`${when}: ${grass.filter((clump) => ripe.has(clump)).length} clumps to cut.`);

report("At first");
for (const { resource } of grass) planet.harvest(resource.id);
report("After mowing");
planet.advance({ years: 1 });
report("A year later");
area.close();
