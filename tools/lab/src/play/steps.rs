//! What each step of a rehearsal does.

use super::line::Line;
use crate::{audit::Audit, recheck::Verdicts, Outcome};
use designer::playtest::has_arrived;
use marginalia::headless::Simulation;
use marginalia::nodes;
use marginalia::prelude::*;
use marginalia::sim::{
    books::Spellbook,
    commands::Command,
    report::ThingReport,
    snapshots,
    spells::SpellManager,
    trials, wizard,
    world::{motion, Action, InputEvent, PlayerId, SimEvent, World},
};
use spellcraft::glyph::Page;
use spellcraft::graph::Compiler;
use spellcraft::library::Library;
use spellcraft::rehearsal::{Point, Shot, Step};
use spellcraft::spell::Spell;
use spellcraft::tower::snapshot::NodeKey;
use std::{collections::BTreeMap, path::Path};

/// A walk ends this many metres from its goal, and is given up after this many ticks.
const ARRIVED: f32 = 0.15;
const LONGEST_WALK: usize = 1800;
const PROPS: &str = "data/props";

pub struct Run<'a> {
    simulation: &'a mut Simulation,
    audit: Option<Audit>,
    after_tick: &'a mut dyn FnMut(&mut Simulation) -> Outcome,
    spells: Library,
    things: BTreeMap<String, Named>,
    /// The book that `book` steps write in.
    book: Option<Named>,
    /// Where the paths of `save` steps start. With none, it writes no file.
    pub folder: Option<&'a Path>,
    pub rechecks: Verdicts,
}

/// A node, by its level's id and its key. Its handle would not outlast an undo, a reload or a journey.
#[derive(Clone)]
struct Named(String, Option<NodeKey>);

impl Named {
    fn of(world: &World, node: Handle<Node>) -> Self {
        Self(world.level_id().into(), snapshots::key_of(world, node))
    }

    fn node(&self, world: &World) -> Option<Handle<Node>> {
        snapshots::node_of(world, self.1.as_ref().filter(|_| self.0 == world.level_id())?)
    }
}

impl<'a> Run<'a> {
    pub fn new(
        simulation: &'a mut Simulation,
        spells: Library,
        audit: Option<Audit>,
        after_tick: &'a mut dyn FnMut(&mut Simulation) -> Outcome,
    ) -> Self {
        Self {
            simulation,
            audit,
            after_tick,
            spells,
            things: BTreeMap::new(),
            book: None,
            folder: None,
            rechecks: Verdicts::default(),
        }
    }

    /// A save has only the name of the spell in the wand.
    fn shelve_spells(&mut self) -> Outcome {
        let mut world = self.simulation.world()?;
        let library = &mut world.tower_mut().library;
        Ok(self
            .spells
            .spells()
            .try_for_each(|spell| library.save(spell.clone()))
            .map_err(|problem| problem.to_string())?)
    }

