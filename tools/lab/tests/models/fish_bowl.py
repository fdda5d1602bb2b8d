"""Writes fish-bowl.glb: blender -b --python tools/lab/tests/models/fish_bowl.py

It has a little of all that an ordinary model may: glass, a cut-out that tiles, a palette,
occlusion on second UVs, a skin, a rigid piece that moves, a shape key, and two clips.
"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import bpy

HERE = Path(__file__).resolve().parent
Rgba: TypeAlias = tuple[float, float, float, float]


def finish(name: str, colour: Rgba = (1, 1, 1, 1)) -> tuple[Any, Any]:
    """Names the newest object and paints it. Returns it, and its material's nodes."""
    thing = bpy.context.object
    thing.name = thing.data.name = name
    bpy.ops.object.transform_apply(location=False)
    material = bpy.data.materials.new(name)
    material.use_nodes = material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = colour
    inputs["Alpha"].default_value = colour[3]
    thing.data.materials.append(material)
    return thing, material.node_tree


def picture(tree: Any, name: str, side: int, pixel: Callable[[int, int], Rgba]) -> Any:
    node = tree.nodes.new("ShaderNodeTexImage")
    node.image = bpy.data.images.new(name, side, side, alpha=True)
    rows = [pixel(x, y) for y in range(side) for x in range(side)]
    node.image.pixels = [channel for colour in rows for channel in colour]
    node.image.pack()
    return node


def feed(tree: Any, node: Any, output: str, to: str) -> None:
    tree.links.new(node.outputs[output], tree.nodes["Principled BSDF"].inputs[to])


def stand() -> None:
    bpy.ops.mesh.primitive_cylinder_add(vertices=12, radius=0.4, depth=0.3)
    thing, tree = finish("Stand")
    thing.location.z = 0.15
    tones: list[Rgba] = [(0.9, 0.75, 0.3, 1), (0.2, 0.4, 0.9, 1)]
    palette = picture(tree, "palette", 4, lambda x, _: tones[x // 2])
    palette.interpolation = "Closest"
    feed(tree, palette, "Color", "Base Color")
    first, second = thing.data.uv_layers[0], thing.data.uv_layers.new(name="Shade")
    for face in thing.data.polygons:
        for loop in face.loop_indices:
            height = thing.data.vertices[thing.data.loops[loop].vertex_index].co.z
            first.data[loop].uv = (0.25 + 0.5 * (face.index % 2), 0.5)
            second.data[loop].uv = (0.5, 0.5 + height * 3)
    shade = picture(tree, "shade", 16, lambda _, y: (y / 15, y / 15, y / 15, 1))
    uvs = tree.nodes.new("ShaderNodeUVMap")
    uvs.uv_map = "Shade"
    tree.links.new(uvs.outputs["UV"], shade.inputs["Vector"])
    # The exporter finds occlusion by the names of this group and its input.
    settings = tree.nodes.new("ShaderNodeGroup")
    settings.node_tree = bpy.data.node_groups.new("glTF Settings", "ShaderNodeTree")
    settings.node_tree.inputs.new("NodeSocketFloat", "Occlusion")
    tree.links.new(shade.outputs["Color"], settings.inputs["Occlusion"])


def weed() -> None:
    """One blade, which the texture's transform makes three."""
    bpy.ops.mesh.primitive_plane_add(size=0.5, rotation=(math.pi / 2, 0, 0))
    thing, tree = finish("Weed")
    thing.location = (0, 0.2, 0.6)
    material = thing.active_material
    material.blend_method, material.alpha_threshold = "CLIP", 0.2
    material.use_backface_culling = False
    blade = picture(
        tree,
        "blade",
        32,
        lambda x, y: (0.1, 0.7, 0.2, 0.4 * (abs(x - 16) < 11 - y / 3)),
    )
    uvs, tiling = (tree.nodes.new(f"ShaderNode{kind}") for kind in ("UVMap", "Mapping"))
    tiling.inputs["Scale"].default_value = (3, 1, 1)
    tree.links.new(uvs.outputs["UV"], tiling.inputs["Vector"])
    tree.links.new(tiling.outputs["Vector"], blade.inputs["Vector"])
    feed(tree, blade, "Color", "Base Color")
    feed(tree, blade, "Alpha", "Alpha")


def clip(owner: Any, name: str, keyed: Any, field: str, values: list[Any]) -> None:
    """Two seconds long. The exporter joins tracks of one name into a clip."""
    for nth, value in enumerate(values):
        setattr(keyed, field, value)
        keyed.keyframe_insert(field, frame=nth * 48 / (len(values) - 1))
    setattr(keyed, field, values[0])
    track = owner.animation_data.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, owner.animation_data.action)
    owner.animation_data.action = None


def fish() -> None:
    bpy.ops.object.armature_add(location=(0, -0.1, 0.8), rotation=(0, math.pi / 2, 0))
    rig = bpy.context.object
    rig.scale = (0.2, 0.2, 0.2)
    bpy.ops.mesh.primitive_uv_sphere_add(segments=10, ring_count=8, radius=1)
    bpy.context.object.scale = (0.22, 0.06, 0.12)
    body, _ = finish("Fish", (1, 0.25, 0.02, 1))
    body.location = rig.location
    tail = body.vertex_groups.new(name="Bone")
    tail.add(range(len(body.data.vertices)), 1, "REPLACE")
    body.modifiers.new("Rig", "ARMATURE").object = rig
    bpy.context.view_layer.update()
    body.parent, body.matrix_parent_inverse = rig, rig.matrix_world.inverted()
    bone = rig.pose.bones["Bone"]
    bone.rotation_mode = "XYZ"
    clip(
        rig, "Swim", bone, "rotation_euler", [(i * math.pi / 2, 0, 0) for i in range(5)]
    )


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    stand()
    weed()
    fish()
    bpy.ops.mesh.primitive_uv_sphere_add(segments=16, ring_count=10, radius=0.5)
    bpy.ops.object.shade_smooth()
    bowl, tree = finish("Bowl", (0.5, 0.8, 1, 0.3))
    bowl.location.z, bowl.active_material.blend_method = 0.75, "BLEND"
    tree.nodes["Principled BSDF"].inputs["Roughness"].default_value = 0.1
    bpy.ops.mesh.primitive_cone_add(vertices=10, radius1=0.2, depth=0.1)
    lid, _ = finish("Lid", (0.8, 0.05, 0.05, 1))
    clip(lid, "Unscrew", lid, "location", [(0, 0, 1.25), (0, 0, 1.75)])
    bpy.ops.mesh.primitive_ico_sphere_add(radius=0.04, location=(0.15, 0, 1))
    bubble, _ = finish("Bubble")
    bubble.shape_key_add()
    swell = bubble.shape_key_add(name="Swell")
    for point in swell.data:
        point.co *= 3
    clip(bubble.data.shape_keys, "Swim", swell, "value", [0, 1, 0])
    bpy.ops.export_scene.gltf(filepath=str(HERE / "fish-bowl.glb"))


if __name__ == "__main__":
    main()
