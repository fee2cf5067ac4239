import type { ScreenStep } from "../../../template/camera.ts";
import { type GodotVersion, quoted } from "./document.ts";

/** From the areas to the script. An area cannot be kept from seeing its neighbour, so the script sorts that out. */
export const CONNECTIONS = `
[connection signal="area_entered" from="Hitbox" to="." method="_on_hitbox_entered"]
[connection signal="area_entered" from="Hurtbox" to="." method="_on_hurtbox_entered"]
`;

/** @param velocities by the names of the clips that move over the ground. */
export function characterScript(version: GodotVersion, velocities: Record<string, ScreenStep>): string {
  const entries = Object.entries(velocities).map(
    ([clip, [x, y]]) => `\t${quoted(clip)}: Vector2(${x}, ${y}),\n`,
  );
  const frame = version === 4 ? "Engine.get_process_frames()" : "Engine.get_idle_frames()";
  return `extends Node2D

signal frame_event(event_name)
signal hit(area)
signal hurt(area)

const VELOCITIES = {
${entries.join("")}}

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
	return VELOCITIES.get(_clip, Vector2.ZERO)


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
