use super::{
    accessors::Buffers,
    clips::{rest_weights, Bone, Clip},
    colours,
    materials::Materials,
    shape::{Corner, Material, Model, Surface},
    unpacking,
};
use fyrox::core::algebra::Matrix4;
use gltf::{animation::Property, mesh::Mode, Semantic};
use marginalia::prelude::*;
use std::path::Path;

struct Reader<'a> {
    buffers: Buffers<'a>,
    materials: Materials<'a>,
    model: Model,
}

pub fn read(file: &Path) -> Result<Model, String> {
    let unpacked = unpacking::open(file)?;
    let (document, buffers) = (&unpacked.document, Buffers(&unpacked.buffers));
    let mut model = Model { bones: document.nodes().map(|node| Bone::of(&node)).collect(), ..Model::default() };
    model.clips = document.animations().map(|clip| Clip::read(&clip, buffers)).collect::<Result<_, _>>()?;
    model.notes.extend(unpacked.ignored.iter().map(|name| format!("What it says with {name:.60} is left out.")));
    for node in document.nodes() {
        node.children().for_each(|child| model.bones[child.index()].parent = Some(node.index()));
    }
    let placing = |node| model.lineage(node).fold(Matrix4::identity(), |below, own| model.bones[own].placing * below);
    let placings: Vec<_> = (0..model.bones.len()).map(placing).collect();
    model.bones.iter_mut().zip(placings).for_each(|(bone, placing)| bone.placing = placing);

    let tops: Vec<_> = match document.default_scene().or(document.scenes().next()) {
        Some(scene) => scene.nodes().collect(),
        None => document.nodes().filter(|node| model.bones[node.index()].parent.is_none()).collect(),
    };
    let mut reader = Reader { buffers, materials: Materials::new(file.parent().unwrap_or(file), &unpacked), model };
    tops.into_iter().try_for_each(|node| reader.add(node))?;
    Ok(reader.model)
}

/// Gives each corner its row, if there are rows.
fn fill<Row>(corners: &mut [Corner], rows: Vec<Row>, give: impl Fn(&mut Corner, Row)) {
    corners.iter_mut().zip(rows).for_each(|(corner, row)| give(corner, row));
}

