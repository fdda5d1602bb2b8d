//! A puzzle's links and ranges, drawn in the viewport.

use crate::open_scene::OpenScene;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::debug::{Line, SceneDrawingContext};
use marginalia::check::{each_field, handles_in};
use marginalia::nodes::{facing, pose};
use marginalia::prelude::*;
use marginalia::sim::puzzles::Trap;

const SIGNAL: Color = Color::opaque(0, 255, 255);
const WATCHING: Color = Color::opaque(255, 90, 255);
const RANGE: Color = Color::opaque(255, 255, 0);
/// In metres.
const ARROW_HEAD: f32 = 0.2;

/// Fields are known by name, so a new sensor or gate is drawn with no code here.
pub fn draw(scene: &OpenScene) -> SceneDrawingContext {
    let mut lines = SceneDrawingContext::default();
    for (handle, node) in scene.graph.traverse_iter(scene.root).filter(|(_, node)| node.script_count() > 0) {
        let own = pose(scene.graph, handle);
        each_field(node, |field| {
            let colour = match field.name {
                "input" | "inputs" => SIGNAL,
                "subject" | "subjects" => WATCHING,
                "half_extents" => {
                    return field.value.field_value_as_reflect().as_any(&mut |value| {
                        let bounds =
                            value.downcast_ref::<Vec3>().map(|half| AxisAlignedBoundingBox::from_min_max(-half, *half));
                        bounds.into_iter().for_each(|bounds| lines.draw_oob(&bounds, own.to_homogeneous(), RANGE));
                    });
                }
                _ => return,
            };
            for from in handles_in(field).into_iter().flatten().filter(|&from| scene.graph.is_valid_handle(from)) {
                arrow(&mut lines, pose(scene.graph, from).translation.vector, own.translation.vector, colour);
            }
        });
        if node.has_script::<Trap>() {
            arrow(
                &mut lines,
                own.translation.vector,
                own.translation.vector + own.rotation * Vec3::z() * 1.5,
                Color::RED,
            );
        }
    }
    lines
}

/// Its head is halfway, where no node hides it.
fn arrow(lines: &mut SceneDrawingContext, begin: Vec3, end: Vec3, color: Color) {
    let (middle, turn) = ((begin + end) / 2.0, facing(end - begin));
    lines.add_line(Line { begin, end, color });
    for barb in [Vec3::x(), -Vec3::x(), Vec3::y(), -Vec3::y()].into_iter().filter(|_| begin != end) {
        lines.add_line(Line { begin: middle, end: middle + turn * (barb * 0.4 - Vec3::z()) * ARROW_HEAD, color });
    }
}
