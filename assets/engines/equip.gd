# Swaps gear in a running Godot 4 game, from the files that `spriteskin build --format layers` writes.
# The node stands on the foot pivot. Call equip() with the body's JSON file, and then with each item's.
extends Node2D

# What was painted by hand is drawn from this z up, and has no trimmed versions.
const PAINTED := 600
# Every layer is drawn in this stance, and an old one in no other.
const EMPTY_HANDED := "||"

var _layers := {}
var _strips := {}
var _slices := []
var _strip := ""
var _time := 0.0
var _frame := 0
var _has_ended := false


func _init() -> void:
	texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST


# Puts a layer on, in place of whatever is worn there. A weapon brings its stance.
func equip(path: String) -> void:
	var layer: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	layer["texture"] = load(path.get_base_dir().path_join(layer["image"]))
	_layers[layer["place"]] = layer
	_restack()


# Takes off what is worn in a slot, such as "headwear" or "held/right".
func unequip(place: String) -> void:
	_layers.erase(place)
	_layers.erase(place + "/under")
	_restack()


# Plays a strip, such as "walk/side". Only another animation starts afresh, so turning keeps the step.
func play(strip: String) -> void:
	if strip.get_slice("/", 0) != _strip.get_slice("/", 0):
		_time = 0.0
	_strip = strip
	_process(0.0)


# Pixels a second at which the feet of the strip that is playing do not slide.
func ground_velocity() -> Vector2:
	var timing: Dictionary = _strips.get(_strip, {})
	if timing.has("travel"):
		var travel: Array = timing["travel"][_frame]
		return Vector2.ZERO if _has_ended else Vector2(travel[0], travel[1]) * 1000.0 / timing["ms"][_frame]
	var velocity: Array = timing.get("velocity", [0, 0])
	return Vector2(velocity[0], velocity[1])


func _process(delta: float) -> void:
	if not _strips.has(_strip):
		return
	var timing: Dictionary = _strips[_strip]
	var length := 0.0
	for ms in timing["ms"]:
		length += ms
	_time += delta * 1000.0
	_time = fmod(_time, length) if timing["loop"] else minf(_time, length - 1.0)
	_has_ended = not timing["loop"] and _time == length - 1.0
	_frame = 0
	var end: float = timing["ms"][0]
	while _time >= end:
		_frame += 1
		end += timing["ms"][_frame]
	queue_redraw()


func _draw() -> void:
	for pair in _slices:
		var frames: Dictionary = pair["slice"]["frames"]
		if not frames.has(_strip) or frames[_strip][_frame] < 0:
			continue
		var cel: Array = pair["layer"]["cels"][int(frames[_strip][_frame])]
		var size := Vector2(cel[2], cel[3])
		var region := Rect2(Vector2(cel[0], cel[1]), size)
		draw_texture_rect_region(pair["layer"]["texture"], Rect2(Vector2(cel[4], cel[5]), size), region)


func _restack() -> void:
	var shown := _layers.values().filter(func(layer): return not _is_hidden(layer))
	var stance := _stance()
	var body: Dictionary = _layers.get("body", {})
	_strips = _in_stance(body.get("strips", {}), body.get("stripsIn", {}), stance)
	_slices.clear()
	for layer in shown:
		var others := shown.filter(func(other): return other["place"] != layer["place"])
		var trim = _trim_of(layer, others)
		for slice in layer["slices"]:
			if slice.get("trim") != trim and slice["z"] < PAINTED:
				continue
			if not others.any(func(other): return _hides_part(other, layer, slice.get("part"))):
				var frames := _in_stance(slice["frames"], slice.get("framesIn", {}), stance)
				_slices.append({"layer": layer, "slice": {"z": slice["z"], "frames": frames}})
	_slices.sort_custom(func(a, b): return a["slice"]["z"] < b["slice"]["z"])
	_process(0.0)
	queue_redraw()


# The stance that the layers ask for, or else as much of it as every one of them is drawn in.
func _stance() -> String:
	var right: String = _layers.get("held/right", {}).get("stance", "")
	var left: String = _layers.get("held/left", {}).get("stance", "")
	var worn := {"order": -1, "stance": ""}
	for layer in _layers.values():
		if layer.has("stance") and layer["slot"] != "held" and layer["order"] > worn["order"]:
			worn = layer
	for hands in [right + "|" + left, right + "|", "|" + left, "|"]:
		for key in [worn["stance"] + "|" + hands, "|" + hands]:
			if _layers.values().all(func(layer): return layer.has("anims") or layer.get("stances", []).has(key)):
				return key
	return EMPTY_HANDED


func _in_stance(usual: Dictionary, changes: Dictionary, stance: String) -> Dictionary:
	var strips := usual.duplicate()
	var changed: Dictionary = changes.get(stance, {})
	for strip in changed:
		if changed[strip] == null:
			strips.erase(strip)
		else:
			strips[strip] = changed[strip]
	return strips


func _is_hidden(layer: Dictionary) -> bool:
	for other in _layers.values():
		if other["place"] != layer["place"] and other["hides"].has(layer.get("slot")):
			return true
	return false


func _hides_part(other: Dictionary, layer: Dictionary, part) -> bool:
	if other["replaces"].has(part):
		return true
	var is_beneath: bool = layer.has("slot") and other["order"] > layer["order"]
	return is_beneath and other["covers"].has(part) and not layer["replaces"].has(part)


# The version of a layer that is cut nearest to where the deepest hat over it asks, or null.
func _trim_of(layer: Dictionary, others: Array):
	var wanted := -INF
	for other in others:
		wanted = maxf(wanted, other["trims"].get(layer.get("slot"), -INF))
	var best = null
	for slice in layer["slices"]:
		if wanted > -INF and slice.has("trim"):
			if best == null or absf(slice["trim"] - wanted) < absf(best - wanted):
				best = slice["trim"]
	return best
