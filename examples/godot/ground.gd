# Lays grass and a road from the exported tile set, and plants the wood that closes them in.
extends TileMapLayer

const SIZE = Vector2i(56, 19)
const ROAD_ROWS = {8: "road_top", 9: "road", 10: "road", 11: "road", 12: "road_bottom"}
const TREES = [
	preload("res://out/props/forest/godot/oak.tscn"),
	preload("res://out/props/forest/godot/pine.tscn"),
]

var random := RandomNumberGenerator.new()


func _ready():
	random.seed = 7
	for y in SIZE.y:
		var tiles := tiles_named(ROAD_ROWS.get(y, "grass"))
		for x in SIZE.x:
			# The first of each kind is plain, and the commonest.
			var choice := maxi(0, random.randi_range(1 - tiles.size(), tiles.size() - 1))
			set_cell(Vector2i(x, y), 0, tiles[choice])
	for y in [36, 58, 80, 296, 320]:
		for x in range(-random.randi_range(0, 20), SIZE.x * 16 + 20, 34):
			var tree: Node2D = TREES[random.randi() % 2].instantiate()
			tree.position = Vector2(x + random.randi_range(-5, 5), y + random.randi_range(-5, 5))
			%World.add_child(tree)


## The tiles called `kind`_1, `kind`_2 and so on.
func tiles_named(kind: String) -> Array:
	var source: TileSetAtlasSource = tile_set.get_source(0)
	var tiles := range(source.get_tiles_count()).map(source.get_tile_id)
	return tiles.filter(func(tile): return source.get_tile_data(tile, 0).get_custom_data("name").left(-2) == kind)
