// The menu of layers, and the name and legend of the one that is showing.
import { MONTH_NAMES, type Planet } from "ecosphere";
import { type Legend, MAP_LAYERS, type MapLayer } from "ecosphere/maps";
import type { JSX } from "preact";
import { capitalised, numberText } from "../hud/format.js";
import { Button, Panel, Range, Switch } from "../hud/parts.js";
import type { Preferences } from "../preferences.js";
import { LAYER_KEYS, type Orbit } from "./orbit.js";

const NATURAL_SWATCH = "linear-gradient(135deg, #14486f 25%, #3fb0b4 45%, #dcc48c 50%, #5f9854 65%, #2c5c40)";
const MOST_SWATCH_COLOURS = 5;

const coloursOf = (legend: Legend): readonly string[] =>
  legend.kind === "ramp" ? legend.colours : legend.classes.map(({ colour }) => colour);

function swatchOf(legend: Legend): string {
  const colours = coloursOf(legend);
  if (legend.kind === "ramp") return `linear-gradient(135deg, ${colours.join()})`;
  const slice = (at: number): string =>
    `${colours[Math.floor(((at + 0.5) * colours.length) / MOST_SWATCH_COLOURS)]} 0 ${(at + 1) / MOST_SWATCH_COLOURS}turn`;
  return `conic-gradient(${Array.from({ length: MOST_SWATCH_COLOURS }, (_, at) => slice(at)).join()})`;
}

function LayerButton({ orbit, layer }: { orbit: Orbit; layer?: MapLayer }): JSX.Element {
  const digit = Object.keys(LAYER_KEYS).find((key) => layer && LAYER_KEYS[key].includes(layer.key));
  const choose = (): void => (layer?.key === "range" ? orbit.toggle("guide") : orbit.showLayer(layer?.key));
  return (
    <button
      type="button"
      class="layer-button"
      aria-pressed={orbit.layer.value === layer}
      aria-keyshortcuts={digit}
      onClick={choose}
    >
      <i style={{ background: layer ? swatchOf(layer.legend(orbit.session.planet, {})) : NATURAL_SWATCH }} />
      {layer?.name ?? "Natural"}
      {digit && <kbd aria-hidden="true">{digit}</kbd>}
    </button>
  );
}

export function LayerMenu({ orbit, preferences }: { orbit: Orbit; preferences: Preferences }): JSX.Element {
  const switches = [
    ["Clouds", preferences.showsClouds],
    ["Day and night", preferences.showsNight],
    ["Cell borders, when near", orbit.globe.showsCells],
  ] as const;
  return (
    <Panel title="Layers" class="side" onClose={() => orbit.back()}>
      <div class="layer-grid">
        <LayerButton orbit={orbit} />
      </div>
      {[...new Set(MAP_LAYERS.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <div class="layer-grid">
            {MAP_LAYERS.filter((layer) => layer.group === group).map((layer) => (
              <LayerButton key={layer.key} orbit={orbit} layer={layer} />
            ))}
          </div>
        </section>
      ))}
      <h3>Show</h3>
      {switches.map(([label, choice]) => (
        <Switch key={label} label={label} isOn={choice.value} onChange={(isOn) => (choice.value = isOn)} />
      ))}
    </Panel>
  );
}

function Key({ legend }: { legend: Legend }): JSX.Element {
  if (legend.kind === "classes") {
    return (
      <ul class="classes" tabIndex={0}>
        {legend.classes.map(({ name, colour }) => (
          <li key={name}>
            <i style={{ background: colour }} />
            {name}
          </li>
        ))}
      </ul>
    );
  }
  return (
    <div class="ramp">
      <i style={{ background: `linear-gradient(90deg, ${legend.colours.join()})` }} />
      <ol>
        {legend.ticks.map((tick) => (
          <li key={tick}>{numberText(tick)}</li>
        ))}
      </ol>
      <small>{legend.units}</small>
    </div>
  );
}

const taxonName = ({ tables }: Planet, name: string): string =>
  capitalised(tables.species.find(({ key }) => key === name)?.plain ?? name);

export function LayerKey({ orbit }: { orbit: Orbit }): JSX.Element | null {
  const layer = orbit.layer.value;
  const options = orbit.layerOptions.value;
  const { planet } = orbit.session;
  if (!layer) return null;
  return (
    <>
      <div class="layer-name paper">
        <h2 aria-live="polite">{options.taxon ? `${layer.name}: ${taxonName(planet, options.taxon)}` : layer.name}</h2>
        <Button icon="close" tone="quiet" label="Back to the natural look" onClick={() => orbit.showLayer(undefined)} />
      </div>
      <aside class="legend paper" aria-label="Legend">
        <p>{layer.about}</p>
        <Key legend={layer.legend(planet, options)} />
        {layer.isMonthly && (
          <Range
            label="Month"
            range={[-1, 11, 1]}
            value={options.month ?? -1}
            valueText={(month) => MONTH_NAMES[month] ?? "The whole year"}
            onChange={(month) => orbit.showLayer(layer.key, month < 0 ? {} : { month })}
          />
        )}
      </aside>
    </>
  );
}
