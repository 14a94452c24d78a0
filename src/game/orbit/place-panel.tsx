// The page about one place: its climate, its biomes, and what lives there.

import {
  type CellDescription,
  distanceM,
  KINDS,
  type KoppenClass,
  MINUTES_A_YEAR,
  type Organism,
  type Place,
  type Planet,
} from "ecosphere";
import { koppenName } from "ecosphere/maps";
import type { JSX } from "preact";

import { capitalised, numberText, percentText, placeText } from "../hud/format.js";
import { Button, type Fact, Facts, Panel } from "../hud/parts.js";
import { ClimateChart } from "./climate-chart.js";
import type { Orbit } from "./orbit.js";
import { People } from "./people.js";
import { Populations } from "./populations.js";
import { TaxonList } from "./taxon-list.js";

/** From the treetops down. Animals and fungi each make one list. */
const STOREYS = ["canopy", "understory", "shrub", "herb", "ground", "aquatic", ...KINDS.slice(1)];
const STOREY_NAMES: Record<string, string> = {
  shrub: "Shrubs",
  herb: "Herbs",
  aquatic: "In the water",
  fauna: "Animals",
  funga: "Fungi",
};
const NOTABLE_RIVER_M3S = 20;
/** No town is wider than this, and this view shows one with its fields. */
const TOWN_DEG = 0.01;
const TOWN_SPAN = 0.0006;

function factsOf(cell: CellDescription): Fact[] {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value);
  const isDry = cell.water === "none";
  return [
    isDry ? ["Height", `${numberText(cell.elevationM)} m`] : ["Depth", `${numberText(cell.surfaceM - cell.elevationM)} m`],
    ["Mean", `${numberText(sum(cell.temperatureC) / 12)} °C`],
    ["Rain a year", `${numberText(sum(cell.precipitationMm))} mm`],
    isDry && ["Soil", capitalised(cell.soil.type.replace("-", " "))],
    ["Bedrock", capitalised(cell.geology.rock)],
    isDry && cell.dischargeM3s >= NOTABLE_RIVER_M3S && ["River", `${numberText(cell.dischargeM3s)} m³/s`],
  ];
}

function Blend({ planet, cell }: { planet: Planet; cell: CellDescription }): JSX.Element {
  const shares = cell.biomes.map(({ biome, weight }) => ({ ...planet.tables.biomes.find(({ key }) => key === biome)!, weight }));
  return (
    <>
      <div class="blend" aria-hidden="true">
        {shares.map(({ key, colours, weight }) => (
          <i key={key} style={{ background: colours.map, flexGrow: weight }} />
        ))}
      </div>
      <ul class="classes">
        {shares.map(({ key, name, colours, weight }) => (
          <li key={key}>
            <i style={{ background: colours.map }} />
            {name} <b>{percentText(weight)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Organisms({ orbit, organisms }: { orbit: Orbit; organisms: Organism[] }): JSX.Element {
  const { species } = orbit.session.planet.tables;
  const storeyOf = ({ taxon }: Organism): string =>
    species[taxon].kind === "flora" ? species[taxon].layer : species[taxon].kind;
  return (
    <>
      {STOREYS.filter((storey) => organisms.some((organism) => storeyOf(organism) === storey)).map((storey) => (
        <section key={storey}>
          <h3>{STOREY_NAMES[storey] ?? capitalised(storey)}</h3>
          <TaxonList
            orbit={orbit}
            rows={organisms
              .filter((organism) => storeyOf(organism) === storey)
              .map(({ taxon, count }) => ({ taxon: species[taxon], badge: count > 1 && `×${count}` }))}
          />
        </section>
      ))}
    </>
  );
}

export function PlacePanel({ orbit, place, onLand }: { orbit: Orbit; place: Place; onLand: () => void }): JSX.Element {
  const { planet } = orbit.session;
  const months = orbit.months.value;
  const town = orbit.globe.towns.value.find(
    (each) => Math.abs(each.lat - place.lat) < TOWN_DEG && distanceM(each, place) < each.radiusM,
  );
  const id = town?.cell ?? planet.cellAt(place);
  const visit = (settlement: Place): void => {
    orbit.study(settlement);
    orbit.move((view) => view.travelTo(settlement, Math.min(view.spanGoal, TOWN_SPAN)));
  };
  const cell = planet.describe(id);
  const isDry = cell.water === "none";
  const footer = (
    <>
      <Button icon="plus" onClick={() => orbit.move((view) => view.travelTo(place, view.spanGoal / 6))}>
        Closer
      </Button>
      <Button tone="primary" icon="descend" shortcut="O" onClick={onLand}>
        {isDry ? "Land here" : "Land nearby"}
      </Button>
    </>
  );
  const title = planet.tables.biomes.find(({ key }) => key === cell.biomes[0]?.biome)?.name ?? "Bare ground";
  return (
    <Panel title={town?.name ?? title} kicker={placeText(place)} class="side" onClose={() => orbit.back()} footer={footer}>
      {town && <People human={cell.human} />}
      {isDry && !town && <p class="lede">{planet.explainBiome(cell)}</p>}
      <Facts facts={factsOf(cell)} />
      <h3>{isDry ? `${koppenName(cell.koppen as KoppenClass)} climate · ${cell.koppen}` : "Climate"}</h3>
      <ClimateChart cell={cell} month={months % 12} />
      <h3>Biomes</h3>
      <Blend planet={planet} cell={cell} />
      {isDry && (
        <>
          {!town && <People human={cell.human} onVisit={visit} />}
          <h3>Life</h3>
          <Populations planet={planet} cell={id} minutes={(months * MINUTES_A_YEAR) / 12} living={cell.living} />
        </>
      )}
      <Organisms orbit={orbit} organisms={planet.organismsIn(id)} />
    </Panel>
  );
}