impl Reader<'_> {
    fn add(&mut self, node: gltf::Node) -> Result<(), String> {
        if let Some(mesh) = node.mesh() {
            let name = node.name().or(mesh.name()).unwrap_or_default();
            let surfaces = mesh.primitives().map(|piece| self.surface(&piece, &node));
            let surfaces =
                surfaces.collect::<Result<_, _>>().map_err(|problem| format!("{problem}, in its mesh {name:?}"))?;
            self.model.add_part(name, surfaces, Some(node.index()));
        }
        node.children().try_for_each(|child| self.add(child))
    }

    /// Whether a clip changes a node's shape, or else its place.
    fn is_animated(&self, node: usize, in_shape: bool) -> bool {
        let mut channels = self.model.clips.iter().flat_map(|clip| &clip.channels);
        channels.any(|own| own.bone == node && (own.property == Property::MorphTargetWeights) == in_shape)
    }

    /// Gives the corners their bones. Returns the transform that puts each in its rest pose.
    fn bind(
        &self,
        corners: &mut [Corner],
        piece: &gltf::Primitive,
        node: &gltf::Node,
    ) -> Result<Vec<Matrix4<f32>>, String> {
        let (model, is_moved) = (&self.model, |bone| self.model.lineage(bone).any(|own| self.is_animated(own, false)));
        let [joints, weights] =
            [Semantic::Joints(0), Semantic::Weights(0)].map(|own| self.buffers.rows::<4>(piece.get(&own)));
        let Some(skin) = node.skin().filter(|_| joints.len().min(weights.len()) >= corners.len()) else {
            let weight = f32::from(is_moved(node.index()));
            corners.iter_mut().for_each(|corner| corner.bones[0] = (node.index(), weight));
            return Ok(vec![model.bones[node.index()].placing; corners.len()]);
        };
        let unbindings = self.buffers.rows::<16>(skin.inverse_bind_matrices());
        let unbinding =
            |nth: usize| unbindings.get(nth).map_or(Matrix4::identity(), |own| Matrix4::from_column_slice(own));
        let bones: Vec<_> = (skin.joints().enumerate())
            .map(|(nth, bone)| (bone.index(), model.bones[bone.index()].placing * unbinding(nth)))
            .collect();
        let moves = f32::from(bones.iter().any(|&(bone, _)| is_moved(bone)));
        let blend = |(corner, (joints, mut weights)): (&mut Corner, ([f32; 4], [f32; 4]))| {
            weights[0] += f32::from(weights.iter().sum::<f32>() <= 0.0);
            let (whole, mut placing) = (weights.iter().sum::<f32>(), Matrix4::zeros());
            for nth in (0..4).filter(|&nth| weights[nth] > 0.0) {
                let (bone, own) = bones.get(joints[nth] as usize).ok_or("a vertex names a bone that is not there")?;
                placing += own * weights[nth] / whole;
                corner.bones[nth] = (*bone, weights[nth] / whole * moves);
            }
            Ok(placing)
        };
        corners.iter_mut().zip(joints.into_iter().zip(weights)).map(blend).collect()
    }

    fn surface(&mut self, piece: &gltf::Primitive, node: &gltf::Node) -> Result<Surface, String> {
        let (buffers, written) = (self.buffers, piece.material());
        let colours = buffers.rows::<4>(piece.get(&Semantic::Colors(0)));
        let (material, mappings) = match written.index() {
            Some(place) => self.materials.read(place, &mut self.model)?,
            None if colours.is_empty() => Default::default(),
            None => (Material { colour: [1.0; 3], ..Material::default() }, Vec::new()),
        };
        let points = buffers.rows::<3>(piece.get(&Semantic::Positions)).into_iter().enumerate();
        let mut corners: Vec<_> =
            points.map(|(vertex, at)| Corner { position: at.into(), vertex, ..Corner::default() }).collect();
        fill(&mut corners, buffers.rows::<3>(piece.get(&Semantic::Normals)), |corner, own| corner.normal = own.into());
        fill(&mut corners, colours, |corner, colour| corner.colour = colour);
        for (set, mapping) in mappings.iter().enumerate() {
            let uvs = buffers.rows(piece.get(&Semantic::TexCoords(mapping.set)));
            fill(&mut corners, uvs, |corner, uv| corner.uvs[set] = mapping.apply(uv));
        }

        let (placings, mut morphs) = (self.bind(&mut corners, piece, node)?, Vec::new());
        for (target, weight) in piece.morph_targets().zip(rest_weights(node)) {
            let offsets = [target.positions(), target.normals()].map(|data| buffers.rows::<3>(data));
            let offset = |corner: &mut Corner| {
                let [shift, turn] =
                    offsets.each_ref().map(|own| Vec3::from(*own.get(corner.vertex).unwrap_or(&[0.0; 3])));
                (corner.position, corner.normal) = (corner.position + shift * weight, corner.normal + turn * weight);
                let [shift, turned] = [shift, turn].map(|own| placings[corner.vertex].transform_vector(&own));
                [shift, turned.try_normalize(0.0).unwrap_or_default() * turn.norm()]
            };
            morphs.push(corners.iter_mut().map(offset).collect());
        }
        morphs.retain(|_| self.is_animated(node.index(), true));

        let order: Vec<_> = match piece.indices().map(|indices| buffers.numbers(&indices)) {
            Some(indices) => {
                indices.into_iter().map(|index| corners.get(index as usize).copied()).collect::<Option<_>>()
            }
            None => Some(corners),
        }
        .ok_or("a triangle names a vertex that is not there")?;
        let triangles: Vec<_> = match piece.mode() {
            Mode::Triangles => order.chunks_exact(3).map(|three| [three[0], three[1], three[2]]).collect(),
            Mode::TriangleStrip => order
                .windows(3)
                .zip(0..)
                .map(|(three, nth)| [three[0], three[1 + nth % 2], three[2 - nth % 2]])
                .collect(),
            Mode::TriangleFan => order.windows(2).skip(1).map(|two| [order[0], two[0], two[1]]).collect(),
            _ => {
                self.model.notes.insert("Its points and lines are left out.".into());
                Vec::new()
            }
        };
        let mut surface = Surface { morphs, ..Surface::new(triangles, |corner| placings[corner.vertex], material) };
        colours::paint(&mut surface, &mut self.model)?;
        if written.double_sided() {
            surface.add_backs();
        }
        Ok(surface)
    }
}
