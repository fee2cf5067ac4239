import { groupBy, mapValues, startsOf } from "../../../base/lists.ts";
import type { ScreenStep } from "../../../template/camera.ts";
import { isFacing } from "../../../template/facing.ts";
import { nearestTo } from "../../nearest-facing.ts";
import type { ArrangedSheet, Clip } from "../../sheet/sheet.ts";
import { meanVelocity, velocitiesByName } from "../../velocity.ts";
import { type GodotVersion, list, quoted } from "./document.ts";

/** From the areas to the script. An area cannot be kept from seeing its neighbour, so the script sorts that out. */
export const CONNECTIONS = `
[connection signal="area_entered" from="Hitbox" to="." method="_on_hitbox_entered"]
[connection signal="area_entered" from="Hurtbox" to="." method="_on_hurtbox_entered"]
`;

export function characterScript(version: GodotVersion, sheet: ArrangedSheet): string {
  const velocities = velocitiesByName(sheet, ({ name }) => name);
  const frame = version === 4 ? "Engine.get_process_frames()" : "Engine.get_idle_frames()";
  return `extends Node2D

signal frame_event(event_name)
signal hit(area)
signal hurt(area)

const VELOCITIES = ${table(mapValues(velocities, vectorOf))}
# For each frame of a clip that travels: the second at which it ends, and its velocity.
const TRAVELS = ${table(travelsOf(sheet))}
# For a facing that an animation lacks: the nearest that it has.
const STAND_INS = ${table(standInsOf(sheet))}

var _animation = ""
var _clip = ""
var _asked_in_frame = 0
var _asked_in_step = 0
var _is_turning = false


func _ready():
	# Autoplay has just taken over from any earlier call.
	if _clip != "":
		$AnimationPlayer.play(_clip)


func play(animation_name, facing = "down", restart = false):
	var player = $AnimationPlayer
	var is_same = animation_name == _animation and player.assigned_animation == _clip
	# What has ended stays so for as long as it is asked for on every frame.
	var is_held = ${frame} - _asked_in_frame < 2 or Engine.get_physics_frames() - _asked_in_step < 2
	var goes_on = is_same and not restart and (player.is_playing() or is_held)
	_asked_in_frame = ${frame}
	_asked_in_step = Engine.get_physics_frames()
	_animation = animation_name
	_clip = animation_name + "_" + facing
	_clip = STAND_INS.get(_clip, _clip)
	if goes_on and player.assigned_animation == _clip:
		return
	if goes_on:
		_turn(player)
		return
	if is_same:
		player.stop()
	player.play(_clip)


# Pixels a second at which the feet of the animation that was last asked for do not slide.
func ground_velocity():
	if not TRAVELS.has(_clip):
		return VELOCITIES.get(_clip, Vector2.ZERO)
	var player = $AnimationPlayer
	for frame in TRAVELS[_clip]:
		if player.is_playing() and player.current_animation_position <= frame[0]:
			return frame[1]
	return Vector2.ZERO


# Seeking calls the events that were passed already, at once or at the end of the frame.
func _turn(player):
	var time = player.current_animation_position
	_is_turning = true
	set_deferred("_is_turning", true)
	player.play(_clip)
	player.seek(time, true)
	_is_turning = false
	set_deferred("_is_turning", false)


func _announce(event_names):
	if _is_turning:
		return
	for event_name in event_names:
		emit_signal("frame_event", event_name)


func _on_hitbox_entered(area):
	if area != $Hurtbox and area.name != "Hitbox":
		emit_signal("hit", area)


func _on_hurtbox_entered(area):
	if area != $Hitbox and area.name != "Hurtbox":
		emit_signal("hurt", area)
`;
}

function travelsOf({ clips, scale }: ArrangedSheet): Record<string, string> {
  const framesOf = ({ shots }: Clip): string[] => {
    const starts = startsOf(shots.map(({ step }) => step.ms));
    return shots.map(({ step }, at) =>
      list([(starts[at] + step.ms) / 1000, vectorOf(meanVelocity([step], scale))]),
    );
  };
  const travelling = clips.filter(({ shots }) => shots.some(({ step }) => step.travel));
  return Object.fromEntries(travelling.map((clip) => [clip.name, list(framesOf(clip))]));
}

function standInsOf({ clips }: ArrangedSheet): Record<string, string> {
  const facings = [...new Set(clips.map(({ direction }) => direction))].filter(isFacing);
  const entries = [...groupBy(clips, ({ animation }) => animation.name)].flatMap(([name, own]) =>
    facings.flatMap((facing) => {
      const nearest = nearestTo(facing, own);
      return nearest.direction === facing ? [] : [[`${name}_${facing}`, quoted(nearest.name)]];
    }),
  );
  return Object.fromEntries(entries);
}

function vectorOf([x, y]: ScreenStep): string {
  return `Vector2(${x}, ${y})`;
}

function table(values: Readonly<Record<string, string>>): string {
  const lines = Object.entries(values).map(([key, value]) => `\t${quoted(key)}: ${value},\n`);
  return `{\n${lines.join("")}}`;
}
