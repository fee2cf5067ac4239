import type { QuadProgram } from "../gl/quad-batch.ts";
import { COMMON } from "./common.ts";
import { SKY } from "./sky.ts";

/** The floor under all of its light, and the city wherever there is no floor. */
export const GROUND: QuadProgram = {
  name: "ground",
  values: [],
  blend: "none",
  fragment: /* glsl */ `
${COMMON}
${SKY}
uniform sampler2D uGround;
uniform sampler2D uGroundGlow;
uniform sampler2D uLightMap;
uniform sampler2D uLiveLight;
uniform sampler2D uShade;
uniform float uIsLit;

void main() {
  ivec2 place = ivec2(floor(vWorld));
  bool isOnMap = all(greaterThanEqual(place, ivec2(0))) && all(lessThan(place, textureSize(uGround, 0)));
  vec4 surface = isOnMap ? texelFetch(uGround, place, 0) : vec4(0.0);
  if (surface.a == 0.0) {
    result = vec4(city(), 1.0);
  } else {
    vec4 baked = texelFetch(uLightMap, place, 0);
    vec3 live = texelFetch(uLiveLight, ivec2(gl_FragCoord.xy), 0).rgb;
    vec4 shade = texelFetch(uShade, ivec2(gl_FragCoord.xy), 0);
    vec4 glow = texelFetch(uGroundGlow, place, 0) * uIsLit;
    float grain = grainAt(vWorld);

    // Shadows are taken from the lamps and the moon, and never from the ambient light.
    vec3 lamps = banded(softened(max(baked.rgb + live - shade.rgb, 0.0) * (uLampGain / HEADROOM)), BANDS, grain);
    vec3 moon = uMoon * stepped(baked.a * (1.0 - shade.a), 5.0, grain);
    vec3 color = surface.rgb * (uAmbient + moon + lamps * 1.5) + lamps * 0.035;
    if (surface.a < 1.0) color += (uMidSky * 0.2 + uHorizonSky * 0.06 + lamps * 0.13) * uIsLit;
    result = vec4(max(color, color * (1.0 - glow.a) + glow.rgb), 1.0);
  }
}`,
};
