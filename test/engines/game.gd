# Plays examples/godot from start to end by key presses alone, and prints what it saw.
extends SceneTree

const ARROWS = {KEY_LEFT: Vector2.LEFT, KEY_RIGHT: Vector2.RIGHT, KEY_UP: Vector2.UP, KEY_DOWN: Vector2.DOWN}
const PATIENCE = 3000

var seen := {}
var hero
var dialogue


func _initialize():
	change_scene_to_file("res://main.tscn")
	play()


func play():
	await start()
	seen.opening = await listen()
	await steps(10)
	seen.after_opening = hero.figure.animation
	await try_weapons()
	await try_scenery()
	await meet_first_goblin()
	await clear_the_road()
	await tap(KEY_R)
	await start()
	seen.restarted = state()
	await lose()
	await tap(KEY_R)
	await start()
	seen.revived = state()
	print("REPORT ", JSON.stringify(seen))
	quit()


func start():
	await steps(3)
	hero = find("Hero")
	dialogue = find("Dialogue")


# From one spot, each weapon is swung at the dummy.
func try_weapons():
	var dummy = find("Dummy")
	await walk_to(dummy.position + Vector2(-50, 0))
	await walk_to(dummy.position + Vector2(-35, 0))
	seen.weapons = []
	for turn in 2:
		await tap(KEY_J)
		await until(func(): return hero.figure.get_node("Sprite").frame == 3)
		moment("weapon_%d" % turn)
		var sprite = hero.figure.get_node("Sprite")
		var picture = sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame)
		await steps(3)
		seen.weapons.append({
			name = find("Weapon").text,
			clip = sprite.animation,
			sheet = picture.atlas.diffuse_texture.resource_path,
			reached = dummy.get_node("Sprite").skew != 0,
		})
		await until(func(): return not hero.figure.is_busy())
		await tap(KEY_L)


func try_scenery():
	steer(Vector2.RIGHT)
	await steps(40)
	steer(Vector2.ZERO)
	var fire = find("Campfire1")
	seen.scenery = {
		gap = find("Dummy").position.x - hero.position.x,
		burns = fire.get_node("Sprite").is_playing() and fire.has_node("Glow"),
		road = find("Ground").get_cell_tile_data(Vector2i(3, 10)).get_custom_data("name"),
	}


# She takes one blow, rolls through the next, and answers with the combo.
func meet_first_goblin():
	var goblin = find("Goblin1")
	await walk_to(Vector2(100, goblin.position.y))
	await walk_to(goblin.position + Vector2(-80, 0))
	await until(goblin.figure.is_winding_up)
	await steps(20)
	moment("wind_up")
	var before = {health = hero.health, x = hero.position.x}
	await until(func(): return hero.health < before.health)
	moment("hurt")
	var flashed = hero.figure.get_node("Sprite").self_modulate != Color.WHITE
	await until(func(): return not goblin.figure.is_busy())
	seen.standing = {lost = before.health - hero.health, moved = hero.position.x - before.x, flashed = flashed}

	var dodged := []
	hero.figure.dodged.connect(func(attacker): dodged.append(attacker.get_parent().name))
	before = {health = hero.health, x = hero.position.x}
	await until(goblin.figure.is_winding_up)
	await steps(28)
	steer(Vector2.RIGHT)
	await tap(KEY_K)
	steer(Vector2.ZERO)
	await steps(7)
	moment("roll")
	await until(func(): return not goblin.figure.is_busy())
	seen.rolling = {lost = before.health - hero.health, moved = hero.position.x - before.x, dodged = dodged.duplicate()}

	var blows := []
	goblin.wounded.connect(func(): blows.append([hero.figure.animation, goblin.health]))
	await until(func(): return hero.figure.can_reach(goblin.figure, "slash"))
	steer(goblin.position - hero.position)
	for step in hero.COMBO:
		await tap(KEY_J)
		await until(func(): return hero.figure.animation == step)
	steer(Vector2.ZERO)
	await until(func(): return goblin.health == 0)
	moment("combo")
	await steps(90)
	seen.combo = {blows = blows, goblin = goblin.figure.animation, hero = hero.figure.animation}


