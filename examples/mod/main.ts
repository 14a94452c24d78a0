// Makes a planet with the mod, harvests its plant, and shows that its component survives a save.
import { generatePlanet, loadPlanet } from "ecosphere";
import { heathSettings, peatOf, withPeat } from "./heath.js";

const planet = await generatePlanet({ seed: "tern", level: 5, ...heathSettings }, { schedule: withPeat() });
const place = planet.findLandfall({ biome: "heath" });
console.log(planet.explainBiome(place));

const heather = planet.resourcesNear(place, 150).find(({ profile, stage }) => profile === "honey-heather" && stage === "mature")!;
planet.advance({ minutes: planet.readyAt(heather.id)! - planet.minutes });
console.log(planet.harvest(heather.id));

// The biome, the plant, the item and the peat are in the save. The system is code, so it is passed again.
planet.advance({ years: 10 });
const loaded = await loadPlanet(await planet.serialize(), { schedule: withPeat() });
const peatMm = () => peatOf(loaded.state).depthMm[loaded.cellAt(place)].toFixed(1);
console.log(`Peat after ten years and a load: ${peatMm()} mm`);
loaded.advance({ years: 10 });
console.log(`Peat after ten more: ${peatMm()} mm`);
