// The part of a place's page on its people: what the land offers them, and their settlement.
import type { HumanLayer, RoadTier, Settlement } from "ecosphere";
import type { JSX } from "preact";
import { percentText } from "../hud/format.js";
import { Button, Facts } from "../hud/parts.js";

const ROAD_NAMES: Record<RoadTier, string> = { highway: "Highway", branch: "Branch road", rugged: "Rugged road", trail: "Trail" };
const WATERSIDES: Record<Settlement["beside"], string> = {
  none: "",
  coast: " on the coast",
  lake: " by a lake",
  river: " on a river",
};
/** A lesser livelihood is not named. */
const LEAST_SHARE = 0.12;

function settlementText({ name, tier, beside, capital }: Settlement): string {
  return `${name} is a ${tier}${WATERSIDES[beside]}${tier === "capital" ? "" : `, in the lands of ${capital}`}.`;
}

export function People({ human, onVisit }: { human: HumanLayer; onVisit?: (town: Settlement) => void }): JSX.Element {
  const { settlement, road } = human;
  const livings = human.livelihoods.filter(({ share }) => share >= LEAST_SHARE).map(({ livelihood }) => livelihood);
  return (
    <section>
      <h3>People</h3>
      <p class="lede">
        {settlement && `${settlementText(settlement)} `}
        {livings.length > 0
          ? `A people here would live by ${new Intl.ListFormat("en-GB").format(livings)}.`
          : "Nobody could make a living here."}
      </p>
      <Facts
        facts={[
          ["Crops", percentText(human.agriculture)],
          ["Pull to settle", percentText(human.settlementPressure)],
          ["Trade", percentText(human.tradeValue)],
          ["Hard going", percentText(human.travelDifficulty)],
          ["Farmed", percentText(human.farmland)],
          road !== "none" && ["Road", ROAD_NAMES[road]],
        ]}
      />
      {settlement && onVisit && <Button onClick={() => onVisit(settlement)}>Go to {settlement.name}</Button>}
    </section>
  );
}
