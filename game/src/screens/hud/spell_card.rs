//! The card that names what a click will cast.

use crate::prelude::*;
use crate::screens::{
    emblems, guide,
    prompts::Prompt,
    riddle::{self, WarmthPanel},
};
use crate::sim::{
    books::Spellbook,
    spells::SpellManager,
    world::{Action, World},
};
use crate::widgets::{widgets, Banner, Label, List, Picture, Widget};
use fyrox::gui::UserInterface;
use spellcraft::spell::{Casting, Event, PartId, PartLevel, Stage};
use spellcraft::words::{Meaning, Modifier};

/// A page has no more parts and flourishes than this. A graph may, and the editor shows those.
const MOST_LISTED: usize = 13;

const NUMERALS: [&str; 5] = ["I", "II", "III", "IV", "V"];

widgets! {
    pub(crate) struct SpellCard: Widget { heading: Label, note: Label, pub changes: Banner, unknown: Picture, parts: List<PartRow>, warmth: WarmthPanel, uses: List<Prompt> }
    struct PartRow: Widget { then: Label, icon: Picture, name: Label, level: Label }
}

impl SpellCard {
    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World) -> GameResult {
        let (player, manager) = (world.player(), SpellManager::of(world)?);
        let book = player.open_book.or(player.held_book);
        let (heading, spell) = match (book, &player.equipped) {
            (Some(book), _) => {
                let heading = if player.open_book.is_some() { tr!("hud-page-will-cast") } else { tr!("hud-book-hand") };
                (heading, Spellbook::of(world, book)?.casts(world)?)
            }
            (None, Some((name, spell))) if world.riddle().is_none() => (name.as_str(), Some(spell.clone())),
            (None, _) => (tr!("hud-no-spell-hand"), None),
        };
        let is_hidden = spell.is_some() && riddle::hides_page(world);

        self.heading.set(ui, heading);
        if self.note.show(ui, spell.is_none() || is_hidden) {
            let text = match (player.open_book, book, world.own_book(world.player())) {
                (_, Some(book), _) if is_hidden && Spellbook::of(world, book)?.page().ligatures().count() > 0 => {
                    tr!("hud-cast-find-out-marks").into()
                }
                _ if is_hidden => tr!("hud-cast-find-out").into(),
                (Some(_), ..) => tr!("hud-nothing-yet-point").into(),
                (None, Some(_), _) => tr!("hud-page-empty-open").into(),
                (None, None, Some(book)) => tr!("hud-book", place = guide::way_to(book, world)),
                (None, None, None) if world.trial().is_some() => tr!("hud-wire-one-spell").into(),
                (None, None, None) => tr!("hud-find-spellbook-take").into(),
            };
            self.note.set(ui, &text);
        }

        let unknown = self.unknown.texture(ui);
        let stages: Vec<_> = spell.iter().filter(|_| !is_hidden).flat_map(|spell| spell.stages()).collect();
        let words = manager.catalogue().words();
        let cue = |stage: &Stage| {
            let mut triggers = stages.iter().flat_map(|parent| &parent.triggers);
            let trigger = triggers.find(|trigger| std::ptr::eq(&*trigger.child, stage))?;
            Some(match trigger.event {
                Event::Hit => tr!("hud-where-hits").into(),
                Event::End => tr!("hud-where-ends").into(),
                Event::Timer => tr!("hud-goes").into(),
                Event::Kill => tr!("hud-where-kills").into(),
                Event::Scripted => words.get(&trigger.part.id)?.shown_name().to_lowercase(),
            })
        };
        let lines = stages.iter().flat_map(|stage| {
            let shape = stage.shape.iter().map(|shape| (shape.id.clone(), shape.levels.map(|levels| levels.size)));
            let effects =
                stage.effects.iter().map(|effect| (effect.id.clone(), effect.levels.map(|levels| levels.power)));
            // A graph's plain modifiers are too many to list, and every page's damage is 0.
            let keywords = words.keywords_in(stage).into_iter().filter(|(keyword, _)| match keyword.meaning {
                Meaning::Modifier(modifier) => book.is_some() && modifier != Modifier::Damage,
                Meaning::ScriptedModifier(_) => book.is_some(),
                // A first page has enough to explain.
                _ => book.is_none() || manager.net().is_ok_and(|net| net.safeguard() != Some(&keyword.id)),
            });
            let manner = keywords.map(|(keyword, _)| (keyword.id.clone(), None));
            std::iter::once(cue(stage)).chain(std::iter::repeat(None)).zip(shape.chain(manner).chain(effects))
        });
        self.parts.fill(
            ui,
            lines.take(MOST_LISTED),
            |ui, row, (cue, (id, level)): (Option<String>, (PartId, Option<PartLevel>))| {
                let word = words.get(&id).filter(|word| {
                    (book.is_none() && (!word.is_shape_or_effect() || world.knows(&word.id)))
                        || world.riddle().is_some()
                        || !emblems::is_secret(word, manager, world.tower())
                });
                let (icon, colour) = word.map_or((unknown.clone(), Color::WHITE), |_| emblems::picture(&id, manager));
                row.then.say(ui, cue.as_deref());
                row.icon.set_tinted(ui, icon.as_ref(), colour);
                row.name.set(ui, word.map_or(tr!("hud-undiscovered"), |word| word.shown_name()));
                row.level.set(ui, word.and(level).map_or("", |level| NUMERALS[level.index()]));
            },
        );
        self.warmth.refresh(ui, world)?;
        let cast = spell.as_ref().map(|spell| match spell.first.casting {
            Casting::Continuous | Casting::SelfHold => (Action::Cast, tr!("hud-hold-cast")),
            Casting::ChargeUp => (Action::Cast, tr!("hud-hold-charge")),
            Casting::SelfToggle => (Action::Cast, tr!("hud-start-stop")),
            Casting::Burst | Casting::SelfInstant => (Action::Cast, tr!("hud-cast")),
        });
        let has_book_ahead = player.looked_at.is_some_and(|node| Spellbook::of(world, node).is_ok());
        let prompts = match (player.open_book, book) {
            (Some(_), _) => [None; 3],
            (None, Some(_)) => [cast, Some((Action::Open, tr!("hud-open"))), Some((Action::Take, tr!("hud-put-down")))],
            (None, None) => [
                cast,
                world
                    .own_book(world.player())
                    .filter(|_| !has_book_ahead)
                    .map(|_| (Action::Take, tr!("hud-call-book"))),
                None,
            ],
        };
        let awaits = player.is_free() && manager.runtime().awaits_command(manager.catalogue());

        let prompts: Vec<_> =
            prompts.into_iter().flatten().chain(awaits.then_some((Action::Command, tr!("hud-set-off")))).collect();
        self.uses.prompt(ui, &prompts, world);
        Ok(())
    }
}
