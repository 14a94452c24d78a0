// A stroke's coverage goes into its own channel. A flowing stroke also leaves how far along its line each pixel lies.
uniform vec4 channel;
uniform float phaseStep;
in vec2 alongAcrossPx;
flat in vec3 lengthWidthPhase;
out vec4 ink;

void main() {
  float along = clamp(alongAcrossPx.x, 0.0, lengthWidthPhase.x);
  float gapPx = length(alongAcrossPx - vec2(along, 0.0));
  float width = lengthWidthPhase.y;
  float coverage = clamp(0.5 * max(width, 1.0) + 0.5 - gapPx, 0.0, 1.0) * min(width, 1.0);
  float phase = lengthWidthPhase.z + phaseStep * along / max(lengthWidthPhase.x, 0.001);
  ink = channel * vec4(vec3(coverage), coverage > 0.0 ? phase : 0.0);
}
