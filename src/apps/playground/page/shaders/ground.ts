import type { QuadProgram } from "../gl/quad-batch.ts";

/** The floor under all of its light. */
export const GROUND: QuadProgram = {
  name: "ground",
  values: [],
  blend: "none",
  fragment: /* glsl */ `
// Water mirrors the sky, and glints in short dashes that come and go.
vec3 sheen(vec3 lamps) {
  vec2 place = floor(vWorld);
  float dash = floor((place.x + 7.0 * place.y) / 6.0);
  float glint = step(0.93, fract(scatter(vec2(dash, place.y)) + uSeconds * 0.07));
  vec3 sky = uZenith * 0.42 + uMidSky * 0.12 + vec3(0.01, 0.02, 0.05);
  return sky + lamps * 0.07 + glint * (lamps * 0.16 + uHorizonSky * 0.16);
}

void main() {
  ivec2 place = ivec2(vWorld);
  vec4 surface = texelFetch(uGround, place, 0);
  if (surface.a == 0.0) discard;
  vec4 baked = texelFetch(uLightMap, place, 0);
  vec3 live = texelFetch(uLiveLight, ivec2(gl_FragCoord.xy), 0).rgb;
  vec4 shade = texelFetch(uShade, ivec2(gl_FragCoord.xy), 0);
  vec4 glow = texelFetch(uGroundGlow, place, 0) * uIsLit;
  float grain = grainAt(vWorld);

  // Shadows are taken from the lamps and the moon, and never from the ambient light.
  vec3 direct = max(baked.rgb + live - shade.rgb, 0.0) * (uLampGain / HEADROOM);
  vec3 lamps = banded(softened(direct), BANDS, grain);
  vec3 moon = uMoon * stepped(baked.a * (1.0 - shade.a), 5.0, grain);
  vec3 color = surface.rgb * (uAmbient + moon * 0.9 + lamps * 1.45) + lamps * 0.012;
  color += sheen(lamps) * float(surface.a < 1.0) * uIsLit;
  result = vec4(max(color, color * (1.0 - glow.a) + glow.rgb), 1.0);
}`,
};
