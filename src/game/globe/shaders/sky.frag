// Lights the painted surface, and adds what moves or lies above it: cloud, night, winds, the atmosphere and the stars.
uniform sampler2D surface;
uniform sampler2D ink;
uniform sampler2D wind;    // east, north
uniform sampler2D weather; // the share of the sky under cloud, and how hard it rains
uniform sampler2D clouds;
uniform vec3 sun;
uniform float night;
uniform float cloudShare;
uniform float cloudTime;
uniform float flowTime;
uniform float layerShare;
uniform float presence;
out vec4 pixel;

const vec3 AIR = vec3(0.42, 0.76, 0.92);
const vec3 DUSK = vec3(1.0, 0.76, 0.70);
const vec3 MOONLIGHT = vec3(0.20, 0.28, 0.47);

vec3 space() {
  vec2 share = gl_FragCoord.xy / screenPx;
  vec3 colour = mix(vec3(0.030, 0.055, 0.115), vec3(0.050, 0.125, 0.175), smoothstep(1.3, 0.0, distance(share, vec2(0.15, 0.95))));
  colour += vec3(0.050, 0.020, 0.065) * smoothstep(0.8, 0.0, distance(share, vec2(0.95, 0.05)));
  vec2 squares = gl_FragCoord.xy / (26.0 * pxPerCssPx);
  vec3 chance = hash(floor(squares));
  float brightness = chance.z * chance.z * chance.z;
  float gapPx = 26.0 * distance(fract(squares), 0.1 + 0.8 * chance.xy);
  vec3 starlight = mix(vec3(0.65, 0.80, 1.0), vec3(1.0, 0.88, 0.68), chance.x);
  return colour + starlight * brightness * brightness * 0.8 * smoothstep(0.6 + brightness, 0.0, gapPx) + (hash(gl_FragCoord.xy).x - 0.5) / 255.0;
}

// The weather says where cloud lies. Two sheets give it shape: they ride the wind, and each returns to its start while the other hides it.
float cloudAt(vec2 uv, vec4 air) {
  vec2 drift = (air.xy - 0.5) * vec2(-0.09, 0.12);
  float phase = fract(cloudTime);
  float share = abs(2.0 * phase - 1.0);
  float first = textureLod(clouds, uv + drift * (phase - 0.5) + vec2(0.37 * floor(cloudTime), 0.0), 0.0).r;
  float second = textureLod(clouds, uv + drift * (fract(cloudTime + 0.5) - 0.5) + vec2(0.37 * floor(cloudTime + 0.5), 0.0), 0.0).g;
  return (mix(first, second, share) - 0.5) * inversesqrt(1.0 - 2.0 * share * (1.0 - share)) + 0.24 * air.z + 0.14 * air.w - 0.25 - 0.3 * (1.0 - cloudShare);
}

vec3 underCloud(vec3 colour, vec3 point) {
  vec2 uv = sheetUv(point);
  vec4 air = vec4(textureLod(wind, uv, 0.0).xy, textureLod(weather, uv, 0.0).xy);
  float thickness = cloudAt(uv, air);
  float sunward = cloudAt(uv - vec2(0.0014, 0.0028), air);
  float body = min(1.0, 3.0 * cloudShare);
  colour *= mix(vec3(1.0), vec3(0.70, 0.77, 0.88), body * smoothstep(0.0, 0.14, sunward));
  vec3 cloud = mix(vec3(1.0, 0.99, 0.95), vec3(0.82, 0.87, 0.96), smoothstep(-0.02, 0.12, sunward - thickness));
  return mix(colour, cloud, body * (0.16 * smoothstep(-0.1, 0.04, thickness) + 0.78 * smoothstep(-0.01, 0.17, thickness)));
}

vec3 planet(Sight sight, float daylight, float sunHeight) {
  vec4 ground = texelFetch(surface, ivec2(gl_FragCoord.xy), 0);
  vec4 lines = texelFetch(ink, ivec2(gl_FragCoord.xy), 0);
  float natural = 1.0 - layerShare;
  float glint = max(0.0, dot(sight.point, normalize(sun + cameraAxes[2])));
  float orbit = smoothstep(4.0, 1.0, pxPerRadian / screenPx.y) * curvature;
  vec3 colour = ground.rgb + vec3(0.20, 0.21, 0.15) * pow(glint, 46.0) * ground.a * natural * orbit;
  if (cloudShare > 0.0) colour = underCloud(colour, sight.point);
  vec3 sunlight = mix(DUSK, vec3(1.0), smoothstep(-0.04, 0.22, sunHeight)) * (0.86 + 0.2 * smoothstep(0.0, 0.9, sunHeight));
  colour *= mix(vec3(1.0), mix(MOONLIGHT, sunlight, daylight), night);
  colour += vec3(1.0, 0.68, 0.28) * lines.g * lines.g * (1.0 - ground.a) * (1.0 - daylight) * night;
  float streak = lines.a == 0.0 ? 0.55 : (0.22 + 0.78 * pow(fract(lines.a - flowTime), 2.0)) * min(1.0, 6.0 * min(lines.a, 1.0 - lines.a));
  colour = mix(colour, vec3(1.0, 0.98, 0.92), lines.b * streak);
  float slant = 1.0 - sight.facing.z;
  colour *= 1.0 - 0.2 * slant * slant * layerShare;
  return mix(colour, AIR * mix(1.0, 0.3 + 0.7 * daylight, night), slant * slant * (0.12 + slant * (0.25 + 0.45 * natural)));
}

void main() {
  Sight sight = sightAt(gl_FragCoord.xy);
  float sunHeight = dot(sight.point, sun);
  float daylight = smoothstep(-0.16, 0.14, sunHeight);
  float edge = clamp(0.5 - sight.outsidePx, 0.0, 1.0) * presence;
  vec3 colour = vec3(0.0);
  if (edge < 1.0) {
    float altitude = max(sight.outsidePx, 0.0) / pxPerRadian;
    vec3 glow = mix(AIR, DUSK, 0.55 * night * smoothstep(0.25, 0.0, abs(sunHeight))) * mix(1.0, 0.22 + 0.78 * smoothstep(-0.4, 0.3, sunHeight), night);
    colour = space() + presence * curvature * glow * (0.62 * exp(-55.0 * altitude) + 0.2 * exp(-7.5 * altitude) * AIR);
  }
  if (edge > 0.0) colour = mix(colour, planet(sight, daylight, sunHeight), edge);
  pixel = vec4(colour, 1.0);
}
