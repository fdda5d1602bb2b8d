//! A model's bones and animation clips.

use super::accessors::Buffers;
use fyrox::core::algebra::{DVector, Matrix4, Quaternion};
use gltf::animation::{Interpolation, Property};
use marginalia::prelude::*;

/// A curve becomes this many straight pieces a second, and a turn is cut into pieces of this many radians.
const KEYS_PER_SECOND: f32 = 30.0;
const TURN_PER_KEY: f32 = 0.15;
const MOST_PIECES: f32 = 64.0;
/// A bone with no size at rest could not be undone, so it gets this.
const LEAST_SCALE: f32 = 1e-3;

/// One of the file's nodes, in its rest pose.
pub struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub pose: Pose,
    pub scale: Vec3,
    /// In the model's space, before it is scaled or centred.
    pub placing: Matrix4<f32>,
}

impl Bone {
    pub fn of(node: &gltf::Node) -> Self {
        let (position, turn, scale) = node.transform().decomposed();
        let turn = Rotation::try_new(turn.into(), 1e-6).filter(|turn| turn.norm().is_finite()).unwrap_or_default();
        let pose = Pose::from_parts(Vec3::from(position).into(), turn);
        let scale = Vec3::from(scale).map(|own| if own == 0.0 { LEAST_SCALE } else { own });
        let placing = pose.to_homogeneous().prepend_nonuniform_scaling(&scale);
        Self { name: node.name().unwrap_or_default().into(), parent: None, pose, scale, placing }
    }
}

pub struct Channel {
    pub bone: usize,
    pub property: Property,
    pub is_stepped: bool,
    pub keys: Vec<(f32, DVector<f32>)>,
}

pub struct Clip {
    pub name: String,
    pub channels: Vec<Channel>,
}

impl Clip {
    pub fn read(written: &gltf::Animation, buffers: Buffers) -> Result<Self, String> {
        let name = Some(spellcraft::pack::plain(written.name().unwrap_or_default(), 60)).filter(|own| !own.is_empty());
        let name = name.unwrap_or_else(|| format!("Clip {}", written.index() + 1));
        let channels = written.channels().map(|channel| Channel::read(&channel, buffers)).collect::<Option<_>>();
        Ok(Self { channels: channels.ok_or_else(|| format!("its clip {name:?} is damaged"))?, name })
    }
}

/// The shares of a node's morph targets at rest.
pub fn rest_weights(node: &gltf::Node) -> Vec<f32> {
    let Some(mesh) = node.mesh() else { return Vec::new() };
    let mut weights = node.weights().or(mesh.weights()).unwrap_or_default().to_vec();
    weights.resize(mesh.primitives().next().map_or(0, |piece| piece.morph_targets().len()), 0.0);
    weights
}

fn rotation(row: &DVector<f32>) -> Rotation {
    Rotation::new_normalize(Quaternion::new(row[3], row[0], row[1], row[2]))
}

impl Channel {
    /// With keys that the engine can join by straight lines.
    fn read(written: &gltf::animation::Channel, buffers: Buffers) -> Option<Self> {
        let (sampler, target) = (written.sampler(), written.target());
        let (property, rest) = (target.property(), rest_weights(&target.node()));
        let width = match property {
            Property::Translation | Property::Scale => 3,
            Property::Rotation => 4,
            Property::MorphTargetWeights => rest.len(),
        };
        let [times, numbers] = [sampler.input(), sampler.output()]
            .map(|data| buffers.numbers(&data).into_iter().map(|number| number as f32).collect::<Vec<_>>());
        let (is_cubic, is_stepped) =
            (sampler.interpolation() == Interpolation::CubicSpline, sampler.interpolation() == Interpolation::Step);
        // A cubic key has its tangents on either side of its value.
        let rows_each = if is_cubic { 3 } else { 1 };
        if numbers.len() != times.len() * width * rows_each || !times.iter().chain(&numbers).all(|own| own.is_finite())
        {
            return None;
        }
        let row = |nth: usize| DVector::from_row_slice(&numbers[nth * width..][..width]);
        let (value, is_turn) = (|key: usize| row(key * rows_each + rows_each / 2), property == Property::Rotation);
        let mut keys = vec![(*times.first()?, value(0))];
        for (key, span) in times.windows(2).enumerate() {
            let (from, to, seconds) = (value(key), value(key + 1), span[1] - span[0]);
            let pieces = match () {
                () if is_cubic => seconds * KEYS_PER_SECOND,
                () if is_turn && !is_stepped => rotation(&from).angle_to(&rotation(&to)) / TURN_PER_KEY,
                () => 1.0,
            };
            let pieces = pieces.min(MOST_PIECES).ceil() as usize;
            for share in (1..pieces).map(|piece| piece as f32 / pieces as f32) {
                let between = if is_cubic {
                    let (left, blend) = (1.0 - share, share * share * (3.0 - 2.0 * share));
                    let bend = (row(key * 3 + 2) * left - row(key * 3 + 3) * share) * share * left * seconds;
                    from.lerp(&to, blend) + bend
                } else {
                    DVector::from_row_slice(rotation(&from).try_slerp(&rotation(&to), share, 1e-6)?.coords.as_slice())
                };
                keys.push((span[0] + seconds * share, between));
            }
            keys.push((span[1], to));
        }
        for nth in 0..keys.len() {
            if property == Property::MorphTargetWeights {
                // The mesh is written in its rest shape.
                keys[nth].1 -= DVector::from_row_slice(&rest);
            } else if is_turn && nth > 0 && keys[nth].1.dot(&keys[nth - 1].1) < 0.0 {
                // It is the same turn, by the short way.
                keys[nth].1.neg_mut();
            }
        }
        Some(Self { bone: target.node().index(), property, is_stepped, keys })
    }
}
