# Walks an exported scene, and stacks layers with equip.gd, and prints what it saw.
extends SceneTree

var scene = load("res://out/hero/hero.tscn").instantiate()
var figure := Node2D.new()
var ticks := 0
var seen := {}


func _initialize():
	root.add_child(scene)
	scene.play("walk", "side")
	figure.set_script(load("res://out/hero/layers/equip.gd"))
	root.add_child(figure)
	for file in JSON.parse_string(FileAccess.get_file_as_string("res://layers.json")):
		figure.equip("res://out/hero/layers/" + file)
	figure.play("walk/side")


func _process(delta):
	ticks += 1
	scene.position += scene.ground_velocity() * delta
	if ticks == 10:
		seen.before_turning = figure._frame
		figure.play("walk/down")
		seen.after_turning = figure._frame
	if ticks < 60:
		return false
	var sprite = scene.get_node("Sprite")
	var flat = load("res://out/hero/hero_3d.tres").get_frame_texture("walk_side", 2)
	var lit = sprite.sprite_frames.get_frame_texture("walk_side", 2)
	seen.x = scene.position.x
	seen.clip = sprite.animation
	seen.normal = lit.atlas.normal_texture.resource_path.get_file()
	seen.flat = {"kind": flat.atlas.get_class(), "same_region": flat.region == lit.region}
	seen.velocity = [figure.ground_velocity().x, figure.ground_velocity().y]
	seen.stack = stacked()
	print("REPORT ", JSON.stringify(seen))
	return true


# Headless, Godot draws nothing, so the slices that equip.gd would draw are laid on an image.
func stacked() -> Dictionary:
	var image := Image.create(128, 128, false, Image.FORMAT_RGBA8)
	for pair in figure._slices:
		var frames: Dictionary = pair["slice"]["frames"]
		if frames.has("walk/down") and frames["walk/down"][figure._frame] >= 0:
			var cel: Array = pair["layer"]["cels"][int(frames["walk/down"][figure._frame])]
			var source := Image.load_from_file(pair["layer"]["texture"].resource_path)
			source.convert(Image.FORMAT_RGBA8)
			image.blend_rect(source, Rect2i(cel[0], cel[1], cel[2], cel[3]), Vector2i(64 + cel[4], 64 + cel[5]))
	image.save_png("res://stacked.png")
	return {"frame": figure._frame}
