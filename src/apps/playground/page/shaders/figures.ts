import { FALLOFF_POWER, SLANT } from "../../scene/light/light.ts";
import { KEY_LIGHTS } from "../../scene/light/on-figures.ts";
import type { QuadProgram } from "../gl/quad-batch.ts";
import { float } from "./common.ts";

const KEYS = Array.from({ length: KEY_LIGHTS }, (_, index) => index);

/** People, props and cars, shaded by their normal maps. Space is x right, y up and z toward the viewer. */
export const FIGURE: QuadProgram = {
  name: "figure",
  values: ["stance", "fill", ...KEYS.flatMap((key) => [`source${key}`, `tint${key}`])],
  blend: "normal",
  fragment: /* glsl */ `
const vec3 BOUNCE = vec3(0.95, 1.0, 1.5);
const vec3 TO_MOON = vec3(-0.62, 0.7, 0.35);

void shine(vec4 source, vec3 tint, vec3 place, vec3 normal, inout vec3 diffuse, inout vec3 rim) {
  vec3 toward = source.xyz - place;
  float nearness = max(0.0, 1.0 - length(toward.xz * vec2(1.0, ${float(SLANT)})) / source.w);
  vec3 arriving = tint * pow(nearness, ${float(FALLOFF_POWER)});
  vec3 direction = normalize(toward + vec3(0.0, 0.0, 0.01));
  diffuse += arriving * clamp(dot(normal, direction) * 0.7 + 0.5, 0.16, 1.0);
  // Edges that turn toward a light beside or behind the figure catch it, whatever their own colour.
  vec2 across = direction.xy + vec2(0.0, max(0.0, -direction.z));
  rim += arriving * smoothstep(0.32, 0.6, dot(normal.xy, across));
}

void main() {
  ivec2 texel = ivec2(vTexel);
  vec4 surface = texelFetch(uColor, texel, 0);
  if (surface.a == 0.0) discard;
  vec3 normal = texelFetch(uNormal, texel, 0).xyz * 2.0 - 1.0;
  vec4 emissive = texelFetch(uEmissive, texel, 0);
  float groundY = stance.x;
  float isOn = stance.y;
  float graininess = stance.z;
  float rimStrength = stance.w;

  vec3 place = vec3(vWorld.x, groundY - vWorld.y, groundY);
  vec3 diffuse = fill.rgb;
  vec3 rim = vec3(0.0);
  ${KEYS.map((key) => `shine(source${key}, tint${key}.rgb, place, normal, diffuse, rim);`).join("\n")}

  float grain = mix(0.5, grainAt(vWorld), graininess);
  vec3 lamps = banded(softened(diffuse * uLampGain), BANDS, grain);
  vec3 moon = uMoon * clamp(dot(normal, TO_MOON) * 0.7 + 0.6, 0.25, 1.2);
  vec3 unlit = surface.rgb * (1.0 - 0.78 * emissive.a * (1.0 - isOn));
  vec3 color = unlit * (uAmbient + BOUNCE * fill.a + moon + lamps * 1.35);
  rim *= 1.6 * uLampGain / (1.0 + 1.4 * max(max(rim.r, rim.g), rim.b));
  color += banded(rim, BANDS * 0.5, 0.5) * (unlit * 0.7 + 0.19) * rimStrength;
  color = max(color, mix(color, emissive.rgb, emissive.a * isOn));
  result = vec4(min(color, 1.0), 1.0) * surface.a;
}`,
};

/** A figure upside down in standing water. */
export const REFLECTION: QuadProgram = {
  name: "reflection",
  values: ["frame", "tint"],
  blend: "add",
  fragment: /* glsl */ `
void main() {
  float ground = texelFetch(uGround, clamp(ivec2(vWorld), ivec2(0), textureSize(uGround, 0) - 1), 0).a;
  float ripple = floor(sin(floor(vWorld.y) * 1.3 + uSeconds * 3.0) * 0.75 + 0.5);
  ivec2 texel = ivec2(clamp(vTexel.x + ripple, frame.x - 0.5, frame.x + frame.z + 0.5), vTexel.y);
  if (ground == 0.0 || ground == 1.0) discard;
  vec4 emissive = texelFetch(uEmissive, texel, 0);
  vec3 lit = texelFetch(uColor, texel, 0).rgb * tint.rgb;
  result = vec4(lit * 0.38 + emissive.rgb * emissive.a * tint.a * 0.16, 0.0);
}`,
};
