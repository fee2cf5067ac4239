# Waits until the hero is near, runs at her, winds up, strikes and rests.
extends Fighter

signal woke

@export var attack := "slash"
@export var sight := 95.0
@export var run_rate := 1.0
## The wind-up plays this much slower, so that the player can answer it.
@export var wind_up_rate := 0.45
@export var rest_seconds := 0.7

var is_awake := false
var rest := 0.0

@onready var hero: Fighter = get_tree().get_first_node_in_group("hero")


func think():
	var to_hero := hero.position - position
	if not is_awake and (to_hero.length() < sight or health < max_health):
		is_awake = true
		woke.emit()
	if figure.is_busy():
		figure.rate = wind_up_rate if figure.is_winding_up() else 1.0
		return
	rest -= get_physics_process_delta_time()
	if not is_awake or rest > 0 or hero.health == 0:
		figure.play("idle", to_hero)
	elif figure.can_reach(hero.figure, attack):
		figure.play(attack, to_hero, true)
		rest = rest_seconds
	else:
		figure.rate = run_rate
		figure.play("run", to_hero)


func _process(_delta):
	$Warning.visible = figure.is_winding_up()
	$Health.visible = is_awake and health > 0
	$Health.value = float(health) / max_health
