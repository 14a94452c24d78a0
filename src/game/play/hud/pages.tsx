// The pack with its recipes, and the pages from which seeds, buildings and waits are chosen.
import { MINUTES_A_DAY, MINUTES_A_YEAR, type Plant, type Stack } from "ecosphere";
import type { JSX } from "preact";
import { capitalised, countText, numberText, spanText } from "../../hud/format.js";
import { Meter } from "../../hud/parts.js";
import { Portrait } from "../../hud/portrait.js";
import type { Script } from "../lapse.js";
import { propaguleOf, recipeOf, RECIPES } from "../pack.js";
import type { Play } from "../play.js";
import { FULL_VIGOUR } from "../progress.js";
import { forSpan, untilMorning, untilSeason } from "../waits.js";
import { Cost, Picture } from "./picture.js";
import { Row, Sheet } from "./sheet.js";

const PURPOSES: Record<string, string> = {
  campfire: "Rest beside it, and cook.",
  shelter: "Sleep the night away.",
  cabin: "A home that shows its light at dusk.",
  fence: "Nothing seeds through it.",
  woodpile: "Keeps eight logs until you take it down.",
};
const SPANS = [30 * MINUTES_A_DAY, MINUTES_A_YEAR, 10 * MINUTES_A_YEAR, 50 * MINUTES_A_YEAR];

function Item({ play, stack: { item, count } }: { play: Play; stack: Stack }): JSX.Element {
  const { pack, body } = play;
  const name = pack.nameOf(item);
  const face = (
    <>
      <Picture of={item} />
      {recipeOf(item)?.kind !== "tool" && <b>{numberText(count)}</b>} <span>{name}</span>
    </>
  );
  if (pack.nourishment(item) === 0) return <li title={recipeOf(item)?.use}>{face}</li>;
  return (
    <li class="food">
      <button type="button" title={`Eat: ${pack.nourishment(item)} vigour`} onClick={() => body.eat(item)}>
        {face} <em>Eat</em>
      </button>
    </li>
  );
}

function Vigour({ play }: { play: Play }): JSX.Element {
  return <Meter label="Vigour" share={play.progress.vigour.value / FULL_VIGOUR} colour="#d28836" />;
}

export function PackPage({ play }: { play: Play }): JSX.Element {
  const { pack, body } = play;
  const wanted = RECIPES.filter(({ kind, key }) => kind !== "tool" || !pack.has(key));
  const byFire = { title: "At a fire", recipes: wanted.filter(({ needsFire }) => needsFire) };
  const byHand = { title: "By hand", recipes: wanted.filter(({ needsFire }) => !needsFire) };
  return (
    <Sheet play={play} title="Pack">
      <Vigour play={play} />
      <ul class="items" aria-label="Carried">
        {pack.stacks.map((stack) => !propaguleOf(stack.item) && <Item key={stack.item} play={play} stack={stack} />)}
      </ul>
      {(body.isByFire.value ? [byFire, byHand] : [byHand, byFire]).map(({ title, recipes }) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul class="rows">
            {recipes.map((recipe) => (
              <Row
                key={recipe.key}
                picture={<Picture of={recipe.key} />}
                name={recipe.name}
                text={recipe.use}
                isHindered={body.hindranceTo(recipe) !== undefined}
                onClick={() => body.make(recipe)}
              >
                <Cost cost={recipe.cost} pack={pack} />
              </Row>
            ))}
          </ul>
        </section>
      ))}
    </Sheet>
  );
}

function needsOf({ matureYears, shadeTolerance, waterNeed }: Plant): string {
  const light = shadeTolerance > 0.6 ? "Bears shade" : "Needs light";
  const water = waterNeed > 0.65 ? ", likes wet ground" : waterNeed < 0.25 ? ", bears drought" : "";
  return `${light}${water}. Grown in ${countText(Math.ceil(matureYears), "year")}.`;
}

export function SeedsPage({ play }: { play: Play }): JSX.Element {
  const { pack, planet, hands, landing } = play;
  const seeds = pack.stacks.flatMap((stack) => {
    const plant = planet.profile(propaguleOf(stack.item)?.species ?? "");
    return plant?.kind === "flora" ? { ...stack, plant } : [];
  });
  return (
    <Sheet play={play} title="Seeds and cuttings">
      <ul class="rows">
        {seeds.map(({ item, count, plant }) => (
          <Row
            key={item}
            picture={<Portrait sketchbook={landing.sketchbook} taxon={plant} />}
            name={pack.nameOf(item)}
            text={needsOf(plant)}
            onClick={() => hands.beginPlacing("seeds", item)}
          >
            <span class="count">{count}</span>
          </Row>
        ))}
      </ul>
      <p class="hint">Seed comes with picked fruit, and from any grown plant that you fell or uproot. A cutting grows faster.</p>
    </Sheet>
  );
}

export function BuildPage({ play }: { play: Play }): JSX.Element {
  const { pack, planet, hands, feedback } = play;
  const total = (cost: Stack[]): number => cost.reduce((sum, { count }) => sum + count, 0);
  const things = planet.tables.things.filter(({ cost }) => cost).sort((a, b) => total(a.cost!) - total(b.cost!));
  return (
    <Sheet play={play} title="Build">
      <ul class="rows">
        {things.map(({ key, plain, cost }) => {
          const lack = pack.lack(cost!);
          const choose = (): void => (lack ? feedback.refuse(lack) : hands.beginPlacing("build", key));
          return (
            <Row
              key={key}
              picture={<Picture of={key} />}
              name={capitalised(plain)}
              text={PURPOSES[key]}
              isHindered={lack !== undefined}
              onClick={choose}
            >
              <Cost cost={cost!} pack={pack} />
            </Row>
          );
        })}
      </ul>
    </Sheet>
  );
}

export function WaitPage({ play }: { play: Play }): JSX.Element {
  const waits: [name: string, script: (play: Play) => Script][] = [
    ["Until morning", untilMorning],
    ["Until the growing season", untilSeason],
    ...SPANS.map((minutes): [string, () => Script] => [`For ${spanText(minutes)}`, () => forSpan(play, minutes)]),
  ];
  function begin(script: Script): void {
    play.page.value = undefined;
    play.lapse.begin(script);
  }
  return (
    <Sheet play={play} title="Let time pass">
      <ul class="rows">
        {waits.map(([name, script]) => (
          <Row key={name} picture={<Picture of="wait" />} name={name} onClick={() => begin(script(play))} />
        ))}
      </ul>
    </Sheet>
  );
}
