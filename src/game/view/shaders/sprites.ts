// Draws sprites three ways: as shadows, as reflections, and as themselves.
import { FINISHES, TEXELS_A_SPRITE } from "../sprites.js";
import { COMMON } from "./common.js";

export const SPRITES_A_ROW = 128;

/** Each quad fetches its own record by its number, which software renderers do much faster than instancing. */
const vertexShader = (declarations: string, body: string): string => `${COMMON}
uniform sampler2D records;
uniform vec2 atlasSize;
// The phase of the gusts, their strength, and how far the wind leans things to the right.
uniform vec3 gusts;
out vec2 uv;
out vec4 tint;
${declarations}
vec4 field(int number) {
  int sprite = gl_VertexID >> 2;
  return texelFetch(records, ivec2(sprite % ${SPRITES_A_ROW} * ${TEXELS_A_SPRITE} + number, sprite / ${SPRITES_A_ROW}), 0);
}
void main() {
  vec4 placing = field(0), box = field(1), picture = field(2), colouring = field(3), lighting = field(4), posture = field(5);
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), foot = placing.xy, offset = mix(box.xy, box.zw, corner);
  int finish = int(lighting.z);
  uv = mix(picture.xy, picture.zw, corner) / atlasSize;
  float wave = gusts.x - dot(foot + viewCorner, vec2(.011, .007));
  float bend = (sin(wave) * .7 + sin(wave * 2.3 + (foot.y + viewCorner.y) * .4) * .3 + gusts.z) * gusts.y * placing.w;
  offset.x -= offset.y * (posture.x + bend / max(8., -box.y));
  offset = mat2(cos(placing.z), sin(placing.z), -sin(placing.z), cos(placing.z)) * offset - vec2(0, posture.y);
  ${body}
}`;

/** Red is every shadow, green the shadows of tall things (the only ones that shade other sprites), and blue is contact. */
export const SHADOW_VERTEX = vertexShader(
  "uniform vec2 shadowFall;",
  `// Figures cast short shadows, which would otherwise part from their thin legs.
  vec2 fall = shadowFall * (finish == ${FINISHES.figure} ? .6 : 1.);
  bool isContact = finish == ${FINISHES.contact};
  vec2 pixel = foot + (isContact ? offset : vec2(offset.x, 0) - offset.y * fall);
  tint = (isContact ? vec4(0, 0, 1, 0) : vec4(1, lighting.y, 0, 0)) * lighting.x * colouring.a;
  gl_Position = vec4(inHalfBuffer(pixel) * 2. - 1., 0, 1);`,
);

export const REFLECTION_VERTEX = vertexShader(
  "",
  `tint = vec4(colouring.rgb, 1) * colouring.a;
  gl_Position = vec4(inHalfBuffer(foot + offset * vec2(1, -.85)) * 2. - 1., 0, 1);`,
);

const plainFragment = (channels: string): string => `${COMMON}
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 colour;
void main() { colour = texture(atlas, uv).${channels} * tint; }`;

export const SHADOW_FRAGMENT = plainFragment("aaaa");
export const REFLECTION_FRAGMENT = plainFragment("rgba");

export const SPRITE_VERTEX = vertexShader(
  `uniform sampler2D ground, shadows;
uniform float woodGloom;
out vec3 glow;
out vec2 flutter, clearing;`,
  `vec2 pixel = foot + offset;
  float rise = max(0., -offset.y), low = 1. - ease(0., 170., rise), isTall = lighting.y;
  float underTrees = texture(shadows, inHalfBuffer(foot + vec2(offset.x * .3, 0) - isTall * vec2(24, 26))).g * .6 * sunshine;
  // A lone tree does not stand in its own shade.
  float canopy = ease(isTall * .35, 1., coverAt(foot).x);
  float shaded = max(underTrees, canopy * mix(.45, 1., isTall)) * low + cloudAt(foot) * mix(.6, 1., low);
  // Woods darken away from the middle of the screen, but for the crowns that stand over the rest.
  shaded += isTall * canopy * ease(.2, 1.15, fromMiddle(pixel)) * ease(290., 90., rise) * woodGloom;
  shaded = min(1.3, shaded) * (finish == ${FINISHES.scenery} || finish == ${FINISHES.figure} ? posture.w : 0.);
  // Haze goes by the foot, not the pixel, so that near crowns stand out against far ones.
  float far = finish == ${FINISHES.scenery} || finish == ${FINISHES.figure} ? hazeAt(foot.y) : 0.;
  vec3 light = colouring.rgb * mix(vec3(1), shade, shaded) * (1. - far);
  glow = mix(SKY_FILL * shaded, haze, far);
  vec3 underfoot = texture(ground, onScreen(foot).xy * .5 + .5).rgb;
  light = finish == ${FINISHES.takesGround} ? underfoot * 2. : light * (1. - posture.z);
  glow = mix(glow, underfoot, posture.z);
  if (finish == ${FINISHES.silhouette}) { glow = light; light = vec3(0); }
  tint = vec4(light, 1) * colouring.a;
  glow *= colouring.a;
  // A tree that clears for the player keeps the foot of its trunk.
  clearing = vec2(mix(1., (-offset.y - 10.) / 56., isTall), lighting.w * .89);
  flutter = vec2(dot(offset, vec2(.021, .034)) + wave * .45, isTall * min(placing.w, 1.) * min(gusts.y, 1.4) * rise / max(8., -box.y) * 3. / atlasSize.x);
  gl_Position = onScreen(pixel);`,
);

export const SPRITE_FRAGMENT = `${COMMON}
uniform sampler2D atlas;
in vec2 uv, flutter, clearing;
in vec4 tint;
in vec3 glow;
out vec4 colour;
void main() {
  vec4 paint = texture(atlas, uv + vec2((abs(fract(flutter.x) * 2. - 1.) - .5) * flutter.y, 0));
  colour = (paint * tint + vec4(glow * paint.a, 0)) * (1. - clamp(clearing.x, 0., 1.) * clearing.y);
}`;
