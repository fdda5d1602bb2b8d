//! A blueprint that comes in a link or a file: keeping it, going to it, proving it, and taking its picture.

use super::{
    built_levels::BuiltLevels,
    context::Context,
    sharing::{forget_link, Links},
    towers::Towers,
};
use crate::clips::Clips;
use crate::prelude::*;
use crate::screens::Screen;
use crate::sim::commands::Command;
use spellcraft::blueprint::{Blueprint, Proof, Stored};

/// From the start of a level to its picture, so that its flames have grown.
const PICTURE_TICKS: u64 = 20;

/// Call each tick while a scene runs.
pub(super) fn follow_link(
    links: &mut Links,
    built: &mut BuiltLevels,
    towers: &mut Towers,
    cx: &mut Context,
) -> GameResult {
    let Some(read) = links.blueprint.take_if(|_| cx.can_follow_link()) else { return Ok(()) };
    forget_link();
    match read.and_then(|own| own.objection_to_playing().map_or(Ok(own), Err)) {
        Ok(blueprint) => {
            let key = keep(blueprint, built, cx);
            if key == cx.sim.place().level.key {
                cx.sim.send(Command::Travel(key.clone()));
            }
            towers.play_level(key, cx)
        }
        Err(problem) => {
            cx.messages.say(Err(tr!("receiving-level-refused", problem)));
            Ok(())
        }
    }
}

/// Returns its key. One that is here and proved stays as it is.
fn keep(blueprint: Blueprint, built: &mut BuiltLevels, cx: &mut Context) -> String {
    let key = blueprint.key();
    if !built.get(&key).is_some_and(|known| known.is_proved) {
        built.add(&key, Stored::new(blueprint));
        built.register(&key, cx);
    }
    key
}

/// What is yet to be done in the built level that the wizard is in.
#[derive(Default)]
pub(super) struct BuiltVisit {
    /// The proofs that are still to win, the one that is playing last.
    proofs: Vec<Proof>,
    has_begun: bool,
    has_picture: bool,
}

impl BuiltVisit {
    /// Call each tick while a scene runs.
    pub fn follow(&mut self, built: &mut BuiltLevels, clips: &Clips, cx: &mut Context) {
        let (level, is_free) = (&cx.sim.place().level, cx.screen() == Screen::Playing && !cx.sim.is_replay());
        let (key, is_draft) = (level.key.clone(), level.is_draft());
        let stored = built.get(&key).filter(|_| is_free && !cx.sim.level().is_in_transit());
        if let Some(stored) = stored.filter(|_| !std::mem::replace(&mut self.has_begun, true)) {
            self.has_picture = !is_draft && stored.picture().is_some();
            self.proofs = stored.blueprint.proofs.iter().filter(|_| !stored.is_proved).cloned().collect();
            return self.proofs.last().into_iter().for_each(|proof| cx.sim.send(Command::Prove(proof.clone())));
        }
        let is_due =
            stored.is_some() && !self.has_picture && self.proofs.is_empty() && cx.sim.clock().ticks() >= PICTURE_TICKS;
        if let Some(picture) = clips.still(is_due) {
            self.has_picture = true;
            built.change(&key, |stored| stored.set_picture(&picture));
            built.register(&key, cx);
        }
    }

    pub fn note_proof(&mut self, has_won: bool, built: &mut BuiltLevels, cx: &mut Context) {
        let key = cx.sim.place().level.key.clone();
        match (self.proofs.pop(), self.proofs.last()) {
            (None, _) => {}
            (_, Some(next)) if has_won => cx.sim.send(Command::Prove(next.clone())),
            _ if has_won => {
                built.change(&key, |stored| stored.is_proved = true);
                cx.screens.toasts.announce(tr!("receiving-proved"), tr!("receiving-authors-win-been"));
            }
            _ => {
                self.proofs.clear();
                built.change(&key, |stored| stored.blueprint.proofs.clear());
                built.register(&key, cx);
                cx.screens.toasts.announce(tr!("receiving-not-proved"), tr!("receiving-win-came-does"));
            }
        }
    }
}
