//! The level in which a blueprint is shown while it is built. Its things are only seen: no script of theirs runs.

use super::assembly::{apply_settings, pose_of};
use super::{fields, Block, Form};
use crate::nodes::{self, Transient};
use crate::prelude::*;
use crate::sim::world::World;
use fyrox::asset::manager::ResourceManager;
use fyrox::fxhash::FxHashMap;
use fyrox::resource::model::Model;
use fyrox::scene::{
    base::BaseBuilder,
    camera::{Camera, Projection},
    graph::Graph,
    pivot::PivotBuilder,
    rigidbody::{RigidBody, RigidBodyType},
    sound::Sound,
};
use spellcraft::blueprint::{BuildPalette, PlacedThing, Value, START};

/// Half the sides of the room that a wizard needs, in metres.
const WIZARD: Vec3 = Vec3::new(0.3, 0.9, 0.3);

/// What the site is to show.
#[derive(Clone, Default)]
pub struct SiteView {
    pub room: String,
    pub things: Vec<PlacedThing>,
    /// The things of other layouts are hidden.
    pub layout: u8,
    pub eye: Pose,
}

struct ShownThing {
    thing: PlacedThing,
    node: Handle<Node>,
    form: Form,
    /// Of each of its settings.
    values: Vec<Option<Value>>,
}

#[derive(Default)]
struct SiteContents {
    /// They stay loaded, so that trying the level and coming back are quick.
    prefabs: FxHashMap<&'static str, ModelResource>,
    room: Option<ShownThing>,
    /// None while its prefab loads.
    things: Vec<Option<ShownThing>>,
    layout: u8,
}

/// Makes a level the one that blueprints are built in.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c7be4a1-90d3-4f65-8a1e-6b35f0c9d472")]
#[visit(optional)]
pub struct Site {
    /// What the builder sees through.
    pub camera: Field<Handle<Node>>,
    /// How fast that flies, in m/s.
    #[reflect(min_value = 0.5, max_value = 30.0)]
    #[default(5.0.into())]
    pub fly_speed: Field<f32>,
    /// The step that things snap to and are raised by, in metres.
    #[reflect(min_value = 0.05, max_value = 2.0)]
    #[default(0.25.into())]
    pub grid: Field<f32>,
    /// The step that they turn by, in degrees.
    #[reflect(min_value = 1.0, max_value = 90.0)]
    #[default(45.0.into())]
    pub turn_step: Field<f32>,
    /// How far a loose thing may reach into another thing, in metres.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.03.into())]
    pub loose_slack: Field<f32>,
    /// The same for two fixed things, such as walls that meet at a corner.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[default(0.3.into())]
    pub fixed_slack: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    stock: Transient<SiteContents>,
}

impl ScriptTrait for Site {}

fn freeze(graph: &mut Graph, root: Handle<Node>) {
    for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        let node = &mut graph[handle];
        node.remove_all_scripts();
        node.cast_mut::<Sound>().map(Sound::stop);
        node.cast_mut::<RigidBody>().map(|body| body.set_body_type(RigidBodyType::Static));
    }
}

impl SiteContents {
    /// None while its prefab loads.
    fn make(
        &mut self,
        path: &'static str,
        thing: &PlacedThing,
        scene: &mut Scene,
        resources: &ResourceManager,
    ) -> Option<ShownThing> {
        let node = match path {
            "" => PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph).to_base(),
            _ => {
                let prefab = self.prefabs.entry(path).or_insert_with(|| resources.request::<Model>(path));
                nodes::spawn(Some(&*prefab).filter(|prefab| prefab.is_ok())?, scene, Pose::identity()).ok()?
            }
        };
        let graph = &mut scene.graph;
        apply_settings(graph, node, thing);
        let values = thing.entry().settings().map(|(_, setting)| fields::setting_of(graph, node, setting)).collect();
        let mut form = Form::of(graph, node);
        form.solids.extend((thing.id == START).then(|| Block { at: (Vec3::y() * WIZARD.y).into(), half: WIZARD }));
        freeze(graph, node);
        nodes::place(graph, node, pose_of(thing)).ok()?;
        Some(ShownThing { thing: thing.clone(), node, form, values })
    }

    fn follow(&mut self, view: &SiteView, scene: &mut Scene, resources: &ResourceManager) -> GameResult {
        let mut spare: Vec<_> = self.things.drain(..).flatten().rev().collect();
        spare.extend(self.room.take_if(|room| room.thing.id != view.room));
        if let Some(room) = BuildPalette::get().room(&view.room).filter(|_| self.room.is_none()) {
            self.room = self.make(&room.prefab, &PlacedThing::new(&room.id, [0.0; 3]), scene, resources);
        }
        for thing in &view.things {
            let alike = spare.iter().rposition(|own| own.thing.id == thing.id && own.thing.set == thing.set);
            let mut shown = alike.map(|nth| spare.remove(nth));
            shown = shown.or_else(|| self.make(&thing.entry().prefab, thing, scene, resources));
            if let Some(shown) = &mut shown {
                if shown.thing != *thing {
                    shown.thing.clone_from(thing);
                    nodes::place(&mut scene.graph, shown.node, pose_of(thing))?;
                }
                nodes::set_visible(&mut scene.graph[shown.node], [0, view.layout].contains(&thing.layout));
            }
            self.things.push(shown);
        }
        spare.into_iter().for_each(|gone| scene.graph.remove_node(gone.node));
        self.layout = view.layout;
        Ok(())
    }
}

