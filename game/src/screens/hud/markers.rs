//! What is drawn over points in the world: damage numbers, the first hints, and a pointer to a book or a seal.

use crate::prelude::*;
use crate::screens::guide;
use crate::sim::{
    books::Spellbook,
    puzzles::Mirror,
    world::{Action, World},
};
use crate::widgets::{widgets, Label, List, Widget};
use fyrox::gui::UserInterface;

const NUMBER_SECONDS: f32 = 1.3;

/// Harm that follows this soon joins the last number, or burning would be a stream of zeros.
const JOIN_SECONDS: f32 = 0.5;

const MOST_NUMBERS: usize = 24;

widgets! {
    pub(crate) struct NumberRow: Widget { number: Label }
    pub(crate) struct Advice: Widget { advice: Label, key: Label }
    pub(crate) struct Pointer: Widget { label: Label }
}

struct Number {
    node: Handle<Node>,
    point: Vec3,
    amount: f32,
    age: f32,
}

#[derive(Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn hurt(&mut self, node: Handle<Node>, amount: f32, world: &World) {
        match self.0.iter_mut().rfind(|number| number.node == node && number.age < JOIN_SECONDS) {
            Some(number) => number.amount += amount,
            None => self.0.push(Number {
                node,
                point: world.things().centre(node) * 1.7 - world.things().foot(node) * 0.7,
                amount,
                age: 0.0,
            }),
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_NUMBERS));
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, rows: &mut List<NumberRow>, size: Vec2, world: &World) {
        self.0.retain_mut(|number| {
            number.age += world.clock().real_dt();
            number.age < NUMBER_SECONDS
        });

        let place = |point: Vec3| {
            let eye = world.things().centre(world.player().eye);
            let view =
                world.player().view_of(point - eye).filter(|_| world.physics().wall_between(eye, point).is_none())?;
            Some((size + Vec2::new(view.x, -view.y) * size.y) / 2.0)
        };
        let shown =
            self.0.iter().filter_map(|number| Some((number, place(number.point + Vec3::y() * number.age * 0.6)?)));
        rows.fill(ui, shown, |ui, row, (number, at)| {
            row.place(ui, at - row.size(ui) / 2.0);
            row.set_opacity(ui, (NUMBER_SECONDS - number.age) * 2.5);
            row.number.set(ui, &number.amount.round().max(1.0).to_string());
        });
    }
}

/// `size` is the view's. Without `has_room`, only the pointer shows.
pub fn show_the_way(ui: &UserInterface, card: &Advice, pointer: &Pointer, size: Vec2, has_room: bool, world: &World) {
    let step = guide::next_step(world);
    if let Some((advice, _)) = card.show_for(ui, step.as_ref().filter(|_| has_room)) {
        card.advice.set(ui, advice);
        card.key.set(ui, world.label(Action::Skip));
    }
    let player = world.player();
    let is_missed = player.held_book.is_none() && (world.player().has_book_strayed || player.equipped.is_none());
    let goal = world
        .own_book(world.player())
        .filter(|_| is_missed)
        .or(step.and_then(|step| step.1))
        .filter(|&goal| player.is_free() && player.looked_at != Some(goal));
    if let Some(goal) = pointer.show_for(ui, goal) {
        let (at, own) = (toward(world.things().centre(goal) + Vec3::y() * 0.3, size, world), pointer.size(ui));
        let other = if world.scene.graph[goal].has_script::<Mirror>() { tr!("hud-mirror") } else { tr!("hud-seal") };
        pointer.label.set(ui, if Spellbook::of(world, goal).is_ok() { tr!("hud-spellbook") } else { other });
        let bob = libm::sinf(world.clock().ticks() as f32 * 0.08) * 4.0 * f32::from(!world.settings().reduced_motion);
        pointer.place(ui, at - Vec2::new(own.x / 2.0, own.y + bob));
    }
}

/// Where a point is in a view of some size or, if it is out of view, the place at the edge to turn toward.
fn toward(point: Vec3, size: Vec2, world: &World) -> Vec2 {
    /// Keeps it clear of the panels round the edge.
    const REACH: Vec2 = Vec2::new(0.92, 0.62);
    let (player, half) = (world.player(), Vec2::new(size.x / size.y.max(1.0), 1.0));
    let direction = point - world.things().centre(player.eye);
    let behind = || {
        let local = player.view().inverse() * direction;
        Vec2::new(-local.x.signum() * local.xz().norm(), local.y) * 1e3
    };
    let view = player.view_of(direction).unwrap_or_else(behind);
    let excess = view.component_div(&half.component_mul(&REACH)).abs().max().max(1.0);
    (size + Vec2::new(view.x, -view.y) / excess * size.y) / 2.0
}
