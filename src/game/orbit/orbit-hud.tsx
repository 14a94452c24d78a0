// The HUD in orbit: the dock of tools, the open page, the legend, and the way down.
import { computed } from "@preact/signals";
import type { Place } from "ecosphere";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { App } from "../app.js";
import { useKeys } from "../hud/keys.js";
import { Button } from "../hud/parts.js";
import { FieldGuide } from "./field-guide.js";
import { LayerKey, LayerMenu } from "./layers.js";
import { LAYER_KEYS, type Orbit } from "./orbit.js";
import { Pins, ScaleBar } from "./pins.js";
import { PlacePanel } from "./place-panel.js";

const KEY_STEP = { zoom: 1.8, glidePxS: 420 };
/** Nearer than this span, the way down leads to the middle of the view. */
const AIMING_SPAN = 0.02;
const TURNS = { "arrowleft a": [1, 0], "arrowright d": [-1, 0], "arrowup w": [0, 1], "arrowdown s": [0, -1] };

function turnKeys(app: App, orbit: Orbit): Record<string, () => void> {
  const turn = ([x, y]: number[]): void =>
    orbit.move((view) => {
      if (app.preferences.reducedMotion.value) view.drag((x * KEY_STEP.glidePxS) / 6, (y * KEY_STEP.glidePxS) / 6);
      else view.glide({ x: x * KEY_STEP.glidePxS, y: y * KEY_STEP.glidePxS });
    });
  return Object.fromEntries(Object.entries(TURNS).flatMap(([keys, way]) => keys.split(" ").map((key) => [key, () => turn(way)])));
}

export function OrbitHud({ app, orbit }: { app: App; orbit: Orbit }): JSX.Element {
  const { session, globe } = orbit;
  const isAiming = useMemo(() => computed(() => globe.seenFrom.span < AIMING_SPAN), [globe]).value;
  const isFlat = useMemo(() => computed(() => globe.seenFrom.isFlat), [globe]).value;
  const page = orbit.page.value;
  const selected = page === "place" ? orbit.selected.value : undefined;
  const zoom = (factor: number) => (): void => orbit.move((view) => view.zoom(factor));
  const toggleFlat = (): void => orbit.move((view) => view.setFlat(!view.isFlat));

  async function destination(): Promise<Place> {
    const aim = selected ?? (isAiming ? globe.view.place : undefined);
    return aim ? orbit.footingNear(aim) : (session.standing() ?? session.findLandfall());
  }
  function goDown(): void {
    app.attempt(async () => {
      const place = await destination();
      orbit.dive(place);
      await app.land(place);
    });
  }

  useKeys({
    ...turnKeys(app, orbit),
    ...Object.fromEntries(Object.keys(LAYER_KEYS).map((digit) => [digit, () => orbit.pressLayerKey(digit)])),
    "+": zoom(KEY_STEP.zoom),
    "=": zoom(KEY_STEP.zoom),
    "-": zoom(1 / KEY_STEP.zoom),
    m: toggleFlat,
    l: () => orbit.toggle("layers"),
    g: () => orbit.toggle("guide"),
    c: () => (globe.showsCells.value = !globe.showsCells.value),
    o: goDown,
    enter: () => orbit.study(globe.view.place),
    escape: () => orbit.back(),
  });
  return (
    <div class={`orbit ${page ? "has-page" : ""}`}>
      <Pins orbit={orbit} />
      {isAiming && !page && <span class="crosshair" />}
      <LayerKey orbit={orbit} />
      <nav class="dock plate" aria-label="The globe">
        <Button tone="quiet" icon="layers" shortcut="L" isPressed={page === "layers"} onClick={() => orbit.toggle("layers")}>
          Layers
        </Button>
        <Button tone="quiet" icon="book" shortcut="G" isPressed={page === "guide"} onClick={() => orbit.toggle("guide")}>
          Field guide
        </Button>
        <Button tone="quiet" icon={isFlat ? "globe" : "map"} shortcut="M" onClick={toggleFlat}>
          {isFlat ? "Globe" : "Flat map"}
        </Button>
        {!selected && (
          <Button tone="primary" icon="descend" shortcut="O" onClick={goDown}>
            {isAiming ? "Land here" : session.standing() ? "Go back down" : "Go down"}
          </Button>
        )}
      </nav>
      <div class="zoom">
        <ScaleBar orbit={orbit} />
        <div class="plate">
          <Button tone="quiet" icon="plus" label="Zoom in" shortcut="+" onClick={zoom(KEY_STEP.zoom ** 2)} />
          <Button tone="quiet" icon="minus" label="Zoom out" shortcut="-" onClick={zoom(KEY_STEP.zoom ** -2)} />
        </div>
      </div>
      {page === "layers" && <LayerMenu orbit={orbit} preferences={app.preferences} />}
      {page === "guide" && <FieldGuide orbit={orbit} />}
      {selected && <PlacePanel orbit={orbit} place={selected} onLand={goDown} />}
    </div>
  );
}
