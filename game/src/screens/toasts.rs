//! Passing notices: casts, discoveries, new glyphs, hints and faults.

use super::{editor::shortened, panel::Panel, Screen};
use crate::{
    engine::prelude::*,
    spells::SpellManager,
    world::{Action, Clock, News, World},
};
use fyrox::resource::texture::TextureResource;
use spellcraft::graph::sentence;

/// The rest wait their turn.
const MOST_SHOWN: usize = 2;
const FADE_SECONDS: f32 = 0.4;
/// How fast a slow reader reads.
const LETTERS_A_SECOND: f32 = 14.0;

#[derive(Default)]
struct Toast {
    heading: String,
    text: String,
    icon: Option<(TextureResource, Color)>,
    seconds_left: f32,
    /// Whether it is about the game as a whole, and not one tower.
    is_general: bool,
    /// Such a one ends when the book is closed.
    was_beside_page: bool,
}

#[derive(Default)]
pub struct Toasts {
    notices: Vec<Toast>,
    /// The last cast in words, and the seconds for which that still shows.
    cast: (String, f32),
}

impl Toasts {
    pub fn warn(&mut self, fault: &str) {
        self.announce_everywhere("Something is wrong", fault);
    }

    /// For what the player must have time to read.
    pub fn announce(&mut self, heading: &str, text: &str) {
        self.notices.push(Toast { heading: heading.into(), text: text.into(), seconds_left: 20.0, ..Toast::default() });
    }

    pub fn announce_everywhere(&mut self, heading: &str, text: &str) {
        self.announce(heading, text);
        self.notices.last_mut().into_iter().for_each(|toast| toast.is_general = true);
    }

    /// For what is no longer true.
    pub fn withdraw(&mut self, heading: &str) {
        self.notices.retain(|toast| toast.heading != heading);
    }

    pub fn leave_tower(&mut self) {
        self.notices.retain(|toast| toast.is_general);
        self.cast.1 = 0.0;
    }

    pub fn refresh(&mut self, mut panel: Panel, screen: Screen, is_reading: bool) -> GameResult {
        let is_playing = screen == Screen::Playing;
        self.cast.1 -= Clock::TICK_SECONDS;
        if let Some(mut line) = panel.shown_if("cast", is_playing && !is_reading && self.cast.1 > 0.0)? {
            line.set_opacity(self.cast.1 / FADE_SECONDS);
            line.set_text("text", &self.cast.0)?;
        }
        self.notices.retain(|toast| toast.seconds_left > 0.0 && (is_reading || !toast.was_beside_page));
        // Over a page, only an answer to what the player just did shows, and to one side. The rest wait.
        let answer = self.notices.first_mut().filter(|toast| is_playing && is_reading && toast.heading.is_empty());
        if let Some((mut line, toast)) = panel.shown_if("beside-page", answer.is_some())?.zip(answer) {
            (toast.seconds_left, toast.was_beside_page) = (toast.seconds_left - Clock::TICK_SECONDS, true);
            line.set_text("text", &toast.text)?;
        }
        let due = self.notices.iter_mut().filter(|toast| if is_playing { !is_reading } else { toast.is_general });
        panel.child("notices")?.rows(due.take(MOST_SHOWN), |mut row, toast| {
            toast.seconds_left -= Clock::TICK_SECONDS;
            row.set_opacity(toast.seconds_left / FADE_SECONDS);
            row.shown_if("heading", !toast.heading.is_empty())?;
            row.set_text("heading", &toast.heading)?;
            row.set_text("text", &toast.text)?;
            if let (Some(mut badge), Some((icon, colour))) = (row.shown_if("badge", toast.icon.is_some())?, &toast.icon)
            {
                badge.set_picture("icon", Some(icon))?;
                badge.set_colour("icon", *colour)?;
            }
            Ok(())
        })
    }

    pub fn tell(&mut self, news: News, world: &World) -> GameResult {
        match news {
            News::Cast(spell) => {
                self.cast = (shortened(sentence(&spell, SpellManager::of(world)?.catalogue().words())), 3.0)
            }
            News::Hurt { .. } => {}
            News::Event(heading, text) => {
                self.notices.push(Toast { heading, text, seconds_left: 6.0, ..Toast::default() })
            }
            News::Discovered(id) => {
                let card = SpellManager::of(world)?.catalogue().get(&id)?.card();
                self.notices.push(Toast {
                    heading: format!("Discovered: {}", *card.name),
                    text: card.help.to_string(),
                    icon: (*card.icon).clone().map(|icon| (icon, *card.colour)),
                    seconds_left: 4.0,
                    ..Toast::default()
                });
            }
            News::GlyphLearnt(glyph) => self.notices.push(Toast {
                heading: format!("A new glyph: {}", glyph.name()),
                text: match world.label(Action::Draw(glyph)) {
                    "" => "Pick it on an open page to draw it.".into(),
                    key => format!("Press {key} over an open page to draw it."),
                },
                seconds_left: 6.0,
                ..Toast::default()
            }),
            News::Hint(text) => {
                // An answer to what the player just did cannot wait in line.
                self.notices.retain(|toast| !toast.heading.is_empty());
                self.notices.insert(
                    0,
                    Toast { seconds_left: (text.len() as f32 / LETTERS_A_SECOND).max(3.5), text, ..Toast::default() },
                );
            }
        }
        Ok(())
    }
}
