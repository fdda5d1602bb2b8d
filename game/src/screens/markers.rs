//! What is drawn over points in the world: damage numbers, and the first hints.

use super::panel::Panel;
use crate::{
    books::Spellbook,
    engine::prelude::*,
    world::{Action, World},
};

const NUMBER_SECONDS: f32 = 1.3;
/// Harm that follows this soon joins the last number, or burning would be a stream of zeros.
const JOIN_SECONDS: f32 = 0.5;
const MOST_NUMBERS: usize = 24;

struct Number {
    node: Handle<Node>,
    point: Vec3,
    amount: f32,
    age: f32,
}

#[derive(Default)]
pub struct Markers(Vec<Number>);

impl Markers {
    pub fn hurt(&mut self, node: Handle<Node>, amount: f32, world: &World) {
        match self.0.iter_mut().rfind(|number| number.node == node && number.age < JOIN_SECONDS) {
            Some(number) => number.amount += amount,
            None => {
                self.0.push(Number { node, point: world.centre(node) * 1.7 - world.foot(node) * 0.7, amount, age: 0.0 })
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_NUMBERS));
    }

    pub fn refresh(&mut self, hud: &mut Panel, world: &World) -> GameResult {
        self.0.retain_mut(|number| {
            number.age += world.session.clock.real_dt();
            number.age < NUMBER_SECONDS
        });
        let size = hud.size();
        let place = |point: Vec3| {
            let eye = world.centre(world.session.player.eye);
            let view =
                world.session.player.view_of(point - eye).filter(|_| world.wall_between(eye, point).is_none())?;
            Some((size + Vec2::new(view.x, -view.y) * size.y) / 2.0)
        };
        let shown =
            self.0.iter().filter_map(|number| Some((number, place(number.point + Vec3::y() * number.age * 0.6)?)));
        hud.child("numbers")?.rows(shown, |mut row, (number, at)| {
            row.place(at - row.size() / 2.0);
            row.set_opacity((NUMBER_SECONDS - number.age) * 2.5);
            row.set_text("number", &((number.amount * 10.0).round() / 10.0).to_string())
        })?;

        let step = guide(world);
        if let Some(mut card) = hud.shown_if("guide", step.is_some())? {
            card.set_text("advice", step.as_ref().map_or("", |step| &step.0))?;
            card.set_text("key", world.label(Action::Skip))?;
        }
        let at = step.and_then(|step| place(world.centre(step.1?) + Vec3::y() * 0.3));
        if let (Some(pointer), Some(at)) = (hud.shown_if("pointer", at.is_some())?, at) {
            let bob = (world.session.clock.ticks() as f32 * 0.08).sin()
                * 4.0
                * f32::from(!world.session.comfort.reduced_motion);
            pointer.place(at - Vec2::new(pointer.size().x / 2.0, pointer.size().y + bob));
        }
        Ok(())
    }
}

/// What a new wizard should do next, and the book to point at. It follows from the state, so it cannot get out of step.
fn guide(world: &World) -> Option<(String, Option<Handle<Node>>)> {
    let (player, tower) = (&world.session.player, &world.session.tower);
    if tower.is_guided || tower.journal.len() >= 3 {
        return None;
    }
    let kinds_in = |book| Spellbook::of(world, book).map(|book| book.page().kinds());
    let distance = |&book: &Handle<Node>| ((world.centre(book) - world.centre(player.body)).norm() * 100.0) as u32;
    let books = || world.session.things.keys().copied().filter(|&node| kinds_in(node).is_ok());
    let written = books().filter(|&book| kinds_in(book).is_ok_and(|kinds| kinds > 0)).min_by_key(distance);
    let [open, take] = [Action::Open, Action::Take].map(|action| world.label(action));
    let walk = [Action::Forward, Action::Left, Action::Back, Action::Right].map(|action| world.label(action)).join(" ");
    let walk = Some(walk.trim()).filter(|keys| !keys.is_empty()).unwrap_or("the left stick");
    let glyph_keys: Vec<_> =
        tower.known_glyphs().iter().take(3).map(|&glyph| world.label(Action::Draw(glyph))).collect();
    Some(
        match (
            player.open_book.map(|book| kinds_in(book).unwrap_or(0)),
            player.held_book.filter(|&book| Some(book) == written),
            written,
        ) {
            (Some(0), ..) if glyph_keys.contains(&"") => (
                format!(
                    "Pick a glyph with {}, point at the page and press {}.",
                    world.label(Action::NextSpell),
                    world.label(Action::Cast)
                ),
                None,
            ),
            (Some(0), ..) => (format!("Point at the page and press {} to draw a glyph.", glyph_keys.join(", ")), None),
            (Some(1), ..) => ("Add a different glyph. Each kind gives the spell one more part.".into(), None),
            (Some(_), ..) => (format!("Where the marks stand decides the spell. Press {open} to seal it."), None),
            (None, Some(_), _) if tower.journal.is_empty() => {
                (format!("Aim at something, and cast: {}.", world.label(Action::Cast)), None)
            }
            (None, Some(_), _) => (format!("Press {open} and move a mark: another page is another spell."), None),
            (None, None, Some(book)) => {
                (format!("The book holds a spell. Look at it and press {take} to take it up."), Some(book))
            }
            (None, None, None) => (
                format!("Walk to the book with {walk}, look at it and press {open}."),
                Some(books().min_by_key(distance)?),
            ),
        },
    )
}
