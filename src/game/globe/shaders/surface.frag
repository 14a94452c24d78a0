// Paints land and sea, with their season and the chosen layer. Alpha marks open water, for the sun's glint.
uniform sampler2D relief;       // shore (a half at the coast), signed root of height, slope east, slope north
uniform sampler2D cover;        // the land's colour, and the share under trees
uniform sampler2D seasons;      // mean temperature, July's excess over it, lasting ice, snowfall
uniform sampler2D layer;
uniform sampler2D ink;          // rivers, roads
uniform sampler2D closeRelief;  // the same two sheets for the ground in view, from the ground's own function
uniform sampler2D closeCover;
uniform mat3 toCloseUp;
uniform float closeUp;
uniform vec2 crownOrigin;       // the centre of the view on the grid of tree crowns
uniform float crownsARadian;
uniform float cellSpacing;
uniform float july;             // 1 at the height of the northern summer, −1 in its winter
uniform float warming;          // the same, a season earlier
uniform float greening;
uniform float frost;
uniform float magma;            // while the plates drift, the layer holds their glowing edges
uniform float layerShare;
uniform float layerOverSea;
out vec4 surface;

const vec3 COOL_SHADE = vec3(0.42, 0.50, 0.70);
const vec3 WARM_LIGHT = vec3(0.30, 0.25, 0.10);
const vec3 SNOW = vec3(0.93, 0.95, 0.98);
const vec3 RIVER = vec3(0.36, 0.73, 0.80);

struct Detail {
  vec3 warp;
  vec3 ridges; // a slope
  float peaks;
  float coast;
  float mottle;
};

// Sums octaves from a few cells across down to a few pixels.
Detail detailAt(vec3 point) {
  Detail detail = Detail(vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0);
  float wavelength = 3.6 * cellSpacing;
  float weight = 1.0;
  for (int octave = 0; octave < 6; octave++) {
    float shown = smoothstep(2.0, 4.5, wavelength * pxPerRadian);
    if (shown == 0.0) break;
    vec4 noise = shown * grainAt(point, wavelength);
    float crags = (1.0 - smoothstep(0.03, 0.09, wavelength)) * sqrt(weight);
    detail.warp += 0.125 * wavelength * noise.xyz;
    detail.ridges -= crags * clamp(9.0 * noise.w, -1.0, 1.0) * noise.xyz;
    detail.peaks += crags * (0.26 * shown - abs(noise.w));
    detail.coast += weight * noise.w;
    detail.mottle += sqrt(weight) * noise.x;
    wavelength /= 2.15;
    weight *= 0.66;
  }
  return detail;
}

// Trees from above, once they are some pixels wide: how much of the pixel a crown covers, the light there, and the tree's tint.
vec3 crownAt(Sight sight, float wooded) {
  vec2 at = crownOrigin + sight.facing.xy * crownsARadian;
  float leaves = textureLod(grain, vec3(at * 0.25, 0.5), 0.0).w * 2.0 - 1.0;
  vec3 crown = vec3(0.0);
  float highest = 0.0;
  float shadow = 0.0;
  for (int near = 0; near < 9; near++) {
    vec2 square = floor(at) + vec2(near % 3 - 1, near / 3 - 1);
    vec3 chance = hash(mod(square, 256.0));
    if (fract(17.0 * chance.x + 31.0 * chance.y) > 1.15 * wooded + 0.01) continue;
    vec2 offset = (at - square - 0.1 - 0.8 * chance.xy) / (0.5 + 0.36 * chance.z);
    float dome = 1.0 - dot(offset, offset) + 0.35 * leaves;
    float top = sqrt(max(dome, 0.0)) * (0.7 + chance.z);
    shadow = max(shadow, smoothstep(1.1, 0.7, length(offset - vec2(0.4, -0.35))));
    if (top <= highest) continue;
    highest = top;
    crown = vec3(smoothstep(0.0, 0.3, dome), 0.9 * (offset.y - offset.x) + 0.7 * dome - 0.2 + 0.8 * leaves, fract(53.0 * chance.z) - 0.5);
  }
  return vec3(crown.x, mix(-1.6 * shadow, crown.y, crown.x), crown.z * crown.x);
}

vec3 lit(vec3 colour, float light) {
  light /= 1.0 + 0.7 * abs(light);
  return light < 0.0 ? colour * mix(vec3(1.0), COOL_SHADE, -light) : colour + light * WARM_LIGHT * (1.25 - colour);
}

