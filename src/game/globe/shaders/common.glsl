// What every pass of the globe shares: the camera, the noise, and the way from a pixel to a place.
const float PI = 3.14159265;

uniform vec2 screenPx;
uniform vec2 centrePx;
uniform float pxPerRadian;
uniform float pxPerCssPx;
uniform float curvature;   // 1 for the globe, 0 for the flat map
uniform vec2 centreLonLat;
uniform mat3 cameraAxes;   // east, north and up at the centre of the view
uniform mediump sampler3D grain;

// The gradient and the value of noise with waves of about this length, in radians. Each has a deviation of a third.
vec4 grainAt(vec3 point, float wavelength) {
  return textureLod(grain, point / (8.0 * wavelength) + 37.0 * wavelength, 0.0) * 2.0 - 1.0;
}

vec3 hash(vec2 square) {
  vec3 mixed = fract(square.xyx * vec3(0.1031, 0.1030, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yzz) * mixed.zyx);
}

vec3 pointAt(vec2 lonLat) {
  return vec3(cos(lonLat.y) * vec2(cos(lonLat.x), sin(lonLat.x)), sin(lonLat.y));
}

vec2 lonLatOf(vec3 point) {
  return vec2(atan(point.y, point.x), atan(point.z, length(point.xy)));
}

vec2 sheetUv(vec3 point) {
  return 0.5 + lonLatOf(point) / vec2(2.0 * PI, -PI);
}

struct Sight {
  vec3 point;
  vec3 facing;    // the surface's normal, toward the right, the top and the viewer
  float outsidePx; // how far the pixel lies beyond the planet's edge
};

Sight sightAt(vec2 pixel) {
  vec2 offset = (pixel - centrePx) / pxPerRadian;
  vec2 bent = offset * curvature;
  vec3 facing = vec3(bent, sqrt(max(0.0, 1.0 - dot(bent, bent))));
  float outside = (length(bent) - 1.0) / max(curvature, 0.001);
  if (curvature == 1.0) return Sight(normalize(cameraAxes * facing), facing, outside * pxPerRadian);
  vec2 lonLat = offset + vec2(0.0, centreLonLat.y);
  if (curvature > 0.0) {
    float tilt = centreLonLat.y * curvature;
    lonLat = lonLatOf(vec3(facing.z * cos(tilt) - bent.y * sin(tilt), bent.x, bent.y * cos(tilt) + facing.z * sin(tilt))) / curvature;
  }
  outside = max(outside, max(abs(lonLat.x) - PI, abs(lonLat.y) - 0.5 * PI));
  return Sight(pointAt(lonLat + vec2(centreLonLat.x, 0.0)), facing, outside * pxPerRadian);
}