impl Site {
    /// None in any other level.
    pub fn of<'a>(world: &'a World) -> Option<&'a Self> {
        world.scene.graph.linear_iter().filter(|_| world.place().level.is_site()).find_map(|node| node.try_get_script())
    }

    pub(crate) fn show(world: &mut World, view: &SiteView) -> GameResult {
        let found = world.scene.graph.pair_iter().find(|(_, node)| node.has_script::<Self>()).map(|(node, _)| node);
        let Some((node, resources)) = found.zip(world.levels().resources().cloned()) else { return Ok(()) };
        let site = world.scene.graph.try_get_script_of_mut::<Self>(node)?;
        let (mut stock, camera) = (std::mem::take(&mut *site.stock), *site.camera);
        let result = stock.follow(view, world.scene, &resources);
        *world.scene.graph.try_get_script_of_mut::<Self>(node)?.stock = stock;
        let (camera, eye) = (world.require("Camera", camera)?, world.player().eye);
        world.scene.graph.try_get_mut_of_type::<Camera>(eye)?.set_enabled(false);
        result.and(nodes::place(&mut world.scene.graph, camera, view.eye))
    }

    /// From the view's middle to its top, as a slope.
    pub fn half_height(&self, world: &World) -> f32 {
        match world.scene.graph.try_get_of_type::<Camera>(*self.camera).map(Camera::projection) {
            Ok(Projection::Perspective(lens)) => libm::tanf(lens.fov / 2.0),
            _ => 1.0,
        }
    }

    fn shown(&self, place: usize) -> Option<&ShownThing> {
        self.stock.things.get(place)?.as_ref()
    }

    /// None while its prefab loads.
    pub fn form(&self, place: usize) -> Option<&Form> {
        self.shown(place).map(|shown| &shown.form)
    }

    /// The value of a thing's `nth` setting.
    pub fn value(&self, place: usize, nth: usize) -> Option<&Value> {
        self.shown(place)?.values.get(nth)?.as_ref()
    }

    /// The inside of the room, once that has loaded.
    pub fn room(&self) -> Option<Block> {
        self.stock.room.as_ref()?.form.zone
    }

    /// The room, which has no place, and then the things but for one.
    fn all_but(&self, left_out: Option<usize>) -> impl Iterator<Item = (Option<usize>, &ShownThing)> {
        let things = self.stock.things.iter().enumerate().filter(move |own| Some(own.0) != left_out);
        let things = things.filter_map(|(place, shown)| Some((Some(place), shown.as_ref()?)));
        self.stock.room.iter().map(|room| (None, room)).chain(things)
    }

    /// The first that a ray meets: its place unless it is the room, the point and the normal. `sees` says whether what is not solid counts.
    pub fn hit(
        &self,
        from: Vec3,
        way: Vec3,
        left_out: Option<usize>,
        sees: bool,
    ) -> Option<(Option<usize>, Vec3, Vec3)> {
        let showing = self.all_but(left_out).filter(|(_, own)| [0, self.stock.layout].contains(&own.thing.layout));
        let hits = showing.flat_map(|(place, own)| {
            // A doorway must not hide its door, nor a cage what is in it.
            let outline = Some(&own.form.outline).filter(|_| sees && place.is_some() && own.form.solids.len() < 2);
            let (blocks, at) = (own.form.solids.iter().chain(outline), pose_of(&own.thing));
            blocks.filter_map(move |block| Some((place, block.moved(at).hit(from, way)?)))
        });
        let (place, (distance, normal)) = hits.min_by(|one, other| one.1 .0.total_cmp(&other.1 .0))?;
        Some((place, from + way * distance, normal))
    }

    /// Whether the thing at a place would fit if it were as `thing` says.
    pub fn fits(&self, place: usize, thing: &PlacedThing) -> bool {
        let Some((form, room)) = self.form(place).zip(self.room()) else { return false };
        let (at, is_loose) = (pose_of(thing), |own: &PlacedThing| own.entry().is_loose || own.id == START);
        let is_inside = (at.translation.vector - room.at.translation.vector).abs() <= room.half.add_scalar(0.01);
        let clashes = |other: &ShownThing| {
            let slack = if is_loose(thing) || is_loose(&other.thing) { *self.loose_slack } else { *self.fixed_slack };
            let (there, is_twin) =
                (pose_of(&other.thing), PlacedThing { layout: thing.layout, ..other.thing.clone() } == *thing);
            let sinks =
                |own: &Block| other.form.solids.iter().any(|its| own.moved(at).sinks_into(its.moved(there), slack));
            is_twin || form.solids.iter().any(sinks)
        };
        is_inside && !self.all_but(Some(place)).any(|(_, other)| other.thing.meets(thing) && clashes(other))
    }
}