    /// Returns the line to print, if there is one.
    pub fn step(&mut self, step: Step) -> Outcome<Option<String>> {
        match step {
            Step::Spawn { spawn, name, at } => {
                let node = self.spawn(&spawn, at.0.into())?;
                if let Some(name) = name {
                    self.name(name, node)?;
                }
            }
            Step::Watch { watch } => {
                let found = self.simulation.world()?.scene.graph.find_by_name_from_root(&watch).map(|(node, _)| node);
                let node = found.ok_or_else(|| format!("the level has no node named {watch:?}"))?;
                self.name(watch, node)?;
            }
            Step::Stand { stand, look } => {
                let mut world = self.simulation.world()?;
                let wizard = world.player().body;
                motion::teleport(&mut world, wizard, Pose::from(Vec3::from(stand.0)))?;
                self.audit.iter_mut().for_each(|audit| audit.after_stand(&world));
                look.map_or(Ok(()), |look| self.look(look))?;
            }
            Step::Look { look } => self.look(look)?,
            Step::Walk { walk } => self.walk(walk)?,
            Step::Equip { equip } => {
                let spell = self.spell(&equip)?;
                self.simulation.send(Command::Equip(equip, spell))?;
            }
            Step::Examine { examine } => {
                let spell = self.spell(&examine)?;
                self.simulation.send(Command::HandIn(examine, spell))?;
                self.tick()?;
                while self.simulation.world()?.sitting().is_some() {
                    self.tick()?;
                }
            }
            Step::Fire { fire, ticks } => {
                self.fire(fire)?;
                self.wait(ticks.map_or(1, |ticks| ticks.0))?;
            }
            Step::Tidy { tidy: false } => {}
            Step::Tidy { tidy: true } => self.tidy()?,
            Step::Book { book } => self.take_book(book)?,
            Step::Reload { reload: false } => {}
            Step::Reload { reload: true } => {
                self.shelve_spells()?;
                self.simulation.reload()?;
            }
            Step::Save { save } => {
                let path = self.folder.ok_or("only `lab play` writes a save")?.join(&save);
                self.shelve_spells()?;
                designer::files::write(&path, self.simulation.save()?.as_bytes())?;
            }
            Step::Recheck { recheck } => {
                self.shelve_spells()?;
                self.rechecks.recheck(self.simulation, recheck.0)?;
            }
            Step::Travel { travel } => {
                self.simulation.send(Command::Travel(travel.clone()))?;
                self.simulation.settle()?;
                has_arrived(&self.simulation.world()?).map_err(|problem| format!("{travel:?}: {problem}"))?;
            }
            Step::Aim { .. } | Step::Stick { .. } | Step::Pace { .. } | Step::Drop { .. } => {
                trials::set_input(&mut self.simulation.world()?, step)
            }
            Step::Press { press: Action::Clip, .. } => return Err("a clip needs a window".into()),
            Step::Press { press: Action::Command, ticks } => {
                self.send(InputEvent::Press(Action::Command), ticks.map_or(1, |ticks| ticks.0))?
            }
            Step::Press { press: press @ (Action::Undo | Action::Restart), ticks } => {
                self.send(InputEvent::Press(press), 0)?;
                self.simulation.settle()?;
                self.wait(ticks.map_or(0, |ticks| ticks.0.saturating_sub(1)))?;
            }
            Step::Press { press, ticks } => {
                self.send(InputEvent::Press(press), ticks.map_or(1, |ticks| ticks.0.max(1)))?;
                self.send(InputEvent::Release(press), 0)?;
                self.simulation.settle()?;
            }
            Step::Hold { hold } => self.send(InputEvent::Press(hold), 1)?,
            Step::Release { release } => self.send(InputEvent::Release(release), 1)?,
            Step::Cursor { cursor } => self.send(InputEvent::Point(cursor.into()), 1)?,
            Step::Wait { wait } => self.wait(wait.0)?,
            Step::Report { report } => return self.report(report).map(Some),
        }
        Ok(None)
    }

    fn name(&mut self, name: String, node: Handle<Node>) -> Outcome {
        let world = self.simulation.world()?;
        match self.things.insert(name.clone(), Named::of(&world, node)).and_then(|other| other.node(&world)) {
            Some(other) if world.thing(other).is_some() => {
                Err(format!("another thing is already named {name:?}").into())
            }
            _ => Ok(()),
        }
    }

    fn spawn(&mut self, stem: &str, at: Vec3) -> Outcome<Handle<Node>> {
        let props = self.simulation.prefabs_under(PROPS);
        let stem_of = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let path = props.iter().find(|path| stem_of(path).eq_ignore_ascii_case(stem.trim())).ok_or_else(|| {
            let known: Vec<_> = props.iter().map(|path| stem_of(path)).collect();
            format!("there is no prop {stem:?} under {PROPS}; there are {}", known.join(", "))
        })?;
        let prefab = self.simulation.prefab(path)?;
        let node = nodes::spawn(&prefab, self.simulation.world()?.scene, Pose::from(at))?;
        self.simulation.settle()?;
        Ok(node)
    }

    fn look(&mut self, Point(target): Point) -> Outcome {
        let mut world = self.simulation.world()?;
        let direction = Vec3::from(target) - world.pose(world.player().eye).translation.vector;
        world.player_mut().turn_toward(direction, 1.0);
        Ok(())
    }

