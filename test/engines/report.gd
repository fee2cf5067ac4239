# Loads each character's scene, plays every animation, and prints what it saw as JSON.
extends SceneTree

const STEP = 0.01

var textures = []
var events = []


func _initialize():
	var file = File.new()
	file.open("res://scenes.json", File.READ)
	for path in parse_json(file.get_as_text()):
		stand_in_for_import(path.get_base_dir())
		var character = load(path).instance()
		root.add_child(character)
		character.connect("frame_event", self, "on_event")
		print("REPORT ", to_json(report(character)))
		character.free()
	quit()


# Only the editor imports pictures, so they are put in the resource cache by hand.
func stand_in_for_import(folder):
	for picture in ["sheet.png", "sheet_normal.png", "sheet_emissive.png"]:
		var file = File.new()
		file.open(folder.plus_file(picture), File.READ)
		var image = Image.new()
		image.load_png_from_buffer(file.get_buffer(file.get_len()))
		var texture = ImageTexture.new()
		texture.create_from_image(image, Texture.FLAG_FILTER)
		texture.take_over_path(folder.plus_file(picture))
		textures.append(texture)


func on_event(event_name):
	events.append(event_name)


func report(character):
	var sprite = character.get_node("Sprite")
	var player = character.get_node("AnimationPlayer")
	player.method_call_mode = AnimationPlayer.ANIMATION_METHOD_CALL_IMMEDIATE
	var clips = {}
	for clip in player.get_animation_list():
		var textures_shown = []
		for index in sprite.frames.get_frame_count(clip):
			textures_shown.append(describe(sprite.frames.get_frame(clip, index)))
		clips[clip] = {
			"speed": sprite.frames.get_animation_speed(clip),
			"loops": [sprite.frames.get_animation_loop(clip), player.get_animation(clip).loop],
			"textures": textures_shown,
			"normal": describe(sprite.frames.get_frame(clip + "_normal", 0)),
			"moments": play_through(character, clip),
		}
	var atlas = sprite.frames.get_frame(sprite.animation, 0).atlas
	return {
		"offset": pair(sprite.offset),
		"centered": sprite.centered,
		"flags": atlas.flags,
		"glows": character.has_node("Glow"),
		"clips": clips,
	}


# What the scene shows in the middle of each step of time.
func play_through(character, clip):
	var sprite = character.get_node("Sprite")
	var player = character.get_node("AnimationPlayer")
	var attack = character.get_node("Hitbox/Attack")
	var moments = []
	var words = clip.split("_", true, 1)
	character.play(words[0], words[1], true)
	for index in round(player.get_animation(clip).length / STEP):
		events = []
		player.advance(STEP if index > 0 else STEP / 2)
		moments.append({
			"texture": describe(sprite.frames.get_frame(sprite.animation, sprite.frame)),
			"hand": pair(character.get_node("HandR").position),
			"body": box(character.get_node("Hurtbox/Body")),
			"attack": null if attack.disabled else box(attack),
			"events": events,
		})
	return moments


func describe(texture):
	return {
		"file": texture.atlas.resource_path.get_file(),
		"corner": pair(texture.region.position),
		"trim": pair(texture.margin.position),
		"size": pair(texture.get_size()),
	}


func box(node):
	return pair(node.position - node.shape.extents) + pair(node.shape.extents * 2)


func pair(vector):
	return [stepify(vector.x, 0.1), stepify(vector.y, 0.1)]
