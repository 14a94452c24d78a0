// The last pass: the hour's light, firelight, and the sun's glow and shafts in the air. All are smooth, so a coarse grid carries them.
import { COMMON } from "./common.js";

export const GRADE_GRID = { columns: 56, rows: 32 };
export const MOST_LAMPS = 12;

export const GRADE_VERTEX = `${COMMON}
uniform vec3 ambient, sunGlow;
uniform float shafts, night;
// For each lamp: its pixel and radius, and its colour.
uniform vec3 lamps[${MOST_LAMPS}], lampColours[${MOST_LAMPS}];
out vec3 light, glow;
void main() {
  vec2 share = gridCorner(gl_VertexID, ${GRADE_GRID.columns}) / vec2(${GRADE_GRID.columns}, ${GRADE_GRID.rows}), pixel = share * viewSize;
  vec3 lamplight = vec3(0);
  for (int lamp = 0; lamp < ${MOST_LAMPS}; lamp++) {
    float nearness = ease(1., 0., length((pixel - lamps[lamp].xy) / vec2(1, .72)) / max(lamps[lamp].z, 1.));
    lamplight += lampColours[lamp] * nearness * nearness;
  }
  light = ambient * (1. - ease(.6, 1.5, length(share * 2. - 1.)) * mix(.03, .3, night)) + lamplight * (1.1 - ambient.g);
  float across = dot(pixel + viewCorner * .6, vec2(.81, -.58));
  float beams = ease(.5, .9, noise(vec2(across / 62., time * .06))) * ease(.85, 0., share.y) * ease(1., .4, share.x) * ease(0., .5, coverAt(pixel).x + coverAt(pixel - vec2(50, 70)).x);
  glow = sunGlow * (.07 * ease(1., 0., length((share - vec2(.36, .3)) / vec2(.6, .75))) + shafts * beams) + lamplight * .1;
  gl_Position = onScreen(pixel);
}`;

export const GRADE_FRAGMENT = `${COMMON}
uniform sampler2D scene;
uniform float night;
in vec3 light, glow;
out vec4 colour;
void main() {
  vec3 paint = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
  // Colour drains from whatever no lamp reaches.
  paint = mix(paint, vec3(dot(paint, vec3(.3, .55, .15))), night * .3 * clamp(1.3 - light.r * 1.3, 0., 1.)) * light;
  paint = mix(paint, paint * paint * (3. - 2. * paint), .16 * (1. - night));
  colour = vec4(paint + glow * (1. - paint), 1);
}`;
