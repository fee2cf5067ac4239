# Pauses the game for a line of speech. Each speaker's exported portrait is a child that has their name.
extends Panel

signal closed

var portrait


func speak(speaker: String, expression: String, line: String):
	portrait = get_node(speaker)
	portrait.show()
	portrait.say($Line, line, expression)
	$Speaker.text = speaker
	show()
	get_tree().paused = true


func _unhandled_input(event):
	if not visible or not event.is_action_pressed("attack"):
		return
	if portrait.is_saying():
		portrait.finish()
		return
	portrait.hide()
	hide()
	# Two steps on, this press is no longer new, so the hero does not swing at it.
	await get_tree().physics_frame
	await get_tree().physics_frame
	get_tree().paused = false
	closed.emit()
