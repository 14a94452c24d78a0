// What every shader of the ground begins with. A "pixel" is a map pixel, counted from the screen's top left corner.
import { COVER_COLUMNS, COVER_ROWS, COVER_STEP } from "../cover.js";

/** Shadows and reflections are drawn into buffers of this size, at two pixels to a texel. */
export const HALF_BUFFER = { width: 1024, height: 640 };

export const COMMON = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2DArray;
// Added in shadow, because multiplying alone turns green to mud.
const vec3 SKY_FILL = vec3(.01, .035, .085);
uniform sampler2D noises, cover;
uniform vec2 viewCorner, viewSize, coverCorner, halfCorner, cloudDrift;
uniform vec3 shade, haze;
uniform float time, hazeAmount, sunshine, cloudShare, cloudDepth;

// Four value noises at once, from one look-up.
vec4 noise4(vec2 at) {
  vec2 cell = floor(at);
  return textureLod(noises, (mod(cell, 256.) + smoothstep(0., 1., at - cell) + .5) / 256., 0.);
}
float noise(vec2 at) { return noise4(at).x; }
float clouds(vec2 at) { return noise4(at).x * .58 + noise4(at * 2.1 + 7.).y * .28 + noise4(at * 4.3 + 3.).z * .14; }
vec4 chancesIn(vec2 cell) { return texelFetch(noises, ivec2(cell) & 255, 0); }
// As smoothstep, but the edges may come in either order.
float ease(float from, float to, float value) { return smoothstep(0., 1., (value - from) / (to - from)); }

vec4 onScreen(vec2 pixel) { return vec4((pixel / viewSize * 2. - 1.) * vec2(1, -1), 0, 1); }
vec2 inHalfBuffer(vec2 pixel) { return (pixel - halfCorner) / vec2(${2 * HALF_BUFFER.width}, ${2 * HALF_BUFFER.height}); }
vec4 coverIn(vec2 pixel, float plane) {
  vec2 node = clamp((pixel - coverCorner) / ${COVER_STEP}., vec2(0), vec2(${COVER_COLUMNS - 1}, ${COVER_ROWS - 1}));
  return textureLod(cover, (node + .5 + vec2(0, plane * ${COVER_ROWS}.)) / vec2(${COVER_COLUMNS}, ${2 * COVER_ROWS}), 0.);
}
// Canopy, scuffing, the drawdown of ponds, and leaf litter.
vec4 coverAt(vec2 pixel) { return coverIn(pixel, 0.); }
float ashAt(vec2 pixel) { return coverIn(pixel, 1.).y; }
float hazeAt(float footY) { return hazeAmount * pow(clamp(1. - footY / (viewSize.y * .55), 0., 1.), 1.6); }

float fromMiddle(vec2 pixel) { return length((pixel / viewSize - vec2(.49, .53)) * 2.); }

// Clouds' shadows drift over the land, and gather towards the screen's edge so that its middle is a pool of sun.
float cloudAt(vec2 pixel) {
  float thickness = clouds((pixel + viewCorner - cloudDrift) / vec2(420, 230)) + cloudShare * .4 + (ease(.4, 1.25, fromMiddle(pixel)) - .45) * .55;
  return ease(.6, .86, thickness) * cloudDepth * sunshine;
}

// The corners of a grid of squares, from the number of a vertex.
vec2 gridCorner(int vertex, int columns) {
  int square = vertex / 6, corner = vertex % 6;
  corner = corner < 3 ? corner : corner - 2;
  return vec2(square % columns + (corner & 1), square / columns + (corner >> 1));
}

// A material's ramp from its middle colour: cooler as it darkens, and yellower as it pales.
vec3 ramp(vec3 middle, vec3 darkening, vec3 paling, float tone) {
  float offset = clamp(tone * 2. - 1., -1., 1.);
  return middle + (offset < 0. ? middle * (1. - darkening) : (1. - middle) * paling) * offset;
}
vec3 earthRamp(vec3 middle, float tone) { return ramp(middle, vec3(.74, .6, .72), vec3(.8, .64, .38), tone); }

// The distance into water is kept in eight bits, most finely at the shore.
float packWater(float pixels) { return .5 + .5 * sign(pixels) * sqrt(min(abs(pixels), 400.) / 400.); }
float unpackWater(float stored) { return (stored * 2. - 1.) * abs(stored * 2. - 1.) * 400.; }
`;
