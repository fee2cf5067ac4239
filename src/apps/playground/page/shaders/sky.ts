import { SKYLINE } from "../../scene/scenery/skyline.ts";
import type { QuadProgram } from "../gl/quad-batch.ts";
import { float } from "./common.ts";

/** Whatever is seen past the edge of the roof. */
export const SKY: QuadProgram = {
  name: "sky",
  values: [],
  blend: "none",
  fragment: /* glsl */ `
const float HORIZON = ${float(SKYLINE.horizon)};
const int BAND_HEIGHT = ${SKYLINE.bandHeight};

// Far things follow the camera less. The result is a pixel of a band, in which the horizon is at HORIZON.
vec2 seenAt(float nearness) {
  vec2 moved = floor(vec2(uView.x, max(uView.y, 0.0)) * (1.0 - nearness));
  return floor(vWorld) - moved + vec2(${float(SKYLINE.width * 4)}, HORIZON - uHorizon);
}

vec4 bandAt(int band, vec2 place) {
  int row = max(int(place.y), 0);
  // Below its picture, a band's lower storeys repeat.
  row = min(row, BAND_HEIGHT - 128 + (row & 127));
  return texelFetch(uSkyline, ivec2(int(place.x) & ${SKYLINE.width - 1}, band * BAND_HEIGHT + row), 0);
}

vec3 withMoon(vec3 color, vec2 place, float grain) {
  vec2 fromMoon = place - vec2(${float(SKYLINE.width * 4)} + floor(uView.z * 0.2), HORIZON - 58.0);
  float distance = length(fromMoon);
  float halo = max(0.0, 1.0 - distance / 38.0);
  if (distance > 10.4) return color + vec3(0.16, 0.17, 0.24) * stepped(halo * halo, 6.0, grain);
  bool isSea = length(fromMoon - vec2(3.0, -3.0)) < 2.8 || length(fromMoon - vec2(-3.0, 3.0)) < 2.1 || length(fromMoon - vec2(3.0, 4.0)) < 1.3;
  bool isLimb = length(fromMoon + vec2(2.0, 1.0)) > 10.4;
  return mix(color, isSea || isLimb ? vec3(0.76, 0.76, 0.9) : vec3(0.98, 0.96, 0.92), 0.7 + 0.3 * uNight);
}

// One beam in every stretch of the horizon, each leaning to and fro in its own time.
float searchlights(vec2 place) {
  float stretch = floor(place.x / 190.0);
  float height = max(HORIZON - place.y, 0.0);
  float lean = abs(fract(uSeconds * 0.04 + stretch * 0.37) - 0.5) * 2.4 - 0.6;
  float across = abs(place.x - (stretch + 0.5) * 190.0 - lean * height) / (1.5 + height * 0.09);
  return clamp((1.0 - across) * 3.0, 0.0, 1.0) * max(0.0, 1.0 - height / 130.0) * min(height, 1.0);
}

vec3 heavens() {
  vec2 place = seenAt(0.04);
  float grain = grainAt(place);
  float down = stepped(clamp(place.y / (HORIZON - 12.0), 0.0, 1.0), 20.0, grain);
  vec3 color = mix(mix(uZenith, uMidSky, smoothstep(0.15, 0.65, down)), uHorizonSky, smoothstep(0.55, 1.0, down));

  color = mix(color, uZenith * 0.7, stepped(clamp((place.y - HORIZON - 4.0) / 90.0, 0.0, 1.0), 14.0, grain));

  float star = scatter(place);
  if (star > 0.994) color += uNight * (1.0 - down) * (0.25 + abs(fract(uSeconds * 0.25 + star * 9000.0) - 0.5));
  color += vec3(0.05, 0.07, 0.11) * uNight * uHasCity * stepped(searchlights(place), 3.0, grain);

  vec4 cloud = bandAt(${SKYLINE.towerBands}, place + vec2(floor(uSeconds * 1.5), 0.0));
  color = mix(color, mix(mix(uZenith, uMidSky, 0.7), uHorizonSky, cloud.r * 0.7), cloud.a * 0.6);
  return withMoon(color, place, grain);
}

// Lanes of distant cars: white ones coming, red ones going.
vec3 traffic(vec2 place) {
  float lane = (place.y - HORIZON + 31.0) / 11.0;
  if (lane < 0.0 || fract(lane + 0.01) > 0.05 || mod(floor(lane + 0.5), 5.0) > 2.0) return vec3(0.0);
  bool isComing = mod(floor(lane + 0.5), 2.0) < 1.0;
  float along = place.x + floor(mod(uSeconds * (isComing ? 13.0 : -9.0), 4096.0));
  if (scatter(vec2(floor(along / 2.0), place.y)) < 0.955) return vec3(0.0);
  return isComing ? vec3(0.9, 0.85, 0.7) : vec3(0.95, 0.15, 0.2);
}

// The further away and the further down, the more a tower is lost in the glow of the streets.
vec3 tower(vec4 texel, vec2 place, float farness) {
  float down = stepped(clamp((place.y - HORIZON + 36.0) / 80.0, 0.0, 1.0), 8.0, grainAt(place));
  vec3 mist = mix(uMidSky, uHorizonSky, 0.35) * vec3(0.72, 0.62, 0.9) + vec3(0.02, 0.03, 0.08);
  vec3 wall = mix(uZenith * 0.4 + vec3(0.02, 0.022, 0.06), mist, farness * 0.66 + down * 0.2);
  if (texel.a == 1.0) return wall + texel.r * (uHorizonSky * 0.26 + 0.03) * (1.0 - farness * 0.6);
  return mix(wall, texel.rgb, texel.a * (0.9 + 0.1 * uNight) * (1.0 - farness * 0.45));
}

void main() {
  vec2 near = seenAt(0.5);
  vec2 middle = seenAt(0.3);
  vec2 far = seenAt(0.15);
  vec4 inNear = bandAt(0, near);
  vec4 inMiddle = bandAt(1, middle);
  vec4 inFar = bandAt(2, far);

  vec3 seen = inNear.a > 0.0 ? vec3(near, 0.0) : inMiddle.a > 0.0 ? vec3(middle, 0.45) : vec3(far, 1.0);
  vec4 texel = inNear.a > 0.0 ? inNear : inMiddle.a > 0.0 ? inMiddle : inFar;
  vec3 color = texel.a > 0.0 ? tower(texel, seen.xy, seen.z) : heavens();
  result = vec4(color + traffic(middle) * float(inNear.a == 0.0) * uHasCity, 1.0);
}`,
};
