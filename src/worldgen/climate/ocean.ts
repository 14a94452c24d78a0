// Wind-driven gyres, and the warmth or cold that currents and upwelling bring. All are yearly means.
import { square } from "../../math/scalar.js";
import { addRows, byBox, byRow, COS_LAT, divergence, eastSlope, type Field, type FlowField, LATITUDE } from "./boxes.js";
import { newField, northSlope, type Profile, ramp, ROWS, rowSlope, SIN_LAT, yearlyMean, zonalMean } from "./boxes.js";
import type { Ocean, Setting } from "./model.js";

/** Turns the stream function's slope into m/s, so that the fastest currents are near 1. */
const CURRENT_SCALE = 0.005;
/** The width of a western boundary current, in radians. */
const BOTTOM_DRAG = 0.03;
/** The square radians over which eddies spread the sea's warmth. */
const SEA_MIXING = 0.004;
/** The share of land in a row that halves the overturning beyond it. */
const WALL_SHARE = 0.005;

/** Stommel's gyres: drag·∇²ψ + β·∂ψ/∂x = curl of the wind, with ψ held near 0 on land. The β term packs them against the west. */
function spinGyres({ survey: { land }, transport }: Setting, wind: FlowField): FlowField {
  const decay = byBox((box) => 0.3 + 200 * square(land[box]));
  const curl = byBox((box) => (1 - land[box]) * (northSlope(wind.east, box) - eastSlope(wind.north, box)));
  transport.carryBy({ rowEast: byRow((row) => -COS_LAT[row]), mixing: byRow(() => BOTTOM_DRAG) });
  const stream = transport.solve(newField(), 12, decay, curl);
  return {
    east: byBox((box) => -CURRENT_SCALE * (1 - land[box]) * northSlope(stream, box)),
    north: byBox((box) => CURRENT_SCALE * (1 - land[box]) * eastSlope(stream, box)),
  };
}

/** Water wells up where the Ekman drift, at right angles to the wind, leaves a coast or the equator. */
function wellUp(land: Field, wind: FlowField): { coastal: Field; open: Field } {
  const turn = SIN_LAT.map((spin) => spin / (spin * spin + 0.04));
  const drift = {
    east: byBox((box, row) => (1 - land[box]) * wind.north[box] * turn[row]),
    north: byBox((box, row) => -(1 - land[box]) * wind.east[box] * turn[row]),
  };
  return {
    coastal: byBox((box) => ramp(-drift.east[box] * eastSlope(land, box) - drift.north[box] * northSlope(land, box), 2) / 30),
    open: byBox((box) => ramp(divergence(drift, box), 5) / 100),
  };
}

/** Near 1 at a shore and fading eastwards from it, or westwards if the reach is negative. */
function nearShore({ survey: { land }, transport }: Setting, eastwardReach: number): Field {
  const source = byBox((box) => 10 * square(land[box]));
  const decay = byBox((box) => 1 + source[box]);
  transport.carryBy({ rowEast: byRow(() => eastwardReach), mixing: byRow(() => 0.002) });
  return transport.solve(newField(), 2, decay, source);
}

/** Overturning needs coasts to lean on: 1 where land walls every row from here to latitude 40, less beyond a ring of open sea. */
function walledRows({ survey }: Setting): Profile {
  const walled = zonalMean(survey.land).map((share, row) =>
    Math.abs(LATITUDE[row]) < 40 ? 1 : (share + 0.001) / (share + 0.001 + WALL_SHARE),
  );
  for (let row = ROWS / 2 + 1; row < ROWS; row++) walled[row] = Math.min(walled[row], walled[row - 1]);
  for (let row = ROWS / 2 - 2; row >= 0; row--) walled[row] = Math.min(walled[row], walled[row + 1]);
  return walled;
}

export function driveOcean(setting: Setting, monthlyWind: FlowField[]): Ocean {
  const { survey, meanC, fit, transport } = setting;
  const wind = {
    east: yearlyMean(monthlyWind.map(({ east }) => east)),
    north: yearlyMean(monthlyWind.map(({ north }) => north)),
  };
  const currentMs = spinGyres(setting, wind);
  const { coastal, open } = wellUp(survey.land, wind);
  const [eastern, western] = [nearShore(setting, -fit.coldTongueReach), nearShore(setting, fit.westernReach)];
  const walled = walledRows(setting);
  const source = byBox((box, row) => {
    const stratified = Math.max(meanC[row], 0) / 25;
    const cooling = stratified * (fit.coastalUpwelling * coastal[box] + eastern[box] * fit.openUpwelling * open[box]);
    const subpolar = square(square(SIN_LAT[row])) * COS_LAT[row];
    const overturning = fit.overturning * walled[row] * eastern[box] * (1 - western[box]) * subpolar;
    return (1 - survey.land[box]) * (overturning - cooling) - fit.currentHeat * currentMs.north[box] * rowSlope(meanC, row);
  });
  const decay = byBox((box) => 1.05 - survey.land[box]);
  transport.carryBy({ mixing: byRow(() => SEA_MIXING) });
  const warmthC = transport.solve(newField(), 6, decay, source);
  return { currentMs, warmthC, anomalyC: addRows(warmthC.slice(), zonalMean(warmthC), -1) };
}
