// What a new user does first. It is run inside a project that has installed the package.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPlanet } from "ecosphere";
import { earthRelief } from "ecosphere/earth";
import { generatePlanetInWorker } from "ecosphere/worker";

const planet = await generatePlanetInWorker({ level: 4, relief: earthRelief() });
const freshHash = planet.stateHash();
const area = planet.watch(planet.findLandfall(), { radiusM: 30 });
const { id, items } = planet.harvest(area.resources().find(({ quantity }) => quantity > 0).id);
writeFileSync("world.eco", await planet.serialize());
const loaded = await loadPlanet(readFileSync("world.eco"));
const refusal = await generatePlanetInWorker({ level: 99 }).catch(({ code }) => code);
const isKept = loaded.stateHash() === planet.stateHash() && loaded.resource(id).depletedAt !== null;
console.log(JSON.stringify({ freshHash, items, isKept, refusal }));
