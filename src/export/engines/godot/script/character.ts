import { FACINGS } from "../../../../template/facing.ts";
import type { ArrangedSheet } from "../../../sheet/sheet.ts";
import { type GodotVersion, list, quoted } from "../document.ts";
import { changing } from "./changing.ts";
import { DIALECTS } from "./dialect.ts";
import { fighting } from "./fighting.ts";
import { playing } from "./playing.ts";
import { tablesOf } from "./tables.ts";

/** An area cannot be kept from seeing its neighbour, so the script sorts that out. */
export const CONNECTIONS = `
[connection signal="area_entered" from="Hitbox" to="." method="_on_hitbox_entered"]
[connection signal="area_entered" from="Hurtbox" to="." method="_on_hurtbox_entered"]
[connection signal="animation_finished" from="AnimationPlayer" to="." method="_on_animation_finished"]
`;

/** Seen from above, a raised weapon's box lies over figures that stand far behind it. From the side it does not. */
const STRIKE_ARCS = { fromAbove: 150, fromTheSide: 360 };

/** The script of a character's scene. */
export function characterScript(version: GodotVersion, sheet: ArrangedSheet): string {
  const dialect = DIALECTS[version];
  const arc =
    sheet.character.template.camera.name === "side" ? STRIKE_ARCS.fromTheSide : STRIKE_ARCS.fromAbove;
  return `extends Node2D

signal frame_event(event_name)
signal finished(animation_name)
signal struck(target)
signal struck_by(attacker)
signal dodged(attacker)
signal hit(area)
signal hurt(area)

# In turning order, from looking at the viewer round by the screen's right.
const FACINGS = ${list(FACINGS.map(quoted))}
${tablesOf(sheet)}

# Characters of one team do not strike each other. An empty name is no team.
${dialect.exported} team = ""
# A strike counts for characters whose feet are within this many degrees, centred on the facing.
${dialect.exported} strike_arc = ${arc}.0
${dialect.exported} is_invulnerable = false
# Multiplies the speed of the animations and their velocities.
var rate = 1.0${dialect.setter} _set_rate

# What was last asked for. Read these, and change them with play().
var animation = ""
var facing = "down"
var heading = Vector2.DOWN

var _tables = TABLES
var _clip = ""
var _asked_in_frame = 0
var _asked_in_step = 0
var _is_turning = false
var _has_finished = false
var _combo = []
var _combo_step = 0
var _next_toward = null
var _met = []
var _has_landed = false
var _flash_left = 0.0
var _unflashed = Color(1, 1, 1)


func _ready():
	# Autoplay has just taken over from any earlier call.
	if _clip != "":
		$AnimationPlayer.play(_clip)


func _physics_process(delta):
	_strike()
	_chain()
	_fade_flash(delta)


${[playing(dialect), fighting(dialect), changing(version, dialect)].join("\n\n")}`;
}
