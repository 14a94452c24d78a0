// Cases that use a finished level 7 planet in Node.
import { generatePlanet, loadPlanet, localFrame } from "ecosphere";
import { median, timed } from "./measure.mjs";

async function forestOf(seed) {
  const planet = await generatePlanet({ seed, level: 7 });
  const frame = localFrame(planet.findLandfall({ biome: "temperate-forest" }));
  return { planet, at: (eastM, northM = 0) => frame.toPlace({ eastM, northM }) };
}

/** Fells and harvests outward from a place, 150 m at a time. */
function touch(planet, at, count) {
  for (let touched = 0, circle = 0; touched < count; circle++) {
    for (const { id, type } of planet.resourcesNear(at(300 * circle), 150)) {
      if (touched < count && (type === "tree" ? planet.remove(id) : planet.harvest(id)).ok) touched++;
    }
  }
}

export async function reading(seed) {
  const { planet, at } = await forestOf(seed);
  const watchMs = [];
  for (let visit = 0; visit < 10; visit++) {
    const [ms, area] = await timed(() => planet.watch(at(2000 * visit), { radiusM: 150 }));
    watchMs.push(ms);
    area.close();
  }
  const [describe] = await timed(() => {
    for (let cell = 1; cell <= planet.cellCount; cell++) planet.describe(cell);
  });
  const [serialize, bytes] = await timed(() => planet.serialize());
  const [load] = await timed(() => loadPlanet(bytes));
  return {
    ms: {
      "Watch 150 m of forest, first in the process": watchMs[0],
      "Watch 150 m of forest, median of ten": median(watchMs),
      "`describe` on every cell": describe,
      "`serialize`": serialize,
      "`loadPlanet`": load,
    },
  };
}

export async function century(seed, objects, years) {
  const { planet, at } = await forestOf(seed);
  const [touching] = await timed(() => touch(planet, at, objects));
  const [passing] = await timed(() => planet.advance({ years }));
  return { ms: { [`Touch ${objects} objects`]: touching, [`${years} years with ${objects} touched objects`]: passing } };
}

export async function travel(seed, areas, km) {
  const { planet, at } = await forestOf(seed);
  const [watching, watched] = await timed(() =>
    Array.from({ length: areas }, (_, index) => planet.watch(at(0, 400 * index), { radiusM: 100 })),
  );
  const [walking] = await timed(() => {
    for (let eastM = 0; eastM < 1000 * km; eastM += 25) watched[0].moveTo(at(eastM));
  });
  return { ms: { [`Watch ${areas} areas of 100 m`]: watching, [`Walk ${km} km`]: walking } };
}

/** An hour at 60 frames a second and a world hour a second: a walk with animals about, and a harvest every ten seconds. */
export async function hourOfPlay(seed) {
  const { planet, at } = await forestOf(seed);
  const [area, wildlife] = [planet.watch(at(0), { radiusM: 100 }), planet.watchAnimals(at(0))];
  const ms = {};
  for (let frame = 0, half = 1; half <= 2; half++) {
    const [taken] = await timed(() => {
      for (; frame < half * 108_000; frame++) {
        const place = at(frame / 12);
        planet.advanceToward(frame, 2);
        area.moveToward(place, 1);
        wildlife.step(1 / 60, { centre: place, threat: place });
        if (frame % 600 === 0) planet.resourcesNear(place, 10).find(({ id }) => planet.harvest(id).ok);
      }
    });
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    ms[`Half hour ${half} of scripted play, after which ${Math.round((heapUsed + arrayBuffers) / 2 ** 20)} MB are held`] = taken;
  }
  return { ms };
}
