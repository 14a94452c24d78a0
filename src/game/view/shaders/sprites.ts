// Draws sprites four ways: as shadows, as reflections, as outlines and as themselves.
import { CLEARED, FINISHES, TEXELS_A_SPRITE } from "../sprites.js";
import { COMMON } from "./common.js";

export const SPRITES_A_ROW = 128;
const OUTLINE_PIXELS = 1.8;

/** Each quad fetches its own record by its number, which software renderers do much faster than instancing. */
const vertexShader = (declarations: string, body: string, part = "vec4(0, 0, 1, 1)"): string => `${COMMON}
uniform sampler2D records;
uniform vec2 atlasSize;
out vec2 uv;
out vec4 tint;
${declarations}
vec4 field(int number) {
  int sprite = gl_VertexID >> 2;
  return texelFetch(records, ivec2(sprite % ${SPRITES_A_ROW} * ${TEXELS_A_SPRITE} + number, sprite / ${SPRITES_A_ROW}), 0);
}
void main() {
  vec4 placing = field(0), box = field(1), picture = field(2), colouring = field(3), lighting = field(4), posture = field(5);
  vec4 part = ${part};
  vec2 corner = mix(part.xy, part.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1)), foot = placing.xy, offset = mix(box.xy, box.zw, corner);
  int finish = int(lighting.z);
  uv = mix(picture.xy, picture.zw, corner) / atlasSize;
  offset.x -= offset.y * posture.x;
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

/** An outline is drawn just before its sprite, and is hollow, so that it can go round a crown that has cleared. */
export const OUTLINE_VERTEX = vertexShader(
  "flat out vec4 bounds;\nflat out vec2 reach;",
  `bounds = (picture + vec4(.5, .5, -.5, -.5)) / atlasSize.xyxy;
  reach = ${OUTLINE_PIXELS} * (picture.zw - picture.xy) / abs(box.zw - box.xy) / atlasSize;
  tint = vec4(colouring.rgb, 1) * colouring.a;
  gl_Position = onScreen(foot + offset);`,
  `vec4(0, 0, 1, 1) + vec4(-1, -1, 1, 1) * ${OUTLINE_PIXELS} / abs(box.zw - box.xy).xyxy`,
);

export const OUTLINE_FRAGMENT = `${COMMON}
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
flat in vec4 bounds;
flat in vec2 reach;
out vec4 colour;
float clearAt(vec2 shift) { return 1. - texture(atlas, clamp(uv + shift * reach, bounds.xy, bounds.zw)).a; }
void main() {
  float clear = clearAt(vec2(1, 0)) * clearAt(vec2(-1, 0)) * clearAt(vec2(.5, .87)) * clearAt(vec2(-.5, .87)) * clearAt(vec2(.5, -.87)) * clearAt(vec2(-.5, -.87));
  colour = tint * (1. - clear) * ease(0., .5, clearAt(vec2(0)));
}`;

export const SPRITE_VERTEX = vertexShader(
  `uniform sampler2D ground, shadows;
uniform float woodGloom;
uniform vec3 gusts;
out vec3 glow;`,
  `vec2 pixel = foot + offset;
  // Only the part in sight is drawn, so the light must be linear over the whole box: it is found at the top and the bottom.
  float rise = max(0., -offset.y), isTall = lighting.y;
  vec2 rises = max(vec2(0), posture.y - box.yw), low = 1. - smoothstep(0., 170., rises);
  float underTrees = texture(shadows, inHalfBuffer(foot - isTall * vec2(24, 26))).g * .6 * sunshine;
  // A lone tree does not stand in its own shade.
  float canopy = ease(isTall * .35, 1., coverAt(foot).x);
  vec2 shades = max(underTrees, canopy * mix(.45, 1., isTall)) * low + cloudAt(foot) * mix(vec2(.6), vec2(1), low);
  // Woods darken away from the middle of the screen, but for the crowns that stand over the rest.
  shades += isTall * canopy * ease(.2, 1.15, fromMiddle(foot + vec2(0, box.y * .6))) * (1. - smoothstep(90., 290., rises)) * woodGloom;
  shades = min(vec2(1.3), shades) * (finish == ${FINISHES.scenery} || finish == ${FINISHES.figure} ? posture.w : 0.);
  float shaded = mix(shades.x, shades.y, corner.y);
  // Haze goes by the foot, not the pixel, so that near crowns stand out against far ones.
  float far = finish == ${FINISHES.scenery} || finish == ${FINISHES.figure} ? hazeAt(foot.y) : 0.;
  vec3 light = colouring.rgb * mix(vec3(1), shade, shaded) * (1. - far);
  glow = mix(SKY_FILL * shaded, haze, far);
  vec3 underfoot = texture(ground, onScreen(foot).xy * .5 + .5).rgb;
  light = finish == ${FINISHES.takesGround} ? underfoot * 2. : light * (1. - posture.z);
  glow = mix(glow, underfoot, posture.z);
  // A tree is drawn in strips, so it can clear for the player and keep the foot of its trunk, and a shiver can run up its crown.
  float opacity = colouring.a * (1. - mix(1., ease(10., ${CLEARED.above}., rise), isTall) * min(1., lighting.w / ${CLEARED.at}));
  tint = vec4(light, 1) * opacity;
  glow *= opacity;
  float wave = gusts.x - dot(foot + viewCorner, vec2(.011, .007));
  uv.x += sin(offset.y * .11 + wave * 2.8) * isTall * min(placing.w, 1.) * min(gusts.y, 1.4) * rise / max(8., -box.y) * 1.3 / atlasSize.x;
  gl_Position = onScreen(pixel);`,
  "field(6)",
);

export const SPRITE_FRAGMENT = `${COMMON}
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
in vec3 glow;
out vec4 colour;
void main() {
  vec4 paint = texture(atlas, uv);
  colour = paint * tint + vec4(glow * paint.a, 0);
}`;
