use super::{
    events::SimEvent,
    physics::Physics,
    player::PlayerId,
    senses::{Sights, Sounds},
    state::{LevelState, Session, Transition, LAYOUTS},
    things::{Thing, Things},
};
use crate::nodes;
use crate::prelude::*;
use fyrox::script::PluginsRefMut;
use spellcraft::action::Action;
use spellcraft::tower::{snapshot::Counter, Visit};
use std::sync::OnceLock;

/// Finds the state of the world that a scene belongs to.
pub(crate) type FindSession =
    for<'a> fn(&'a mut PluginsRefMut, Handle<Scene>) -> Option<(&'a mut Session, &'a mut LevelState)>;

/// The engine lets a script reach shared state only through a plugin, so the plugin says how.
pub(crate) static FIND_SESSION: OnceLock<FindSession> = OnceLock::new();

/// The running scene together with the game's own state: all that a script acts on.
pub struct World<'a> {
    pub scene: &'a mut Scene,
    pub(in crate::sim) session: &'a mut Session,
    pub(in crate::sim) level: &'a mut LevelState,
}

impl World<'_> {
    /// Runs a script's hook, and sends its error to the game's own sink. The engine drops errors
    /// when it has no window, which would let a test pass while scripts fail.
    pub fn run(ctx: &mut ScriptContext, hook: impl FnOnce(&mut World, Handle<Node>) -> GameResult) -> GameResult {
        let state = FIND_SESSION.get().and_then(|find| find(&mut ctx.plugins, ctx.scene_handle));
        let (session, level) = state.ok_or_else(|| GameError::str("the Game plugin is not loaded"))?;
        let mut world = World { scene: ctx.scene, session, level };
        let result = hook(&mut world, ctx.handle);
        world.report(ctx.handle, result);
        Ok(())
    }

    pub fn things(&self) -> Things<'_> {
        let level = &self.level;
        Things {
            graph: &self.scene.graph,
            all: &level.things,
            index: &level.index,
            substances: &level.tuning.substances,
            work: &level.work,
            players: &level.players,
        }
    }

    pub fn physics(&self) -> Physics<'_> {
        Physics { things: self.things(), bounds: &self.level.bounds }
    }

    pub fn sights(&mut self) -> Sights<'_> {
        let (Session { clock, settings, .. }, level) = (&mut *self.session, &mut *self.level);
        let sounds =
            Sounds { scene: self.scene, voices: &mut level.voices, clock, settings, head: level.players.local.eye };
        Sights { pool: &mut level.looks, sounds }
    }

    pub fn sounds(&mut self) -> Sounds<'_> {
        self.sights().sounds
    }

    pub fn thing(&self, node: Handle<Node>) -> Option<&Thing> {
        self.level.things.get(&node)
    }

    pub fn thing_mut(&mut self, node: Handle<Node>) -> Option<&mut Thing> {
        self.level.things.get_mut(&node)
    }

    pub fn pose(&self, node: Handle<Node>) -> Pose {
        nodes::pose(&self.scene.graph, node)
    }

    /// Seconds of world time in this tick.
    pub fn dt(&self) -> f32 {
        self.session.clock.dt()
    }

    /// Whether this tick is a thing's turn for what it does once in `period` of them.
    pub(crate) fn is_turn_of(&self, node: Handle<Node>, period: u64) -> bool {
        self.thing(node).is_some_and(|thing| self.session.clock.is_due(period, thing.turn))
    }

    /// Carries out an immediate action. A clip is the application's to make.
    pub(in crate::sim) fn act_now(&mut self, id: PlayerId, action: Action) {
        match action {
            Action::Undo => self.level.transitions.request(Transition::Undo),
            Action::Restart if self.level.trial.is_some() => self.level.transitions.request(Transition::Tidy),
            Action::Command if self.examination().is_some() => {
                self.session.examination.layout = (self.session.examination.layout + 1) % LAYOUTS;
                self.level.transitions.request(Transition::Tidy);
            }
            Action::Command => {
                self.level.players[id].commands += 1;
                if let Some(tape) = self.session.mode.tape() {
                    tape.press(action);
                }
            }
            _ => {}
        }
    }

    /// The player whose wizard a node is part of.
    pub(in crate::sim) fn owner_of(&self, node: Handle<Node>) -> PlayerId {
        let parent = |&node: &Handle<Node>| {
            Some(self.scene.graph.try_get_node(node).ok()?.parent()).filter(|parent| parent.is_some())
        };
        let owner = std::iter::successors(Some(node), parent).find_map(|node| self.level.players.with_body(node));
        owner.unwrap_or(PlayerId::LOCAL)
    }

    /// The tower's progress in this level.
    pub(in crate::sim) fn visit(&mut self) -> &mut Visit {
        self.session.tower.visits.entry(self.level.place.level.key.clone()).or_default()
    }

    pub fn emit(&mut self, event: SimEvent) {
        self.level.events.push(event);
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<SimEvent> {
        std::mem::take(&mut self.level.events)
    }

    /// The same, left for whoever takes them.
    pub fn events(&self) -> &[SimEvent] {
        &self.level.events
    }

    /// A number that a node's script keeps, which is saved and undone with the world.
    pub(crate) fn counter(&mut self, node: Handle<Node>, counter: Counter) -> &mut f32 {
        self.level.puzzles.counters.entry((node, counter)).or_default()
    }

    /// What the tower knows a book or a seal by: the id that its designer typed, or else the name that its node
    /// had when the tower first met it. So renaming the node loses nothing.
    pub(crate) fn lasting_name(&mut self, node: Handle<Node>, typed: &str) -> String {
        if !typed.trim().is_empty() {
            return typed.trim().into();
        }
        let (level, mut name) = (&self.level, self.scene.graph[node].name_owned());
        let Some(key) = level.node_ids.key(node).filter(|_| level.node_ids.pattern(node).is_none()) else {
            return name;
        };
        let names = &mut self.session.tower.visits.entry(level.place.level.key.clone()).or_default().first_names;
        if let Some((_, first)) = names.iter().find(|(own, _)| level.node_ids.node(own) == Some(node)) {
            return first.clone();
        }
        while names.iter().any(|(other, taken)| *taken == name && level.node_ids.node(other).is_some()) {
            name.push('+');
        }
        names.insert(key.clone(), name.clone());
        name
    }

    pub fn hint(&mut self, text: impl Into<String>) {
        self.emit(SimEvent::Hint(text.into()));
    }

    /// Shows that magic came to nothing at a point, and says why the first time.
    pub fn fizzle(&mut self, point: Vec3, reason: &'static str) {
        /// A few puffs a tick say it as well as thousands.
        const MOST_SHOWN: usize = 4;
        if self.level.magic.fizzles.len() < MOST_SHOWN {
            self.level.magic.fizzles.push(point);
        }
        if self.session.explained.insert(reason) {
            self.hint(reason);
        }
    }

    /// Records a failure under the name of the node that it belongs to.
    pub fn report(&mut self, node: Handle<Node>, result: GameResult) {
        if let Err(error) = result {
            let name = self.scene.graph.try_get_node(node).map_or("a removed node", |node| node.name());
            self.session.faults.report(format!("{name}: {}", error.kind));
        }
    }

    /// Checks a handle that a designer sets, so that the error can name the field.
    pub fn require(&self, field: &str, node: Handle<Node>) -> Result<Handle<Node>, GameError> {
        match self.scene.graph.is_valid_handle(node) {
            true => Ok(node),
            false => Err(GameError::str(format!("the field \"{field}\" names no node"))),
        }
    }
}
