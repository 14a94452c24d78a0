// An Excalibur game gets living land from one system. The game supplies the graphics, and its world is saved in the browser.
import { MONTH_NAMES, type Outcome, type Place, type Resource } from "ecosphere";
import { LandSystem } from "ecosphere/excalibur";
import { openSaves } from "ecosphere/storage";
import { generatePlanetInWorker } from "ecosphere/worker";
import { Actor, DisplayMode, Engine, Keys, vec } from "excalibur";
import { graphicsFor, PIXELS_PER_METRE, walkerGraphic } from "./art.js";

const WALKING_MS = 6;
const REACH_M = 3;
const say = (text: string) => void (document.getElementById("status")!.textContent = text);

// The game as it was: a player, and a camera that follows.
const engine = new Engine({ displayMode: DisplayMode.FillScreen, suppressPlayButton: true });
const scene = engine.currentScene;
const player = new Actor({ graphic: walkerGraphic(), anchor: vec(0.5, 1) });
const held = (key: Keys) => Number(engine.input.keyboard.isHeld(key));
player.on("preupdate", () => {
  player.vel = vec(held(Keys.D) - held(Keys.A), held(Keys.S) - held(Keys.W)).scale(WALKING_MS * PIXELS_PER_METRE);
  player.z = player.pos.y;
});
scene.add(player);
scene.camera.strategy.lockToActor(player);

// The planet: the saved one, or else a new one.
const saves = openSaves("ecosphere-excalibur-example");
const isSaved = (await saves.list()).some(({ name }) => name === "Tern");
const slot = isSaved
  ? await saves.open("Tern", { takeOver: true })
  : await saves.create(
      "Tern",
      await generatePlanetInWorker({ seed: "tern", level: 5 }, { onProgress: ({ title }) => say(title) }),
    );
const { planet } = slot;

// The one system.
const land = new LandSystem(planet, {
  origin: planet.hostData as Place | undefined,
  pixelsPerMetre: PIXELS_PER_METRE,
  speed: 60,
  graphic: graphicsFor(planet),
  z: (position) => position.y,
});
scene.world.add(land);
slot.autosave({
  hostData: () => land.placeAt(player.pos),
  onStatus({ state, error }) {
    if (state === "failed" || state === "taken") say(`Not saved. ${error?.message ?? "Another tab has this world."}`);
  },
});

function actOnNearest(suits: (resource: Resource) => boolean, act: (id: string) => Outcome) {
  const nearest = planet.resourcesNear(land.placeAt(player.pos), REACH_M).find(suits);
  if (!nearest) return say("Nothing is in reach.");
  const outcome = act(nearest.id);
  if (!outcome.ok) return say(outcome.reason);
  say(`Got ${outcome.items.map(({ item, count }) => `${count} ${item}`).join(", ") || "nothing"}. ${planet.explain(nearest.id)}`);
}

engine.input.keyboard.on("press", ({ key }) => {
  if (key === Keys.E)
    actOnNearest(
      ({ quantity }) => quantity > 0,
      (id) => planet.harvest(id),
    );
  if (key === Keys.X)
    actOnNearest(
      ({ type }) => type !== "grass" && type !== "herb",
      (id) => planet.remove(id),
    );
  if (key === Keys.T) {
    planet.advance({ days: 30 });
    say(`${MONTH_NAMES[planet.date.month]} of year ${planet.date.year + 1}`);
  }
});

await engine.start();
say(planet.explainBiome(land.frame.origin));
