// Bakes what never changes about one square of ground: its earth, stone and sand in colour, and the tones of its grass and snow.
import { LEDGE_M, SLOT, SURVEY } from "../chunks.js";
import { COMMON } from "./common.js";

export const BAKE_VERTEX = `${COMMON}
out vec2 inChunk;
void main() {
  vec2 corner = gridCorner(gl_VertexID, 1);
  inChunk = corner * ${SLOT}. - 1.;
  gl_Position = vec4(corner * 2. - 1., 0, 1);
}`;

export const BAKE_FRAGMENT = `${COMMON}
uniform sampler2DArray survey;
uniform vec2 chunkCorner;
in vec2 inChunk;
// Whatever is not grass, with the share that it covers; then the grass's tone, the water, a mottle and that share again.
layout(location = 0) out vec4 earth;
layout(location = 1) out vec4 tones;
// How much snow must lie before it covers this pixel, and the snow's tone.
layout(location = 2) out vec2 drift;

const float PIXELS_A_METRE = 15.;
const vec3 SAND = vec3(.94, .85, .65), STONE = vec3(.6, .6, .57);
vec2 pixel;
float blades, mottle, patches;

vec4 surveyAt(vec2 shift, float layer) {
  return textureLod(survey, vec3(((inChunk + shift) / ${SURVEY.step}. + ${SURVEY.margin}.5) / ${SURVEY.nodes}., layer), 0.);
}

// The centre of the topmost brush dab over a pixel, and that dab's own random number.
vec3 dabAt(vec2 size) {
  vec2 scaled = (pixel + (noise4(pixel / 3.).xy - .5) * 3.) / size;
  vec3 top = vec3(pixel, 0);
  for (int index = 0; index < 9; index++) {
    vec2 cell = floor(scaled) + vec2(index % 3, index / 3) - 1.;
    vec4 chances = chancesIn(cell);
    if (distance(cell + chances.xy, scaled) < .85 && chances.z > top.z) top = vec3((cell + chances.xy) * size, chances.z);
  }
  return vec3(top.xy, fract(top.z * 17.));
}

// Pebbles, as a change of tone: lit on top, dark beneath.
float pebbles(vec2 size, float share) {
  vec4 chances = chancesIn(floor(pixel / size));
  vec2 within = (fract(pixel / size) - .3 - chances.xy * .4) / mix(.16, .3, chances.z);
  float stone = ease(1.1, .8, length(within)), under = ease(1.1, .8, length(within - vec2(.25, .5)));
  return step(chances.w, share) * (stone - under * (1. - stone));
}

// Setts in staggered rows, as a tone.
float cobbles() {
  vec2 at = pixel / vec2(11, 7) + (noise4(pixel / 13.).xy - .5) * .5;
  at.x += chancesIn(vec2(0, floor(at.y))).x * 3.;
  vec2 within = fract(at) - .5;
  return mix(.48 + chancesIn(floor(at)).x * .26 - within.y * .2, .2, ease(.36, .52, length(within * abs(within)) * 2.));
}

// Sand and snow: a windward face that brightens up to a crisp crest, then a lee in shade.
float dunes() {
  float along = (pixel.x * .3 + pixel.y) / 150. + noise(pixel / vec2(170, 150)) * 1.1 + noise(pixel / 60.) * .1, phase = fract(along);
  float lee = .5 * ease(.2, .9, noise(vec2(pixel.x / 170., floor(along + .5) * 7.)));
  float inLee = ease(0., .012, phase) * ease(lee + .001, lee * .25, phase);
  return (ease(.55, 1., phase) * .2 - inLee * .34) * ease(0., .25, lee);
}

// How far the ground faces the sun: its true slope, with hummocks too small for the survey.
float relief(vec2 at, vec2 slope) {
  vec2 swell = vec2(210, 120), bump = vec2(80, 46);
  float hummocks = noise((at + 9.) / swell) - noise((at - 9.) / swell) + (noise((at + 9.) / bump) - noise((at - 9.) / bump)) * .25;
  float facing = dot(slope, vec2(.62, .78)) * 2.4;
  return hummocks * 1.3 + .36 * facing / (1. + abs(facing));
}

// How far inside a brook, trail or road a pixel is. One that narrows to nothing ends in a point.
float insideBand(vec2 band) { return (band.y - abs(band.x) - ease(.25, 0., band.y) * 3. + min(0., band.y) * 16.) * PIXELS_A_METRE; }

float waterAt(vec2 shift) {
  vec4 wobble = noise4((pixel + shift) / vec2(40, 26)) - .5;
  vec4 water = surveyAt(shift + wobble.zw * 9. + (noise4((pixel + shift) / vec2(95, 62)).xy - .5) * 22., 0.);
  return max(-water.x * PIXELS_A_METRE + wobble.x * 9., insideBand(water.yz) + 3. + wobble.x * 7.);
}

void lay(vec3 colour, float share) { earth = mix(earth, vec4(colour, 1), share); }

// Soil shows where the sward is thin, and bedrock where the ground is rocky.
void layBareGround(vec4 soil, vec4 land, float tone, float drifts, float oasis, float coastal) {
  float barren = 1. - soil.a - land.x * .3 - oasis * .7 - ease(.62, .5, soil.r) * .25 + (.5 - patches) * .8 * ease(0., .3, soil.a) + (mottle - .5) * .45 + (blades - .5) * .16;
  float desert = ease(.35, .12, soil.a) * ease(.6, .72, soil.r) * (1. - coastal);
  float ripples = .035 * sin((pixel.x * .3 + pixel.y) * .9 + noise(pixel / 34.) * 9.) * ease(.3, .6, patches);
  float blown = ease(.42, .62, noise(pixel / vec2(420, 260) + 9.)) * (1. - land.y);
  float soilTone = mix(floor(tone * 8. + blades * .5) / 8., .56, .4) + pebbles(vec2(11, 8), (.14 + land.y * .3) * (1. - blown * desert)) * .2 + desert * blown * (drifts + ripples);
  lay(earthRamp(soil.rgb, soilTone), ease(.25, .7, barren) * .35 + ease(.6, .74, barren) * .65);
  vec4 stain = surveyAt(vec2(0), 5.);
  if (stain.a > 0.) {
    float stained = clouds(pixel / vec2(150, 70) + 53.) + (mottle - .5) * .3 + (blades - .5) * .1 + stain.a * .12 - oasis * .3 - desert * blown * .2;
    float crazing = desert * ease(.05, .01, abs(noise(pixel / vec2(13, 8)) - .5)) * ease(.68, .76, stained);
    lay(earthRamp(stain.rgb, soilTone + (blades - .5) * .14 - crazing * .5), (ease(.54, .66, stained) * .25 + ease(.66, .68, stained) * .35) * ease(0., .5, stain.a));
  }
  if (land.y > .25) {
    float slab = land.y * .62 + clouds(pixel / vec2(90, 48) + 31.) * .6 + (blades - .5) * .04;
    float cracks = ease(.035, 0., abs(noise(pixel / vec2(34, 17) + mottle) - .5));
    float stoneTone = floor(tone * 6. + .5) / 6. - cracks * .2 + pebbles(vec2(9, 6), .3) * .12 - ease(.82, .78, slab) * .15;
    lay(earthRamp(mix(STONE, soil.rgb, .35 + desert * .5), stoneTone), ease(.78, .8, slab) * .85);
  }
  vec3 sand = earthRamp(mix(SAND, soil.rgb, desert * .7), mix(tone, .55, .5) + drifts * desert + ripples);
  lay(sand, ease(.38, .56, land.z - oasis * .6 + (mottle - .5) * .4 + (blades - .5) * .14));
}

// Returns how trodden the ground is.
float layWorks(vec3 soil, float tilled, float paving, float tone, float dab) {
  if (tilled > .35) {
    float furrows = sin(pixel.y * ${(Math.PI * 2 * 16) / 256} + mottle * 1.2);
    lay(earthRamp(mix(soil, vec3(.56, .42, .3), .4), .47 + ease(-.6, .6, furrows) * .26 - .13 + (tone - .55) * .3 + pebbles(vec2(8, 6), .4) * .14), ease(.45, .55, tilled + (blades - .5) * .2));
  }
  vec4 paths = surveyAt((noise4(pixel / 44.).xy - .5) * 8., 1.);
  float fray = (mottle - .5) * 13. + (blades - .5) * 6., trail = insideBand(paths.xy) + 2. + fray, road = insideBand(paths.zw) + fray * .6;
  if (max(trail, road) < -14.) return 0.;
  float worn = max(trail, road), ruts = ease(.22, .05, abs(abs(paths.z) / max(paths.w, .1) - .45)) * step(0., road) * (1. - paving);
  vec3 dust = mix(soil, vec3(.82, .68, .46), .62);
  lay(dust, ease(-14., 0., worn) * .35);
  float dustTone = .42 + ease(0., 8., worn) * .16 + (tone - .55) * .4 + (dab - .5) * .08 + (patches - .5) * .2 - ruts * .14 + pebbles(vec2(11, 8), .18) * .16;
  lay(earthRamp(dust, dustTone), ease(-1., 1.5, worn));
  if (road > 0. && paving > 0.) lay(earthRamp(mix(STONE, dust, .42), cobbles() + (tone - .55) * .3), ease(1., 6., road) * ease(-.1, .1, paving * 1.1 - .1 - patches * .5 - mottle * .4));
  return ease(-3., 4., worn);
}

float levelAt(vec2 shift) {
  vec2 at = pixel + shift;
  return surveyAt(shift + (noise4(at / vec2(34, 22)).xy - .5) * 13., 4.).z / ${LEDGE_M};
}

// Sloping ground breaks into low ledges along its contours, with a lit lip and a face of earth. Returns the change of tone around them.
float layLedges(vec3 soil, float rockiness, float allowed) {
  float broken = noise(pixel / vec2(130, 90) + 5.);
  if (allowed == 0. || broken < .3) return 0.;
  float level = levelAt(vec2(0));
  vec2 climb = vec2(levelAt(vec2(8, 0)) - levelAt(vec2(-8, 0)), levelAt(vec2(0, 8)) - levelAt(vec2(0, -8))) / 16.;
  float steepness = length(climb) + 1e-5, offset = (fract(level + .5) - .5) / steepness + (blades - .5) * 3.;
  float present = ease(.0025, .005, steepness) * ease(.08, .045, steepness) * ease(.4, .7, broken + min(steepness * 9., .1)) * allowed;
  if (present == 0.) return 0.;
  vec2 uphill = climb / steepness;
  float tall = present * max(0., -uphill.y * mix(12., 19., ease(.004, .02, steepness))), face = ease(.7, -.7, offset) * ease(-tall - 1., -tall + 1., offset) * ease(2., 5., tall);
  float blocks = noise(pixel / vec2(9, 24) + mottle), faceTone = .42 + (floor(blocks * 4.) / 4. - .4) * .6 + uphill.x * .3 - ease(-4., 0., offset) * .34;
  float stony = max(ease(0., .4, rockiness), ease(.006, .02, steepness)) * ease(.72, .6, soil.r);
  lay(earthRamp(mix(mix(soil, vec3(.72, .54, .38), .5), STONE, stony * .8), faceTone) * .94, face * .92);
  float lee = .4 + .6 * ease(-.9, .6, -dot(uphill, vec2(.62, .78)));
  return present * (offset > 0. ? ease(22., 0., offset) * .2 : -ease(-tall - 26., -tall, offset) * .4 * lee);
}

// Beaches and cut banks take turns along a shore, so that it never reads as an outline.
void layShore(vec3 soil, float water, float surf, float sodden) {
  float beach = max(surf, ease(.54, .7, noise(pixel / vec2(100, 70) + vec2(5.3, 8.6)) - sodden * .5));
  float margin = ease(-1.5, 1.5, water + beach * 22. + surf * 26. + (blades - .5) * 9. + (mottle - .5) * 12.) * beach;
  float dampness = ease(-10. - surf * 20., -surf * 12., water + surf * patches * 12.);
  vec3 shingle = earthRamp(mix(soil, SAND, .5 + surf * .5), mix(mix(.66, .57, surf), .32, dampness) + pebbles(vec2(9, 6), .4 - surf * .3) * .2);
  lay(shingle, max(margin, ease(0., 3., water)));
  // Only banks that face the viewer show their face.
  float face = ease(0., 2., waterAt(vec2(0, 2. + blades * 6.))) * ease(1., -1., water) * (1. - beach);
  lay(earthRamp(soil, blades * .25) * vec3(.6, .72, .8), face * .7 * (1. - sodden * .6));
}

void main() {
  pixel = chunkCorner + inChunk;
  vec3 dab = dabAt(vec2(13, 5));
  vec2 at = mix(pixel, dab.xy, .85);
  vec4 land = surveyAt(at - pixel, 2.), soil = surveyAt(vec2(0), 3.), lie = surveyAt(vec2(0), 4.);
  blades = noise(pixel / vec2(1.8, 6));
  patches = clouds(at / vec2(170, 85));
  mottle = clouds(at / vec2(48, 22) + 11.);
  float water = waterAt(vec2(0)), drifts = dunes(), facing = relief(at, lie.xy);
  float tone = .62 + (patches - .5) * .7 + (mottle - .5) * .3 + (dab.z - .5) * .06 + facing;
  earth = vec4(0);
  vec4 shore = surveyAt(vec2(0), 0.);
  float surf = max(0., shore.w), coastal = ease(30., 18., shore.x) * ease(.3, .6, land.z);
  layBareGround(soil, land, tone, drifts, ease(-110., -30., water) * (1. - max(surf, coastal)), coastal);
  vec4 paths = surveyAt(vec2(0), 1.);
  float nearPath = ease(-30., -4., max(insideBand(paths.xy), insideBand(paths.zw)));
  float ledges = layLedges(soil.rgb, land.y, ease(-15., -50., water) * ease(.5, .2, land.z) * (1. - land.w) * (1. - nearPath));
  earth.rgb *= 1. + ledges * .5;
  tone += ledges;
  float trodden = layWorks(soil.rgb, land.w, lie.w, tone, dab.z);
  if (water > -70.) layShore(soil.rgb, water, surf, max(0., -shore.w));
  // Flat washes with grassy edges.
  tone = mix(tone, floor(tone * 7. + .5 + (blades - .5) * .55) / 7., .6) - ease(-60., 0., water) * .1 - ease(.5, 1., land.x) * .1;
  float snowTone = .8 + ledges * .7 + relief(pixel, lie.xy) * .6 + drifts * .8 * (1. - trodden) + (patches - .5) * .16 - ease(-12., -1., water) * .22 - trodden * (.14 + blades * .14);
  tones = vec4(tone, packWater(water), mottle * .75 + blades * .25, earth.a);
  drift = vec2(clouds(pixel / vec2(120, 56)), snowTone);
}`;
