# Uses a character's scene as a game does, in Godot 3 or 4, and prints what happened.
extends SceneTree

var seen = {"footsteps": {}, "signals": []}
var characters = {}
var ticks = 0
var is_4 = Engine.get_version_info().major == 4


func _initialize():
	var scene = load("res://courier/courier.tscn" if is_4 else "res://courier/courier_godot3.tscn")
	for label in ["straight", "turning", "dying", "dying_turning", "again", "early", "attacker", "victim"]:
		var character = scene.call("instantiate" if is_4 else "instance")
		character.name = label
		character.position = Vector2(200 * characters.size(), 0)
		characters[label] = character
		seen.footsteps[label] = 0
		for event in ["frame_event", "hit", "hurt"]:
			listen(character, event, [label, event])
		if label == "early":
			character.play("walk", "side")
		root.add_child(character)
	characters.victim.position = characters.attacker.position + Vector2(12, 0)


func listen(character, event, labels):
	if is_4:
		character.callv("connect", [event, get("on_signal").bindv(labels)])
	else:
		character.callv("connect", [event, self, "on_signal", labels])


func on_signal(what, label, event):
	if event != "frame_event":
		seen.signals.append(label + " " + event + " " + str(what.get_parent().name) + "/" + str(what.name))
	elif what == "footstep":
		seen.footsteps[label] += 1


func _process(_delta):
	return tick()


func _idle(_delta):
	return tick()


func tick():
	ticks += 1
	var facing = "side" if ticks % 6 < 3 else "down"
	for label in ["straight", "turning", "dying", "dying_turning", "again"]:
		note(label)
	characters.straight.play("walk", "side")
	characters.turning.play("walk", facing)
	characters.dying.play("die", "side")
	characters.dying_turning.play("die", facing)
	if ticks == 1 or ticks == 120:
		characters.again.play("attack", "side")
	if ticks == 10:
		characters.attacker.play("attack", "side")
	if ticks < 240:
		return false
	seen.early = str(characters.early.get_node("Sprite").animation)
	print("REPORT ", load("res://json.gd").new().text_of(seen))
	quit()
	return true


func note(label):
	if not seen.has(label):
		seen[label] = []
	var sprite = characters[label].get_node("Sprite")
	seen[label].append([str(sprite.animation), sprite.frame])
