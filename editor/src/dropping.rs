//! Rests a prefab that is dropped into the viewport on the floor, and gives each new instance a name of its own.

use designer::bodies::{transform_of, Outline};
use fyrox::core::{algebra::Matrix4, math::ray::Ray};
use fyrox::engine::ApplicationLoopController;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyrox::scene::{
    graph::Graph,
    mesh::{
        buffer::{VertexAttributeUsage, VertexReadTrait},
        Mesh,
    },
    node::NodeTrait,
};
use fyroxed_base::{message::Message, plugin::EditorPlugin, scene::GameScene, Editor};
use marginalia::prelude::*;

/// In metres: how far rays go, how far off a wall a prefab lands, and how far above a surface the search for it starts.
const REACH: f32 = 500.0;
const OFF_WALL: f32 = 0.6;
const HEADROOM: f32 = 0.3;
/// What is larger than this, such as a sky, is not lifted.
const LARGEST: f32 = 20.0;

#[derive(Default)]
pub struct Dropping {
    /// The nodes that each open scene has had. One that an undo brings back keeps its name.
    known: FxHashMap<Handle<Scene>, FxHashSet<Handle<Node>>>,
}

/// The point and the normal of the first face that is turned toward a ray. The editor also stops at the backs of walls.
fn first_face(graph: &Graph, root: Handle<Node>, skipped: Handle<Node>, ray: Ray) -> Option<(Vec3, Vec3)> {
    let own: FxHashSet<_> = graph.traverse_handle_iter(skipped).collect();
    let shown = graph.traverse_iter(root).filter(|(handle, node)| node.global_visibility() && !own.contains(handle));
    let meshes = shown.filter_map(|(_, node)| node.cast::<Mesh>());
    let mut hits = Vec::new();
    for mesh in meshes.filter(|mesh| mesh.render_path() == Default::default()) {
        let (placing, bounds) = (mesh.global_transform(), mesh.world_bounding_box());
        let surfaces = mesh.surfaces().iter().filter(|_| ray.aabb_intersection(&bounds).is_some());
        for data in surfaces.map(|surface| surface.data_ref()).filter(|data| data.is_ok()) {
            let data = data.data_ref();
            let corner = |index: u32| {
                let point = data.vertex_buffer.get(index as usize)?.read_3_f32(VertexAttributeUsage::Position).ok()?;
                Some(placing.transform_point(&point.into()).coords)
            };
            hits.extend(data.geometry_buffer.iter().filter_map(|three| {
                let [a, b, c] = [corner(three[0])?, corner(three[1])?, corner(three[2])?];
                let normal = (b - a).cross(&(c - a)).try_normalize(0.0).filter(|own| own.dot(&ray.dir) < 0.0)?;
                ray.triangle_intersection(&[a, b, c]).map(|(share, point)| (share, point, normal))
            }));
        }
    }
    hits.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, point, normal)| (point, normal))
}

/// Where an instance rests if it is dropped along a line of sight. A piece of the kit has its origin on the floor, and anything else its foot.
pub fn resting_place(
    graph: &Graph,
    [root, instance]: [Handle<Node>; 2],
    sight: Ray,
    is_kit: bool,
    snap: impl Fn(Vec3) -> Vec3,
) -> Option<Vec3> {
    let (point, normal) = first_face(graph, root, instance, Ray::new(sight.origin, sight.dir.normalize() * REACH))?;
    let clear = if normal.y > 0.7 { point + Vec3::y() * HEADROOM } else { point + normal * OFF_WALL };
    // With a -0 in its direction, the engine's ray misses every box.
    let down = Vec3::new(0.0, -REACH, 0.0);
    let floor = |from: Vec3| Some(first_face(graph, root, instance, Ray::new(from, down))?.0);
    let place = floor(Vec3::new(snap(clear).x, clear.y, snap(clear).z)).or_else(|| floor(clear))?;
    let origin = Matrix4::new_translation(&transform_of(graph, instance).column(3).xyz());
    let bounds = Outline::of(graph, instance, origin).ok().map(|outline| outline.bounds);
    let lift = bounds.filter(|own| !is_kit && (own.max - own.min).max() < LARGEST).map_or(0.0, |own| -own.min.y);
    // Stones and boards are drawn a little off their floor's collider.
    let height = if (snap(place).y - place.y).abs() < 0.03 { snap(place).y } else { place.y };
    Some(Vec3::new(place.x, height + lift * f32::from(lift > 0.03), place.z))
}

/// Returns whether its name was another's.
pub fn name_apart(graph: &mut Graph, root: Handle<Node>, instance: Handle<Node>) -> bool {
    let others = graph.traverse_iter(root).filter(|&(other, _)| other != instance);
    let (taken, name): (FxHashSet<_>, _) = (others.map(|(_, node)| node.name()).collect(), graph[instance].name());
    let stem = name.rsplit_once(' ').filter(|(_, end)| end.parse::<u32>().is_ok()).map_or(name, |(stem, _)| stem);
    let mut names = (2..).map(|nth| format!("{stem} {nth}"));
    let free = taken.contains(name).then(|| names.find(|own| !taken.contains(own.as_str()))).flatten();
    free.map(|free| graph[instance].set_name(free)).is_some()
}

fn rest_preview(editor: &mut Editor) -> Option<()> {
    let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>()?;
    let (instance, ui) = (open.preview_instance.as_ref()?.instance, editor.engine.user_interfaces.first());
    let (frame, cursor) = (editor.scene_viewer.frame_bounds(ui), ui.cursor_position());
    let graph = &mut editor.engine.scenes.try_get_mut(open.scene).ok()?.graph;
    let sight = graph[open.camera_controller.camera].make_ray(cursor - frame.position, frame.size);
    let is_kit = editor.engine.resource_manager.resource_path(&graph[instance].resource()?)?.starts_with("data/kit");
    let snap = |point| editor.settings.move_mode_settings.try_snap_vector_to_grid(point);
    let place = resting_place(graph, [open.scene_content_root, instance], sight, is_kit, snap)?;
    graph[instance].local_transform_mut().set_position(place);
    Some(())
}

impl Dropping {
    fn name_newcomers(&mut self, editor: &mut Editor) -> Option<()> {
        let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>()?;
        let graph = &mut editor.engine.scenes.try_get_mut(open.scene).ok()?.graph;
        let all: Vec<_> = graph.traverse_handle_iter(open.scene_content_root).collect();
        let known = self.known.entry(open.scene).or_insert_with(|| all.iter().copied().collect());
        let new: Vec<_> = all.into_iter().filter(|&node| known.insert(node)).collect();
        for &node in &new {
            let is_top = graph[node].is_resource_instance_root() && !new.contains(&graph[node].parent());
            if is_top && name_apart(graph, open.scene_content_root, node) {
                editor.message_sender.send(Message::ForceSync);
            }
        }
        Some(())
    }
}

impl EditorPlugin for Dropping {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if matches!(message.data(), Some(WidgetMessage::Drop(_))) {
            rest_preview(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        rest_preview(editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.name_newcomers(editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.name_newcomers(editor);
    }
}
