# Stages small scenes side by side, in Godot 3 or 4, and prints what happened in each.
extends SceneTree

var is_4 = Engine.get_version_info().major == 4
var seen = {"signals": {}, "clips": {}, "faces": [], "travel": {"ground": 0.0, "even": 0.0, "fast": 0.0}}
var cast = {}
var ticks = 0
var portrait
var line = Label.new()


func _initialize():
	for label in ["plain", "friend", "shielded", "dodger", "late_dodger", "behind", "wide", "twice", "chained", "changed", "interrupted"]:
		add(label, Vector2(0, 200 * cast.size()))
		add(label + "_victim", cast[label].position + Vector2(16, 0))
	for label in ["one_press", "two_presses", "rolling", "ground", "even", "fast", "dead", "flashing", "potter"]:
		add(label, Vector2(0, 200 * cast.size()))
	cast.friend.team = "red"
	cast.friend_victim.team = "red"
	cast.plain.team = "red"
	cast.shielded_victim.is_invulnerable = true
	# Under the raised blade on screen, but well behind it on the ground.
	for label in ["behind", "wide"]:
		cast[label + "_victim"].position = cast[label].position + Vector2(3, -18)
	cast.wide.strike_arc = 360
	cast.fast.rate = 2
	add_pot(cast.potter.position + Vector2(16, -10))
	portrait = make(scene_of("sword", "_portrait"))
	root.add_child(portrait)
	root.add_child(line)
	listen(portrait, "said", "on_said", [])


func scene_of(folder, kind = ""):
	return load("res://%s/%s%s%s.tscn" % [folder, folder, "" if is_4 else "_godot3", kind])


func make(scene):
	return scene.call("instantiate" if is_4 else "instance")


func add(label, place):
	var character = make(scene_of("sword"))
	character.name = label
	character.position = place
	cast[label] = character
	seen.signals[label] = []
	seen.clips[label] = []
	for event in ["struck", "struck_by", "dodged", "finished"]:
		listen(character, event, "on_signal", [label, event])
	root.add_child(character)


func add_pot(place):
	var pot = Area2D.new()
	pot.name = "pot"
	pot.position = place
	pot.add_child(CollisionShape2D.new())
	pot.get_child(0).shape = CircleShape2D.new()
	root.add_child(pot)


func listen(node, event, method, labels):
	node.callv("connect", [event, get(method).bindv(labels)] if is_4 else [event, self, method, labels])


func on_signal(what, label, event):
	seen.signals[label].append(event + " " + str(what if event == "finished" else what.name))


func on_said():
	seen.faces.append("said")


func _process(delta):
	return tick(delta)


func _idle(delta):
	return tick(delta)


func tick(delta):
	ticks += 1
	if has_method("at_%d" % ticks):
		call("at_%d" % ticks)
	if ticks > 5 and ticks < 50:
		cast.chained.combo(["slash", "slash_2"], Vector2.RIGHT)
	if ticks > 5:
		cast.dead.play("die", Vector2.RIGHT if ticks % 2 else Vector2.DOWN)
	seen.travel.ground += cast.ground.ground_velocity().y * delta
	seen.travel.even += cast.even.even_velocity().y * delta
	seen.travel.fast += cast.fast.even_velocity().y * delta
	for label in cast:
		var sprite = cast[label].get_node("Sprite")
		note(seen.clips[label], str(sprite.animation))
	note(seen.faces, portrait.texture.resource_path.get_file())
	if ticks < 150:
		return false
	seen.line = [line.text, line.get("visible_ratio" if is_4 else "percent_visible")]
	print("REPORT ", load("res://json.gd").new().text_of(seen))
	quit()
	return true


func note(list, value):
	if list.size() == 0 or list.back() != value:
		list.append(value)


func at_4():
	var one = cast.plain
	seen.facings = [one.facing_of(Vector2(5, 1)), one.facing_of(Vector2(-1, 5)), one.facing_of(Vector2(1, -5))]
	one.play("idle", Vector2(1, 0))
	one.play("idle", Vector2(1, 1))
	one.play("idle", Vector2.ZERO)
	seen.kept_facing = one.facing
	seen.reach = [one.can_reach(cast.plain_victim, "slash"), one.can_reach(cast.plain_victim, "idle")]
	cast.changed_victim.position.x = 36


func at_5():
	seen.reach.append(cast.changed.can_reach(cast.changed_victim, "slash"))
	for label in ["plain", "friend", "shielded", "dodger", "late_dodger", "behind", "wide", "changed", "interrupted", "potter"]:
		cast[label].play("slash", "side")
	cast.twice.play("attack", "side")
	for label in ["ground", "even", "fast", "rolling"]:
		cast[label].play("roll", Vector2.DOWN)
	for label in ["one_press", "two_presses"]:
		cast[label].combo(["slash", "slash_2", "slash"], Vector2.RIGHT)
	cast.flashing.flash(0.1)
	portrait.say(line, "Well, hello there", "happy")


func at_8():
	seen.flash = [cast.flashing.get_node("Sprite").self_modulate.r]
	seen.winding_up = [cast.plain.is_winding_up()]
	cast.two_presses.combo(["slash", "slash_2", "slash"], Vector2.DOWN)
	cast.rolling.combo(["slash"])


func at_14():
	seen.flash.append(cast.flashing.get_node("Sprite").self_modulate.r)
	cast.dodger_victim.play("roll", "side")
	cast.interrupted.play("idle", "side")
	var before = cast.changed.get_node("AnimationPlayer").current_animation_position
	cast.changed.change_into(scene_of("halberd"))
	seen.change = {
		"drift": cast.changed.get_node("AnimationPlayer").current_animation_position - before,
		"glows": [cast.changed.get_node("Glow").visible],
		"frames": cast.changed.get_node("Sprite").get("sprite_frames" if is_4 else "frames").resource_path.get_base_dir(),
	}
	seen.reach.append(cast.changed.can_reach(cast.changed_victim, "slash"))


func at_28():
	seen.winding_up.append(cast.plain.is_winding_up())
	cast.late_dodger_victim.play("roll", "side")


func at_120():
	cast.changed.change_into(scene_of("sword"))
	seen.change.glows.append(cast.changed.get_node("Glow").visible)
	cast.dead.change_into(scene_of("halberd"))
	seen.change.stays_dead = not cast.dead.is_busy()
