import type { Dialect } from "./dialect.ts";

/** The functions of a character's script that chain blows, aim them and settle whom they strike. */
export function fighting({ inWorld, shapeSize }: Dialect): string {
  return `# Call this on each press. It starts the first animation, or has the next follow the present one's blow.
func combo(animation_names, toward = Vector2.ZERO):
	if not is_busy():
		_play_step(animation_names, 0, toward)
	elif _combo == animation_names and _combo_step + 1 < _combo.size():
		_next_toward = toward


# Whether a blow or a shot is on its way, and has yet to start.
func is_winding_up():
	return _tables.blows.has(_clip) and _time() < _tables.blows[_clip][0]


# Whether the animation is between its "dodge" event and its "land".
func is_dodging():
	var span = _tables.dodges.get(_clip)
	return span != null and _time() >= span[0] and _time() < span[1]


# Whether an animation, played toward another character, would strike it where it stands.
func can_reach(target, animation_name):
	var aim = facing_of(target.global_position - global_position)
	var blow = _tables.blows.get(_clip_of(animation_name, aim))
	var body = target.get_node("Hurtbox/Body")
	if blow == null or body.disabled or not _is_in_arc(target, aim):
		return false
	var size = body.shape.${shapeSize}
	# A little smaller, since a figure sways as it stands.
	var inner = ${inWorld("body", "Rect2(-size / 2, size).grow(-2)")}
	for box in blow[2]:
		if inner.intersects(${inWorld("self", "box")}):
			return true
	return false


# The colour multiplies the sprite's, so the usual one burns it out to white.
func flash(seconds = 0.1, color = Color(255, 255, 255)):
	if _flash_left <= 0:
		_unflashed = $Sprite.self_modulate
	_flash_left = max(seconds, 0.001)
	$Sprite.self_modulate = color


func _fade_flash(delta):
	if _flash_left <= 0:
		return
	_flash_left -= delta
	if _flash_left <= 0:
		$Sprite.self_modulate = _unflashed


func _play_step(animation_names, step, toward):
	play(animation_names[step], toward, true)
	_combo = animation_names
	_combo_step = step


func _chain():
	if _next_toward == null:
		return
	var recovery = _tables.blows[_clip][1] if _tables.blows.has(_clip) else INF
	if _time() >= recovery:
		_play_step(_combo, _combo_step + 1, _next_toward)


# Each area is met once in a strike, however the box moves over it.
func _strike():
	if $Hitbox/Attack.disabled:
		_end_strike()
		return
	if not $Hitbox.monitoring:
		return
	for area in $Hitbox.get_overlapping_areas():
		# A new clip has the old one's box until it first advances, and a signal may have started one.
		if _time() == 0 or _time() == INF:
			return
		if is_instance_valid(area) and not _met.has(area.get_instance_id()):
			_meet(area)


func _meet(area):
	var other = area.get_parent()
	if not other.has_method("_meet") or not ["Hitbox", "Hurtbox"].has(str(area.name)):
		_met.append(area.get_instance_id())
		emit_signal("struck", area)
		return
	var is_friend = other == self or (team != "" and team == other.team)
	if area.name == "Hitbox" or is_friend or not _is_in_arc(other, facing):
		return
	_met.append(area.get_instance_id())
	if other._receive(self):
		emit_signal("struck", other)


# Whether the strike lands.
func _receive(attacker):
	if is_invulnerable:
		return false
	if is_dodging():
		emit_signal("dodged", attacker)
		return false
	emit_signal("struck_by", attacker)
	return true


func _is_in_arc(other, facing_name):
	if strike_arc >= 360 or not FACINGS.has(facing_name):
		return true
	var offset = to_local(other.global_position)
	return offset.length() < 4 or abs(_heading_of(facing_name).angle_to(offset)) <= strike_arc * PI / 360


# A second "hit" event is a second strike, even if the box was never off between them.
func _land():
	if _has_landed:
		_end_strike()
	_has_landed = true


func _end_strike():
	_met.clear()
	_has_landed = false


func _on_hitbox_entered(area):
	if area != $Hurtbox and area.name != "Hitbox":
		emit_signal("hit", area)


func _on_hurtbox_entered(area):
	if area != $Hitbox and area.name != "Hurtbox":
		emit_signal("hurt", area)
`;
}
