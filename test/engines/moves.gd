# Lunges and wades by a scene and by equip.gd, takes a weapon off, and prints what it saw.
extends SceneTree

var scene = load("res://hero/hero.tscn").instantiate()
var figure := Node2D.new()
var ticks := 0
var seen := {"scene": 0.0, "layers": 0.0}


func _initialize():
	root.add_child(scene)
	scene.frame_event.connect(func(_name): seen.projectile = pair(scene.get_node("Projectile").position))
	figure.set_script(load("res://hero/layers/equip.gd"))
	root.add_child(figure)
	for layer in ["body", "tunic", "spear"]:
		figure.equip("res://hero/layers/" + layer + ".json")
	seen.armed = cels()
	figure.unequip("held/right")
	seen.unarmed = cels()
	figure.play("lunge/side")
	scene.play("lunge", "side")


func _process(delta):
	ticks += 1
	seen.scene += scene.ground_velocity().x * delta
	seen.layers += figure.ground_velocity().x * delta
	if ticks < 60:
		return false
	scene.play("wade", "up_side_l")
	seen.stand_in = scene.get_node("AnimationPlayer").current_animation
	print("REPORT ", JSON.stringify(seen))
	return true


func cels() -> Array:
	var shown = figure._slices.filter(func(one): return one["slice"]["frames"].has("idle/side"))
	return shown.map(func(one): return [one["layer"]["name"], one["slice"]["frames"]["idle/side"]])


func pair(point: Vector2) -> Array:
	return [point.x, point.y]
