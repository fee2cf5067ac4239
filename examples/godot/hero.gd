extends Fighter

signal armed(weapon_name: String)

const COMBO = ["slash", "slash_2", "slash_3"]
const WEAPONS = [
	{name = "Sword", scene = preload("res://out/hero/hero.tscn"), damage = 1, rate = 1.6},
	{name = "Halberd", scene = preload("res://out/hero-halberd/hero-halberd.tscn"), damage = 2, rate = 1.1},
]

var weapon := 0


func _ready():
	super()
	figure.struck.connect(_on_struck)


func think():
	var stick := Input.get_vector("left", "right", "up", "down")
	# A roll may cut a blow short, but not a flinch or another roll.
	var is_free: bool = not figure.is_busy() or figure.animation in COMBO
	if Input.is_action_just_pressed("roll") and is_free:
		figure.play("roll", stick, true)
	elif Input.is_action_just_pressed("attack"):
		figure.combo(COMBO, stick)
	elif not figure.is_busy():
		figure.play("run" if stick else "idle", stick)
	if Input.is_action_just_pressed("swap"):
		arm((weapon + 1) % WEAPONS.size())
	figure.rate = WEAPONS[weapon].rate if figure.animation in COMBO else 1.1
	figure.is_invulnerable = figure.animation == "hurt"


func arm(choice: int):
	weapon = choice
	damage = WEAPONS[weapon].damage
	figure.change_into(WEAPONS[weapon].scene)
	armed.emit(WEAPONS[weapon].name)


# A fighter hears of a blow by itself. Any other area is only told to the striker.
func _on_struck(target):
	if target.has_method("wobble"):
		target.wobble()
