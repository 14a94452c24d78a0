// The goal in the corner of the screen, and the journal's page of goals and of kinds met.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised } from "../../hud/format.js";
import { Icon } from "../../hud/icons.js";
import { Choices } from "../../hud/parts.js";
import { Portrait } from "../../hud/portrait.js";
import type { Held } from "../hands.js";
import { type Goal, GOALS, isRare } from "../journal.js";
import type { Page, Play } from "../play.js";
import { watchingOffer } from "./card.js";
import { Row, Sheet } from "./sheet.js";

const TABS = [
  ["goals", "Goals"],
  ["kinds", "Kinds met"],
] as const;

/** Walks to what the goal points at, or else opens what helps with it. */
export function pursue(play: Play): void {
  const { journal, hands, focus } = play;
  const [goal, lead] = [journal.current.value, journal.lead.value];
  const target = lead && focus.find(lead.id);
  const watching = goal?.lead === "clearing" && watchingOffer(play);
  play.places.bound.value = undefined;
  if (lead) hands.putAway();
  if (target) hands.approach(target);
  else if (lead) hands.walkTo(lead);
  else if (watching) hands.accept(watching);
  else if (goal?.tool) hands.take(goal.tool as Held);
  else if (goal?.lead) play.feedback.say("There is none in sight. Walk on, or try another land from orbit.");
  else play.open((goal?.page as Page | undefined) ?? "journal");
}

const tallyOf = (play: Play, goal: Goal): string => (goal.count ? `${play.journal.countOf(goal)} of ${goal.count}` : "");

export function GoalNote({ play }: { play: Play }): JSX.Element {
  const goal = play.journal.current.value;
  return (
    <div class="goals" role="status">
      {play.journal.cheered.value.map((cheered) => (
        <div key={cheered.key} class="goal reached paper">
          <span class="seal">
            <Icon name="tick" />
          </span>
          <b>{cheered.title}</b> <span>{cheered.note}</span>
        </div>
      ))}
      {goal && (
        <button
          key={goal.key}
          type="button"
          class="goal paper"
          title="Show me (G)"
          aria-keyshortcuts="G"
          onClick={(event) => (event.currentTarget.blur(), pursue(play))}
        >
          <span class="seal">{GOALS.indexOf(goal) + 1}</span>
          <b>
            {goal.title} <small>{tallyOf(play, goal)}</small>
          </b>{" "}
          <span>{goal.hint}</span>
        </button>
      )}
    </div>
  );
}

function Goals({ play }: { play: Play }): JSX.Element {
  const { journal, progress } = play;
  function follow(goal: Goal): void {
    if (journal.isDone(goal)) return;
    progress.following.value = goal.key;
    play.page.value = undefined;
    journal.findLead();
  }
  return (
    <ol class="rows">
      {GOALS.map((goal, index) => {
        const isDone = journal.isDone(goal);
        const seal = (
          <span class={`seal ${isDone ? "done" : goal === journal.current.value ? "" : "open"}`}>
            {isDone ? <Icon name="tick" /> : index + 1}
            <span class="unseen">{isDone && "Done: "}</span>
          </span>
        );
        return (
          <Row key={goal.key} picture={seal} name={goal.title} text={isDone ? goal.note : goal.hint} onClick={() => follow(goal)}>
            {goal.count && !isDone && <span class="count">{tallyOf(play, goal)}</span>}
          </Row>
        );
      })}
    </ol>
  );
}

function Kinds({ play: { planet, progress, landing } }: { play: Play }): JSX.Element {
  const met = planet.tables.species.filter(({ key }) => progress.kinds.value.includes(key));
  return (
    <>
      <p class="hint">
        {met.length} of this planet's {planet.tables.species.length}. Walk up to something new to enter it.
      </p>
      <ul class="items kinds">
        {met.map((taxon) => (
          <li key={taxon.key} class={isRare(taxon) ? "rare" : ""} title={taxon.label}>
            <Portrait sketchbook={landing.sketchbook} taxon={taxon} />
            <span>{capitalised(taxon.plain)}</span>
            {isRare(taxon) && <em>Rare</em>}
          </li>
        ))}
      </ul>
    </>
  );
}

export function JournalPage({ play }: { play: Play }): JSX.Element {
  const tab = useSignal<(typeof TABS)[number][0]>("goals");
  const done = GOALS.filter((goal) => play.journal.isDone(goal)).length;
  return (
    <Sheet play={play} title="Journal" kicker={`${done} of ${GOALS.length} goals`}>
      <Choices label="Show" options={TABS} chosen={tab.value} onChoose={(key) => (tab.value = key)} />
      {tab.value === "goals" ? <Goals play={play} /> : <Kinds play={play} />}
    </Sheet>
  );
}
