// Every fitted constant of the climate: the value that a fit starts from, how far it may stray, and its meaning.
import type { Constants } from "../../src/worldgen/climate/model.js";

/** A fit moves a constant in units of `spread` from `start`. The spread of a positive one is in natural logarithms. */
export interface Prior {
  start: number;
  spread: number;
  isPositive: boolean;
  meaning: string;
}

const positive = (start: number, spread: number, meaning: string): Prior => ({ start, spread, isPositive: true, meaning });
const signed = (start: number, spread: number, meaning: string): Prior => ({ start, spread, isPositive: false, meaning });

export const PRIORS: Record<keyof Constants, Prior> = {
  // The balance of each latitude
  infraredAtZero: signed(212, 10, "W/m² lost to space at 0 °C"),
  lowSunAlbedo: signed(0.18, 0.08, "albedo added at the poles by low sun and cloud"),
  iceCapAlbedo: positive(0.2, 0.7, "share of sunlight that lasting ice takes from its latitude"),
  poleTransport: positive(0.55, 0.3, "W/m²/K of heat diffusion between latitudes"),
  // Land
  landLagMonths: signed(0.8, 0.3, "delay of land behind the sun"),
  landSensitivity: positive(0.13, 0.4, "°C per W/m² that land would warm with no wind"),
  landHeating: signed(10, 30, "W/m² that clear land gains over its latitude's mean"),
  lapseRate: positive(5.5, 0.15, "°C per km of broad height, at 15 °C"),
  lapseWarming: signed(0.02, 0.04, "change of the lapse rate per °C: cold air is layered"),
  snowBelowC: signed(-3, 4, "temperature of half snow cover"),
  snowAlbedo: positive(0.2, 0.7, "share of sunlight that snow takes"),
  snowChill: signed(2, 4, "°C of night cooling over snow"),
  highWarmth: signed(0, 2, "W/m² that bare land gains per hPa of high pressure, as air sinks"),
  highChill: signed(2, 3, "W/m² that snow takes off that, under clear skies"),
  iceSheetAlbedo: positive(0.35, 0.7, "share of sunlight that an ice sheet takes on top of snow's"),
  halfCloudRain: positive(3, 0.7, "mm a day that go with half cloud cover"),
  cloudShade: positive(0.2, 0.7, "share of sunlight that full cloud takes"),
  seaAirWarmth: signed(0, 5, "°C that storms bring inland with sea air from the west, per unit of shear"),
  polarShelter: signed(1, 2, "°C per km of range on the poleward side, which keeps cold air out"),
  foehnWarming: signed(1, 2, "°C per km of range to the west"),
  foehnWinter: signed(1, 3, "the same, added in deep winter and taken off in high summer"),
  // Sea and ice
  seaMemoryMonths: positive(3, 0.4, "memory of the mixed layer"),
  seaSensitivity: positive(0.05, 0.7, "°C per W/m² of remembered sunlight"),
  enclosedSensitivity: signed(0.02, 0.05, "the same, added with land all round"),
  seaFollowsAir: signed(0.3, 0.15, "share of the air's remembered departure that the sea takes on"),
  seaCloudWarmth: signed(0, 4, "°C that full cloud adds to the sea: negative, since it shades"),
  polarSeaWarmth: signed(15, 25, "°C of open water over its latitude's mean, times sin⁴·cos of the latitude"),
  seaCoupling: positive(3, 0.7, "pull of open water on the air, over that of land"),
  seaIceCoupling: positive(1, 0.7, "pull of sea ice on the air"),
  seaIceSensitivity: positive(0.1, 0.7, "°C per W/m² on sea ice"),
  // Heat in the air
  heatDrift: positive(0.025, 0.7, "radians that heat travels per m/s of wind"),
  heatShear: positive(10, 0.7, "m/s of westerly aloft that carry heat, per unit of shear"),
  heatMixing: positive(0.005, 0.7, "square radians of eddy mixing"),
  heatStormMixing: positive(0.015, 0.7, "the same, added at the poles"),
  heatBarrierKm: positive(2, 0.7, "crest that halves the passage of heat"),
  windAcrossLatitudes: positive(0.02, 0.7, "radians of the latitude gradient carried per m/s"),
  // Belts of pressure
  equatorSpreadC: positive(3, 0.4, "temperature difference that draws the thermal equator"),
  equatorReachDeg: positive(30, 0.3, "latitude beyond which warmth draws it little"),
  troughHpa: positive(3, 0.4, "depth of the equatorial trough"),
  troughWidthDeg: positive(14, 0.3, "its width"),
  highHpa: positive(7, 0.3, "height of the subtropical highs"),
  highWidthDeg: positive(14, 0.1, "their width"),
  highsFollow: signed(0.4, 0.07, "their shift per degree of the thermal equator's"),
  beltFriction: positive(0.22, 0.4, "friction on the belts' wind, over twice the spin"),
  equatorialEasterly: signed(2.5, 0.5, "m/s of easterly on the equator"),
  // Monsoons and standing waves
  thermalLow: positive(1, 0.7, "hPa per °C over the latitude's mean"),
  latentLow: positive(12, 0.7, "hPa for full cloud over the latitude's mean"),
  plateauLow: signed(3, 2, "hPa per km of plateau all year"),
  plateauSummerLow: signed(0.2, 0.3, "the same, added per °C of summer"),
  waveFriction: positive(0.25, 0.4, "sine of the latitude within which waves are equatorial"),
  pressureSpread: positive(0.015, 0.7, "square radians over which pressure spreads"),
  rossbyDrift: signed(0.1, 0.2, "radians that it drifts west off the equator"),
  jetDrift: signed(0.1, 0.2, "radians that it drifts east per unit of shear"),
  landFriction: positive(0.15, 0.7, "friction on the monsoon wind that land adds, over twice the spin"),
  // Currents
  currentHeat: positive(2, 0.7, "radians of the latitude gradient carried per m/s"),
  coastalUpwelling: positive(3, 0.7, "°C of cooling where water leaves a coast"),
  openUpwelling: positive(2, 0.7, "°C of cooling where water parts in the east of a basin"),
  coldTongueReach: positive(0.4, 0.7, "radians over which the east of a basin fades"),
  overturning: signed(60, 10, "°C of warming in the east of a subpolar basin, times sin⁴·cos of the latitude"),
  westernReach: positive(0.15, 0.7, "radians from a western shore within which that warmth is missing"),
  // Vapour
  capacityGrowth: positive(0.06, 0.2, "growth of a column's capacity per °C"),
  columnFollowsZone: signed(0.3, 0.3, "share of a column's temperature set by its latitude's mean"),
  columnLapse: signed(3, 2, "°C per km by which high ground cuts capacity"),
  seaEvaporation: positive(0.1, 0.7, "share of its deficit that calm air over the sea makes up in a day"),
  windEvaporation: positive(1.5, 0.7, "the share by which a gale adds to that"),
  seaHumidity: positive(0.95, 0.2, "humidity at which it stops"),
  thirst: positive(0.13, 0.4, "mm a day per °C that wet land would evaporate"),
  soilMemoryMonths: positive(1.2, 0.7, "memory of the soil"),
  vapourDrift: positive(1, 0.4, "speed of vapour over that of the wind near the ground"),
  vapourEddyShare: signed(1.2, 0.5, "weight of the monsoon wind in carrying vapour"),
  vapourMixing: positive(0.001, 0.7, "square radians a day of eddy mixing"),
  vapourStormMixing: positive(0.003, 0.7, "the same, added per squared unit of shear"),
  vapourBarrierKm: positive(2, 0.7, "crest that halves the passage of vapour"),
  piling: positive(0.4, 0.4, "share of converging vapour that piles up"),
  virga: positive(0.2, 1, "mm a day of light rain that dries up as it falls through warm air"),
  rainRate: positive(1, 0.7, "share of a saturated column that falls in a day, with no lift"),
  // Rising and sinking air, in natural logarithms of the rate of rain
  beltLift: signed(0.8, 0.7, "in the tropical rain belt"),
  beltWidthDeg: positive(10, 0.3, "its width"),
  beltFollows: signed(0.6, 0.4, "its shift per degree of the thermal equator's"),
  subsidence: signed(0.8, 0.7, "sinking in the subtropics"),
  subsidenceLatDeg: signed(25, 4, "its latitude"),
  subsidenceWidthDeg: positive(11, 0.3, "its width"),
  subsidenceFollows: signed(0.6, 0.3, "its shift per degree of the thermal equator's"),
  stormLift: signed(0.4, 0.6, "per unit of shear: the storm tracks"),
  summerHighSinking: signed(
    0,
    1,
    "sinking in sea air from the west, per 100 W/m² of summer: the near flank of a subtropical high",
  ),
  summerHighLift: signed(0, 1, "rising in sea air from the east, likewise: the far flank of the next one"),
  polarStability: signed(1, 1, "sinking at the poles"),
  heightStability: signed(0.5, 0.4, "sinking per km of broad height"),
  onshoreStability: signed(0.1, 0.5, "sinking where cool sea air blows onto a tropical continent"),
  warmWaterLift: signed(0.5, 0.6, "near warm water; cold water caps the air"),
  warmAirLift: signed(0, 0.08, "per °C over the latitude's mean, in the tropics"),
  lowLift: signed(0, 0.1, "per hPa of low"),
  shelterReach: positive(0.2, 0.7, "radians over which a range's shelter fades"),
  leeJetLift: signed(0.3, 0.4, "per km of range to the west and unit of shear, in low latitudes: moist jets run along its foot"),
  stormShadow: signed(0, 0.6, "sinking, likewise, in high latitudes: storms weaken as they descend"),
  marineShadow: signed(0, 1, "sinking per unit of shear behind the first range that storms meet off the sea"),
  equatorSideShadow: signed(0.1, 0.5, "sinking per km of range towards the equator"),
  // From boxes to cells
  steeringShear: signed(0, 3, "m/s of westerly aloft that steer rain onto slopes, per unit of shear"),
  windwardRain: positive(0.4, 0.2, "extra rain per km over the ground upwind"),
  onshoreRain: signed(0.2, 0.4, "extra rain with the sea upwind"),
  marineLee: signed(0, 1.5, "loss of rain per unit of shear, close behind a crest that has wrung out sea air"),
  coastMildness: signed(0.4, 0.4, "share of the sea's temperature with sea all round"),
  groundShare: signed(0.1, 0.2, "share of the windless land's temperature in the air at the ground"),
  snowGroundShare: signed(0, 0.2, "the same, added over snow, where a cold layer lies still"),
  cloudChill: signed(0, 3, "°C by which full cloud and wet soil cool the air at the ground"),
  peakLapse: signed(0, 1.5, "°C per km, added on ground that stands over its surroundings in the free air"),
  wetSlopeChill: signed(0, 1.5, "°C by which the wettest slopes are cooled, and the driest lees warmed"),
};