vec3 seaColour(float depth) {
  vec3 colour = mix(vec3(0.40, 0.80, 0.75), vec3(0.15, 0.60, 0.68), smoothstep(0.0, 0.17, depth));
  colour = mix(colour, vec3(0.10, 0.42, 0.59), smoothstep(0.14, 0.5, depth));
  return mix(colour, vec3(0.07, 0.26, 0.47), smoothstep(0.45, 0.85, depth));
}

vec3 bareRock(float height, float mottle) {
  vec3 colour = mix(vec3(0.74, 0.58, 0.42), vec3(0.58, 0.41, 0.35), smoothstep(0.05, 0.45, height + 0.12 * mottle));
  return mix(colour, vec3(0.66, 0.60, 0.60), smoothstep(0.45, 0.8, height));
}

vec3 inSeason(vec4 land, float temperatureC, float swingC, float mottle) {
  // Colours from orbit are dark and dull beside the ground's own paints, so the darks are lifted and the hues deepened.
  vec3 painted = mix(vec3(dot(land.rgb, vec3(0.3, 0.55, 0.15))), land.rgb, 1.22);
  painted += (1.0 - painted) * (1.0 - painted) * vec3(0.15, 0.25, 0.13);
  vec3 colour = painted * (1.0 + mottle * (0.04 + 0.11 * land.a) * vec3(1.2, 1.0, 0.4));
  float seasonal = smoothstep(3.0, 8.0, abs(swingC));
  float turning = smoothstep(0.0, -0.5, warming * sign(swingC)) * smoothstep(13.0, 8.0, temperatureC + 5.0 * mottle);
  colour = mix(colour, vec3(0.76, 0.48, 0.20), 0.6 * seasonal * turning * land.a);
  return mix(colour, vec3(0.47, 0.44, 0.34), 0.5 * seasonal * smoothstep(6.0, 0.0, temperatureC));
}

// Sea ice's cover and tone. The pack's edge is pushed into lobes and tongues, with thin grey ice outside it and leads within.
vec2 packIceAt(vec3 point, Detail detail) {
  vec4 lobes = grainAt(point, 0.34);
  vec4 tongues = grainAt(point + 0.03 * lobes.xyz, 0.11);
  vec4 climate = textureLod(seasons, sheetUv(point + (1.0 - closeUp) * (0.075 * lobes.xyz + 0.022 * tongues.xyz) + detail.warp), 0.0);
  float packC = min(climate.x * 100.0 - 60.0 + (climate.y - 0.5) * 64.0 * july, 4.0 - 16.0 * climate.z) + 1.5 * lobes.w + 0.25 * detail.coast;
  float leads = smoothstep(0.05, 0.0, abs(tongues.w + 0.25 * detail.coast)) * smoothstep(-16.0, -6.0, packC);
  float cover = 0.3 * smoothstep(-3.5, -6.0, packC) + 0.7 * smoothstep(-5.8, -6.3, packC) * (1.0 - 0.55 * leads);
  return vec2(cover, 0.012 * detail.mottle + 0.05 * lobes.w);
}

