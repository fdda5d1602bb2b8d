use super::likeness::{differences, is_dressing, outward_fields};
use fyrox::core::futures::executor::block_on;
use fyrox::resource::model::Model;
use fyrox::scene::graph::Graph;
use marginalia::levels::LevelCard;
use marginalia::platform::read_text;
use marginalia::sim::{
    building::{inputs_of, setting_of},
    gameplay::{Loader, MANAGER, WIZARD},
    trials::{par_on, replay_file, Examination, ExaminationLayout, Riddle, Trial},
};
use marginalia::{nodes, prelude::*};
use spellcraft::blueprint::{
    Blueprint, BuildPalette, Kind, LevelRules, PaletteEntry, PlacedThing, Proof, AIM, FORBID, GOAL, LAYOUTS, START,
};
use spellcraft::{challenge::Challenge, rehearsal, tower::Attempt};
use std::{fs::File, path::Path};

struct Reader<'a> {
    graph: &'a Graph,
    loader: &'a Loader,
    /// Where the room is, which becomes the origin.
    origin: Vec3,
    blueprint: Blueprint,
    /// Of each thing. A mark may have none.
    nodes: Vec<Handle<Node>>,
    /// The nodes that an instance or a script makes one whole, each with its layout.
    units: Vec<(Handle<Node>, u8)>,
    layouts: Vec<Handle<Node>>,
    problems: Vec<String>,
}

fn rounded(value: f32, steps: f32) -> f32 {
    (value * steps).round() / steps + 0.0
}

/// The level's blueprint, less its dressing. The error has a line for each thing that a blueprint cannot hold.
pub fn from_scene(level: &Path, loader: &Loader) -> Result<Blueprint, String> {
    let graph = &block_on(loader.scene(level))?.graph;
    let prefab_of =
        |node: &Node| loader.resources.resource_path(&node.resource().filter(|_| node.is_resource_instance_root())?);
    let is_of = |node: &Node, prefab: &str| prefab_of(node).is_some_and(|own| own == Path::new(prefab));
    let mut rooms = graph.pair_iter().filter_map(|(handle, node)| {
        Some((handle, BuildPalette::get().rooms.iter().find(|room| is_of(node, &room.prefab))?))
    });
    let (room_node, room) = rooms.next().ok_or("it has none of the rooms kit/room-*.rgs, and a blueprint needs one")?;
    let (trial, _) = graph
        .pair_iter()
        .find(|(_, node)| node.has_script::<Trial>())
        .ok_or("it has no Trial, and a blueprint needs one")?;
    let origin = nodes::pose(graph, room_node).translation.vector;
    let (blueprint, nodes) = (Blueprint::new(room), vec![Handle::NONE; 3]);
    let mut reader = Reader {
        graph,
        loader,
        origin,
        blueprint,
        nodes,
        units: Vec::new(),
        layouts: Vec::new(),
        problems: Vec::new(),
    };
    reader.find_units(graph.get_root(), 0);
    // Scripts and physics take nodes in this order.
    reader.units.sort_by_key(|unit| unit.0.index());
    for (node, layout) in reader.units.clone() {
        match &graph[node] {
            own if node == trial || own.has_script::<LevelCard>() => {}
            _ if node == room_node => {
                reader.expect_unchanged(node, &room.prefab, nodes::pose(graph, node).rotation.angle() > 1e-3)
            }
            own if is_of(own, MANAGER) => reader.expect_unchanged(node, MANAGER, false),
            own if is_of(own, WIZARD) => {
                reader.expect_unchanged(node, WIZARD, false);
                (reader.blueprint.things[0], reader.nodes[0]) = (reader.thing_at(START, node), node);
            }
            own => reader.add_thing(node, layout, prefab_of(own).as_deref()),
        }
    }
    reader.add_wires();
    reader.add_terms(trial);
    reader.add_replays(trial, level);
    match reader.problems.is_empty() {
        true => reader.blueprint.checked(),
        false => Err(reader.problems.join("\n")),
    }
}

