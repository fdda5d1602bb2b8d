"""Writes a model as .glb, with its swatches packed into one atlas per material.

Fyrox needs one mesh per node, in node order, and embedded images. Writing the
file directly guarantees that, which Blender's exporter does not.
"""

import json
import struct
import tempfile
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from .canvas import Array
from .palette import PAINTS, TILED
from .shapes import Corner, Model

COMPONENTS = {"<u1": 5121, "<u2": 5123, "<f4": 5126}
VERTICES, INDICES = 34962, 34963
GUTTER = 3
# Every bay and deck embeds its own copy of a tile, so tiles are pressed harder.
# So are the largest pictures, which the web game downloads before its title.
QUALITY, LARGE_QUALITY = 76, 58


def encode(pixels: Array, kind: str, quality: int) -> bytes:
    tall, wide, _ = pixels.shape
    image = bpy.data.images.new("swatch", wide, tall)
    rgba = np.dstack([np.clip(pixels, 0, 1), np.ones((tall, wide))])
    image.pixels.foreach_set(rgba.astype(np.float32).ravel())
    scene = bpy.context.scene
    scene.view_settings.view_transform = "Standard"
    scene.render.dither_intensity = 0
    settings = scene.render.image_settings
    settings.file_format, settings.color_mode = kind.upper(), "RGB"
    settings.quality = quality
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "image"
        image.save_render(str(path), scene=scene)
        return path.read_bytes()


def pack(paints: list[str]) -> tuple[Array, Array, dict[str, Array]]:
    """Colour, metal/roughness, and each swatch's (u, v, width, height).

    Power-of-two squares, largest first, tile without gaps along a Z-order curve.
    """
    swatches = sorted(((p, PAINTS[p].draw()) for p in paints), key=lambda s: -len(s[1]))
    bits = (sum(len(s) ** 2 for _, s in swatches) - 1).bit_length()
    wide, tall = 1 << (bits + 1) // 2, 1 << bits // 2
    colour, finish = np.full((tall, wide, 3), 0.4), np.zeros((tall, wide, 3))
    cells, used = {}, 0
    for name, swatch in swatches:
        x, y = (
            sum((used >> 2 * i + odd & 1) << i for i in range(12)) for odd in (0, 1)
        )
        n = len(swatch)
        colour[y : y + n, x : x + n] = swatch
        finish[y : y + n, x : x + n] = (
            1,
            PAINTS[name].roughness,
            PAINTS[name].metallic,
        )
        cell = np.array([x + GUTTER, y + GUTTER, n - 2 * GUTTER, n - 2 * GUTTER])
        cells[name] = cell / (wide, tall, wide, tall)
        used += n * n
    return colour, finish[::4, ::4], cells


def material_of(paint: str) -> str:
    return paint if paint in TILED else PAINTS[paint].material


