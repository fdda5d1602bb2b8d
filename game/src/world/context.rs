use super::{
    input::PlaySettings,
    news::News,
    physics::Physics,
    senses::{Sights, Sounds},
    state::{Destination, Session},
    things::{Thing, Things},
};
use crate::engine::{self, prelude::*};
use fyrox::script::PluginsRefMut;
use spellcraft::{
    action::{Action, Order},
    tower::snapshot::Counter,
};
use std::sync::OnceLock;

/// Finds the session of the world that a scene belongs to.
pub(crate) type FindSession = for<'a> fn(&'a mut PluginsRefMut, Handle<Scene>) -> Option<&'a mut Session>;

/// The engine lets a script reach shared state only through a plugin, so the plugin says how.
pub(crate) static FIND_SESSION: OnceLock<FindSession> = OnceLock::new();

/// The running scene together with the game's own state: all that a script acts on.
pub struct World<'a> {
    pub scene: &'a mut Scene,
    pub session: &'a mut Session,
}

impl World<'_> {
    /// Runs a script's hook, and sends its error to the game's own sink. The engine drops errors
    /// when it has no window, which would let a test pass while scripts fail.
    pub fn run(ctx: &mut ScriptContext, hook: impl FnOnce(&mut World, Handle<Node>) -> GameResult) -> GameResult {
        let session = FIND_SESSION.get().and_then(|find| find(&mut ctx.plugins, ctx.scene_handle));
        let session = session.ok_or_else(|| GameError::str("the Game plugin is not loaded"))?;
        let mut world = World { scene: ctx.scene, session };
        let result = hook(&mut world, ctx.handle);
        world.report(ctx.handle, result);
        Ok(())
    }

    pub fn things(&self) -> Things<'_> {
        let level = &self.session.level;
        Things {
            graph: &self.scene.graph,
            all: &level.things,
            index: &level.index,
            substances: &level.substances,
            work: &level.effort,
            wizard: level.player.body,
        }
    }

    pub fn physics(&self) -> Physics<'_> {
        Physics { things: self.things(), bounds: &self.session.level.bounds }
    }

    pub fn sights(&mut self) -> Sights<'_> {
        let Session { level, clock, comfort, .. } = self.session;
        let sounds =
            Sounds { scene: self.scene, voices: &mut level.voices, clock, settings: comfort, head: level.player.eye };
        Sights { pool: &mut level.looks, sounds }
    }

    pub fn sounds(&mut self) -> Sounds<'_> {
        self.sights().sounds
    }

    pub fn settings(&self) -> PlaySettings {
        self.session.comfort
    }

    pub fn thing(&self, node: Handle<Node>) -> Option<&Thing> {
        self.session.level.things.get(&node)
    }

    pub fn thing_mut(&mut self, node: Handle<Node>) -> Option<&mut Thing> {
        self.session.level.things.get_mut(&node)
    }

    pub fn pose(&self, node: Handle<Node>) -> Pose {
        engine::pose(&self.scene.graph, node)
    }

    /// Seconds of world time in this tick.
    pub fn dt(&self) -> f32 {
        self.session.clock.dt()
    }

    /// Whether this tick is a thing's turn for what it does once in `period` of them.
    pub(crate) fn is_turn_of(&self, node: Handle<Node>, period: u64) -> bool {
        self.thing(node).is_some_and(|thing| self.session.clock.is_due(period, thing.turn))
    }

    /// The name of the key or button for an action.
    pub fn label(&self, action: Action) -> &str {
        self.session.labels.get(&action).map_or("", String::as_str)
    }

    pub(crate) fn order_label(&self, order: Order) -> &str {
        self.session.order_labels.get(&order).map_or("", String::as_str)
    }

    /// What to name in brackets after a deed. A finger has no such shortcut.
    pub(crate) fn shortcut<'b>(&self, label: &'b str) -> &'b str {
        if self.session.is_touched {
            ""
        } else {
            label
        }
    }

    /// It is carried out in the next tick.
    pub fn order(&mut self, order: Order) {
        self.session.level.wants_undo |= order == Order::Undo;
        self.session.level.commands += u32::from(order == Order::Command);
        self.session.level.wants_tidy |= order == Order::Restart && self.session.level.trial.is_some();
        self.session.tape.iter_mut().filter(|_| order == Order::Command).for_each(|tape| tape.order(order));
    }

    /// Sends the wizard to a level, by its id, to stand where they last stood in it.
    pub fn travel(&mut self, level: &str) {
        self.session.level.next_level = Some(Destination { level: level.into(), arrival: None });
    }

    /// The id of the level that is running.
    pub fn level_id(&self) -> &str {
        &self.session.level.place.level.card.id
    }

    /// A number that a node's script keeps, which is saved and undone with the world.
    pub(crate) fn counter(&mut self, node: Handle<Node>, counter: Counter) -> &mut f32 {
        self.session.level.counters.entry((node, counter)).or_default()
    }

    /// What the tower knows a book or a seal by: the id that its designer typed, or else the name that its node
    /// had when the tower first met it. So renaming the node loses nothing.
    pub(crate) fn lasting_name(&mut self, node: Handle<Node>, typed: &str) -> String {
        if !typed.trim().is_empty() {
            return typed.trim().into();
        }
        let (level, mut name) = (&self.session.level, self.scene.graph[node].name_owned());
        let Some(key) = level.roster.key(node).filter(|_| level.roster.pattern(node).is_none()) else { return name };
        let names = &mut self.session.travels.visits.entry(level.place.level.key.clone()).or_default().first_names;
        if let Some((_, first)) = names.iter().find(|(own, _)| level.roster.node(own) == Some(node)) {
            return first.clone();
        }
        while names.iter().any(|(other, taken)| *taken == name && level.roster.node(other).is_some()) {
            name.push('+');
        }
        names.insert(key.clone(), name.clone());
        name
    }

    pub fn hint(&mut self, text: impl Into<String>) {
        self.session.level.news.push(News::Hint(text.into()));
    }

    /// Shows that magic came to nothing at a point, and says why the first time.
    pub fn fizzle(&mut self, point: Vec3, reason: &'static str) {
        /// A few puffs a tick say it as well as thousands.
        const MOST_SHOWN: usize = 4;
        if self.session.level.fizzles.len() < MOST_SHOWN {
            self.session.level.fizzles.push(point);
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