    fn walk(&mut self, Point(goal): Point) -> Outcome {
        self.send(InputEvent::Press(Action::Forward), 0)?;
        for _ in 0..LONGEST_WALK {
            let mut world = self.simulation.world()?;
            let ahead =
                (Vec3::from(goal) - world.things().foot(world.player().body)).component_mul(&Vec3::new(1.0, 0.0, 1.0));
            if ahead.norm() < ARRIVED {
                self.send(InputEvent::Release(Action::Forward), 0)?;
                return Ok(self.simulation.settle()?);
            }
            world.player_mut().turn_toward(ahead, 1.0);
            self.tick()?;
        }
        let world = self.simulation.world()?;
        Err(format!("the wizard is stuck at {:.2?}", world.things().foot(world.player().body).as_slice()).into())
    }

    /// One of the rehearsal's spells, or else one of the tower's examples.
    fn spell(&mut self, name: &str) -> Outcome<Spell> {
        let world = self.simulation.world()?;
        let examples = Some(&world.tower().library)
            .filter(|examples| self.spells.get(name).is_none() && examples.get(name).is_some());
        let verdict =
            Compiler::new(SpellManager::of(&world)?.catalogue().words(), examples.unwrap_or(&self.spells)).saved(name);
        Ok(verdict.spell.ok_or_else(|| verdict.errors.first().map(ToString::to_string).unwrap_or_default())?)
    }

    fn fire(&mut self, shot: Shot) -> Outcome {
        Ok(match shot {
            Shot::Named(name) => {
                let spell = self.spell(&name)?;
                wizard::fire(&mut self.simulation.world()?, spell)
            }
            Shot::Page(page) => wizard::fire_page(&mut self.simulation.world()?, page),
        }?)
    }

    fn tidy(&mut self) -> Outcome {
        self.simulation.send(Command::Tidy)?;
        self.book = None;
        self.things.clear();
        self.simulation.settle()?;
        self.audit.as_mut().map_or(Ok(()), |audit| audit.after_tidy(self.simulation))
    }

    fn tick(&mut self) -> Outcome {
        self.simulation.tick()?;
        (self.after_tick)(self.simulation)?;
        self.audit.as_mut().map_or(Ok(()), |audit| audit.after_tick(self.simulation))
    }

    fn take_book(&mut self, page: Page) -> Outcome {
        let world = self.simulation.world()?;
        let (kept, above) = (
            self.book.as_ref().and_then(|book| book.node(&world)).filter(|&book| world.thing(book).is_some()),
            world.things().centre(world.player().eye) + Vec3::y(),
        );
        let book = kept.map_or_else(|| self.spawn("spellbook", above), Ok)?;
        let mut world = self.simulation.world()?;
        self.things.entry("book".into()).or_insert(self.book.insert(Named::of(&world, book)).clone());
        Spellbook::write(&mut world, book, page)?;
        Ok(motion::hold(&mut world, PlayerId::LOCAL, book)?)
    }

    fn send(&mut self, event: InputEvent, ticks: u64) -> Outcome {
        self.simulation.send(Command::Input(event))?;
        self.wait(ticks)
    }

    fn wait(&mut self, ticks: u64) -> Outcome {
        (0..ticks).try_for_each(|_| self.tick())
    }

    fn report(&mut self, label: String) -> Outcome<String> {
        let mut world = self.simulation.world()?;
        let hint = |event| if let SimEvent::Hint(text) = event { Some(text) } else { None };
        let hints = world.take_events().into_iter().filter_map(hint).collect();
        let things = self
            .things
            .iter()
            .map(|(name, named)| {
                (name.as_str(), named.node(&world).and_then(|node| ThingReport::with_material(&world, node)))
            })
            .collect();
        let mut line = Line::of(label, &world);
        line.things = things;
        line.hints = hints;
        line.rechecks = Some(self.rechecks).filter(|rechecks| *rechecks != Verdicts::default());
        Ok(serde_json::to_string(&line)?)
    }
}
