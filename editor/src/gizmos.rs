//! A puzzle's links, ranges and motions, drawn in the viewport.

use crate::open_scene::OpenScene;
use designer::bodies::Outline;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::debug::{Line, SceneDrawingContext};
use marginalia::check::{each_field, handles_in};
use marginalia::nodes::{facing, pose};
use marginalia::prelude::*;
use marginalia::sim::puzzles::{is_signal, Conveyor, Fan, Hinged, Platform, Route, Trap, Wheel};

const SIGNAL: Color = Color::opaque(0, 255, 255);
const WATCHING: Color = Color::opaque(255, 90, 255);
const RANGE: Color = Color::opaque(255, 255, 0);
const MOTION: Color = Color::opaque(90, 255, 90);
/// In metres.
const ARROW_HEAD: f32 = 0.2;
const MARKER: f32 = 0.15;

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
        draw_motion(&mut lines, scene, node, own);
        // Or nothing would show where a gate is.
        if is_signal(node) && node.children().is_empty() {
            lines.draw_wire_sphere(own.translation.vector, MARKER, 4, SIGNAL);
        }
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

fn draw_motion(lines: &mut SceneDrawingContext, scene: &OpenScene, node: &Node, own: Pose) {
    let at = |x: f32, y: f32, z: f32| own.transform_point(&[x, y, z].into()).coords;
    let bounds = || Outline::of(scene.graph, node.handle(), own.to_homogeneous()).ok().map(|outline| outline.bounds);
    // Twelve points round a circle, with the first once more.
    let ring = || (0..=12_u8).map(|nth| (f32::from(nth) * std::f32::consts::TAU / 12.0).sin_cos());
    let mut chain = |points: Vec<Vec3>| points.windows(2).for_each(|ends| arrow(lines, ends[0], ends[1], MOTION));
    if let Some(wheel) = node.try_get_script::<Wheel>() {
        let (radius, top) = bounds().map_or((1.0, 0.0), |bounds| (bounds.max.x, bounds.max.y));
        chain(ring().map(|(sin, cos)| at(sin * radius * wheel.speed.signum(), top + MARKER, cos * radius)).collect());
    }
    if let Some((conveyor, bounds)) = node.try_get_script::<Conveyor>().and_then(|own| Some((own, bounds()?))) {
        let end = bounds.max.z * conveyor.speed.signum();
        chain([-end, 0.0, end].map(|along| at(0.0, bounds.max.y + MARKER, along)).into());
    }
    if let Some(fan) = node.try_get_script::<Fan>() {
        for (sin, cos) in ring().skip(1) {
            chain([0.0, *fan.reach].map(|along| at(sin * *fan.radius, cos * *fan.radius, along)).into());
        }
    }
    if let Some(Hinged { hinge, .. }) = node.try_get_script() {
        lines.add_line(Line {
            begin: at(hinge.x - 0.8, hinge.y, hinge.z),
            end: at(hinge.x + 0.8, hinge.y, hinge.z),
            color: MOTION,
        });
    }
    if let Some(platform) = node.try_get_script::<Platform>() {
        let stops = platform.stops.iter().filter(|&&stop| scene.graph.is_valid_handle(stop));
        let mut points = vec![own.translation.vector];
        points.extend(stops.map(|&stop| pose(scene.graph, stop).translation.vector));
        points.extend((*platform.route == Route::Round).then_some(own.translation.vector));
        for (ends, bounds) in points.windows(2).zip(std::iter::repeat(bounds())) {
            arrow(lines, ends[0], ends[1], MOTION);
            let there = Pose::from_parts(ends[1].into(), own.rotation).to_homogeneous();
            bounds.into_iter().for_each(|bounds| lines.draw_oob(&bounds, there, MOTION));
        }
    }
}

/// Its head is halfway, where no node hides it.
fn arrow(lines: &mut SceneDrawingContext, begin: Vec3, end: Vec3, color: Color) {
    let (middle, turn) = ((begin + end) / 2.0, facing(end - begin));
    lines.add_line(Line { begin, end, color });
    for barb in [Vec3::x(), -Vec3::x(), Vec3::y(), -Vec3::y()].into_iter().filter(|_| begin != end) {
        lines.add_line(Line { begin: middle, end: middle + turn * (barb * 0.4 - Vec3::z()) * ARROW_HEAD, color });
    }
}
