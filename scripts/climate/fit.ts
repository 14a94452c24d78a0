// Fits the climate's constants to observations of Earth, from the starting values in constants.ts or an earlier fit.
import { readFileSync, writeFileSync } from "node:fs";
import { type Constants, FITTED } from "../../src/worldgen/climate/model.js";
import { prepareBench } from "./bench.js";
import { PRIORS } from "./constants.js";
import { estimateAt, improve } from "./least-squares.js";
import { errorsAgainst } from "./loss.js";
import { readObservations, REGIONS } from "./observed.js";
import { errorsAgainstTextbook } from "./textbook.js";

/** A fit that goes on from earlier constants needs fewer rounds. */
const ROUNDS = { fresh: 10, resumed: 3 };
/** What it costs a constant to stray by its spread, in a fit to the whole planet. */
const PULL = 8;
const NUDGE = 0.01;
const NAMES = Object.keys(PRIORS) as (keyof Constants)[];

function constantsAt(position: number[]): Constants {
  const fit = { ...FITTED };
  NAMES.forEach((name, unknown) => {
    const { start, spread, isPositive } = PRIORS[name];
    fit[name] = isPositive ? start * Math.exp(spread * position[unknown]) : start + spread * position[unknown];
  });
  return fit;
}

/** A constant that is left out takes its starting value. */
function positionOf(fit: Partial<Constants>): number[] {
  return NAMES.map((name) => {
    const { start, spread, isPositive } = PRIORS[name];
    const value = fit[name] ?? start;
    return (isPositive ? Math.log(value / start) : value - start) / spread;
  });
}

function save(file: string, fit: Constants): void {
  const rounded = Object.fromEntries(NAMES.map((name) => [name, Number(fit[name].toPrecision(4))]));
  writeFileSync(file, `${JSON.stringify(rounded, null, 2)}\n`);
}

const [folder, region, file, earlierFile] = process.argv.slice(2);
if (!file || !Object.hasOwn(REGIONS, region)) {
  console.error(
    "Usage: npx tsx scripts/climate/fit.ts <folder of observations> <all | even | odd> <output.json> [<earlier.json>]",
  );
  process.exit(2);
}

const share = region === "all" ? 1 : 0.5;
const seen = readObservations(folder);
const errorsOf = errorsAgainst(await prepareBench(seen.relief), seen, REGIONS[region as keyof typeof REGIONS]);
const textbookErrorsOf = await errorsAgainstTextbook(share);
const errorsAt = (position: number[]): number[] =>
  errorsOf(constantsAt(position)).concat(textbookErrorsOf(constantsAt(position)));
const problem = { errorsAt, pull: PULL * share };
const rounds = earlierFile ? ROUNDS.resumed : ROUNDS.fresh;
let best = estimateAt(problem, positionOf(earlierFile ? JSON.parse(readFileSync(earlierFile, "utf8")) : {}));
for (let round = 1; round <= rounds; round++) {
  // Nudging each way in turn keeps a kink in the model from stalling the fit.
  best = improve(problem, best, round % 2 ? NUDGE : -NUDGE);
  save(file, constantsAt(best.position));
  console.log(`Round ${round} of ${rounds}: loss ${best.loss.toFixed(0)}`);
}
