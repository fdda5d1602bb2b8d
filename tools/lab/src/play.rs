//! Runs a rehearsal's steps.

use crate::{audit::Audit, swarm::Beside, text, Outcome};
use marginalia::{
    books::Spellbook,
    engine::{self, prelude::*},
    headless::Simulation,
    levels::Pack,
    moments,
    report::{Report, ThingReport, TrialReport},
    spells::SpellManager,
    trials, wizard,
    world::{motion, Action, InputEvent, News, World},
};
use serde::Serialize;
use spellcraft::{
    action::Order,
    glyph::Page,
    graph::Compiler,
    library::Library,
    rehearsal::{self, Cue, Point, Rehearsal, Shot, Step},
    spell::Spell,
    tower::{known_edition, snapshot::NodeKey, Seed, MOST_SAVE_BYTES},
};
use std::{collections::BTreeMap, io::Write, path::Path};

/// A walk ends this many metres from its goal, and is given up after this many ticks.
const ARRIVED: f32 = 0.15;
const LONGEST_WALK: usize = 1800;
const PROPS: &str = "data/props";

pub fn file(path: &Path, swarm_beside: Option<u16>, record: Option<&Path>, out: &mut impl Write) -> Outcome {
    let record = record.map(std::path::absolute).transpose()?;
    let rehearsal = text::read(path, rehearsal::MOST_BYTES).and_then(|text| Ok(Rehearsal::read(&text)?));
    let rehearsal = rehearsal.map_err(|problem| format!("{}: {problem}", path.display()))?;
    rehearsal.cues()?;
    let edition = rehearsal.edition.map(|edition| known_edition(edition.0)).transpose()?;
    // Before loading the game moves to the project's folder.
    let named = |file: &Path, problem: &dyn std::fmt::Display| format!("{}: {problem}", file.display());
    let read_save = |file| text::read(file, MOST_SAVE_BYTES).map_err(|problem| named(file, &problem));
    let save = rehearsal.save.as_deref().map(read_save).transpose()?;
    let (scene, seed) = (&rehearsal.scene, rehearsal.seed.map(|seed| seed.0));
    let mut simulation = match &rehearsal.pack {
        None => Simulation::open(scene, seed, rehearsal.mode)?,
        Some(pack) => Pack::bytes_of(pack)
            .map_err(|error| format!("cannot be read: {error}"))
            .and_then(|bytes| Simulation::open_with_pack(bytes, scene, seed, rehearsal.mode))
            .map_err(|problem| named(pack, &problem))?,
    };
    if let Some(edition) = edition {
        let seed = Seed::new(simulation.world()?.session.tower.seed, edition);
        simulation.found(seed, rehearsal.mode)?;
    }
    save.map_or(Ok(()), |save| simulation.continue_from(&save))?;
    if rehearsal.audit {
        // As a round of `lab soak` starts.
        let seed = simulation.world()?.session.tower.seed;
        simulation.restart(seed, rehearsal.mode)?;
    }
    if let Some(record) = record {
        run(rehearsal, &mut simulation, out)?;
        let world = simulation.world()?;
        let replay = trials::last_replay(&world)
            .ok_or("there is no replay: that needs a trial that is won with a player's steps")?;
        return Ok(designer::files::write(&record, replay.as_bytes())?);
    }
    let Some(orbs) = swarm_beside else { return run(rehearsal, &mut simulation, out) };
    let mut beside = Beside::open(orbs.into(), &mut simulation)?;
    run_with(&mut |simulation| beside.top_up(simulation), rehearsal, &mut simulation, out)?;
    let world = simulation.world_beside(0)?;
    let line = Line {
        label: "beside".into(),
        level: world.level_id(),
        game: Report::of(&world),
        things: BTreeMap::new(),
        trial: None,
        joints: world.session.level.joint_count(),
        hints: Vec::new(),
        epilogue: None,
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&line)?)?)
}

/// Runs a rehearsal on a simulation that is set for it.
pub fn run(rehearsal: Rehearsal, simulation: &mut Simulation, out: &mut impl Write) -> Outcome {
    run_with(&mut |_| Ok(()), rehearsal, simulation, out)
}

/// The same with no reports. `watch` is called after each tick.
pub fn run_watched(rehearsal: Rehearsal, simulation: &mut Simulation, watch: &mut dyn FnMut(&mut World)) -> Outcome {
    let mut after_tick = |simulation: &mut Simulation| Ok(simulation.world().map(|mut world| watch(&mut world))?);
    run_with(&mut after_tick, rehearsal, simulation, &mut std::io::sink())
}

