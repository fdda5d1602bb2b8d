//! What all gameplay stands on: the clock, input, physical things, physics queries and looks.

mod clock;
mod comfort;
mod copies;
mod crowd;
mod effort;
mod endings;
mod faults;
mod flicker;
mod forces;
mod harm;
mod health;
mod history;
mod index;
mod influence;
mod input;
mod leash;
mod limiter;
mod look;
mod looks;
mod mechanics;
mod mixer;
mod motion;
mod nature;
mod physics;
mod player;
mod reactions;
mod restraint;
mod room;
mod session;
mod size;
mod source;
mod status;
mod storey;
mod substance;
mod thing;
mod upkeep;
mod voices;

pub use clock::Clock;
pub use comfort::Comfort;
pub use copies::MOST_PROPS;
pub use effort::Effort;
pub use endings::ABYSS;
pub use faults::Faults;
pub use flicker::Flicker;
pub use harm::Harm;
pub use health::{Ending, Health};
pub use history::REWIND_SPEED;
pub use influence::{Influence, State, Tether};
pub use input::{Input, InputEvent};
pub use look::Look;
pub use looks::{LookId, Looks};
pub use mechanics::Mechanics;
pub use mixer::route_sounds;
pub use motion::TOP_SPEED;
pub use nature::Nature;
pub use physics::Touch;
pub use player::{Fixture, Gaze, Player};
pub use reactions::Agent;
pub use room::Bounds;
pub use session::{Arrival, News, Session};
pub use size::SIZES;
pub use source::{Aftermath, Cast, Source};
pub use spellcraft::{
    action::Action,
    tower::{JournalEntry, Mode, TowerState},
};
pub use status::{Bond, Status, Statuses};
pub use storey::Storey;
pub use substance::{Material, Substance};
pub use thing::Thing;

use crate::engine::{self, prelude::*};

/// The running scene together with the game's own state: all that a script acts on.
pub struct World<'a> {
    pub scene: &'a mut Scene,
    pub session: &'a mut Session,
}

impl World<'_> {
    /// Runs a script's hook, and sends its error to the game's own sink. The engine drops errors
    /// when it has no window, which would let a test pass while scripts fail.
    pub fn run(ctx: &mut ScriptContext, hook: impl FnOnce(&mut World, Handle<Node>) -> GameResult) -> GameResult {
        let session = crate::session_of(&mut ctx.plugins)?;
        let mut world = World { scene: ctx.scene, session };
        let result = hook(&mut world, ctx.handle);
        world.report(ctx.handle, result);
        Ok(())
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

    pub fn pose(&self, node: Handle<Node>) -> Pose {
        engine::pose(&self.scene.graph, node)
    }

    /// Seconds of world time in this tick.
    pub fn dt(&self) -> f32 {
        self.session.clock.dt()
    }

    /// The name of the key or button for an action.
    pub fn label(&self, action: Action) -> &str {
        self.session.labels.get(&action).map_or("", String::as_str)
    }

    pub fn hint(&mut self, text: impl Into<String>) {
        self.session.news.push(News::Hint(text.into()));
    }

    /// Shows that magic came to nothing at a point, and says why the first time.
    pub fn fizzle(&mut self, point: Vec3, reason: &'static str) {
        /// A few puffs a tick say it as well as thousands.
        const MOST_SHOWN: usize = 4;
        if self.session.fizzles.len() < MOST_SHOWN {
            self.session.fizzles.push(point);
        }
        if self.session.explained.insert(reason) {
            self.hint(reason);
        }
    }
}
