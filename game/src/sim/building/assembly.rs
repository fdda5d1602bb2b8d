//! Fills the empty level in from a blueprint. The result is an ordinary scene, which can also be saved for the editor.

use super::fields;
use crate::levels::LevelCard;
use crate::nodes;
use crate::prelude::*;
use crate::sim::{
    trials::{Examination, ExaminationLayout, Riddle, Trial},
    wizard::Wizard,
};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::future::join_all;
use fyrox::fxhash::FxHashMap;
use fyrox::resource::model::Model;
use fyrox::scene::{base::BaseBuilder, graph::Graph, pivot::PivotBuilder};
use spellcraft::blueprint::{Blueprint, BuildPalette, Kind, PlacedThing, Unwired, AIM, FORBID, GOAL, LAYOUTS, START};

pub const DAIS: &str = "data/fixtures/dais.rgs";
/// The palette's ids of the gates that are added where a field takes one signal and has several wires, or none.
const GATES: [&str; 3] = ["all", "any", "beat"];

fn terms_prefab(kind: Kind) -> &'static str {
    match kind {
        Kind::Trial => "data/fixtures/trial.rgs",
        Kind::Riddle => "data/fixtures/riddle.rgs",
        Kind::Examination => "data/fixtures/examination.rgs",
    }
}

pub fn rotation_of(thing: &PlacedThing) -> Rotation {
    let about = |axis: usize| Rotation::from_scaled_axis(Vec3::ith(axis, thing.turn[axis].to_radians()));
    about(2) * about(1) * about(0)
}

pub(super) fn pose_of(thing: &PlacedThing) -> Pose {
    Pose::from_parts(Vec3::from(thing.at).into(), rotation_of(thing))
}

pub(super) fn apply_settings(graph: &mut Graph, node: Handle<Node>, thing: &PlacedThing) {
    for (setting, value) in thing.entry().settings().filter_map(|(id, setting)| Some((setting, thing.set.get(id)?))) {
        fields::set(graph, node, setting, value);
    }
}

struct Assembly<'a> {
    blueprint: &'a Blueprint,
    scene: &'a mut Scene,
    prefabs: FxHashMap<&'a str, ModelResource>,
    /// The parent of what is in each layout, from 0 for what is in all.
    parents: Vec<Handle<Node>>,
    /// Of each thing. A mark other than the start has none.
    nodes: Vec<Handle<Node>>,
}

pub async fn assemble(blueprint: &Blueprint, scene: &mut Scene, resources: &ResourceManager) -> GameResult {
    let room = BuildPalette::get().room(&blueprint.room).ok_or_else(|| GameError::str("its room is not known"))?;
    let placed = blueprint.things.iter().map(PlacedThing::entry).filter(|entry| !entry.is_mark());
    let entries = placed.chain(GATES.iter().filter_map(|id| BuildPalette::get().entry(id)));
    let paths =
        entries.map(|entry| entry.prefab.as_str()).chain([&room.prefab, DAIS, terms_prefab(blueprint.rules.kind)]);
    let prefabs: FxHashMap<_, _> = paths.map(|path| (path, resources.request::<Model>(path))).collect();
    join_all(prefabs.values().cloned()).await;

    let parents = vec![scene.graph.get_root()];
    let mut assembly = Assembly { blueprint, scene, prefabs, parents, nodes: Vec::new() };
    assembly.add(&room.prefab, "Room", Pose::identity(), 0)?;
    assembly.add_things()?;
    assembly.add_wires()?;
    assembly.add_terms()
}

