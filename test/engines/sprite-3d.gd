# Draws every frame of a clip in an AnimatedSprite3D, set up as the manual says, at one screen pixel to a texel.
extends SceneTree

const SIDE := 128


func _initialize():
	var view := SubViewport.new()
	view.size = Vector2i(SIDE, SIDE)
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var sprite := AnimatedSprite3D.new()
	sprite.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	sprite.centered = false
	var camera := Camera3D.new()
	camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	camera.size = SIDE * sprite.pixel_size
	camera.position.z = 1
	view.add_child(sprite)
	view.add_child(camera)
	root.add_child(view)

	var drawn := {}
	for name in OS.get_cmdline_user_args():
		var sheet = JSON.parse_string(FileAccess.get_file_as_string("res://out/%s/sheet.json" % name))
		sprite.sprite_frames = load("res://out/%s/%s_3d.tres" % [name, name])
		sprite.offset = Vector2(-sheet.pivot[0], sheet.pivot[1] - sheet.frame_h)
		sprite.animation = "slash_side"
		drawn[name] = sprite.sprite_frames.get_frame_count(sprite.animation)
		for frame in drawn[name]:
			sprite.frame = frame
			await process_frame
			await RenderingServer.frame_post_draw
			view.get_texture().get_image().save_png("res://%s-%d.png" % [name, frame])
	print("REPORT ", JSON.stringify(drawn))
	quit()
