// The page of the region's animals: how they stand, and what can be done about them.
import { useComputed, useSignal } from "@preact/signals";
import { MINUTES_A_YEAR, type Organism } from "ecosphere";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dependOn } from "../../hud/depend.js";
import { capitalised, numberText, percentText } from "../../hud/format.js";
import { Button, Choices, Meter } from "../../hud/parts.js";
import { Portrait } from "../../hud/portrait.js";
import { profileOf } from "../focus.js";
import type { Play } from "../play.js";
import { FODDER, Warden } from "../warden.js";
import { Cost } from "./picture.js";
import { Row, Sheet } from "./sheet.js";

const TABS = [
  ["residents", "Living here"],
  ["strangers", "Introduce"],
] as const;
const LEVELS = [
  ["flora", "Plants", "#5f9854"],
  ["herbivores", "Herbivores", "#d69a2c"],
  ["carnivores", "Carnivores", "#c4432e"],
] as const;

function Resident({ play, warden, organism }: { play: Play; warden: Warden; organism: Organism }): JSX.Element {
  const { plain, role, abundance, population = 0, taxon, isProtected } = organism;
  return (
    <li class="resident" aria-label={plain}>
      <Portrait sketchbook={play.landing.sketchbook} taxon={play.planet.tables.species[taxon]} />
      <span class="grows">
        <b>{capitalised(plain)}</b>
        <small title={`About ${numberText(Number(population.toPrecision(2)))}`}>
          {role}, {percentText(abundance)} of usual
        </small>
      </span>
      <Button isPressed={isProtected === true} onClick={() => warden.protect(organism)}>
        Protect
      </Button>
      <Button isDisabled={isProtected} onClick={() => void warden.cull(organism)}>
        Cull
      </Button>
    </li>
  );
}

export function WildlifePage({ play }: { play: Play }): JSX.Element {
  const { planet, pack, session, focus, landing } = play;
  const warden = useMemo(() => new Warden(play), [play]);
  const tab = useSignal<(typeof TABS)[number][0]>("residents");
  dependOn(play.changes);
  dependOn(useComputed(() => Math.floor((12 * session.minutes.value) / MINUTES_A_YEAR)));
  const { living } = planet.describe(warden.cell);
  const chosenKey = useMemo(() => focus.chosen.peek() && profileOf(focus.chosen.peek()!)?.key, [play]);
  const residents = warden.residents().sort((a, b) => Number(b.key === chosenKey) - Number(a.key === chosenKey));
  return (
    <Sheet play={play} title="Wildlife" kicker="In the country around you">
      {LEVELS.map(([level, label, colour]) => (
        <Meter key={level} label={label} share={living[level]} colour={colour} />
      ))}
      <Choices label="Show" options={TABS} chosen={tab.value} onChoose={(key) => (tab.value = key)} />
      <ul class="rows">
        {tab.value === "residents"
          ? residents.map((organism) => <Resident key={organism.key} play={play} warden={warden} organism={organism} />)
          : warden.strangers().map((animal) => (
              <Row
                key={animal.key}
                picture={<Portrait sketchbook={landing.sketchbook} taxon={animal} />}
                name={capitalised(animal.plain)}
                text={animal.label}
                isHindered={pack.lack(FODDER) !== undefined}
                onClick={() => warden.introduce(animal)}
              >
                <Cost cost={FODDER} pack={pack} />
              </Row>
            ))}
      </ul>
    </Sheet>
  );
}
