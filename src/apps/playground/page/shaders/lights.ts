import type { QuadProgram } from "../gl/quad-batch.ts";

/** Adds the pool of one light that moves or flickers. */
export const POOL: QuadProgram = {
  name: "pool",
  values: ["tint"],
  blend: "add",
  fragment: /* glsl */ `
void main() {
  result = vec4(tint.rgb * texelFetch(uPatches, ivec2(vTexel), 0).r * HEADROOM, 0.0);
}`,
};

/**
 * The light that a figure keeps from the ground: a lamp's in red, green and blue, and a share of the moon's in
 * alpha. Each shadow takes away only its own light, so one cast by pink neon is coloured by whatever else shines.
 * `vTexel` is the distance across the shadow and along it.
 */
export const SHADOW: QuadProgram = {
  name: "shadow",
  values: ["frame", "feet", "shape", "tint", "pool", "poolTexel"],
  blend: "max",
  fragment: /* glsl */ `
float coverAt(vec2 texel) {
  vec2 inFrame = clamp(texel, frame.xy - 0.5, frame.xy + frame.zw + 0.5);
  return textureLod(uColor, inFrame / vec2(textureSize(uColor, 0)), 0.0).a;
}

void main() {
  float reach = shape.x;
  float focus = shape.y;
  float top = shape.z;
  float along = max(vTexel.y, 0.0);
  float narrowing = focus / (focus + along);
  float height = top * (along / reach) * (focus + reach) / (focus + along);
  vec2 texel = feet.xy + vec2(vTexel.x * narrowing, -height - 0.5);

  float blur = 0.1 + along / 60.0;
  float cover = (coverAt(texel + vec2(blur, blur)) + coverAt(texel - vec2(blur, blur))) * 0.5;
  cover *= 1.0 - 0.45 * (along / reach) * (along / reach);

  vec2 inPool = floor(vWorld) - pool.xy;
  bool isLit = all(greaterThanEqual(inPool, vec2(0.0))) && all(lessThan(inPool, pool.zw));
  float share = isLit ? texelFetch(uPatches, ivec2(poolTexel.xy + inPool), 0).r : 0.0;
  result = vec4(tint.rgb * share * HEADROOM, tint.a) * cover;
}`,
};

/** The dark right under someone's feet, or under a car. `vTexel` runs from −1 to 1. */
export const CONTACT: QuadProgram = {
  name: "contact",
  values: ["strength"],
  blend: "max",
  fragment: /* glsl */ `
void main() {
  ivec2 place = clamp(ivec2(vWorld), ivec2(0), textureSize(uLightMap, 0) - 1);
  vec3 lamps = texelFetch(uLightMap, place, 0).rgb + texelFetch(uLiveLight, ivec2(gl_FragCoord.xy), 0).rgb;
  result = vec4(lamps * 0.8, 1.0) * strength.x * smoothstep(1.0, 0.45, length(vTexel));
}`,
};

/** Halos and beams, added over everything. */
export const HAZE: QuadProgram = {
  name: "haze",
  values: ["tint"],
  blend: "add",
  fragment: /* glsl */ `
void main() {
  vec3 light = tint.rgb * texelFetch(uPatches, ivec2(vTexel), 0).rgb * uLampGain;
  result = vec4(banded(light, BANDS * 1.5, grainAt(vWorld)), 0.0);
}`,
};

/** `form.x` is 1 for a puff, over which `vTexel` runs from −1 to 1, and 0 for a speck. */
export const PARTICLE: QuadProgram = {
  name: "particle",
  values: ["tint", "form"],
  blend: "normal",
  fragment: /* glsl */ `
void main() {
  float density = mix(1.0, stepped(smoothstep(1.1, 0.3, length(vTexel)), 2.0, grainAt(vWorld)), form.x);
  result = vec4(tint.rgb, form.x) * tint.a * density;
}`,
};