impl Assembly<'_> {
    fn add(&mut self, prefab: &str, name: &str, at: Pose, layout: u8) -> Result<Handle<Node>, GameError> {
        let prefab = self.prefabs.get(prefab).ok_or_else(|| GameError::str(format!("{prefab} was not loaded")))?;
        let node = nodes::spawn(prefab, self.scene, at)?;
        self.scene.graph[node].set_name(name);
        if let Some(&parent) = self.parents.get(usize::from(layout)) {
            self.scene.graph.link_nodes(node, parent);
        }
        Ok(node)
    }

    fn add_things(&mut self) -> GameResult {
        for layout in (1..=LAYOUTS).filter(|_| self.blueprint.rules.kind == Kind::Examination) {
            let base = BaseBuilder::new().with_name(format!("Layout {layout}")).with_enabled(layout == 1);
            let pivot = PivotBuilder::new(base.with_script(ExaminationLayout::default()));
            self.parents.push(pivot.build(&mut self.scene.graph).to_base());
        }
        for (place, thing) in self.blueprint.things.iter().enumerate() {
            let mut node = Handle::NONE;
            if thing.id == START {
                node = only::<Wizard>(&self.scene.graph)?;
                nodes::place(&mut self.scene.graph, node, pose_of(thing))?;
            } else if !thing.entry().is_mark() {
                node =
                    self.add(&thing.entry().prefab, &self.blueprint.node_name(place), pose_of(thing), thing.layout)?;
                apply_settings(&mut self.scene.graph, node, thing);
            }
            self.nodes.push(node);
        }
        Ok(())
    }

    /// A gate of its own for the thing at a place.
    fn add_gate(
        &mut self,
        id: &str,
        place: usize,
        layout: u8,
        inputs: &[Handle<Node>],
    ) -> Result<Handle<Node>, GameError> {
        let gate = PlacedThing::new(id, self.blueprint.things[place].at);
        let name = format!(
            "{} {id}{}",
            self.blueprint.node_name(place),
            if layout > 0 { format!(" {layout}") } else { String::new() }
        );
        let node = self.add(&gate.entry().prefab, &name, pose_of(&gate), layout)?;
        if let Some(inlet) = &gate.entry().inlet {
            fields::connect(&mut self.scene.graph[node], &inlet.field, inputs);
        }
        Ok(node)
    }

    fn inputs(&self, place: usize, layout: u8) -> Vec<Handle<Node>> {
        let is_there = |&from: &usize| [0, layout].contains(&self.blueprint.things[from].layout);
        self.blueprint.inputs(place).filter(is_there).map(|from| self.nodes[from]).collect()
    }

    /// One signal for all the wires into a thing, which a gate joins if there are several.
    fn joined(&mut self, gate: &str, place: usize, layout: u8) -> Result<Handle<Node>, GameError> {
        match &self.inputs(place, layout)[..] {
            [] => Ok(Handle::NONE),
            &[only] => Ok(only),
            several => self.add_gate(gate, place, layout, several),
        }
    }

    fn add_wires(&mut self) -> GameResult {
        for (place, thing) in self.blueprint.things.iter().enumerate() {
            let Some(inlet) = thing.entry().inlet.as_ref().filter(|_| !thing.entry().is_mark()) else { continue };
            let (node, mut inputs) = (self.nodes[place], self.inputs(place, thing.layout));
            match inlet.unwired {
                _ if fields::inputs_of(&self.scene.graph, node, &inlet.field).1 => {}
                Unwired::Beat if inputs.is_empty() => inputs = vec![self.add_gate("beat", place, thing.layout, &[])?],
                _ if inputs.is_empty() => continue,
                _ => inputs = vec![self.joined("any", place, thing.layout)?],
            }
            fields::connect(&mut self.scene.graph[node], &inlet.field, &inputs);
        }
        Ok(())
    }

    /// The signals that win and that spoil a layout.
    fn outcomes(&mut self, layout: u8) -> Result<[Handle<Node>; 2], GameError> {
        let mut of =
            |mark, gate| self.blueprint.mark(mark).map_or(Ok(Handle::NONE), |own| self.joined(gate, own, layout));
        Ok([of(GOAL, "all")?, of(FORBID, "any")?])
    }

    fn add_terms(&mut self) -> GameResult {
        let (blueprint, card, rules, par) =
            (self.blueprint, &self.blueprint.card, &self.blueprint.rules, self.blueprint.par());
        let at = |mark| blueprint.mark(mark).map(|place| pose_of(&blueprint.things[place])).unwrap_or_default();
        let dais =
            if rules.dais { self.add(DAIS, "Dais", Pose::from(at(START).translation), 0)? } else { Handle::NONE };
        let shared = if rules.kind == Kind::Examination { Default::default() } else { self.outcomes(0)? };
        for (layout, pivot) in (0..).zip(self.parents.clone()).skip(1) {
            let outcomes = self.outcomes(layout)?;
            let own = self.scene.graph.try_get_script_of_mut::<ExaminationLayout>(pivot)?;
            [*own.input, *own.unless] = outcomes;
        }
        let node = self.add(terms_prefab(rules.kind), "Trial", at(START), 0)?;
        let graph = &mut self.scene.graph;
        let trial = graph.try_get_script_of_mut::<Trial>(node)?;
        ([*trial.input, *trial.unless], *trial.dais) = (shared, dais);
        *trial.task = if card.task.is_empty() { english("level-no-task").into() } else { card.task.clone() };
        ([*trial.first_hint, *trial.second_hint], *trial.spoilt_text) = (card.hints.clone(), card.spoilt.clone());
        *trial.ties_hands = rules.ties_hands;
        // A page has whatever parts the net gives it.
        if rules.kind != Kind::Riddle {
            (*trial.lent, *trial.barred) = (rules.lent.clone(), rules.barred.clone());
            (*trial.allows_only_lent, *trial.most_casts) = (!rules.allows_others, rules.most_casts);
            (*trial.par_ink, *trial.par_seconds) = (par.ink, par.seconds);
            *trial.par_casts = if par.shapes.is_none() { par.casts } else { 0 };
        }
        let mut aim = Handle::NONE;
        if let Some(riddle) = graph[node].try_get_script_mut::<Riddle>() {
            (*riddle.parts, *riddle.seed, aim) = (rules.lent.clone(), rules.seed, *riddle.target);
        }
        if let Some(examination) = graph[node].try_get_script_mut::<Examination>() {
            (*examination.par_shapes, aim) = (par.shapes.unwrap_or_default(), *examination.aim);
        }
        if aim.is_some() {
            let local = at(START).inverse_transform_point(&at(AIM).translation.vector.into());
            graph[aim].local_transform_mut().set_position(local.coords);
        }
        let node = only::<LevelCard>(graph)?;
        let own = graph.try_get_script_of_mut::<LevelCard>(node)?;
        (*own.title, *own.author) = (card.shown_title().into(), card.author.clone());
        *own.text = card.credit();
        Ok(())
    }
}

fn only<T: ScriptTrait>(graph: &Graph) -> Result<Handle<Node>, GameError> {
    let found = graph.pair_iter().find(|(_, node)| node.has_script::<T>());
    found.map(|(node, _)| node).ok_or_else(|| GameError::str("the level for blueprints lacks its wizard or its card"))
}
