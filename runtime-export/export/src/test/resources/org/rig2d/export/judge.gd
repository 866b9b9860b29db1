# Carries out orders.json on hero/rig.tscn, and writes an answer for each order to answers.json.
extends SceneTree

var hero
var heard = []


func _initialize():
	var file = File.new()
	file.open("res://orders.json", File.READ)
	var orders = parse_json(file.get_as_text())
	hero = load("res://hero/rig.tscn").instance()
	root.add_child(hero)
	hero.connect("event", self, "hear")
	hero.connect("called", self, "hear")
	hero.get_node("AnimationPlayer").playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
	var tree = hero.get_node_or_null("AnimationTree")
	if tree:
		tree.process_mode = AnimationTree.ANIMATION_PROCESS_MANUAL
		tree.active = tree.active and orders[0][0] != "pose"
	yield(self, "idle_frame")
	var answers = []
	for order in orders:
		match order[0]:
			"pose":
				hero.get_node("AnimationPlayer").play(order[1])
				hero.get_node("AnimationPlayer").seek(order[2], true)
				yield(self, "idle_frame")
				answers.append(drawn())
			"sound":
				if tree:
					tree.active = false
				hero.get_node("AnimationPlayer").play(order[1])
				hero.get_node("AnimationPlayer").advance(order[2])
				answers.append(hero.get_node("Sound").stream != null)
			"call":
				answers.append(hero.callv(order[1], order[2]))
			"wait":
				for _tick in range(order[1]):
					tree.advance(1.0 / 60)
					yield(self, "idle_frame")
				answers.append({"state": tree.get("parameters/playback").get_current_node(), "heard": heard.duplicate()})
			"probe":
				yield(self, "physics_frame")
				yield(self, "physics_frame")
				answers.append(groups_at(Vector2(order[1], order[2])))
	file.open("res://answers.json", File.WRITE)
	file.store_string(to_json(answers))
	file.close()
	print("judged")
	hero.queue_free()
	quit()


func hear(what, args):
	heard.append([what, args])


func groups_at(point):
	var groups = []
	for hit in hero.get_world_2d().direct_space_state.intersect_point(point, 8, [], 1, false, true):
		for group in hit.collider.get_groups():
			if not group.begins_with("root_canvas"):
				groups.append(group)
	return groups


# The server build draws nothing, so this skins as Godot's shader does, from Godot's own bones and polygons.
func drawn():
	var all = []
	var polygons = []
	for child in hero.get_node("Art").get_children():
		polygons += [child] if child is Polygon2D else child.get_children()
	for art in polygons:
		if not art.is_visible_in_tree():
			continue
		var resting = art.polygon
		var points = []
		for _i in range(2 * resting.size()):
			points.append(0.0)
		for joint in range(art.get_bone_count()):
			var bone = art.get_node(art.skeleton).get_node(art.get_bone_path(joint))
			var moved = bone.global_transform * bone.get_skeleton_rest().affine_inverse()
			var weights = art.get_bone_weights(joint)
			for i in range(resting.size()):
				var share = moved.xform(resting[i]) * weights[i]
				points[2 * i] += share.x
				points[2 * i + 1] += share.y
		var area = 0.0
		if art.get_bone_count() == 0:
			for loop in art.polygons:
				for i in range(loop.size()):
					area += art.global_transform.xform(resting[loop[i - 1]]).cross(art.global_transform.xform(resting[loop[i]])) / 2
		all.append({"name": art.name, "area": abs(area), "points": points, "color": [art.color.r, art.color.g, art.color.b, art.color.a]})
	return all
