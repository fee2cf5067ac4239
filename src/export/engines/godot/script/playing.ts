import type { Dialect } from "./dialect.ts";

/** The functions of a character's script that play, face and move. */
export function playing({ frameCount, playerSpeed }: Dialect): string {
  return `# "toward" is a facing's name or a Vector2. A zero vector keeps the facing.
func play(animation_name, toward = "down", restart = false):
	var player = $AnimationPlayer
	var is_repeat = animation_name == animation and player.assigned_animation == _clip
	# What has ended stays so for as long as it is asked for on every frame.
	var is_held = ${frameCount} - _asked_in_frame < 2 or Engine.get_physics_frames() - _asked_in_step < 2
	var goes_on = is_repeat and not restart and (player.is_playing() or is_held)
	_asked_in_frame = ${frameCount}
	_asked_in_step = Engine.get_physics_frames()
	_face(toward)
	animation = animation_name
	_clip = _clip_of(animation, facing)
	if goes_on:
		if player.assigned_animation != _clip:
			_resume(_clip, player.current_animation_position)
		return
	_has_finished = false
	_combo = []
	_next_toward = null
	_end_strike()
	if is_repeat:
		player.stop()
	player.play(_clip)


# Whether an animation that does not loop is still playing.
func is_busy():
	if _next_toward != null:
		return true
	var player = $AnimationPlayer
	return player.is_playing() and not _loops(player.get_animation(player.assigned_animation))


# Of the facings that were built, the nearest to a direction on screen.
func facing_of(direction):
	if direction == Vector2.ZERO:
		return facing
	var best = facing
	var best_score = -INF
	for other in _tables.facings:
		# The present one is favoured, or a direction between two would flicker.
		var score = _heading_of(other).dot(direction.normalized()) + (0.04 if other == facing else 0.0)
		if score > best_score:
			best = other
			best_score = score
	return best


# Pixels a second at which the feet of the animation that was last asked for do not slide.
func ground_velocity():
	return _velocity_of(_clip)


# The same along the heading, and as fast in every direction as it is in profile.
func even_velocity():
	for profile in ["side", "side_l"]:
		var clip = animation + "_" + profile
		if _tables.velocities.has(clip) or _tables.travels.has(clip):
			var velocity = _velocity_of(clip)
			return heading * velocity.dot(_heading_of(profile)) + Vector2(0, velocity.y)
	return ground_velocity()


func _velocity_of(clip):
	if not _tables.travels.has(clip):
		return _tables.velocities.get(clip, Vector2.ZERO) * rate
	for frame in _tables.travels[clip]:
		if _time() <= frame[0]:
			return frame[1] * rate
	return Vector2.ZERO


func _set_rate(value):
	rate = value
	$AnimationPlayer.${playerSpeed} = value


func _face(toward):
	if typeof(toward) != TYPE_VECTOR2:
		facing = toward
		if FACINGS.has(toward):
			heading = _heading_of(toward)
		return
	if toward != Vector2.ZERO:
		heading = toward.normalized()
	elif _tables.facings.has(facing):
		return
	facing = facing_of(heading)


func _heading_of(facing_name):
	var turn = FACINGS.find(facing_name) * TAU / 8
	return Vector2(round(sin(turn)), round(cos(turn))).normalized()


func _clip_of(animation_name, facing_name):
	var clip = animation_name + "_" + facing_name
	return _tables.stand_ins.get(clip, clip)


func _loops(clip):
	return clip.get("loop") or clip.get("loop_mode")


# Seconds into the clip, or for ever once it has ended.
func _time():
	return $AnimationPlayer.current_animation_position if $AnimationPlayer.is_playing() else INF


# Seeking calls the events that were passed already, at once or at the end of the frame.
func _resume(clip, time):
	_is_turning = true
	set_deferred("_is_turning", true)
	$AnimationPlayer.play(clip)
	$AnimationPlayer.seek(time, true)
	_is_turning = false
	set_deferred("_is_turning", false)


func _announce(event_names):
	if _is_turning:
		return
	if event_names.has("hit"):
		_land()
	for event_name in event_names:
		emit_signal("frame_event", event_name)


func _on_animation_finished(clip):
	# Turning what has ended makes it end again.
	if clip == _clip and not _has_finished:
		_has_finished = true
		emit_signal("finished", animation)
`;
}
