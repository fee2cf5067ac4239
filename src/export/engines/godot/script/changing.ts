import type { GodotVersion } from "../document.ts";
import type { Dialect } from "./dialect.ts";

/** Godot 4 keeps a player's animations in a library, which instances share, so it is replaced whole. */
const TAKE_ANIMATIONS: Readonly<Record<GodotVersion, string>> = {
  4: `	player.remove_animation_library("")
	player.add_animation_library("", source.get_animation_library(""))`,
  3: `	for clip in player.get_animation_list():
		player.remove_animation(clip)
	for clip in source.get_animation_list():
		player.add_animation(clip, source.get_animation(clip))`,
};

/** The functions of a character's script that give it another build's pictures, boxes and timing. */
export function changing(version: GodotVersion, { instantiate, frames, pause }: Dialect): string {
  return `# Becomes the character of another exported scene, such as the same one with another weapon.
# The node, its connections and its children stay, and the animation goes on from where it is.
func change_into(scene):
	var other = scene.${instantiate}
	var source = other.get_node("AnimationPlayer")
	var player = $AnimationPlayer
	var clip = str(player.assigned_animation)
	var was_playing = player.is_playing()
	var time = player.current_animation_position if clip != "" else 0.0
	player.stop()
	_take_sprites(other)
	_take_animations(player, source)
	_tables = other.TABLES
	if animation != "":
		if FACINGS.has(facing) and not _tables.facings.has(facing):
			facing = facing_of(heading)
		_clip = _clip_of(animation, facing)
		clip = _clip
	if not is_inside_tree():
		player.autoplay = source.autoplay
	if not player.has_animation(clip):
		animation = ""
		_clip = ""
		_next_toward = null
		player.play(source.autoplay)
	elif time == 0 and was_playing:
		# Its first events are still to come.
		player.play(clip)
	else:
		_resume(clip, time)
		if not was_playing:
			player.${pause}
	other.free()


func _take_sprites(other):
	if other.has_node("Glow") and not has_node("Glow"):
		add_child(other.get_node("Glow").duplicate())
		move_child($Glow, $Sprite.get_index() + 1)
	for path in ["Sprite", "Glow"]:
		if other.has_node(path):
			get_node(path).${frames} = other.get_node(path).${frames}
			get_node(path).offset = other.get_node(path).offset
	if has_node("Glow"):
		$Glow.visible = other.has_node("Glow")


func _take_animations(player, source):
${TAKE_ANIMATIONS[version]}
`;
}