impl Reader<'_> {
    fn refuse(&mut self, node: Handle<Node>, what: impl std::fmt::Display) {
        self.problems.push(format!("node {:?}: a blueprint cannot hold {what}", self.graph[node].name()));
    }

    fn find_units(&mut self, node: Handle<Node>, mut layout: u8) {
        let own = &self.graph[node];
        if own.has_script::<ExaminationLayout>() {
            self.layouts.push(node);
            layout = self.layouts.len().min(LAYOUTS.into()) as u8;
        } else if own.is_resource_instance_root() || own.has_scripts_assigned() || !own.is_pivot() {
            return self.units.push((node, layout));
        }
        own.children().iter().for_each(|&child| self.find_units(child, layout));
    }

    fn with_prefab<T>(&self, path: &str, act: impl FnOnce(&Graph) -> T) -> Option<T> {
        let prefab = block_on(self.loader.resources.request::<Model>(path)).ok()?;
        let outcome = act(&prefab.data_ref().get_scene().graph);
        Some(outcome)
    }

    fn expect_unchanged(&mut self, node: Handle<Node>, prefab: &str, is_turned: bool) {
        let changed = self.with_prefab(prefab, |own| differences((self.graph, node), own)).unwrap_or_default();
        changed
            .into_iter()
            .chain(is_turned.then(|| "rotation".into()))
            .for_each(|path| self.refuse(node, format!("a change to its {path}")));
    }

    fn thing_at(&self, id: &str, node: Handle<Node>) -> PlacedThing {
        let at = nodes::pose(self.graph, node);
        let ((x, y, z), is_level) = (at.rotation.euler_angles(), at.rotation.i.abs().max(at.rotation.k.abs()) < 1e-6);
        let turn = if is_level { [0.0, at.rotation.scaled_axis().y, 0.0] } else { [x, y, z] };
        let place = (at.translation.vector - self.origin).map(|own| rounded(own, 1e3));
        PlacedThing { turn: turn.map(|own| rounded(own.to_degrees(), 100.0)), ..PlacedThing::new(id, place.into()) }
    }

    /// The node as a thing of one entry, or the ways in which it is none.
    fn read_as(&self, node: Handle<Node>, entry: &PaletteEntry) -> Option<Result<PlacedThing, Vec<String>>> {
        self.with_prefab(&entry.prefab, |prefab| {
            let (mut thing, mut changed) = (self.thing_at(&entry.id, node), differences((self.graph, node), prefab));
            for (id, setting) in entry.settings() {
                let value = setting_of(self.graph, node, setting)
                    .filter(|own| Some(own) != setting_of(prefab, prefab.get_root(), setting).as_ref());
                changed.retain(|path| !setting.field.starts_with(path.as_str()) || path.ends_with('/'));
                changed.extend(
                    value
                        .as_ref()
                        .filter(|own| !setting.allows(own))
                        .map(|_| format!("{}, which is out of range", setting.field)),
                );
                thing.set.extend(value.map(|value| (id.to_owned(), value)));
            }
            let is_inlet =
                |field: &String| entry.inlet.as_ref().is_some_and(|inlet| inlet.field.ends_with(&format!(".{field}")));
            changed.extend(outward_fields((self.graph, node)).into_iter().filter(|field| !is_inlet(field)));
            changed.is_empty().then_some(thing).ok_or(changed)
        })
    }

    fn add_thing(&mut self, node: Handle<Node>, layout: u8, prefab: Option<&Path>) {
        let entries = || BuildPalette::get().entries.iter().filter(|entry| !entry.is_mark());
        let own =
            entries().find(|entry| prefab == Some(entry.prefab.as_ref())).and_then(|entry| self.read_as(node, entry));
        let is_dressing = is_dressing((self.graph, node));
        // A gate on a plain pivot, or a changed instance, may be just what another entry is.
        let alike = || entries().filter(|_| !is_dressing).find_map(|entry| self.read_as(node, entry)?.ok());
        match own.clone().and_then(Result::ok).or_else(alike).filter(|_| !is_dressing || self.graph[node].visibility())
        {
            Some(thing) => {
                self.blueprint.things.push(PlacedThing { layout, ..thing });
                self.nodes.push(node);
            }
            None if is_dressing => {}
            None if let Some(Err(changed)) = own => {
                self.refuse(node, format!("a change to its {}", changed.join(", ")))
            }
            None => self.refuse(node, "it, since the palette has nothing like it"),
        }
    }

    fn wire(&mut self, source: Handle<Node>, to: usize, owner: Handle<Node>) {
        match self.nodes.iter().position(|&own| own == source) {
            _ if source.is_none() => {}
            Some(from) if self.blueprint.wires.contains(&[from, to]) => {}
            Some(from) => self.blueprint.wires.push([from, to]),
            None => self.refuse(owner, "its wire, which comes from nothing that a blueprint has"),
        }
    }

    fn add_wires(&mut self) {
        for (place, node) in self.nodes.clone().into_iter().enumerate().filter(|own| own.1.is_some()) {
            let Some(inlet) = &self.blueprint.things[place].entry().inlet else { continue };
            let inside: Vec<_> = self.graph.traverse_handle_iter(node).collect();
            for source in inputs_of(self.graph, node, &inlet.field).0.into_iter().filter(|own| !inside.contains(own)) {
                self.wire(source, place, node);
            }
        }
    }

    fn add_terms(&mut self, node: Handle<Node>) {
        let (graph, own) = (self.graph, &self.graph[node]);
        let Some(trial) = own.try_get_script::<Trial>() else { return };
        let (riddle, examination) = (own.try_get_script::<Riddle>(), own.try_get_script::<Examination>());
        let kind = riddle.map(|_| Kind::Riddle).or(examination.map(|_| Kind::Examination)).unwrap_or_default();
        self.blueprint.rules = LevelRules {
            kind,
            lent: riddle.map_or(&trial.lent, |riddle| &riddle.parts).to_vec(),
            allows_others: !*trial.allows_only_lent && riddle.is_none(),
            barred: trial.barred.to_vec(),
            most_casts: *trial.most_casts,
            dais: trial.dais.is_some(),
            ties_hands: *trial.ties_hands,
            seed: riddle.map_or(0, |riddle| *riddle.seed),
        };
        let card = &mut self.blueprint.card;
        (card.task, card.spoilt) = (trial.task.to_string(), trial.spoilt_text.to_string());
        card.hints = [trial.first_hint.to_string(), trial.second_hint.to_string()];
        if let Some(own) = graph.linear_iter().find_map(|node| node.try_get_script::<LevelCard>()) {
            (card.title, card.author) = (own.title.to_string(), own.author.to_string());
            card.credits
                .extend(own.text.strip_prefix("After ").into_iter().flat_map(|all| all.split(", ")).map(Into::into));
        }
        if let Some(aim) = riddle.map(|own| *own.target).or(examination.map(|own| *own.aim)) {
            self.blueprint.things.push(PlacedThing { turn: [0.0; 3], ..self.thing_at(AIM, aim) });
        }
        let (usual, times) =
            (Examination::default(), |own: &Examination| [*own.seconds, *own.quiet_seconds, *own.settle_seconds]);
        let is_astray = self.thing_at(START, *trial.dais).at != self.blueprint.things[0].at
            || trial.dais_radius != Trial::default().dais_radius;
        let faults = [
            (trial.dais.is_some() && is_astray, "a dais that is not under the wizard, or not of the usual radius"),
            (examination.is_some_and(|own| times(own) != times(&usual)), "a change to the examination's seconds"),
            (riddle.is_some_and(|own| *own.emphasis != 1), "a riddle's Emphasis"),
            (self.layouts.len() != examination.map_or(0, |_| LAYOUTS.into()), "that number of layouts"),
        ];
        faults.into_iter().filter(|fault| fault.0).for_each(|fault| self.refuse(node, fault.1));

        let layouts = self.layouts.iter().filter_map(|&own| graph[own].try_get_script::<ExaminationLayout>());
        let outcomes: Vec<_> =
            layouts.map(|own| [*own.input, *own.unless]).chain([[*trial.input, *trial.unless]]).collect();
        for (nth, mark) in [GOAL, FORBID].into_iter().enumerate() {
            let Some(place) = self.blueprint.mark(mark) else { continue };
            outcomes.iter().for_each(|own| self.wire(own[nth], place, node));
        }
    }

    /// A par whose replay is missing is left out.
    fn add_replays(&mut self, trial: Handle<Node>, level: &Path) {
        let score = par_on(&self.graph[trial]).unwrap_or_default();
        for measure in score.set_measures() {
            let Ok(text) =
                File::open(replay_file(level, measure)).and_then(|own| read_text(own, rehearsal::MOST_BYTES))
            else {
                continue;
            };
            match Challenge::of("", "", measure, &Attempt::new(score, Some(text))) {
                Ok(replay) => self.blueprint.proofs.push(Proof::Replay(replay.into())),
                Err(problem) => self.refuse(trial, format!("its par for {}: {problem}", measure.as_ref())),
            }
        }
    }
}
