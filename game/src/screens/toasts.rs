//! Passing notices: casts, discoveries, new glyphs, hints and faults.

use super::{emblems, text::shortened};
use crate::{
    engine::prelude::*,
    spells::SpellManager,
    widgets::{widgets, Banner, Label, List, Picture, Widget},
    world::{Action, Clock, News, World},
};
use fyrox::{gui::UserInterface, resource::texture::TextureResource};
use spellcraft::{glyph::Glyph, graph::sentence};

/// The rest wait their turn.
const MOST_SHOWN: usize = 2;
const FADE_SECONDS: f32 = 0.4;
/// How fast a slow reader reads.
const LETTERS_A_SECOND: f32 = 14.0;

widgets! {
    pub(crate) struct ToastWidgets: Widget { notices: List<Row>, cast: Banner, beside_page: Banner }
    struct Row: Widget { badge: Badge, heading: Label, text: Label }
    struct Badge: Widget { icon: Picture }
}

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
pub(crate) struct Toasts {
    pub widgets: ToastWidgets,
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

    pub fn refresh(&mut self, ui: &mut UserInterface, is_playing: bool, is_reading: bool) {
        let panel = &mut self.widgets;
        self.cast.1 -= Clock::TICK_SECONDS;
        if panel.cast.show(ui, is_playing && !is_reading && self.cast.1 > 0.0) {
            panel.cast.set_opacity(ui, self.cast.1 / FADE_SECONDS);
            panel.cast.text.set(ui, &self.cast.0);
        }
        self.notices.retain(|toast| toast.seconds_left > 0.0 && (is_reading || !toast.was_beside_page));
        // Over a page, only an answer to what the player just did shows, and to one side. The rest wait.
        let answer = self.notices.first_mut().filter(|toast| is_playing && is_reading && toast.heading.is_empty());
        if let Some(toast) = panel.beside_page.show_for(ui, answer) {
            (toast.seconds_left, toast.was_beside_page) = (toast.seconds_left - Clock::TICK_SECONDS, true);
            panel.beside_page.text.set(ui, &toast.text);
        }
        let due = self.notices.iter_mut().filter(|toast| if is_playing { !is_reading } else { toast.is_general });
        panel.notices.fill(ui, due.take(MOST_SHOWN), |ui, row, toast| {
            toast.seconds_left -= Clock::TICK_SECONDS;
            row.set_opacity(ui, toast.seconds_left / FADE_SECONDS);
            row.heading.say(ui, Some(toast.heading.as_str()).filter(|heading| !heading.is_empty()));
            row.text.set(ui, &toast.text);
            if let Some((icon, colour)) = row.badge.show_for(ui, toast.icon.as_ref()) {
                row.badge.icon.set_tinted(ui, Some(icon), *colour);
            }
        });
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
                let manager = SpellManager::of(world)?;
                let (Some(word), (icon, colour)) =
                    (manager.catalogue().words().get(&id), emblems::picture(&id, manager))
                else {
                    return Ok(());
                };
                self.notices.push(Toast {
                    heading: format!("Discovered: {}", word.name),
                    text: word.help.clone(),
                    icon: icon.map(|icon| (icon, colour)),
                    seconds_left: 4.0,
                    ..Toast::default()
                });
            }
            News::GlyphLearnt(glyph) => self.notices.push(Toast {
                heading: format!("A new glyph: {}", glyph.name()),
                text: match world.label(Action::Draw(glyph)) {
                    "" => "Pick it on an open page to draw it.".into(),
                    key => format!("Press {key} over an open page to draw it."),
                } + gifts_of(glyph, world)?,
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

fn gifts_of(glyph: Glyph, world: &World) -> Result<&'static str, GameError> {
    let catalogue = SpellManager::of(world)?.catalogue();
    Ok(match world.session.tower.parts.iter().filter(|part| catalogue.glyph_of(&part.id) == Some(glyph)).count() {
        0 => "",
        1 => " It holds a part that no other glyph can cast.",
        _ => " It holds parts that no other glyph can cast.",
    })
}
