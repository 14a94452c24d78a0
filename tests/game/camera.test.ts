import { describe, expect, it } from "vitest";
import { distanceM } from "ecosphere";
import { Camera, SPANS } from "../../src/game/globe/camera.js";

const cameraWith = (fields) => Object.assign(new Camera(), { width: 1280, height: 720, lat: 50, lon: 175, ...fields });
function run(camera) {
  for (let frame = 0; frame < 600; frame++) camera.update(1 / 60);
}

describe("the globe's camera", () => {
  it.each([1, 0.5, 0])("finds the same pixel again from its place, at a curvature of %s", (curvature) => {
    const camera = cameraWith({ curvature, lat: 20 });
    const { x, y } = camera.pointOf(camera.placeAt({ x: 790, y: 250 }));
    expect(Math.hypot(x - 790, y - 250)).toBeLessThan(0.01);
  });

  it("finds no place in space, and no pixel behind the globe", () => {
    expect(cameraWith().placeAt({ x: 5, y: 5 })).toBeUndefined();
    expect(cameraWith().pointOf({ lat: -50, lon: -5 })).toBeUndefined();
  });

  it("keeps the place under the pointer all the way down, across the date line", () => {
    const camera = cameraWith();
    const at = { x: 740, y: 400 };
    const place = camera.placeAt(at);
    camera.zoom(1e9, at);
    run(camera);
    expect(camera.span).toBe(SPANS.nearest);
    expect(distanceM(camera.placeAt(at), place)).toBeLessThan(1);
  });

  it("travels the short way round, and stops", () => {
    const camera = cameraWith();
    camera.travelTo({ lat: -10, lon: -170 }, 0.01);
    camera.update(0.05);
    expect(camera.lon).toBeGreaterThan(175);
    run(camera);
    expect([camera.lat, camera.lon, camera.span]).toEqual([-10, -170, 0.01]);
  });

  it("finishes every motion in one step when motion is reduced", () => {
    const camera = cameraWith();
    camera.setFlat(true);
    camera.update(Infinity);
    expect([camera.curvature, camera.lat, camera.span]).toEqual([0, 0, camera.wholeSpan]);
  });
});
