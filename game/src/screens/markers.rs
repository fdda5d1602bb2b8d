//! What is drawn over points in the world: damage numbers, the first hints, and a pointer to a book or a seal.

use super::{guide, panel::Panel};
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

        let step = guide::next_step(world);
        if let Some(mut card) = hud.shown_if("guide", step.is_some())? {
            card.set_text("advice", step.as_ref().map_or("", |step| &step.0))?;
            card.set_text("key", world.label(Action::Skip))?;
        }
        let player = &world.session.player;
        let is_missed = player.held_book.is_none() && (world.session.has_book_strayed || player.equipped.is_none());
        let goal = world
            .own_book()
            .filter(|_| is_missed)
            .or(step.and_then(|step| step.1))
            .filter(|&goal| player.is_free() && player.looked_at != Some(goal));
        let at = goal.map(|goal| toward(world.centre(goal) + Vec3::y() * 0.3, size, world));
        if let (Some(mut pointer), Some(at)) = (hud.shown_if("pointer", at.is_some())?, at) {
            let is_book = goal.is_some_and(|goal| Spellbook::of(world, goal).is_ok());
            pointer.set_text("label", if is_book { "Spellbook" } else { "Seal" })?;
            let bob = (world.session.clock.ticks() as f32 * 0.08).sin()
                * 4.0
                * f32::from(!world.session.comfort.reduced_motion);
            pointer.place(at - Vec2::new(pointer.size().x / 2.0, pointer.size().y + bob));
        }
        Ok(())
    }
}

/// Where a point is in a view of some size or, if it is out of view, the place at the edge to turn toward.
fn toward(point: Vec3, size: Vec2, world: &World) -> Vec2 {
    /// Keeps it clear of the panels round the edge.
    const REACH: Vec2 = Vec2::new(0.92, 0.62);
    let (player, half) = (&world.session.player, Vec2::new(size.x / size.y.max(1.0), 1.0));
    let direction = point - world.centre(player.eye);
    let behind = || {
        let local = player.view().inverse() * direction;
        Vec2::new(-local.x.signum() * local.xz().norm(), local.y) * 1e3
    };
    let view = player.view_of(direction).unwrap_or_else(behind);
    let excess = view.component_div(&half.component_mul(&REACH)).abs().max().max(1.0);
    (size + Vec2::new(view.x, -view.y) / excess * size.y) / 2.0
}
