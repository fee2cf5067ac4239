# Plays the farm guide's scene by key presses: a step and a swing each way. Prints what it saw.
extends SceneTree


func _initialize():
	var field = Node2D.new()
	field.set_script(load("res://field.gd"))
	field.add_child(load("res://sprites/farmer/farmer.tscn").instantiate())
	root.add_child(field)
	var farmer = field.get_node("farmer")
	await steps(2)
	var seen = []
	for key in [KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP]:
		var start = farmer.position
		await hold(key, 10)
		await hold(KEY_SPACE, 3)
		var early = field.tilled.size()
		await steps(90)
		var own = Vector2i(farmer.position / field.TILE)
		seen.append({
			"moved": [sign(farmer.position.x - start.x), sign(farmer.position.y - start.y)],
			"early": early,
			"tilled": field.tilled.keys().map(func(tile): return [tile.x - own.x, tile.y - own.y]),
			"after": farmer.animation,
		})
		field.tilled.clear()
	print("REPORT ", JSON.stringify(seen))
	quit()


func hold(key, frames):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.keycode = key
		event.pressed = is_down
		Input.parse_input_event(event)
		await steps(frames if is_down else 2)


func steps(count):
	for step in count:
		await physics_frame
