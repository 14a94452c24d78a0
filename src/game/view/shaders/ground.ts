// Draws a baked square of ground as it is today: in season, under snow and shadow, with its water moving.
import { CHUNK, GROUND_SQUARES } from "../chunks.js";
import { COMMON } from "./common.js";

export const CHUNK_VECTORS = 6 + GROUND_SQUARES / 4;

export const GROUND_VERTEX = `${COMMON}
// The corner on the screen and in the cache. Then at each corner the grass's colour, and how far the water is the sea's.
// Then its texels to a pixel, and for each row of its squares, a bit for each that is to be drawn.
uniform vec4 chunk[${CHUNK_VECTORS}];
uniform vec2 cacheSize;
uniform float thirst, frost;
out vec2 pixel, inCache;
// The shade of clouds and crowns, the haze, how far fresh water greens the grass, and ash.
out vec4 air, grass, covering;
const vec3 FROSTED = vec3(.6, .6, .52);
void main() {
  vec2 share = gridCorner(gl_VertexID, ${GROUND_SQUARES}) / ${GROUND_SQUARES}.;
  pixel = chunk[0].xy + share * ${CHUNK}.;
  inCache = (chunk[0].zw + (1. + share * ${CHUNK}.) * chunk[5].x) / cacheSize;
  grass = mix(mix(chunk[1], chunk[2], share.x), mix(chunk[3], chunk[4], share.x), share.y);
  covering = coverAt(pixel);
  air = vec4(cloudAt(pixel) + covering.x * .12, hazeAt(pixel.y), (1. - grass.a) * ease(-.1, .1, grass.r - grass.g) * thirst, ashAt(pixel));
  grass.rgb = mix(grass.rgb, FROSTED, frost);
  int square = gl_VertexID / 6, row = square / ${GROUND_SQUARES};
  bool isSeen = (int(chunk[6 + row / 4][row % 4]) >> square % ${GROUND_SQUARES} & 1) == 1;
  gl_Position = onScreen(isSeen ? pixel : vec2(0));
}`;

const WATER = `
vec3 paintWater(vec3 bed, float water, vec2 at, float surf) {
  vec4 swirl = noise4(at / vec2(30, 14) + time * vec2(.11, .17));
  float ripple = noise((at + vec2(time * 5., swirl.y * 5.)) / vec2(26, 2.8)) - .5;
  float depth = 1. - exp(-(water + (noise(at / vec2(70, 36)) - .5) * min(water, 30.)) / (40. + surf * 110.));
  vec3 middle = mix(waterColour, waterColour * vec3(1.05, 1.12, 1.16), surf);
  vec3 paint = mix(mix(bed, middle * vec3(1.45, 1.33, 1.2) + .03, .7), middle, ease(0., .5, depth + ripple * .04));
  paint *= mix(vec3(1), vec3(.7, .78, .88), ease(.45, 1., depth));
  paint += ease(.07, 0., abs(noise(at / vec2(15, 8) + swirl.zw * 1.4) - .5)) * .08 * ease(.65, .15, depth);
  float clouded = noise((at + vec2(ripple * 70., 0) - cloudDrift * .5) / vec2(230, 46)) * .8 + swirl.x * .2;
  paint = mix(paint, vec3(.66, .9, .93), (ease(.25, .8, clouded) * .2 + ease(.6, .64, clouded + ripple * .2) * .1) * depth * (1. - surf * .7));
  vec4 mirrored = texture(reflections, inHalfBuffer(pixel + vec2(ripple * 13., 0))) * (1. - .5 * ease(.1, .3, ripple));
  paint = paint * (1. - mirrored.a * .62) + mirrored.rgb * vec3(.44, .5, .52);
  float foam = ease(2.6 + surf * 6. * swirl.x, 1., water) * (ease(.3, .8, swirl.x) * .55 + surf * .5);
  foam += ease(.34, .42, ripple) * ease(.55, .8, swirl.z) * mix(.35, 1., ease(.3, .55, clouded)) * .6;
  float swell = (water + clouded * 22. + swirl.w * 7.) / 34. + time * .16;
  paint += surf * depth * (ease(.5, 1., abs(fract(swell * .5 + clouded) * 2. - 1.) + ripple * .5) - .3) * vec3(.03, .05, .045);
  float lace = ease(-.06, .06, noise(at / vec2(5, 2.6)) - fract(swell) * 2.4);
  foam += surf * lace * ease(100., 25., water) * ease(.2, .55, noise(at / 80. + floor(swell) * 5.));
  paint = mix(paint, vec3(.96, .99, .93), min(foam, 1.));
#if WINTRY
  vec4 floes = noise4(at / vec2(46, 22));
  float mottled = noise(at / vec2(12, 6)) - .5;
  float shelf = ice * ice * mix(200., 30., surf) * (.85 + floes.x * .3) - water;
  float crack = ease(.022, 0., abs(floes.z * .85 + noise(at / 9.) * .15 - .5)) * ease(.3, .7, floes.w);
  vec3 sheet = crack * .16 + mix(vec3(.94, .96, .98), mix(vec3(.68, .83, .92), vec3(.5, .7, .86), depth) + ease(.45, .8, noise((at + at.yx * vec2(2, 0)) / vec2(110, 7)) * .5 + floes.y * .5) * vec3(.2, .12, .06), ease(1., 3., shelf) * ease(-8., 8., water + mottled * 9.));
  paint = mix(paint, mix(sheet, mirrored.rgb + sheet * (1. - mirrored.a), .25), ease(-1., 2., shelf) * .92 * step(.01, ice));
#endif
  return paint;
}`;

