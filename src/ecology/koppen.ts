// The Köppen-Geiger class of twelve months, by the rules of Kottek and others (2006), with As counted as Aw.

/** The thirty climate classes, in the order that `Climate.koppen` counts them. */
// prettier-ignore
export const KOPPEN_CLASSES = [
  "Af", "Am", "Aw", "BWh", "BWk", "BSh", "BSk",
  "Csa", "Csb", "Csc", "Cwa", "Cwb", "Cwc", "Cfa", "Cfb", "Cfc",
  "Dsa", "Dsb", "Dsc", "Dsd", "Dwa", "Dwb", "Dwc", "Dwd", "Dfa", "Dfb", "Dfc", "Dfd",
  "ET", "EF",
] as const;

/** A Köppen-Geiger class, such as "Cfb". */
export type KoppenClass = (typeof KOPPEN_CLASSES)[number];

const [AF, AM, AW, BWH, BSH, CSA, DSA, ET, EF] = (["Af", "Am", "Aw", "BWh", "BSh", "Csa", "Dsa", "ET", "EF"] as const).map(
  (code) => KOPPEN_CLASSES.indexOf(code),
);

/** Whether no month of a class reaches 10 °C. */
export const isPolar = (koppen: number): boolean => koppen >= ET;

/** The index in `KOPPEN_CLASSES` of the twelve months that start at `first` in two columns of tenths. */
export function koppenOf(heatDeciC: Int16Array, rainDeciMm: Uint16Array, first: number, isNorth: boolean): number {
  let coldest = 32767;
  let warmest = -32768;
  let heatSum = 0;
  let warmMonths = 0;
  for (let at = first; at < first + 12; at++) {
    const heat = heatDeciC[at];
    coldest = Math.min(coldest, heat);
    warmest = Math.max(warmest, heat);
    heatSum += heat;
    warmMonths += Number(heat >= 100);
  }
  if (warmest < 100) return warmest < 0 ? EF : ET;

  let summerRain = 0;
  let rain = 0;
  let summerLow = 65535;
  let winterLow = 65535;
  let summerHigh = 0;
  let winterHigh = 0;
  for (let month = 3; month < 9; month++) {
    const opposite = month < 6 ? month + 6 : month - 6;
    const summer = rainDeciMm[first + (isNorth ? month : opposite)];
    const winter = rainDeciMm[first + (isNorth ? opposite : month)];
    summerRain += summer;
    rain += summer + winter;
    summerLow = Math.min(summerLow, summer);
    winterLow = Math.min(winterLow, winter);
    summerHigh = Math.max(summerHigh, summer);
    winterHigh = Math.max(winterHigh, winter);
  }
  const aridBelow = (20 * heatSum) / 12 + (3 * summerRain <= rain ? 0 : 3 * summerRain >= 2 * rain ? 2800 : 1400);
  if (rain < aridBelow) return (2 * rain > aridBelow ? BSH : BWH) + (heatSum >= 12 * 180 ? 0 : 1);
  const driest = Math.min(summerLow, winterLow);
  if (coldest >= 180) return driest >= 600 ? AF : rain >= 25 * (1000 - driest) ? AM : AW;

  // The classes run through dry summers, dry winters and neither, and within each from hot summers to cold.
  const hasDrySummer = summerLow < winterLow && winterHigh > 3 * summerLow && summerLow < 400;
  const season = hasDrySummer ? 0 : winterLow < summerLow && summerHigh > 10 * winterLow ? 1 : 2;
  const summer = warmest >= 220 ? 0 : warmMonths >= 4 ? 1 : coldest > -380 ? 2 : 3;
  return coldest > -30 ? CSA + 3 * season + summer : DSA + 4 * season + summer;
}
