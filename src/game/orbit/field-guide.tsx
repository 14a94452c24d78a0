// The field guide: the planet's taxonomy to browse or search, and a page for each taxon.
import { useSignal } from "@preact/signals";
import { MINUTES_A_YEAR, type Place, pointOf, type Planet, type Species, type TaxonNode } from "ecosphere";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { capitalised, numberText, spanText } from "../hud/format.js";
import { Button, Choices, Facts, Panel } from "../hud/parts.js";
import { Portrait } from "../hud/portrait.js";
import type { Orbit } from "./orbit.js";
import { TaxonList } from "./taxon-list.js";

const KIND_NAMES = [
  ["flora", "Plants"],
  ["fauna", "Animals"],
  ["funga", "Fungi"],
] as const;
const MOST_MATCHES = 40;
const CELLS_COMPARED = 150;
/** Cells whose directions agree more than this are near each other: about 1,300 km. */
const NEAR_COSINE = 0.98;

const leavesOf = (node: TaxonNode): TaxonNode[] => (node.key ? [node] : node.children.flatMap(leavesOf));
const recordOf = ({ tables }: Planet, key: string): Species => tables.species.find((taxon) => taxon.key === key)!;

/** The cell of a range that has the most of the rest around it. */
function heartOf({ grid }: Planet, cells: number[]): Place {
  const stride = Math.ceil(cells.length / CELLS_COMPARED);
  const places = cells.filter((_, at) => at % stride === 0).map((cell) => ({ lat: grid.lat[cell], lon: grid.lon[cell] }));
  const points = places.map(pointOf);
  const crowds = points.map(
    ([x, y, z]) => points.filter((other) => x * other[0] + y * other[1] + z * other[2] > NEAR_COSINE).length,
  );
  return places[crowds.indexOf(Math.max(...crowds))];
}

function factsOf(taxon: Species): [string, string][] {
  const years = (count: number): string => spanText(count * MINUTES_A_YEAR);
  if (taxon.kind === "funga") return [["Lives as", capitalised(taxon.habit)]];
  if (taxon.kind === "flora") {
    return [
      ["Height", taxon.heightM < 1 ? `${numberText(100 * taxon.heightM)} cm` : `${numberText(taxon.heightM, 1)} m`],
      ["Seeds at", years(taxon.matureYears)],
      ["Lives", years(taxon.lifespanYears)],
    ];
  }
  return [
    ["Weight", taxon.massKg < 1 ? `${numberText(1000 * taxon.massKg, 2)} g` : `${numberText(taxon.massKg)} kg`],
    ["Diet", taxon.diet],
    ["About by", capitalised(taxon.active)],
  ];
}