/** Software renderers pay for both sides of a branch, so each square is drawn by a program that holds no more than it needs. */
export const groundFragment = ({ hasWater, isWintry }: { hasWater: boolean; isWintry: boolean }): string => `${COMMON}
#define WATER ${Number(hasWater)}
#define WINTRY ${Number(isWintry)}
uniform sampler2D earths, toneCache, drifts, shadows, reflections;
uniform vec3 waterColour, soilColour, litterColour;
uniform float snow, ice;
in vec2 pixel, inCache;
in vec4 air, grass, covering;
out vec4 colour;
const vec3 SNOW = vec3(.87, .9, .96), WATERED = vec3(.5, .62, .3), ASH = vec3(.42, .39, .4);
${WATER}

void main() {
  vec4 tones = texture(toneCache, inCache), shadow = texture(shadows, inHalfBuffer(pixel));
  float mottle = tones.z - .5, canopy = clamp((covering.x + mottle * .6) * 1.6 - .38, 0., 1.);
  float water = unpackWater(tones.y) - covering.z * 200. * (1. + mottle * .5), wet = 0., scuffed = covering.y + mottle;
  // Fresh water keeps its banks green in any land.
  vec3 middle = mix(grass.rgb, WATERED, ease(-120., -20., water + mottle * 90.) * air.z);
  middle *= mix(vec3(1), vec3(.8, .82, .86), canopy);
  middle = mix(middle, litterColour, clamp((covering.w + mottle) * 1.4 - .27, 0., .8));
  vec3 paint = ramp(middle, vec3(.48, .67, .9), vec3(.68, .52, .26), tones.x - canopy * .1 + .02);
  paint = mix(paint, soilColour + vec3(.34, .34, .2) * (tones.x - .3 + mottle * .8), (clamp(scuffed * 1.2 - .2, 0., .4) + clamp(scuffed * 6. - 3., 0., .5)) * min(1., covering.y * 5.));
  // A look-up is the one thing that software skips in a branch not taken.
  if (tones.w > 0.) paint = paint * (1. - tones.w) + textureLod(earths, inCache, 0.).rgb;
  paint = mix(paint, ASH + (tones.x - .6) * .3 + mottle * .55, clamp(air.w * (1.5 - mottle * 3.) - .3, 0., .86));
  vec3 bed = paint;
  float snowy = 0.;
#if WINTRY
  vec2 drift = texture(drifts, inCache).xy;
  float lying = snow * 1.15 - .05 - drift.x - mottle * .12 - covering.x * .08;
  snowy = ease(-.03, .03, lying) * min(1., snow * 8.);
  paint = mix(paint, SNOW, ease(-.45, 0., lying) * min(1., snow * 3.) * .3);
  paint = mix(paint, ramp(SNOW, vec3(.62, .7, .86), vec3(1, .8, -.6), drift.y * 1.2 - .26), snowy);
#endif
#if WATER
  if (water > -12.) {
    water += grass.a * 5. * sin(time + (pixel.x + viewCorner.x) * .008);
    wet = ease(-.6, .6, water);
    paint = mix(paint, paintWater(bed, max(water, 0.), pixel + viewCorner, grass.a), wet);
  }
#endif
  // Sun flecks break up the shade of trees.
  float dappled = shadow.r * (1. - .7 * shadow.g * clamp(mottle * 14. - 1.2, 0., 1.) * (1. - snowy));
  float shaded = min(1.15, dappled * sunshine * mix(.92, .4, wet) + air.x);
  vec3 keepEarthWarm = vec3(.17, .04, .02) * clamp((paint.r - paint.g) * 10., 0., 1.) * max(0., shade.g - shade.r + .04) * 5.;
  paint = paint * mix(vec3(1), shade + keepEarthWarm, shaded) + SKY_FILL * shaded;
  paint *= mix(vec3(1), shade * .8, shadow.b * mix(1., .4, max(wet, snowy)));
  colour = vec4(mix(paint, haze, air.y), 1);
}`;
