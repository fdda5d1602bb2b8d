use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    spells::SpellManager,
    world::{motion, PlayMode, PlayerId, RiddleTerms, Transition, World},
};
use spellcraft::riddle::{RiddleQuestion, Warmth};
use spellcraft::tower::{snapshot::Counter, Seed};
use spellcraft::{glyph::Page, spell::PartId};

/// The first edition whose nodes tell how near a mark is.
const EDITION: u32 = 3;

/// Each named part, with its warmth on a page. None outside a riddle.
pub(crate) fn warmth_on<'a>(page: &Page, world: &'a World) -> Option<Vec<(&'a PartId, Warmth)>> {
    let (parts, net) = (&world.riddle()?.question.parts, SpellManager::of(world).ok()?.net().ok()?);
    Some(parts.iter().zip(Warmth::of_page(net, page, parts)).collect())
}

/// Makes the Trial beside it a riddle, which is answered with a page. Its pars are worked out, so the Trial needs none.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c41e7a52-9d36-4f08-b7a1-63e0d58f2b94")]
#[visit(optional)]
pub struct Riddle {
    /// The seed of its book, in edition 3. It is the same for every player.
    #[reflect(min_value = 0.0, max_value = 4294967295.0)]
    pub seed: Field<u32>,
    /// Two to four shapes and effects that do the deed together. After each cast, the player sees how near each is.
    #[reflect(tag = "shapes and effects")]
    pub parts: Field<Vec<String>>,
    /// How many marks the first part's glyph needs. With 2 that part is at level 4, and with 3 at level 5.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    #[default(1.into())]
    pub emphasis: Field<u32>,
    /// What the wizard is looking at when the riddle starts. The parts must win when they are cast at it.
    pub target: Field<Handle<Node>>,
    /// The book that the wizard is handed.
    pub book: Field<Handle<Node>>,
}

impl Riddle {
    pub fn question(&self) -> RiddleQuestion {
        let parts = self.parts.iter().map(|id| id.as_str().into()).collect();
        RiddleQuestion { parts, emphasis: *self.emphasis as usize }
    }

    pub fn full_seed(&self) -> Seed {
        Seed::new((*self.seed).into(), EDITION)
    }

    fn begin(&self, world: &mut World) -> GameResult {
        let trial = world.level.trial.as_mut().ok_or_else(|| GameError::str("a Riddle needs a Trial script too"))?;
        trial.riddle = Some(RiddleTerms::new(self.question(), self.full_seed()));
        // A replay holds wired spells, and would give the answer away.
        if !world.is_replay() {
            world.session.mode = PlayMode::Trial(None);
        }
        SpellManager::read_by(world, self.full_seed())
    }

    fn hand_book_over(&self, world: &mut World) -> GameResult {
        let sight =
            world.things().centre(world.require("Target", *self.target)?) - world.things().centre(world.player().eye);
        world.level.players.local.turn_toward(sight, 1.0);
        motion::hold(world, PlayerId::LOCAL, world.require("Book", *self.book)?)
    }

    /// Each page has the room as it started, so that one page must do the whole deed.
    fn restart_for_new_page(&self, world: &mut World) -> GameResult {
        let is_used =
            world.level.score().is_some_and(|score| score.casts > 0) && world.player().is_free() && !world.is_replay();
        let Some(book) = world.player().held_book.filter(|_| is_used) else { return Ok(()) };
        let page = Spellbook::of(world, book)?.page().clone();
        if world.riddle_record().and_then(|record| record.last()).is_some_and(|last| !last.page.is_like(&page)) {
            // A copy of the book does not outlast the restart.
            if Spellbook::of(world, *self.book).is_ok() {
                Spellbook::write(world, *self.book, page)?;
            }
            world.level.transitions.request(Transition::Tidy);
        }
        Ok(())
    }
}

impl ScriptTrait for Riddle {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, _| self.begin(world))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            if !world.is_running() {
                return Ok(());
            }
            // Or a wizard who has set their hat alight would burn while they think.
            let reader = world.player().open_book.map(|_| world.player().body);
            reader.and_then(|body| world.thing_mut(body)).into_iter().for_each(|wizard| wizard.statuses.clear());
            match std::mem::replace(world.counter(node, Counter::Spawned), 1.0) == 0.0 {
                true => self.hand_book_over(world),
                false => self.restart_for_new_page(world),
            }
        })
    }
}
