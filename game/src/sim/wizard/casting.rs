//! What the wand casts, and where.

use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    snapshots,
    spells::{Origin, SpellManager},
    world::{Action, Cast, JournalEntry, PlayMode, Player, PlayerId, SimEvent, World, LAYOUTS},
};
use spellcraft::{glyph::Page, graph::ink, spell::Spell, tower::Chart};

/// With nothing under the crosshair, the spell is aimed at a point this far off, in metres.
const FARTHEST_AIM: f32 = 60.0;

/// Why the wand has nothing to cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", tr!("wizard-page-empty-open"))]
    EmptyPage,
    #[error("{}", tr!("wizard-wand-needs-spell"))]
    NoSpell,
    #[error("{}", tr!("wizard-spell-part-not"))]
    Undiscovered,
    #[error("{}", tr!("wizard-spell-empty-wire"))]
    EmptySpell,
    #[error("{}", tr!("wizard-riddle-answered-page"))]
    NotAPage,
}

pub struct SpellInHand {
    /// The spell, or why there is none.
    pub spell: Result<Spell, Refusal>,
    /// The book that it comes from.
    book: Option<Handle<Node>>,
    /// Empty unless it was read from one.
    page: Page,
}

/// The held book's spell, or else the equipped one.
pub fn spell_in_hand(world: &World, id: PlayerId) -> Result<SpellInHand, GameError> {
    let player = &world.level.players[id];
    if let Some(book) = player.held_book {
        let held = Spellbook::of(world, book)?;
        let page = if held.is_fixed() { Page::default() } else { held.page().clone() };
        let spell = held.casts(world)?.ok_or(Refusal::EmptyPage);
        return Ok(SpellInHand { spell, book: Some(book), page });
    }
    let spell = match &player.equipped {
        None => Err(Refusal::NoSpell),
        Some((_, spell)) if !world.knows_all(spell) => Err(Refusal::Undiscovered),
        Some((_, spell)) if *spell.first == Default::default() => Err(Refusal::EmptySpell),
        Some((_, spell)) => Ok(spell.clone()),
    };
    Ok(SpellInHand { spell, book: None, page: Page::default() })
}

pub fn cast(world: &mut World, id: PlayerId, choice: &SpellInHand, tip: Handle<Node>, charge: f32) -> GameResult {
    let origin = aim(world, &world.level.players[id], tip);
    let spell = match &choice.spell {
        Ok(_) if world.riddle().is_some() && choice.page.is_empty() && !world.is_replay() => &Err(Refusal::NotAPage),
        spell => spell,
    };
    let spell = match spell {
        Ok(spell) => spell,
        Err(reason) => {
            world.hint(reason.to_string());
            return SpellManager::fizzle(world, origin.point + origin.direction() * 0.5);
        }
    };
    if let Some(refusal) =
        SpellManager::objection(world, spell)?.or_else(|| world.level.is_out_of_casts().then(|| out_of_casts(world)))
    {
        world.hint(refusal);
        return SpellManager::fizzle(world, origin.point + origin.direction() * 0.5);
    }
    if world.examination().is_some() && world.sitting().is_none() {
        let name = world.level.players[id].equipped.as_ref().map(|(name, _)| name.clone()).unwrap_or_default();
        world.sit((name, spell.clone()), 0..LAYOUTS, !world.is_replay());
        return Ok(());
    }
    let words = SpellManager::of(world)?.catalogue().words().clone();
    world.level.count_cast(|| ink(spell, &words));
    if !choice.page.is_empty() {
        record(world, &choice.page, spell)?;
    }
    let cast = Cast::new(world.level.players[id].body, choice.book.or(world.own_book(&world.level.players[id])));
    SpellManager::spell_cast(world, spell, cast, origin, charge)
}

/// Keeps a page in the journal, and tells of the ligatures that are new on it.
fn record(world: &mut World, page: &Page, spell: &Spell) -> GameResult {
    let net = SpellManager::of(world)?.net()?.clone();
    let entry = JournalEntry { page: page.clone(), parts: spell.parts().map(|part| part.id.clone()).collect() };
    let mut found = Chart::of(&net, std::slice::from_ref(&entry)).ligatures;
    if !found.is_empty() {
        let known = Chart::of(&net, world.journal()).ligatures;
        found.retain(|glyphs, _| !known.contains_key(glyphs));
    }
    found.into_iter().for_each(|(glyphs, (part, _))| world.emit(SimEvent::LigatureFound(glyphs, part)));
    match world.riddle() {
        Some(_) => world.visit().riddle.get_or_insert_default().record(entry),
        None => world.session.tower.record(entry),
    }
    Ok(())
}

fn out_of_casts(world: &World) -> String {
    let [restart, undo] = [Action::Restart, Action::Undo].map(|order| world.shortcut(order));
    tr!("wizard-trial-allows-no", restart, undo).replace(" ()", "")
}

/// Casts a spell from the eye at once, with no swing, and fully charged if it is a `charge-up`.
/// For tools that need more casts than a wand can make.
pub fn fire(world: &mut World, spell: Spell) -> GameResult {
    fire_from_eye(world, SpellInHand { spell: Ok(spell), book: None, page: Page::default() })
}

/// The same with a page's spell. Only a riddle keeps the page, and writes it into its book.
pub fn fire_page(world: &mut World, page: Page) -> GameResult {
    let spell = SpellManager::of(world)?.spell_of(&page)?.ok_or_else(|| GameError::str("the page is empty"))?;
    let Some(book) = world.riddle().and(world.own_book(world.player())) else { return fire(world, spell) };
    Spellbook::write(world, book, page.clone())?;
    fire_from_eye(world, SpellInHand { spell: Ok(spell), book: Some(book), page })
}

fn fire_from_eye(world: &mut World, choice: SpellInHand) -> GameResult {
    if world.player().death.is_none() {
        snapshots::begin_undo_step(world);
    }
    // No player could do that, so it cannot be in a replay.
    if let PlayMode::Trial(tape) = &mut world.session.mode {
        *tape = None;
    }
    cast(world, PlayerId::LOCAL, &choice, world.player().eye, 1.0)
}

/// From the tip toward whatever is under the crosshair.
fn aim(world: &World, player: &Player, tip: Handle<Node>) -> Origin {
    let (eye, sight, tip) = (world.things().centre(player.eye), player.view() * Vec3::z(), world.things().centre(tip));
    let distance = world
        .physics()
        .ray(eye, sight, FARTHEST_AIM, |thing| thing != Some(player.body))
        .map_or(FARTHEST_AIM, |touch| touch.distance);
    // Nose to a wall, the tip is through it or past the aimed point.
    let is_cramped = distance < (tip - eye).norm() * 1.5 || world.physics().wall_between(eye, tip).is_some();
    let point = if is_cramped { eye } else { tip };
    let to_aim = eye + sight * distance - point;
    // Turned from the view, so that even aimed straight up, the spell's right is the player's.
    let frame = Rotation::rotation_between(&sight, &to_aim).map_or(facing(sight), |turn| turn * player.view());
    Origin { point, frame, aim: Some(to_aim.norm()), parent_target: None }
}
