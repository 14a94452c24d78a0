// A walk on Earth in three.js. Add ?wish=savanna+hills to the address to start elsewhere.
import { localFrame, type Resource } from "ecosphere";
import { earthRelief } from "ecosphere/earth";
import { generatePlanetInWorker } from "ecosphere/worker";
import { DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from "three";
import { createObjects } from "./objects.js";
import { Terrain } from "./terrain.js";

const SKY = "#b9d8ea";
const EYE_M = 2.5;
/** Fine chunks and trees reach this far. Coarse chunks are drawn behind them, to the horizon. */
const NEAR_M = 160;
const say = (text: string) => void (document.getElementById("status")!.textContent = text);

const planet = await generatePlanetInWorker({ level: 5, relief: earthRelief() }, { onProgress: ({ title }) => say(title) });
planet.advance({ days: 180 });
const wish = new URLSearchParams(location.search).get("wish") ?? "open cold mountain with a river";
const frame = localFrame(planet.findPlace(wish) ?? planet.findLandfall());

const renderer = new WebGLRenderer({ antialias: true });
renderer.autoClear = false;
renderer.shadowMap.enabled = true;
renderer.setClearColor(SKY);
document.body.append(renderer.domElement);
const camera = new PerspectiveCamera(60);
camera.rotation.set(0, (-planet.sample(frame.origin).aspectDeg * Math.PI) / 180, 0, "YXZ");

const sun = new DirectionalLight("#fff0d0", 2.1);
const toSun = new Vector3(-150, 170, 110);
sun.position.copy(toSun);
const [near, far] = [new Scene(), new Scene()];
for (const scene of [near, far]) scene.add(new HemisphereLight("#d6e8ff", "#c8c490", 2)).fog = new Fog(SKY, 0, 10_000);
far.add(sun.clone());
near.add(sun, sun.target);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
sun.shadow.normalBias = 0.3;
Object.assign(sun.shadow.camera, { left: -120, right: 120, top: 120, bottom: -120 });

const terrains = [
  new Terrain(planet, { frame, sizeM: 32, segments: 32 }, NEAR_M / 32),
  new Terrain(planet, { frame, sizeM: 2048, segments: 48 }, 5),
];
const objects = createObjects(planet, frame);
const isLow = ({ type }: Resource) => type === "grass" || type === "herb";
const areas = [
  planet.watch(frame.origin, { radiusM: NEAR_M, sink: objects.sinkOf((resource) => !isLow(resource)) }),
  planet.watch(frame.origin, { radiusM: 45, sink: objects.sinkOf(isLow) }),
];
near.add(terrains[0], objects.mesh);
far.add(terrains[1]);
for (const terrain of terrains) terrain.follow(camera.position, Infinity);

const placeOfCamera = () => frame.toPlace({ eastM: camera.position.x, northM: -camera.position.z });
const keys = new Set<string>();
const held = (code: string) => Number(keys.has(code));
addEventListener("keyup", ({ code }) => keys.delete(code));
addEventListener("blur", () => keys.clear());
addEventListener("keydown", ({ code }) => {
  keys.add(code);
  if (code !== "KeyX") return;
  const tree = planet.resourcesNear(placeOfCamera(), 30).find(({ type, stage }) => type === "tree" && stage !== "stump");
  say(tree && planet.remove(tree.id).ok ? planet.explain(tree.id) : "No tree is within 30 m.");
});
addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
  if (!buttons) return;
  camera.rotation.y += movementX / 300;
  camera.rotation.x = Math.max(-1.4, Math.min(1.4, camera.rotation.x + movementY / 300));
});

function walk(seconds: number) {
  const step = new Vector3(held("KeyD") - held("KeyA"), 0, held("KeyS") - held("KeyW"));
  camera.position.add(step.applyAxisAngle(camera.up, camera.rotation.y).setLength(seconds * (held("ShiftLeft") ? 20 : 5)));
  const place = placeOfCamera();
  camera.position.y = planet.sample(place).water.levelM + EYE_M;
  for (const area of areas) area.moveToward(place, 2);
  for (const terrain of terrains) terrain.follow(camera.position);
  sun.position.copy(sun.target.position.copy(camera.position)).add(toSun);
}

function draw(scene: Scene, fromM: number, toM: number) {
  Object.assign(camera, { aspect: innerWidth / innerHeight, near: fromM, far: toM }).updateProjectionMatrix();
  renderer.clearDepth();
  renderer.render(scene, camera);
}

const resize = () => renderer.setSize(innerWidth, innerHeight);
addEventListener("resize", resize);
resize();
let lastMs = 0;
renderer.setAnimationLoop((nowMs) => {
  walk(Math.min(0.25, (nowMs - lastMs) / 1000));
  lastMs = nowMs;
  renderer.clear();
  draw(far, NEAR_M / 2, 12_000);
  draw(near, 0.3, 2 * NEAR_M);
});
say(planet.explainBiome(frame.origin));
