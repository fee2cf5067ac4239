import type { GodotVersion } from "../document.ts";
import { DIALECTS } from "./dialect.ts";

/** Godot 3 filters by the texture and not by the node. */
const UNFILTER = `

func _ready():
	for picture in pictures.values():
		picture.flags = 0
`;

/** Otherwise a word that is half shown may jump to the next line. */
const WRAP_FIRST = `
	label.visible_characters_behavior = TextServer.VC_CHARS_AFTER_SHAPING`;

/** The script of a portrait's scene. */
export function portraitScript(version: GodotVersion): string {
  const { exported, shownShare } = DIALECTS[version];
  return `extends TextureRect

signal said

const SYLLABLE_SECONDS = 0.1
const BLINK_SECONDS = 0.12
const SECONDS_BETWEEN_BLINKS = 3.2
# How many letters' time the speaker rests for after each of these.
const RESTS = {",": 4, ";": 4, ":": 4, ".": 8, "!": 8, "?": 8}

${exported} expression = "neutral"
# Moves the mouth. say() sets this for you.
${exported} is_talking = false
${exported} blinks = true
${exported} letters_per_second = 40.0
${exported} pictures = {}

var _label = null
var _text = ""
var _shown = 0
var _wait = 0.0
var _time = 0.0
${version === 3 ? UNFILTER : ""}

func _process(delta):
	_time += delta
	if is_saying():
		_type(delta)
	_show()


# Types a line into a Label or a RichTextLabel, and moves the mouth meanwhile.
func say(label, text, with_expression = "neutral"):
	finish()
	if not pictures.has(with_expression):
		push_error("no such expression: " + with_expression)
	expression = with_expression
	label.text = text${version === 4 ? WRAP_FIRST : ""}
	label.${shownShare} = 0.0
	_label = label
	_text = ${version === 4 ? "label.get_parsed_text() if label is RichTextLabel else text" : "text"}
	_shown = 0
	_wait = 0.0
	_time = 0.0
	is_talking = true
	_show()


func is_saying():
	return is_instance_valid(_label)


# Shows the rest of the line at once.
func finish():
	if not is_saying():
		return
	_label.${shownShare} = 1.0
	_label = null
	is_talking = false
	emit_signal("said")


func _type(delta):
	_wait -= delta * letters_per_second
	while _wait <= 0 and _shown < _text.length():
		var rest = RESTS.get(_text[_shown], 0)
		is_talking = rest == 0
		_wait += 1 + rest
		_shown += 1
	if _shown == _text.length():
		finish()
	else:
		_label.${shownShare} = (_shown + 0.5) / _text.length()


func _show():
	var face = expression
	if is_talking:
		if int(_time / SYLLABLE_SECONDS) % 2 == 0:
			face += "_talk"
	elif blinks and face == "neutral" and fmod(_time, SECONDS_BETWEEN_BLINKS) > SECONDS_BETWEEN_BLINKS - BLINK_SECONDS:
		face = "blink"
	texture = pictures.get(face, pictures.neutral)
`;
}
