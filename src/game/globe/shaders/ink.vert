// Spreads each stroke of a river, road or wind into a quad with room for round ends.
uniform highp sampler2D strokes; // two texels a stroke: its start and its weight, then its end and its phase
uniform vec2 widthPx;            // for a weight of 1, and the most
out vec2 alongAcrossPx;
flat out vec3 lengthWidthPhase;

// A point's pixel, and whether it faces the viewer.
vec3 project(vec3 point) {
  vec3 seen = point * cameraAxes;
  if (curvature < 1.0) {
    vec2 lonLat = lonLatOf(point);
    lonLat.x = mod(lonLat.x - centreLonLat.x + PI, 2.0 * PI) - PI;
    seen = vec3(lonLat.x, lonLat.y - centreLonLat.y, 1.0);
    if (curvature > 0.0) {
      vec3 bent = pointAt(lonLat * curvature);
      float tilt = centreLonLat.y * curvature;
      seen = vec3(bent.y, bent.z * cos(tilt) - bent.x * sin(tilt), bent.x * cos(tilt) + bent.z * sin(tilt)) / curvature;
    }
  }
  return vec3(centrePx + seen.xy * pxPerRadian, seen.z);
}

void main() {
  int texel = 2 * (gl_VertexID / 6);
  int corner = gl_VertexID % 6;
  ivec2 address = ivec2(texel & 2047, texel >> 11);
  vec4 start = texelFetch(strokes, address, 0);
  vec4 end = texelFetch(strokes, address + ivec2(1, 0), 0);
  vec3 from = project(start.xyz);
  vec3 to = project(end.xyz);
  float lengthPx = distance(from.xy, to.xy);
  float width = min(start.w * widthPx.x, widthPx.y) * pxPerCssPx * sqrt(clamp(from.z, 0.0, 1.0));
  bool isHidden = min(from.z, to.z) <= 0.0 || lengthPx > pxPerRadian;
  vec2 forward = lengthPx > 0.001 ? (to.xy - from.xy) / lengthPx : vec2(1.0, 0.0);
  float reach = 0.5 * width + 1.0;
  alongAcrossPx = vec2((corner & 1) == 1 ? lengthPx + reach : -reach, corner < 2 || corner == 5 ? -reach : reach);
  lengthWidthPhase = vec3(lengthPx, width, end.w);
  vec2 pixel = from.xy + forward * alongAcrossPx.x + vec2(-forward.y, forward.x) * alongAcrossPx.y;
  gl_Position = isHidden ? vec4(2.0, 2.0, 0.0, 1.0) : vec4(2.0 * pixel / screenPx - 1.0, 0.0, 1.0);
}