func clear_the_road():
	await tap(KEY_L)
	for number in [2, 3, 4]:
		await fight(find("Goblin%d" % number))
	var chief = find("Chief")
	steer(Vector2.RIGHT)
	await until(func(): return dialogue.visible)
	steer(Vector2.ZERO)
	seen.taunt = await listen()
	var before: int = hero.health
	await until(func(): return hero.health < before)
	moment("clubbed")
	var cost: int = before - hero.health
	await fight(chief)
	await until(func(): return dialogue.visible)
	seen.chief = {health = chief.health, animation = chief.figure.animation, cost = cost}
	seen.victory = await listen()
	seen.won = state()
	moment("won")


# Closes in and attacks, and rolls when the chief's club is about to fall.
func fight(enemy):
	var wound_up := 0
	for step in PATIENCE:
		if enemy.health == 0 or hero.health == 0:
			break
		wound_up = wound_up + 1 if enemy.is_steady and enemy.figure.is_winding_up() else 0
		steer(enemy.position - hero.position)
		press(KEY_K, wound_up == 42)
		press(KEY_J, step % 6 == 0 and hero.figure.can_reach(enemy.figure, "slash"))
		if wound_up in [20, 41]:
			moment("club_%d" % wound_up)
		await steps(1)
	steer(Vector2.ZERO)
	press(KEY_J, false)
	press(KEY_K, false)
	await steps(2)


func lose():
	await listen()
	await walk_to(Vector2(100, 168))
	await walk_to(Vector2(240, 168))
	await until(func(): return hero.health == 0)
	await steps(90)
	await tap(KEY_J)
	seen.lost = state()
	moment("lost")


# Hears a line out, and closes it.
func listen() -> Dictionary:
	var pictures := {}
	var shares := {}
	var line: Label = dialogue.get_node("Line")
	var shown = dialogue.get_children().filter(func(child): return child is TextureRect and child.is_visible_in_tree())
	while dialogue.portrait.is_saying():
		pictures[shown[0].texture.resource_path.trim_prefix("res://out/")] = true
		shares[line.visible_ratio] = true
		await steps(1)
	await steps(2)
	moment("line_" + dialogue.portrait.expression)
	var heard = {
		speakers = shown.map(func(child): return child.name),
		pictures = pictures.keys(),
		last = shown[0].texture.resource_path.get_file(),
		was_typed = shares.size() > 10 and line.visible_ratio == 1,
		paused = paused,
	}
	await tap(KEY_J)
	await until(func(): return not paused)
	await steps(1)
	return heard


func state() -> Dictionary:
	var ending: Label = find("Ending")
	return {
		health = hero.health,
		hearts = find("Hearts").get_children().filter(func(heart): return heart.modulate == Color.WHITE).size(),
		animation = hero.figure.animation,
		chief = find("Chief").health,
		ending = ending.text if ending.visible else "",
	}


func find(node_name: String):
	return current_scene.find_child(node_name, true, false)


func walk_to(place: Vector2):
	await until(func():
		steer(place - hero.position)
		return hero.position.distance_to(place) < 2)
	steer(Vector2.ZERO)
	await steps(2)


func steer(direction: Vector2):
	for key in ARROWS:
		press(key, direction.normalized().dot(ARROWS[key]) > 0.38)


func tap(key: Key):
	press(key, true)
	await steps(2)
	press(key, false)
	await steps(1)


func press(key: Key, is_down: bool):
	if Input.is_physical_key_pressed(key) == is_down:
		return
	var event := InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func steps(count: int):
	for step in count:
		await process_frame


func until(is_done: Callable):
	for step in PATIENCE:
		if is_done.call():
			return
		await process_frame
	push_error("gave up waiting, having seen " + JSON.stringify(seen))


# With a screen, `-- FOLDER` saves a picture of each moment.
func moment(label: String):
	for folder in OS.get_cmdline_user_args():
		RenderingServer.render_loop_enabled = false
		RenderingServer.force_draw()
		root.get_texture().get_image().save_png(folder.path_join(label + ".png"))
