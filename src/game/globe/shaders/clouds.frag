// Paints two sheets of cloud once: noise, wound up around storms that turn as each hemisphere's do.
out vec4 clouds;

const int STORMS = 18;
uniform vec4 storms[2 * STORMS]; // an eye and a radius

vec3 woundUp(vec3 point, int sheet) {
  for (int storm = 0; storm < STORMS; storm++) {
    vec3 eye = storms[sheet * STORMS + storm].xyz;
    float gap = distance(point, eye) / storms[sheet * STORMS + storm].w;
    if (gap > 1.0) continue;
    float turn = -sign(eye.z) * 3.4 * pow(1.0 - gap, 3.0);
    point = mix(eye * dot(eye, point), point, cos(turn)) + cross(eye, point) * sin(turn);
  }
  return point;
}

float billows(vec3 point) {
  point.z *= 1.9;
  vec4 broad = grainAt(point, 0.62);
  point += 0.06 * broad.xyz;
  vec4 middling = grainAt(point, 0.23);
  point += 0.018 * middling.xyz;
  return 0.5 + 0.34 * broad.w + 0.26 * middling.w + 0.17 * grainAt(point, 0.09).w;
}

void main() {
  vec3 point = pointAt((gl_FragCoord.xy / screenPx - 0.5) * vec2(2.0 * PI, -PI));
  float puffs = 0.08 * grainAt(point, 0.042).w + 0.055 * grainAt(point, 0.02).w;
  clouds = vec4(billows(woundUp(point, 0)) + puffs, billows(woundUp(point, 1) + 1.7) - puffs, 0.0, 1.0);
}
