extends Node2D

# In turning order, from looking at the viewer round by the screen's right.
const FACINGS = ["down", "down_side", "side", "up_side", "up", "up_side_l", "side_l", "down_side_l"]
# Pixels a second: playback.walk.speed in sheet.json. To keep the feet from sliding up and down the screen,
# move by $Hero.ground_velocity() instead, which is slower that way.
const SPEED = 25.0

var facing = "down"


func _process(delta):
	var step = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var is_walking = step != Vector2.ZERO
	if is_walking:
		var eighths = int(round(atan2(step.x, step.y) / (TAU / 8)))
		facing = FACINGS[posmod(eighths, 8)]
	$Hero.play("walk" if is_walking else "idle", facing)
	position += step * SPEED * delta
