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

/** 0 for a dry summer, 1 for a dry winter and 2 for neither: the order of s, w and f among the classes. */
function drySeason(rainDeciMm: Uint16Array, first: number, isNorth: boolean): number {
  let summerLow = 65535;
  let winterLow = 65535;
  let summerHigh = 0;
  let winterHigh = 0;
  for (let month = 0; month < 6; month++) {
    const fromApril = rainDeciMm[first + month + 3];
    const fromOctober = rainDeciMm[first + month + (month < 3 ? 9 : -3)];
    const summer = isNorth ? fromApril : fromOctober;
    const winter = isNorth ? fromOctober : fromApril;
    summerLow = Math.min(summerLow, summer);
    winterLow = Math.min(winterLow, winter);
    summerHigh = Math.max(summerHigh, summer);
    winterHigh = Math.max(winterHigh, winter);
  }
  if (summerLow < winterLow && winterHigh > 3 * summerLow && summerLow < 400) return 0;
  return winterLow < summerLow && summerHigh > 10 * winterLow ? 1 : 2;
}

/** The index in `KOPPEN_CLASSES` of the twelve months that start at `first` in two columns of tenths. */
export function koppenOf(heatDeciC: Int16Array, rainDeciMm: Uint16Array, first: number, isNorth: boolean): number {
  let coldest = 32767;
  let warmest = -32768;
  let heatSum = 0;
  let warmMonths = 0;
  let rain = 0;
  let summerRain = 0;
  let driest = 65535;
  for (let month = 0; month < 12; month++) {
    const heat = heatDeciC[first + month];
    const fall = rainDeciMm[first + month];
    coldest = Math.min(coldest, heat);
    warmest = Math.max(warmest, heat);
    heatSum += heat;
    warmMonths += heat >= 100 ? 1 : 0;
    rain += fall;
    summerRain += (month >= 3 && month < 9) === isNorth ? fall : 0;
    driest = Math.min(driest, fall);
  }
  if (warmest < 100) return warmest < 0 ? EF : ET;
  const aridBelow = (20 * heatSum) / 12 + (3 * summerRain <= rain ? 0 : 3 * summerRain >= 2 * rain ? 2800 : 1400);
  if (rain < aridBelow) return (2 * rain > aridBelow ? BSH : BWH) + (heatSum >= 12 * 180 ? 0 : 1);
  if (coldest >= 180) return driest >= 600 ? AF : rain >= 25 * (1000 - driest) ? AM : AW;
  const summer = warmest >= 220 ? 0 : warmMonths >= 4 ? 1 : coldest > -380 ? 2 : 3;
  const season = drySeason(rainDeciMm, first, isNorth);
  return coldest > -30 ? CSA + 3 * season + summer : DSA + 4 * season + summer;
}
