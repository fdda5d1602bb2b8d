#!/bin/sh
# Writes the compressed samples beside it, with the tools that designers use. It needs npm and ffmpeg.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
npm install --silent @gltf-transform/cli@4 gltfpack ktx2-encoder

npx gltf-transform webp "$here/fish-bowl.glb" webp.glb --lossless true
npx gltf-transform draco webp.glb "$here/fish-bowl-draco-webp.glb"
npx gltfpack -cc -kn -i "$here/fish-bowl.glb" -o "$here/fish-bowl-meshopt.glb"
node --input-type=module - "$here" <<'SCRIPT'
import { NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { ktx2 } from "ktx2-encoder/gltf-transform";
import sharp from "sharp";
const imageDecoder = async (file) => {
    const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { data: new Uint8Array(data), width: info.width, height: info.height };
};
const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
for (const [name, isUASTC] of [["etc1s", false], ["uastc", true]]) {
    const model = await io.read(`${process.argv[2]}/fish-bowl.glb`);
    await model.transform(ktx2({ isUASTC, imageDecoder }));
    await io.write(`${process.argv[2]}/fish-bowl-${name}.glb`, model);
}
SCRIPT

for kind in mp3 flac opus; do
    ffmpeg -v error -y -f lavfi -i sine=440:duration=2 -bitexact -b:a 32k "$here/tone.$kind"
done
