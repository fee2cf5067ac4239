import { NOISE_SIDE } from "../../scene/light/blue-noise.ts";
import { HEADROOM } from "../../scene/light/lamps.ts";

/** A number as GLSL wants a float written. */
export function float(value: number): string {
  return value.toFixed(6);
}

/** What every fragment shader begins with, after its uniforms. */
export const COMMON = /* glsl */ `
const float HEADROOM = ${float(HEADROOM)};
const float BANDS = 11.0;

// From 0 to 1, and fixed to its place, so that it stays put as the camera moves.
float grainAt(vec2 place) {
  return texelFetch(uNoise, ivec2(floor(place)) & ${NOISE_SIDE - 1}, 0).r * 0.996;
}

// From 0 to 1, with no order at all.
float scatter(vec2 place) {
  uvec2 whole = uvec2(ivec2(place));
  uint mixed = (whole.x * 1597334677u) ^ (whole.y * 3812015801u);
  return float(((mixed ^ (mixed >> 15)) * 2246822519u) >> 8) / 16777216.0;
}

// Only the middle of each step is dithered, which leaves flat bands with grainy edges.
float stepped(float value, float steps, float grain) {
  return floor(value * steps + 0.3 + 0.4 * grain) / steps;
}

// Bands the brightness and keeps the hue. The bands are even to the eye, so they are finer in the dark.
vec3 banded(vec3 light, float bands, float grain) {
  float brightest = max(max(light.r, light.g), max(light.b, 0.0001));
  float level = stepped(sqrt(brightest), bands, grain);
  return light * (level * level / brightest);
}

// Eases off strong light, so that where pools overlap there is colour rather than white.
vec3 softened(vec3 light) {
  return light / (1.0 + 0.2 * max(max(light.r, light.g), light.b));
}
`;