fn run_with(
    after_tick: &mut dyn FnMut(&mut Simulation) -> Outcome,
    rehearsal: Rehearsal,
    simulation: &mut Simulation,
    out: &mut impl Write,
) -> Outcome {
    let steps = rehearsal.cues()?;
    let words = SpellManager::of(&simulation.world()?)?.catalogue().words().clone();
    let (errors, _) = Compiler::new(&words, &rehearsal.spells).check();
    if !errors.is_empty() {
        return Err(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").into());
    }
    let audit = rehearsal.audit.then(|| Audit::begin(simulation)).transpose()?;
    let mut run = Run { audit, after_tick, spells: rehearsal.spells, simulation, things: BTreeMap::new(), book: None };
    for (step, number) in steps.into_iter().zip(1..) {
        if let Some(line) = run.cue(step).map_err(|problem| format!("step {number}: {problem}"))? {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Line<'a> {
    label: String,
    /// The id of the level that the wizard is in.
    level: &'a str,
    #[serde(flatten)]
    game: Report,
    joints: usize,
    trial: Option<TrialReport>,
    things: BTreeMap<&'a str, Option<ThingLine>>,
    /// What the player was told since the last report.
    hints: Vec<String>,
    /// The title of an ending other than the door's, once it is reached.
    epilogue: Option<&'a str>,
}

#[derive(Serialize)]
struct ThingLine {
    #[serde(flatten)]
    report: ThingReport,
    /// None for a wall or a door.
    material: Option<String>,
}

impl ThingLine {
    fn of(world: &World, node: Handle<Node>) -> Option<Self> {
        let material = world.thing(node).map(|thing| thing.material().as_ref().to_lowercase());
        Some(Self { report: ThingReport::of(world, node)?, material })
    }
}

struct Run<'a> {
    simulation: &'a mut Simulation,
    audit: Option<Audit>,
    after_tick: &'a mut dyn FnMut(&mut Simulation) -> Outcome,
    spells: Library,
    things: BTreeMap<String, Named>,
    /// The book that `book` steps write in.
    book: Option<Named>,
}

/// A node, by its level's id and its key. Its handle would not outlast an undo, a reload or a journey.
#[derive(Clone)]
struct Named(String, Option<NodeKey>);

impl Named {
    fn of(world: &World, node: Handle<Node>) -> Self {
        Self(world.level_id().into(), moments::key_of(world, node))
    }

    fn node(&self, world: &World) -> Option<Handle<Node>> {
        moments::node_of(world, self.1.as_ref().filter(|_| self.0 == world.level_id())?)
    }
}

/// Fails if a journey has just been refused.
pub fn has_arrived(world: &World) -> Outcome {
    let refusal = world.session.level.news.iter().find_map(|news| match news {
        News::Event(heading, reason) if heading == marginalia::gameplay::WAY_IS_SHUT => Some(reason),
        _ => None,
    });
    refusal.map_or(Ok(()), |reason| Err(reason.as_str().into()))
}

impl Run<'_> {
    /// Returns the line to print, if there is one.
    fn cue(&mut self, cue: Cue) -> Outcome<Option<String>> {
        match cue {
            Cue::Step(step) => return self.step(step),
            Cue::Reload(false) => {}
            Cue::Reload(true) => {
                // A save has only the name of the spell in the wand.
                let library = &mut self.simulation.world()?.session.tower.library;
                self.spells
                    .spells()
                    .try_for_each(|spell| library.save(spell.clone()))
                    .map_err(|problem| problem.to_string())?;
                self.simulation.reload()?;
            }
            Cue::Travel(level) => {
                self.simulation.world()?.travel(&level);
                self.simulation.settle()?;
                has_arrived(&self.simulation.world()?)?;
            }
            Cue::Order(Order::Command, ticks) => {
                self.simulation.world()?.order(Order::Command);
                self.wait(ticks)?;
            }
            Cue::Order(Order::Clip, _) => return Err("a clip needs a window".into()),
            Cue::Order(order, ticks) => {
                self.simulation.world()?.order(order);
                self.simulation.settle()?;
                self.wait(ticks.saturating_sub(1))?;
            }
            other if trials::prompt(&mut self.simulation.world()?, &other) => {}
            _ => return Err("this lab cannot do that step".into()),
        }
        Ok(None)
    }

    fn step(&mut self, step: Step) -> Outcome<Option<String>> {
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
                let wizard = world.session.level.player.body;
                motion::teleport(&mut world, wizard, Pose::from(Vec3::from(stand.0)))?;
                look.map_or(Ok(()), |look| self.look(look))?;
            }
            Step::Look { look } => self.look(look)?,
            Step::Walk { walk } => self.walk(walk)?,
            Step::Equip { equip } => {
                let spell = self.spell(&equip)?;
                wizard::equip(&mut self.simulation.world()?, equip, spell)?;
            }
            Step::Fire { fire, ticks } => {
                self.fire(fire)?;
                self.wait(ticks.map_or(1, |ticks| ticks.0))?;
            }
            Step::Tidy { tidy: false } => {}
            Step::Tidy { tidy: true } => self.tidy()?,
            Step::Book { book } => self.take_book(book)?,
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
        let node = engine::spawn(&prefab, self.simulation.world()?.scene, Pose::from(at))?;
        self.simulation.settle()?;
        Ok(node)
    }

    fn look(&mut self, Point(target): Point) -> Outcome {
        let world = self.simulation.world()?;
        let direction = Vec3::from(target) - world.pose(world.session.level.player.eye).translation.vector;
        world.session.level.player.turn_toward(direction, 1.0);
        Ok(())
    }

    fn walk(&mut self, Point(goal): Point) -> Outcome {
        self.send(InputEvent::Press(Action::Forward), 0)?;
        for _ in 0..LONGEST_WALK {
            let world = self.simulation.world()?;
            let ahead = (Vec3::from(goal) - world.things().foot(world.session.level.player.body))
                .component_mul(&Vec3::new(1.0, 0.0, 1.0));
            if ahead.norm() < ARRIVED {
                self.send(InputEvent::Release(Action::Forward), 0)?;
                return Ok(self.simulation.settle()?);
            }
            world.session.level.player.turn_toward(ahead, 1.0);
            self.tick()?;
        }
        let world = self.simulation.world()?;
        Err(format!("the wizard is stuck at {:.2?}", world.things().foot(world.session.level.player.body).as_slice())
            .into())
    }

    /// One of the rehearsal's spells, or else one of the tower's examples.
    fn spell(&mut self, name: &str) -> Outcome<Spell> {
        let world = self.simulation.world()?;
        let examples = Some(&world.session.tower.library)
            .filter(|examples| self.spells.get(name).is_none() && examples.get(name).is_some());
        let verdict =
            Compiler::new(SpellManager::of(&world)?.catalogue().words(), examples.unwrap_or(&self.spells)).saved(name);
        Ok(verdict.spell.ok_or_else(|| verdict.errors.first().map(ToString::to_string).unwrap_or_default())?)
    }

    fn fire(&mut self, shot: Shot) -> Outcome {
        let spell = match shot {
            Shot::Named(name) => self.spell(&name)?,
            Shot::Page(page) => {
                SpellManager::of(&self.simulation.world()?)?.spell_of(&page)?.ok_or("the page is empty")?
            }
        };
        Ok(wizard::fire(&mut self.simulation.world()?, spell)?)
    }

    fn tidy(&mut self) -> Outcome {
        self.simulation.world()?.session.level.wants_tidy = true;
        (self.book, self.things) = (None, BTreeMap::new());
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
            world.things().centre(world.session.level.player.eye) + Vec3::y(),
        );
        let book = kept.map_or_else(|| self.spawn("spellbook", above), Ok)?;
        let mut world = self.simulation.world()?;
        self.things.entry("book".into()).or_insert(self.book.insert(Named::of(&world, book)).clone());
        Spellbook::write(&mut world, book, page)?;
        Ok(motion::hold(&mut world, book)?)
    }

    fn send(&mut self, event: InputEvent, ticks: u64) -> Outcome {
        self.simulation.world()?.session.level.input.send(event);
        self.wait(ticks)
    }

    fn wait(&mut self, ticks: u64) -> Outcome {
        (0..ticks).try_for_each(|_| self.tick())
    }

    fn report(&mut self, label: String) -> Outcome<String> {
        let world = self.simulation.world()?;
        let hint = |news| if let News::Hint(text) = news { Some(text) } else { None };
        let hints = world.session.level.news.drain(..).filter_map(hint).collect();
        let things = self
            .things
            .iter()
            .map(|(name, named)| (name.as_str(), named.node(&world).and_then(|node| ThingLine::of(&world, node))))
            .collect();
        Ok(serde_json::to_string(&Line {
            label,
            level: world.level_id(),
            game: Report::of(&world),
            things,
            hints,
            joints: world.session.level.joint_count(),
            trial: TrialReport::of(&world),
            epilogue: world.session.epilogue(),
        })?)
    }
}
