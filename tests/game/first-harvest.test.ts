// The journal's first two goals from the usual landing, in seconds of walking and days of the world.
import { generatePlanet, localFrame, MINUTES_A_DAY } from "ecosphere";
import { expect, test } from "vitest";
import { Focus } from "../../src/game/play/focus.js";
import { isRare } from "../../src/game/play/journal.js";
import { leadFor } from "../../src/game/play/leads.js";
import { gapM } from "../../src/game/play/offsets.js";
import { Surroundings } from "../../src/game/play/surroundings.js";
import { Walker } from "../../src/game/play/walker.js";

const FRAME_S = 0.05;

test.each(["quill", "marrow", "90417", "dunlin"])(
  "on %s the journal leads to a harmless harvest in plain sight, within ten seconds' walk, which is back within two months",
  async (seed) => {
    const planet = await generatePlanet({ seed, level: 4 });
    const frame = localFrame(planet.findLandfall());
    const surroundings = new Surroundings(planet, planet.watch(frame.origin, { radiusM: 100 }), frame);
    const walker = new Walker(surroundings);
    const play = { planet, surroundings, walker };
    const lead = leadFor({ ...play, focus: new Focus(play) }, "harvest", undefined);

    const isInFront = ({ eastM, northM }) => Math.abs(eastM - lead.eastM) < 2 && lead.northM - northM > 2;
    const inFront = surroundings
      .near(lead, 16)
      .filter(isInFront)
      .map(({ entity }) => planet.resource(planet.idOf(entity)));
    expect(inFront.filter(({ type, stage }) => type === "tree" && ["mature", "old"].includes(stage))).toEqual([]);

    walker.goTo(lead, 1);
    for (let seconds = 0; seconds < 10; seconds += FRAME_S) walker.update(FRAME_S);
    expect(gapM(walker.figure, lead)).toBeLessThan(2);

    const { item, profile } = planet.resource(lead.id);
    expect(item).not.toBe("poison");
    expect(isRare(planet.profile(profile))).toBe(false);
    expect(planet.harvest(lead.id).ok).toBe(true);
    const waitMinutes = planet.readyAt(lead.id) - planet.minutes;
    expect(waitMinutes).toBeLessThan(60 * MINUTES_A_DAY);
    planet.advance({ minutes: waitMinutes });
    expect(planet.resource(lead.id).quantity).toBeGreaterThan(0);
  },
);
