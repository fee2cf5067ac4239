# What the hero and her enemies share: health, knock-back and a shadow, round an exported scene named Figure.
class_name Fighter
extends CharacterBody2D

signal wounded
signal died

const FIGHTERS_LAYER = 2
const FRICTION = 500.0

@export var max_health := 3
@export var damage := 1
## The speed at which its blows throw others back.
@export var force := 70.0
## A steady fighter neither flinches nor is thrown back.
@export var is_steady := false

var knock_back := Vector2.ZERO

@onready var health := max_health
@onready var figure = $Figure


func _ready():
	figure.struck_by.connect(func(attacker): wound(attacker.get_parent()))


func _physics_process(delta):
	if health > 0:
		think()
	# The dead are no obstacle, and a roll goes through a crowd.
	var is_solid: bool = health > 0 and not figure.is_dodging()
	set_collision_layer_value(FIGHTERS_LAYER, is_solid)
	set_collision_mask_value(FIGHTERS_LAYER, is_solid)
	knock_back = knock_back.move_toward(Vector2.ZERO, FRICTION * delta)
	velocity = figure.even_velocity() + knock_back
	move_and_slide()


func _draw():
	draw_set_transform(Vector2.ZERO, 0, Vector2(1, 0.4))
	draw_circle(Vector2.ZERO, $Feet.shape.radius + 3, Color(0.1, 0.15, 0.2, 0.3))


## Chooses what to play, on each physics step.
func think():
	pass


func wound(attacker: Fighter):
	var away := attacker.position.direction_to(position)
	health = maxi(0, health - attacker.damage)
	figure.flash()
	if health == 0 or not is_steady:
		knock_back = away * attacker.force * (2 if health == 0 else 1)
		figure.rate = 1.0
		figure.play("hurt" if health > 0 else "die", -away, true)
	wounded.emit()
	if health == 0:
		figure.is_invulnerable = true
		died.emit()
