# Any Area2D can be struck.
extends Area2D


func wobble():
	var sprite: Node2D = get_parent().get_node("Sprite")
	sprite.skew = 0.5
	var tween := create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(sprite, "skew", 0.0, 0.6)
