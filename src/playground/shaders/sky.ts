import { SKYLINE } from "../../scene/scenery/skyline.ts";
import { float } from "./common.ts";

/** `vec3 city()`: whatever is seen at this pixel past the edge of the roof. */
export const SKY = /* glsl */ `
uniform sampler2D uSkyline;
uniform vec3 uZenith;
uniform vec3 uMidSky;
uniform vec3 uHorizonSky;
uniform float uHorizon;
uniform float uNight;

const float HORIZON = ${float(SKYLINE.horizon)};
const int BAND_HEIGHT = ${SKYLINE.bandHeight};

// Far things follow the camera less. The result is a pixel of a band, in which the horizon is at HORIZON.
vec2 seenAt(float nearness) {
  vec2 moved = floor(vec2(uView.x, max(uView.y, 0.0)) * (1.0 - nearness));
  return floor(vWorld) - moved + vec2(${float(SKYLINE.width * 4)}, HORIZON - uHorizon);
}

vec4 bandAt(int band, vec2 place) {
  if (place.y < 0.0) return vec4(0.0);
  int row = int(place.y);
  // Below its picture, a band's lower storeys repeat.
  if (row >= BAND_HEIGHT) row = BAND_HEIGHT - 120 + (row - BAND_HEIGHT) % 120;
  return texelFetch(uSkyline, ivec2(int(place.x) % ${SKYLINE.width}, band * BAND_HEIGHT + row), 0);
}

float scatter(vec2 place) {
  uvec2 whole = uvec2(ivec2(place));
  uint mixed = (whole.x * 1597334677u) ^ (whole.y * 3812015801u);
  return float(((mixed ^ (mixed >> 15)) * 2246822519u) >> 8) / 16777216.0;
}

vec3 withMoon(vec3 color, vec2 place, float grain) {
  vec2 fromMoon = place - vec2(${float(SKYLINE.width * 4)} + floor(uView.z * 0.2), HORIZON - 58.0);
  float distance = length(fromMoon);
  if (distance > 10.4) return color + vec3(0.16, 0.17, 0.24) * stepped(pow(max(0.0, 1.0 - distance / 38.0), 2.0), 6.0, grain);
  bool isSea = length(fromMoon - vec2(3.0, -3.0)) < 2.8 || length(fromMoon - vec2(-3.0, 3.0)) < 2.1 || length(fromMoon - vec2(3.0, 4.0)) < 1.3;
  bool isLimb = length(fromMoon + vec2(2.0, 1.0)) > 10.4;
  return mix(color, isSea || isLimb ? vec3(0.76, 0.76, 0.9) : vec3(0.98, 0.96, 0.92), 0.7 + 0.3 * uNight);
}

vec3 heavens() {
  vec2 place = seenAt(0.04);
  float grain = grainAt(place);
  float down = stepped(clamp(place.y / HORIZON, 0.0, 1.0), 20.0, grain);
  vec3 color = mix(mix(uZenith, uMidSky, smoothstep(0.15, 0.65, down)), uHorizonSky, smoothstep(0.55, 1.0, down));

  float star = scatter(place);
  if (star > 0.994) color += uNight * (1.0 - down) * (0.55 + 0.3 * sin(uSeconds * 1.7 + star * 9000.0));
  color = withMoon(color, place, grain);

  vec4 cloud = place.y < HORIZON ? bandAt(${SKYLINE.towerBands}, place + vec2(floor(uSeconds * 1.5), 0.0)) : vec4(0.0);
  return mix(color, mix(mix(uZenith, uMidSky, 0.55), uHorizonSky, cloud.r * 0.8), cloud.a * 0.7);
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
  vec3 mist = mix(uMidSky, uHorizonSky, 0.35) * 0.85 + vec3(0.03, 0.01, 0.06);
  vec3 wall = mix(uZenith * 0.42 + vec3(0.015, 0.018, 0.04), mist, min(1.0, farness * 0.62 + down * 0.24));
  if (texel.a == 1.0) return wall + texel.r * (uHorizonSky * 0.26 + 0.03) * (1.0 - farness * 0.6);
  return mix(wall, texel.rgb, texel.a * (0.7 + 0.3 * uNight) * (1.0 - farness * 0.5));
}

vec3 city() {
  vec2 place = seenAt(0.5);
  vec4 texel = bandAt(0, place);
  float farness = 0.0;
  vec3 cars = vec3(0.0);
  if (texel.a == 0.0) {
    place = seenAt(0.3);
    texel = bandAt(1, place);
    farness = 0.45;
    cars = traffic(place);
  }
  if (texel.a == 0.0) {
    place = seenAt(0.15);
    texel = bandAt(2, place);
    farness = 1.0;
  }
  if (texel.a == 0.0) return heavens() + cars;
  return tower(texel, place, farness) + cars;
}
`;
