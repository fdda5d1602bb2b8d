"""Writes the models beside it: blender -b --python tools/lab/tests/models/make.py

They stand for what a hobbyist would bring, so they use Blender's stock exporters and
nothing from tools/art. Coordinates here are Blender's: Z up, front toward -Y.
"""

import math
import shutil
import tempfile
from pathlib import Path
from typing import Any, TypeAlias

import bpy

HERE = Path(__file__).resolve().parent
V3: TypeAlias = tuple[float, float, float]


def named(name: str) -> Any:
    thing = bpy.context.object
    thing.name = thing.data.name = name
    bpy.ops.object.transform_apply(location=False)
    bpy.ops.object.shade_smooth()
    return thing


def ball(name: str, at: V3, radii: V3) -> Any:
    bpy.ops.mesh.primitive_uv_sphere_add(segments=10, ring_count=6, location=at)
    bpy.context.object.scale = radii
    return named(name)


def cone(name: str, at: V3, low: float, high: float, height: float) -> Any:
    bpy.ops.mesh.primitive_cone_add(
        vertices=12, radius1=low, radius2=high, depth=height, location=at
    )
    return named(name)


def paint(thing: Any, name: str, colour: V3 = (1, 1, 1), source: str = "") -> Any:
    """Returns the node of type `source` that feeds the base colour, if one is asked."""
    material = bpy.data.materials.get(name) or bpy.data.materials.new(name)
    material.use_nodes = True
    thing.data.materials.append(material)
    tree = material.node_tree
    base = tree.nodes["Principled BSDF"].inputs["Base Color"]
    base.default_value = (*colour, 1)
    if not source:
        return None
    node = tree.nodes.new(source)
    tree.links.new(node.outputs["Color"], base)
    return node


def coat(file: Path) -> Any:
    """Green trousers, a belt with a buckle, and a checked blue coat, from the bottom."""

    def pixel(x: int, y: int) -> V3:
        if y < 10:
            return (0.2, 0.45, 0.2)
        if y < 14:
            return (0.95, 0.8, 0.2) if 6 <= x < 10 else (0.2, 0.12, 0.08)
        return (0.15, 0.3, 0.8) if (x // 2 + y // 2) % 2 else (0.25, 0.45, 0.9)

    image = bpy.data.images.new(file.stem, 32, 32)
    image.pixels = [c for y in range(32) for x in range(32) for c in (*pixel(x, y), 1)]
    image.filepath_raw, image.file_format = str(file), "PNG"
    image.save()
    return image


def gnome(unit: float, picture: Path) -> None:
    """Modelled in centimetres. The meshes and their places are multiplied by `unit`."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    body = ball("Body", (0, 0, 27), (17, 15, 22))
    paint(body, "Coat", source="ShaderNodeTexImage").image = coat(picture)

    skin = (0.85, 0.5, 0.35)
    paint(ball("Head", (0, 0, 54), (11, 11, 11)), "Skin", skin)
    ball("Nose", (0, -12, 54), (3, 3, 3))
    beard = cone("Beard", (0, -11, 41), 1, 8.5, 21)
    beard.rotation_euler.x = math.radians(-22)
    paint(beard, "Beard")
    for side, x in (("L", 1), ("R", -1)):
        eye = cone(f"Eye.{side}", (4.2 * x, -9, 57.5), 1.4, 1.4, 2)
        eye.rotation_euler.x = math.radians(90)
        paint(eye, "Eye", (0.01, 0.01, 0.01))
        paint(ball(f"Hand.{side}", (17 * x, -4, 29), (4, 4, 4)), "Skin", skin)

    hat = cone("Hat", (0, 0, 75), 12, 0, 30)
    colours = hat.data.color_attributes.new("Color", "BYTE_COLOR", "CORNER")
    for corner in colours.data:
        corner.color = (0.8, 0.02, 0.02, 1)
    hat.data.color_attributes.active_color = colours
    hat.data.color_attributes.render_color_index = 0
    paint(hat, "Hat", source="ShaderNodeVertexColor").layer_name = colours.name

    # The toe turns outward, so that a boot which was not mirrored would look wrong.
    boot = ball("Boot.L", (8, -4, 5), (6, 11, 5))
    for vertex in boot.data.vertices:
        vertex.co.x -= vertex.co.y * 0.35
    boot.data.name = "Boot"
    paint(boot, "Leather", (0.12, 0.05, 0.02))
    other = boot.copy()
    other.name, other.location.x, other.scale.x = "Boot.R", -8, -1
    bpy.context.collection.objects.link(other)

    for mesh in bpy.data.meshes:
        for vertex in mesh.vertices:
            vertex.co *= unit
    for thing in bpy.data.objects:
        thing.location *= unit


def arch() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 0), scale=(1.4, 1, 4.6))
    cutter = bpy.context.object
    bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 1.5), scale=(4, 0.3, 3))
    wall = bpy.context.object
    wall.name = wall.data.name = "Arch"
    wall.modifiers.new("Doorway", "BOOLEAN").object = cutter
    bpy.ops.object.modifier_apply(modifier="Doorway")
    bpy.data.objects.remove(cutter)
    wall.data.materials.clear()


def main() -> None:
    gnome(1, HERE / "gnome coat.png")
    bpy.ops.export_scene.gltf(
        filepath=str(HERE / "Garden Gnome.gltf"), export_format="GLTF_SEPARATE"
    )
    # FBX records the texture's absolute path. As in a download, it will lead nowhere.
    with tempfile.TemporaryDirectory() as folder:
        gnome(0.01, Path(folder, "gnome.png"))
        bpy.ops.export_scene.fbx(filepath=str(Path(folder, "gnome.fbx")))
        for file in Path(folder).iterdir():
            shutil.copyfile(file, HERE / file.name)
    arch()
    bpy.ops.export_scene.gltf(filepath=str(HERE / "arch.glb"))


if __name__ == "__main__":
    main()