void main() {
  Sight sight = sightAt(gl_FragCoord.xy);
  surface = vec4(0.0);
  if (sight.outsidePx > 3.0) return;
  vec3 east = normalize(vec3(-sight.point.y, sight.point.x, 0.0) + 1e-9);
  vec3 north = cross(sight.point, east);
  vec3 toLamp = curvature == 1.0 ? cameraAxes * vec3(-0.7, 0.7, 0.0) : 0.7 * (north - east);
  Detail detail = detailAt(sight.point);
  vec2 uv = sheetUv(sight.point + detail.warp);
  vec4 form = textureLod(relief, uv, 0.0) * 2.0 - 1.0;
  vec4 land = textureLod(cover, uv, 0.0);
  vec4 climate = textureLod(seasons, uv, 0.0);
  vec4 lines = texelFetch(ink, ivec2(gl_FragCoord.xy), 0);

  float rugged = clamp(0.7 * form.y * form.y + 1.25 * length(form.zw), 0.0, 1.0);
  float shore = form.x + 0.5 * detail.coast * (1.0 - form.x * form.x);
  float height = form.y + 0.12 * rugged * detail.peaks;
  float light = -dot(2.6 * (form.z * east + form.w * north) + (0.05 + 1.7 * rugged) * detail.ridges, toLamp);
  float chillC = 13.0 * rugged * detail.peaks + 1.6 * detail.coast;
  float stream = 0.0;
  if (closeUp > 0.0) {
    vec3 onPlane = toCloseUp * sight.facing;
    vec2 closeUv = onPlane.xy / onPlane.z;
    float share = closeUp * smoothstep(0.5, 0.47, max(abs(closeUv.x), abs(closeUv.y)));
    vec4 close = textureLod(closeRelief, closeUv + 0.5, 0.0);
    shore = mix(shore, close.x, share);
    height = mix(height, close.y, share);
    light = mix(light, close.z, share);
    float aboveCellsM = 9000.0 * (close.y * max(close.y, 0.0) - form.y * max(form.y, 0.0));
    chillC = mix(chillC, clamp(0.0065 * aboveCellsM, -8.0, 8.0), share);
    land = mix(land, textureLod(closeCover, closeUv + 0.5, 0.0), share);
    stream = close.w * share;
    detail.mottle *= 1.0 - share;
    float treetops = share * smoothstep(1.5, 5.0, pxPerRadian / crownsARadian);
    if (treetops > 0.0) {
      vec3 crown = treetops * crownAt(sight, land.a);
      land.rgb = mix(land.rgb, vec3(0.2, 0.37, 0.21), 0.5 * crown.x);
      light += crown.y;
      detail.mottle += 3.6 * crown.z;
      land.rgb += crown.x * crown.z * vec3(0.10, 0.04, -0.03);
    }
    light *= 1.0 - stream;
  }
  float shorePx = shore / max(fwidth(shore), 1e-5);
  float dry = clamp(shorePx + 0.5, 0.0, 1.0);

  float swingC = (climate.y - 0.5) * 64.0;
  float temperatureC = climate.x * 100.0 - 60.0 + swingC * july - chillC;
  float green = smoothstep(0.0, 0.25, 1.7 * greening - 0.45 - 0.8 * max(height, 0.0) + 0.2 * detail.coast) * min(1.0, 8.0 * greening);
  vec3 ground = mix(bareRock(height, detail.mottle), inSeason(land, temperatureC, swingC, detail.mottle), green);
  float iceSheet = smoothstep(0.4, 0.6, climate.z + 0.03 * chillC);
  float snow = frost * max(iceSheet, smoothstep(-1.0, -5.0, temperatureC + 3.0 * detail.mottle * land.a) * climate.w * (1.0 - 0.3 * land.a));
  ground = lit(mix(ground, SNOW, snow), light * (1.0 - 0.55 * iceSheet * frost));

  float depth = max(-height, 0.0) * smoothstep(0.0, -0.75, shore);
  vec3 sea = lit(seaColour(depth + 0.025 * detail.coast * (1.0 - closeUp)), 0.1 * light * (1.0 - closeUp));
  sea = mix(sea, vec3(0.80, 0.95, 0.90), 0.4 * smoothstep(-2.2 * pxPerCssPx, 0.0, shorePx) * smoothstep(300.0, 1500.0, pxPerRadian));
  float floes = 0.0;
  if (frost > 0.0 && dry < 1.0 && temperatureC < 6.0) {
    vec2 pack = packIceAt(sight.point, detail);
    floes = frost * pack.x;
    sea = mix(sea, vec3(0.86, 0.93, 0.97) + pack.y, 0.94 * floes);
  }

  vec4 tint = textureLod(layer, uv, 0.0);
  vec3 plainLand = tint.rgb + (1.0 - tint.a) * vec3(0.93, 0.89, 0.76);
  vec3 plainSea = mix(mix(vec3(0.20, 0.42, 0.50), vec3(0.09, 0.23, 0.35), depth), 0.88 * plainLand, layerOverSea * tint.a);
  ground = mix(ground, lit(plainLand, 0.45 * light), layerShare);
  sea = mix(sea, plainSea, layerShare);
  ground = mix(ground, mix(RIVER, vec3(0.08, 0.33, 0.62), layerShare), max(lines.r, 0.35 * stream) * (1.0 - 0.6 * snow * (1.0 - layerShare)));
  vec3 colour = mix(sea, ground, dry);
  colour = mix(colour, vec3(0.06, 0.09, 0.14), layerShare * (0.45 + 0.4 * layerOverSea) * smoothstep(1.6, 0.4, abs(shorePx) / pxPerCssPx));
  colour = mix(colour, mix(vec3(0.98, 0.86, 0.62), vec3(0.35, 0.12, 0.10), layerShare), 0.85 * lines.g * dry);
  float glow = magma * tint.r * (0.9 + 0.7 * detail.mottle);
  colour = mix(colour, mix(vec3(0.55, 0.13, 0.10), vec3(1.0, 0.72, 0.25), smoothstep(0.35, 1.0, glow)), smoothstep(0.05, 0.5, glow));
  surface = vec4(colour, (1.0 - dry) * (1.0 - floes));
}
