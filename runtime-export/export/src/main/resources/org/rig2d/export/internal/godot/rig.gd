extends Node2D

# A clip has come to an event, or to a key of a method track.
signal event(event_name, args)
signal called(method, args)

# The box that the art stays in. Godot would cull a skinned polygon by where it rests.
@export var reach = Rect2()
# For each condition of the AnimationTree, lists of tests. It holds if all of any one list do.
@export var guards = {}
# For each trigger, the states that it leads out of.
@export var triggers = {}
@export var defaults = {}
# The outfits that it starts in.
@export var worn = []
# For each part that outfits switch, its rules: the outfits that have a say, those that show it, and whether it shows otherwise.
@export var wardrobe = {}

var _values = {}
var _fired = {}
var _layers = {}


func _ready():
	_widen($Art)
	wear(worn)
	for condition in guards:
		_refresh(condition)
	set_process(false)


# Puts on these outfits and no others. Where two fill the same place, the later shows.
func wear(outfits):
	worn = outfits
	for path in wardrobe:
		var part = get_node(path)
		part.visible = true
		for rule in wardrobe[path]:
			var shown = rule[2]
			for outfit in outfits:
				if outfit in rule[0]:
					shown = outfit in rule[1]
			part.visible = part.visible and shown
		if part is Area2D:
			_switch(part, path)


# Takes the machine to a state, by the cheapest way.
func travel(state):
	_playback().travel(state)


# Sets a flag, the answer to a check, or a parameter that transitions compare.
func set_value(key, value):
	_values[key] = float(value)
	_changed(key)


# Fires a trigger. It lapses unless it leads out of the current state.
func fire(trigger):
	var state = str(_playback().get_current_node())
	if state in triggers.get(trigger, []):
		_fired[trigger] = state
		_changed(trigger)
		set_process(true)


func _process(_delta):
	for trigger in _fired.keys():
		if _fired[trigger] != str(_playback().get_current_node()):
			_fired.erase(trigger)
			_changed(trigger)
	set_process(_fired.size() > 0)


func _widen(art):
	if art is Polygon2D and art.get_bone_count() > 0:
		RenderingServer.canvas_item_set_custom_rect(art.get_canvas_item(), true, reach)
	for child in art.get_children():
		_widen(child)


# The clips key whether a hit box's shape is disabled, so an outfit takes away its layers instead.
func _switch(area, path):
	if area.visible == _layers.has(path):
		var layers = _layers.get(path, [0, 0])
		if not _layers.erase(path):
			_layers[path] = [area.collision_layer, area.collision_mask]
		area.collision_layer = layers[0]
		area.collision_mask = layers[1]


func _playback():
	return get_node("AnimationTree").get("parameters/playback")


func _changed(key):
	for condition in guards:
		for tests in guards[condition]:
			for test in tests:
				if test[0] == key:
					_refresh(condition)


func _refresh(condition):
	var open = false
	for tests in guards[condition]:
		var passed = true
		for test in tests:
			passed = passed and _holds(test[0], test[1], test[2])
		open = open or passed
	get_node("AnimationTree").set("parameters/conditions/" + condition, open)


func _holds(key, relation, limit):
	var value = _values.get(key, defaults.get(key, 0.0))
	match relation:
		"fired":
			return _fired.has(key)
		"less":
			return value < limit
		"at_most":
			return value <= limit
		"equal":
			return is_equal_approx(value, limit)
		"at_least":
			return value >= limit
		"greater":
			return value > limit
	return not is_equal_approx(value, limit)


func _event(event_name, args):
	emit_signal("event", event_name, args)


func _called(method, args):
	emit_signal("called", method, args)
