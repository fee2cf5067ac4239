# The story, the camera and what is written on the screen.
extends Node2D

const HEART = preload("res://out/props/forest/godot/heart.tscn")
## Multiplies a heart's red to grey.
const SPENT = Color(0.4, 1.3, 1.7)

@onready var hero = %Hero
@onready var chief = %Chief


func _ready():
	for index in hero.max_health:
		var heart := HEART.instantiate()
		heart.position.x = index * 10
		%Hearts.add_child(heart)
	for fighter in get_tree().get_nodes_in_group("fighters"):
		fighter.wounded.connect(shake.bind(3 if fighter == hero else 1))
	hero.wounded.connect(show_health)
	hero.armed.connect(func(weapon_name): %Weapon.text = weapon_name)
	hero.died.connect(end.bind("You fell"))
	chief.woke.connect(%Dialogue.speak.bind("Grull", "angry", "My road! My toll! Grull will make you flat."))
	chief.figure.frame_event.connect(_on_chief_event)
	chief.figure.finished.connect(_on_chief_finished)
	%Dialogue.speak("Wren", "neutral", "Goblins on the road again, and their chief behind them. Time to clear it.")


func _unhandled_input(event):
	if event.is_action_pressed("restart"):
		get_tree().reload_current_scene()


func _on_chief_event(event_name):
	if event_name in ["hit", "land"]:
		shake(4)


func _on_chief_finished(animation_name):
	if animation_name == "die" and hero.health > 0:
		# Any goblins that are left give up.
		get_tree().set_group("goblins", "rest", INF)
		%Dialogue.speak("Wren", "happy", "The road is open. No toll today!")
		await %Dialogue.closed
		end("You win")


func show_health():
	for heart in %Hearts.get_children():
		heart.modulate = Color.WHITE if heart.get_index() < hero.health else SPENT


func shake(pixels: float):
	%Camera.offset = Vector2(0, pixels)
	var tween: Tween = %Camera.create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(%Camera, "offset", Vector2.ZERO, 0.3)


func end(words: String):
	%Ending.text = words
	%Ending.show()
