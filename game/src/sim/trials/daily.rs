//! The riddle of a day: a room, a deed, a prop and a seed that follow from its date.

use super::{Riddle, Trial};
use crate::levels::Day;
use crate::nodes;
use crate::prelude::*;
use crate::sim::{
    puzzles::{StatusSensor, Watched},
    spells::{Catalogue, SpellManager},
    world::Health,
};
use fyrox::{asset::manager::ResourceManager, scene::graph::Graph, script::ScriptTrait};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// About one seed in seven will do for three parts.
const MOST_SEEDS: usize = 400;
/// How many pages the bot may need. With fewer the day would be won by luck, and with more it would drag.
const BOT_PAGES: std::ops::RangeInclusive<usize> = 4..=10;

/// One kind of deed that a day can ask for.
#[derive(Clone, Debug, PartialEq, SmartDefault, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b8d20f7-41ac-4e63-9a75-d2c6e1f03874")]
#[visit(optional)]
pub struct Deed {
    /// What is asked for. The prop's title takes the place of {}.
    pub task: String,
    /// The ids of three shapes and effects that do it together.
    pub parts: Vec<String>,
    /// What each prop must be, all at once.
    pub states: Vec<Watched>,
    /// The props that it is asked of, in turn.
    pub props: Vec<Option<ModelResource>>,
    /// How many of the prop stand in a row.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    #[default(1)]
    pub count: u32,
}

/// Fills its level's Riddle in for a date, before the level starts. The props stand on this node.
/// Any change to its lists changes the riddles of days that are past.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e09f63c8-2b74-4d15-8c3e-7a41b9d6f520")]
#[visit(optional)]
pub struct DailyRiddle {
    /// The day that Play shows.
    #[default("2027-01-01".to_owned().into())]
    pub preview: Field<String>,
    /// Each day has the next of these, at the level's origin.
    pub rooms: Field<Vec<Option<ModelResource>>>,
    /// Each day has the next of these.
    pub deeds: Field<Vec<Deed>>,
    /// The Sensor: Status that is to watch the props.
    pub sensor: Field<Handle<Node>>,
    /// Between the props of a row, in metres.
    #[reflect(min_value = 0.1, max_value = 3.0)]
    #[default(0.7.into())]
    pub spacing: Field<f32>,
}

impl ScriptTrait for DailyRiddle {}

/// The item whose turn it is.
fn in_turn<'a, T>(field: &str, items: &'a [T], turn: usize) -> Result<&'a T, GameError> {
    items.get(turn % items.len().max(1)).ok_or_else(|| GameError::str(format!("the field \"{field}\" is empty")))
}

fn prefab<'a>(field: &str, prefabs: &'a [Option<ModelResource>], turn: usize) -> Result<&'a ModelResource, GameError> {
    in_turn(field, prefabs, turn)?.as_ref().ok_or_else(|| GameError::str(format!("the field \"{field}\" has a gap")))
}

fn only<'a, T: ScriptTrait>(name: &str, graph: &'a mut Graph) -> Result<&'a mut T, GameError> {
    let found = graph.linear_iter_mut().find_map(|node| node.try_get_script_mut());
    found.ok_or_else(|| GameError::str(format!("a Daily Riddle needs a {name}")))
}

impl DailyRiddle {
    /// Leaves a level that has no such script as it is.
    pub(crate) fn fill_in(scene: &mut Scene, day: Option<Day>, resources: &ResourceManager) -> GameResult {
        let found = scene.graph.pair_iter().find_map(|(node, own)| Some((node, own.try_get_script::<Self>()?.clone())));
        let Some((node, daily)) = found else { return Ok(()) };
        let day = day.map_or_else(|| daily.preview.parse(), Ok).map_err(GameError::str)?;
        let turn = day.0.to_julian_day() as usize;
        let deed = in_turn("Deeds", &daily.deeds, turn)?;
        nodes::spawn(prefab("Rooms", &daily.rooms, turn)?, scene, Pose::identity())?;
        daily.ask(deed, prefab("Props", &deed.props, turn / daily.deeds.len())?, node, scene)?;
        choose_seed(day, &mut scene.graph, resources)
    }

    fn ask(&self, deed: &Deed, prop: &ModelResource, stand: Handle<Node>, scene: &mut Scene) -> GameResult {
        let (mut props, middle) = (Vec::new(), nodes::pose(&scene.graph, stand));
        for nth in 0..deed.count.clamp(1, 5) {
            // The first is in the middle, and the rest take turns to either side.
            let aside = nth.div_ceil(2) as f32 * if nth % 2 == 0 { *self.spacing } else { -*self.spacing };
            props.push(nodes::spawn(prop, scene, middle * Pose::from(Vec3::x() * aside))?);
        }
        let graph = &mut scene.graph;
        let task = deed.task_for(graph.try_get_script_of::<Health>(props[0])?);
        *only::<Trial>("Trial", graph)?.task = task;
        let riddle = only::<Riddle>("Riddle", graph)?;
        (*riddle.parts, *riddle.target) = (deed.parts.clone(), props[0]);
        let sensor = graph.try_get_script_of_mut::<StatusSensor>(*self.sensor)?;
        (*sensor.subjects, *sensor.watched) = (props, *in_turn("States", &deed.states, 0)?);
        *sensor.also = deed.states[1..].to_vec();
        Ok(())
    }
}

/// The day's first seed under which each part has a glyph to itself, and the search is a fair one.
fn choose_seed(day: Day, graph: &mut Graph, resources: &ResourceManager) -> GameResult {
    // The SpellManager reports what is wrong with the parts.
    let (catalogue, manager) = (Catalogue::find(resources, drop), only::<SpellManager>("SpellManager", graph)?.clone());
    let (riddle, mut random) = (only::<Riddle>("Riddle", graph)?, Xoshiro256PlusPlus::seed_from_u64(day.digits()));
    for _ in 0..MOST_SEEDS {
        *riddle.seed = random.next_u32();
        let (seed, question) = (riddle.full_seed(), riddle.question());
        let net = manager.net_of(seed, &catalogue.candidates_in(seed.edition), &catalogue);
        if question.is_plain(&net) && question.search(&net).is_some_and(|pages| BOT_PAGES.contains(&pages.len())) {
            return Ok(());
        }
    }
    Err(GameError::str(format!("no seed gives {} a glyph each", riddle.parts.join(", "))))
}

impl Deed {
    /// In English. Each such task is translated whole, so that it has its own cases and genders.
    pub fn task_for(&self, prop: &Health) -> String {
        self.task.replace("{}", &prop.title.to_lowercase())
    }
}
