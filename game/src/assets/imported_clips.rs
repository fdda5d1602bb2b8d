//! The engine's loader drops a turn of under two degrees and a swell of under a tenth, and plays all of a model's clips at once.

use crate::prelude::*;
use fyrox::core::math::curve::{Curve, CurveKey, CurveKeyKind};
use fyrox::generic_animation::{
    container::{TrackDataContainer, TrackValueKind},
    track::{Track, TrackBinding},
    value::{ValueBinding, ValueType},
};
use fyrox::scene::{
    animation::{Animation, AnimationPlayer},
    graph::Graph,
};
use gltf::animation::{util::ReadOutputs, Channel, Interpolation};
use gltf::Gltf;

/// Gives an instance its model's clips as they are written, all switched off. `nodes` has the instance's node for each of the model's.
pub(super) fn replace(graph: &mut Graph, root: Handle<Node>, model: &Gltf, nodes: &[Option<Handle<Node>>]) {
    let player = graph[root].children().iter().copied().find(|&child| graph[child].cast::<AnimationPlayer>().is_some());
    let Some(player) = player.and_then(|player| graph[player].cast_mut::<AnimationPlayer>()) else { return };
    let clips = player.animations_mut().get_value_mut_silent();
    clips.clear();
    for written in model.animations() {
        let mut clip = Animation::default();
        clip.set_name(written.name().unwrap_or_default());
        for channel in written.channels() {
            let Some(node) = nodes[channel.target().node().index()] else { continue };
            for track in tracks(&channel, model).unwrap_or_default() {
                clip.add_track_with_binding(TrackBinding::new(node), track);
            }
        }
        clip.fit_length_to_content();
        clip.set_enabled(false);
        clips.add(clip);
    }
}

/// An import writes no cubic channel.
fn tracks(channel: &Channel, model: &Gltf) -> Option<Vec<Track>> {
    let data = channel.reader(|_| model.blob.as_deref());
    let times: Vec<_> = data.read_inputs()?.take(channel.sampler().input().count()).collect();
    let is_stepped = channel.sampler().interpolation() == Interpolation::Step;
    let between = if is_stepped { CurveKeyKind::Constant } else { CurveKeyKind::Linear };
    // Its curves are the columns from `first` on, of rows that are `width` long.
    let track = |kind, binding, rows: &[f32], width: usize, first: usize| {
        let mut curves = TrackDataContainer::new(kind);
        for (column, curve) in (first..).zip(curves.curves_mut()) {
            let keys = times.iter().zip(rows.iter().skip(column).step_by(width)).filter(|(time, _)| time.is_finite());
            *curve = Curve::from(
                keys.map(|(&time, &value)| CurveKey::new(time, value, between.clone())).collect::<Vec<_>>(),
            );
        }
        Track::new(curves, binding)
    };
    let count = channel.sampler().output().count();
    let (kind, binding, rows): (_, _, Vec<f32>) = match data.read_outputs()? {
        ReadOutputs::Translations(rows) => {
            (TrackValueKind::Vector3, ValueBinding::Position, rows.take(count).flatten().collect())
        }
        ReadOutputs::Scales(rows) => {
            (TrackValueKind::Vector3, ValueBinding::Scale, rows.take(count).flatten().collect())
        }
        ReadOutputs::Rotations(rows) => {
            (TrackValueKind::UnitQuaternion, ValueBinding::Rotation, rows.into_f32().take(count).flatten().collect())
        }
        ReadOutputs::MorphTargetWeights(shares) => {
            let percents: Vec<_> = shares.into_f32().take(count).map(|share| share * 100.0).collect();
            let width = channel.target().node().mesh()?.primitives().next()?.morph_targets().len();
            let weight = |nth| {
                let name = format!("blend_shapes[{nth}].weight").into();
                let binding = ValueBinding::Property { name, value_type: ValueType::F32 };
                track(TrackValueKind::Real, binding, &percents, width, nth)
            };
            return Some((0..width).map(weight).collect());
        }
    };
    Some(vec![track(kind, binding, &rows, kind.components_count(), 0)])
}
