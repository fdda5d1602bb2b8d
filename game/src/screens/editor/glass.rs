//! The pane of the proving glass, and what it tells the canvas.

use super::Editor;
use crate::prelude::*;
use crate::screens::text::shortened;
use crate::sim::{
    commands::Command,
    world::{PreviewLink, PreviewSubject, LAYOUTS},
};
use crate::widgets::Click;
use fyrox::gui::UserInterface;
use spellcraft::graph::{outcomes, sentence};

const SLOW: f32 = 0.25;

impl Editor {
    /// Returns whether the click was on one of the pane's buttons.
    pub(super) fn click_glass(&mut self, click: &Click) -> bool {
        let (pane, own) = (&self.widgets.glass, &mut self.glass);
        if click.pick([(&pane.layout, ())]).is_some() {
            own.layout = own.layout.map(|layout| (layout + 1) % LAYOUTS);
            return true;
        }
        let switch = click.pick([
            (&pane.fold, &mut own.is_folded),
            (&pane.slow, &mut own.is_slow),
            (&pane.pause, &mut own.is_paused),
        ]);
        switch.map(|switch| *switch ^= true).is_some()
    }

    /// What the glass should cast, and why not the draft if it cannot.
    fn subject(&self, ui: &UserInterface) -> Result<(PreviewSubject, &'static str), GameError> {
        let board = self.board(ui)?;
        let (subject, reason) = match (&self.pointed_at, &board.bench.verdict().spell) {
            (Some(id), _) => (PreviewSubject::Example(id.clone()), ""),
            (None, None) => (PreviewSubject::Nothing, tr!("editor-glass-waits-until")),
            (None, Some(spell)) if *spell.first == Default::default() => {
                (PreviewSubject::Nothing, tr!("editor-spell-cast-here"))
            }
            (None, Some(_)) if board.first_locked().is_some() => {
                (PreviewSubject::Nothing, tr!("editor-glass-cannot-show"))
            }
            (None, Some(spell)) => (PreviewSubject::Draft(spell.clone()), ""),
        };
        Ok(match (self.glass.layout, subject) {
            (Some(layout), PreviewSubject::Draft(spell)) => (PreviewSubject::Layout(layout, Some(spell)), reason),
            (Some(layout), PreviewSubject::Nothing) => (PreviewSubject::Layout(layout, None), reason),
            (_, subject) => (subject, reason),
        })
    }

    /// Call each tick while the editor shows. Returns what the glass is to do.
    pub fn follow_glass(&mut self, ui: &mut UserInterface, link: &PreviewLink) -> Result<Command, GameError> {
        let ((showing, reason), pane, own) = (self.subject(ui)?, &self.widgets.glass, self.glass);
        let is_current = link.wanted.as_ref() == Some(&showing) && !own.is_folded;
        let spell = link.spell.as_ref().filter(|_| is_current);
        pane.fold.label.set(ui, if own.is_folded { tr!("editor-show") } else { tr!("editor-hide") });
        pane.slow.label.set(ui, if own.is_slow { tr!("editor-full-speed") } else { tr!("editor-slow") });
        pane.pause.label.set(ui, if own.is_paused { tr!("editor-play") } else { tr!("editor-pause") });
        for widget in [pane.view, **pane.slow, **pane.pause] {
            widget.show(ui, !own.is_folded);
        }
        if let Some(layout) = pane.layout.show_for(ui, own.layout.filter(|_| self.pointed_at.is_none())) {
            pane.layout.label.set(ui, &tr!("editor-layout", layout = layout + 1));
        }
        pane.picture.show(ui, link.picture.is_some());
        pane.picture.set(ui, link.picture.as_ref());
        let board = self.board(ui)?;
        let (desk, words) = (board.bench.desk(), board.bench.words());
        let caption = match (&showing, spell) {
            (PreviewSubject::Example(_), Some(spell)) => {
                tr!("editor-example", spell = shortened(sentence(spell, words)))
            }
            (PreviewSubject::Draft(_) | PreviewSubject::Layout(..), Some(_)) => link.remark.clone().unwrap_or_default(),
            _ => reason.into(),
        };
        pane.caption.say(ui, Some(caption.as_str()).filter(|caption| !caption.is_empty()));
        let of_nodes = |stats: &[_]| {
            let spell = spell.filter(|_| matches!(showing, PreviewSubject::Draft(_) | PreviewSubject::Layout(..)));
            spell.map(|spell| outcomes(&desk.draft(), spell, &desk.library, words, stats)).unwrap_or_default()
        };
        let (now, last) = (of_nodes(&link.stats), link.last_stats.as_deref().map(of_nodes).unwrap_or_default());
        if !now.is_empty() || board.has_tallies() {
            self.board_mut(ui)?.tally(now, last);
        }
        let speed = if own.is_paused {
            0.0
        } else if own.is_slow {
            SLOW
        } else {
            1.0
        };
        Ok(Command::Preview((!own.is_folded).then_some(showing), speed))
    }
}