class Document:
    def __init__(self) -> None:
        self.tables: dict[str, list[Any]] = {}
        self.blob = bytearray()
        self.materials: dict[str, int] = {}
        self.cells: dict[str, Array] = {}

    def add(self, table: str, **entry: Any) -> int:
        self.tables.setdefault(table, []).append(entry)
        return len(self.tables[table]) - 1

    def view(self, data: bytes, **extra: int) -> int:
        offset = len(self.blob)
        self.blob += data + bytes(-len(data) % 4)
        return self.add(
            "bufferViews", buffer=0, byteOffset=offset, byteLength=len(data), **extra
        )

    def texture(
        self, pixels: Array, kind: str = "jpeg", quality: int = QUALITY
    ) -> dict[str, int]:
        image = self.add(
            "images",
            bufferView=self.view(encode(pixels, kind, quality)),
            mimeType=f"image/{kind}",
        )
        return {"index": self.add("textures", source=image, sampler=0)}

    def accessor(self, values: Array, component: str, **extra: Any) -> int:
        scalar = values.ndim == 1
        data = values.astype(component).tobytes()
        return self.add(
            "accessors",
            bufferView=self.view(data, target=INDICES if scalar else VERTICES),
            componentType=COMPONENTS[component],
            count=len(values),
            type="SCALAR" if scalar else f"VEC{values.shape[1]}",
            **extra,
        )

    def material(self, name: str, paints: list[str]) -> None:
        pbr: dict[str, Any] = {"metallicFactor": 0.0, "roughnessFactor": 0.8}
        extra: dict[str, Any] = {}
        if name in TILED:
            colour, normals = TILED[name]()
            extra["normalTexture"] = self.texture(normals)
            self.cells[name] = np.array([0, 0, 1, 1])
        else:
            colour, finish, cells = pack(paints)
            self.cells.update(cells)
            if name == "painted":
                # The metal channel is stored relative to the factor, which caps it.
                pbr = {
                    "metallicFactor": 0.3,
                    "roughnessFactor": 1.0,
                    "metallicRoughnessTexture": self.texture(
                        finish / (1, 1, 0.3), "png"
                    ),
                }
            else:
                pbr["roughnessFactor"] = PAINTS[paints[0]].roughness
                pbr["metallicFactor"] = PAINTS[paints[0]].metallic
        if name == "glow":
            # White, because Fyrox multiplies emission by the base colour.
            extra["emissiveFactor"] = [1.0, 1.0, 1.0]
        quality = LARGE_QUALITY if name in TILED or len(colour) >= 1024 else QUALITY
        pbr["baseColorTexture"] = self.texture(colour, quality=quality)
        self.materials[name] = self.add(
            "materials", name=name, pbrMetallicRoughness=pbr, **extra
        )

    def primitive(
        self, material: str, triangles: list[tuple[str, list[Corner]]], origin: Array
    ) -> dict[str, Any]:
        seen: dict[tuple[float, ...], int] = {}
        indices = []
        for paint, corners in triangles:
            x, y, wide, tall = self.cells[paint].tolist()
            for point, normal, (u, v) in corners:
                vertex = (*point, *normal, x + u * wide, 1 - y - v * tall)
                indices.append(
                    seen.setdefault(tuple(round(c, 5) for c in vertex), len(seen))
                )
        data = np.array(list(seen))
        points, uvs = (data[:, :3] - origin).astype("<f4"), data[:, 6:]
        low, high = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        attributes = {
            "POSITION": self.accessor(points, "<f4", min=low, max=high),
            "NORMAL": self.accessor(data[:, 3:6], "<f4"),
        }
        if material not in TILED:
            # An atlas never repeats, so its UVs fit in half the bytes.
            whole = np.rint(np.clip(uvs, 0, 1) * 0xFFFF)
            attributes["TEXCOORD_0"] = self.accessor(whole, "<u2", normalized=True)
        else:
            attributes["TEXCOORD_0"] = self.accessor(uvs, "<f4")
            # Tiled faces are level, with u along X, or upright, with u to the right.
            nx, ny, nz = data[:, 3:6].T
            attributes["TANGENT"] = self.accessor(
                np.stack([nz + abs(ny), 0 * ny, -nx, 0 * ny + 1], axis=1), "<f4"
            )
        accessor = self.accessor(np.array(indices), "<u1" if len(data) < 255 else "<u2")
        return {
            "attributes": attributes,
            "indices": accessor,
            "material": self.materials[material],
        }

    def to_bytes(self) -> bytes:
        self.add("buffers", byteLength=len(self.blob))
        root = {"asset": {"version": "2.0"}, "scene": 0, **self.tables}
        text = json.dumps(root, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self.blob), b"BIN") + self.blob
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def export(model: Model) -> bytes:
    doc = Document()
    doc.add("samplers", magFilter=9729, minFilter=9987)  # trilinear, repeating
    paints = sorted({paint for node in model.nodes for paint, _ in node.triangles})
    for name in sorted({material_of(paint) for paint in paints}):
        doc.material(name, [p for p in paints if material_of(p) == name])
    # Empty nodes go last, so that a mesh's index is also its node's.
    nodes = sorted(model.nodes, key=lambda node: not node.triangles)
    origins = {node.name: np.array(node.at) for node in nodes}
    for node in nodes:
        entry: dict[str, Any] = {"name": node.name, "translation": list(node.at)}
        origin = origins[node.name] + (origins[node.parent] if node.parent else 0)
        groups = {
            name: [t for t in node.triangles if material_of(t[0]) == name]
            for name in doc.materials
        }
        if node.triangles:
            primitives = [
                doc.primitive(name, group, origin)
                for name, group in groups.items()
                if group
            ]
            entry["mesh"] = doc.add("meshes", name=node.name, primitives=primitives)
        if children := [
            i for i, other in enumerate(nodes) if other.parent == node.name
        ]:
            entry["children"] = children
        doc.add("nodes", **entry)
    doc.add("scenes", nodes=[i for i, node in enumerate(nodes) if not node.parent])
    return doc.to_bytes()