function Entry({ orbit, taxon }: { orbit: Orbit; taxon: Species }): JSX.Element {
  const { planet } = orbit.session;
  const range = useMemo(() => planet.rangeOf(taxon.key), [taxon]);
  const crop = taxon.kind !== "fauna" && planet.tables.items.find(({ key }) => key === taxon.crop?.item);
  const homes = planet.tables.biomes
    .filter(({ key }) => taxon.biomes[key] > 0)
    .sort((one, other) => taxon.biomes[other.key] - taxon.biomes[one.key]);
  const heart = (): Place => (range.cells.length > 0 ? heartOf(planet, range.cells) : planet.islets[range.islets[0]]);
  const lives = range.cells.length + range.islets.length > 0;
  const footer = (
    <>
      <Button icon="back" onClick={() => (orbit.entry.value = undefined)}>
        Contents
      </Button>
      <Button
        tone="primary"
        icon="pin"
        isDisabled={!lives}
        onClick={() => orbit.move((view) => view.travelTo(heart(), Math.min(view.wholeSpan, 2)))}
      >
        Show me where
      </Button>
    </>
  );
  const rangeText =
    range.cells.length > 0 ? `${numberText(Number(range.areaKm2.toPrecision(2)))} km²` : lives ? "Islets only" : "Not found here";
  return (
    <Panel
      title={capitalised(taxon.plain)}
      kicker={`${taxon.class} · ${taxon.order}`}
      class="side"
      onClose={() => orbit.back()}
      footer={footer}
    >
      <figure class="specimen">
        <Portrait sketchbook={orbit.sketchbook} taxon={taxon} />
        <figcaption class="lede">{taxon.label}</figcaption>
      </figure>
      <Facts
        facts={[
          ...factsOf(taxon),
          ["Rarity", taxon.rarity],
          ["Range", rangeText],
          crop ? ["Gives", capitalised(crop.name)] : false,
        ]}
      />
      <h3>At home in</h3>
      <ul class="classes">
        {homes.map(({ key, name, colours }) => (
          <li key={key}>
            <i style={{ background: colours.map }} />
            {name}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Leaves({ orbit, leaves }: { orbit: Orbit; leaves: TaxonNode[] }): JSX.Element {
  const rows = leaves.map(({ key, homes }) => ({ taxon: recordOf(orbit.session.planet, key!), badge: homes === 0 && "absent" }));
  return <TaxonList orbit={orbit} rows={rows} />;
}

/** A class or an order. Opening it shows where any of it lives. */
function Branch({ orbit, node }: { orbit: Orbit; node: TaxonNode }): JSX.Element {
  const isOpen = useSignal(false);
  const leaves = leavesOf(node);
  const commonest = leaves.reduce((most, leaf) => (leaf.homes > most.homes ? leaf : most));
  function toggle(opens: boolean): void {
    isOpen.value = opens;
    if (opens) orbit.showLayer("range", { taxon: node.name });
  }
  return (
    <details class="branch" onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>
        <Portrait sketchbook={orbit.sketchbook} taxon={recordOf(orbit.session.planet, commonest.key!)} />
        {node.name} <small>{node.rank}</small> <span class="count">{leaves.length}</span>
      </summary>
      {isOpen.value && node.rank === "order" && <Leaves orbit={orbit} leaves={leaves} />}
      {isOpen.value &&
        node.rank !== "order" &&
        node.children.map((child) => <Branch key={child.name} orbit={orbit} node={child} />)}
    </details>
  );
}

export function FieldGuide({ orbit }: { orbit: Orbit }): JSX.Element {
  const { planet } = orbit.session;
  const kinds = useMemo(() => planet.taxonomy(), [planet]);
  const kind = useSignal<Species["kind"]>("flora");
  const sought = useSignal("");
  const entry = orbit.entry.value;
  if (entry) return <Entry orbit={orbit} taxon={recordOf(planet, entry)} />;
  const words = sought.value.toLowerCase().trim();
  const leaves = kinds.flatMap(leavesOf);
  const matches = leaves.filter(({ key }) => {
    const taxon = recordOf(planet, key!);
    return [taxon.key.replaceAll("-", " "), taxon.plain, taxon.label, taxon.order, taxon.class]
      .join()
      .toLowerCase()
      .includes(words);
  });
  return (
    <Panel
      title="Field guide"
      kicker={`${leaves.filter(({ homes }) => homes > 0).length} taxa live here`}
      class="side"
      onClose={() => orbit.back()}
    >
      <input
        type="search"
        aria-label="Search the field guide"
        placeholder="Search: oak, Felidae, berry…"
        value={sought.value}
        onInput={(event) => (sought.value = event.currentTarget.value)}
      />
      {words ? (
        <>
          <p class="hint" role="status">
            {matches.length > MOST_MATCHES ? `The first ${MOST_MATCHES} of ${matches.length}` : `${matches.length} found`}
          </p>
          <Leaves orbit={orbit} leaves={matches.slice(0, MOST_MATCHES)} />
        </>
      ) : (
        <>
          <Choices label="Kind" options={KIND_NAMES} chosen={kind.value} onChoose={(chosen) => (kind.value = chosen)} />
          {kinds
            .find(({ name }) => name === kind.value)
            ?.children.map((node) => (
              <Branch key={node.name} orbit={orbit} node={node} />
            ))}
        </>
      )}
    </Panel>
  );
}
