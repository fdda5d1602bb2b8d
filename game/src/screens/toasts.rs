//! Passing notices: casts, discoveries, new glyphs, hints and faults.

use super::{
    emblems,
    guide::{next_step, note_in_view},
    text::{capitalised, shortened},
};
use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{Action, Clock, SimEvent, World},
};
use crate::widgets::{widgets, Banner, Label, List, Picture, Widget};
use fyrox::{gui::UserInterface, resource::texture::TextureResource};
use spellcraft::{glyph::Glyph, graph::sentence, spell::PartId};

/// The newest show.
const MOST_SHOWN: usize = 2;
/// Of one cast's discoveries. More are only named.
const MOST_EXPLAINED: usize = 3;
const FADE_SECONDS: f32 = 0.4;
/// How fast a slow reader reads.
const LETTERS_A_SECOND: f32 = 14.0;

widgets! {
    pub(crate) struct ToastWidgets: Widget { message: Banner, notices: List<ToastRow>, cast: Banner, beside_page: Banner }
    struct ToastRow: Widget { badge: Badge, heading: Label, text: Label }
    struct Badge: Widget { icon: Picture }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum ToastKind {
    /// What has happened in the level.
    #[default]
    Event,
    /// The answer to what the player just did. Like a discovery, it replaces the last of its kind.
    Hint,
    Discovery,
    /// About the tower. It waits until it has been seen, and outlasts the level.
    Announcement,
    /// The same, about the game as a whole. It outlasts the tower, and shows on the menus too.
    Warning,
}

#[derive(Default)]
struct Toast {
    kind: ToastKind,
    heading: String,
    text: String,
    icon: Option<(TextureResource, Color)>,
    seconds_left: f32,
    /// Such a one ends when the book is closed.
    was_beside_page: bool,
}

impl Toast {
    fn waits(&self) -> bool {
        matches!(self.kind, ToastKind::Announcement | ToastKind::Warning)
    }
}

#[derive(Default)]
pub(crate) struct Toasts {
    pub widgets: ToastWidgets,
    /// The newest first.
    notices: Vec<Toast>,
    /// The last cast in words, and the seconds for which that still shows.
    cast: (String, f32),
}

impl Toasts {
    pub fn warn(&mut self, fault: &str) {
        self.announce_everywhere(tr!("toasts-something-wrong"), fault);
    }

    /// For what the player must have time to read.
    pub fn announce(&mut self, heading: &str, text: &str) {
        self.add_to_wait(ToastKind::Announcement, heading, text);
    }

    pub fn announce_everywhere(&mut self, heading: &str, text: &str) {
        self.add_to_wait(ToastKind::Warning, heading, text);
    }

    fn add_to_wait(&mut self, kind: ToastKind, heading: &str, text: &str) {
        self.notices.push(Toast {
            kind,
            heading: heading.into(),
            text: text.into(),
            seconds_left: 20.0,
            ..Toast::default()
        });
    }

    fn add(&mut self, toast: Toast) {
        self.notices
            .retain(|old| old.kind != toast.kind || !matches!(old.kind, ToastKind::Hint | ToastKind::Discovery));
        self.notices.insert(0, toast);
    }

    /// For what is no longer true.
    pub fn withdraw(&mut self, heading: &str) {
        self.notices.retain(|toast| toast.heading != heading);
    }

    pub fn leave_level(&mut self) {
        self.notices.retain(Toast::waits);
        self.cast.1 = 0.0;
    }

    pub fn leave_tower(&mut self) {
        self.leave_level();
        self.notices.retain(|toast| toast.kind == ToastKind::Warning);
    }

    pub fn has_discovery(&self) -> bool {
        self.notices.iter().take(MOST_SHOWN).any(|toast| toast.kind == ToastKind::Discovery)
    }

    /// Call each tick on a menu, and show what it returns.
    pub fn next_warning(&mut self) -> Option<String> {
        let toast =
            self.notices.iter_mut().find(|toast| toast.kind == ToastKind::Warning && toast.seconds_left > 0.0)?;
        toast.seconds_left -= Clock::TICK_SECONDS;
        Some(tr!("name-and-text", name = toast.heading, text = toast.text))
    }

    /// Call each tick of play. `messages` are the application's own.
    pub fn refresh(&mut self, ui: &mut UserInterface, messages: &[Option<&str>], world: &World) {
        // Only one of these at a time, so that the view stays clear.
        let has_room = !self.has_discovery() && note_in_view(world).is_none() && next_step(world).is_none();
        let (panel, is_reading) = (&mut self.widgets, world.player().open_book.is_some());
        let messages: Vec<_> = messages.iter().flatten().copied().collect();
        panel.message.say(ui, (!messages.is_empty() && !is_reading).then(|| messages.join("\n")).as_deref());
        self.cast.1 -= Clock::TICK_SECONDS;
        if panel.cast.show(ui, !is_reading && has_room && self.cast.1 > 0.0) {
            panel.cast.set_opacity(ui, self.cast.1 / FADE_SECONDS);
            panel.cast.text.set(ui, &self.cast.0);
        }

        self.notices.retain(|toast| toast.seconds_left > 0.0 && (is_reading || !toast.was_beside_page));
        // Over a page, only a hint shows, and to one side.
        let hint = self.notices.iter_mut().find(|toast| is_reading && toast.kind == ToastKind::Hint);
        if let Some(toast) = panel.beside_page.show_for(ui, hint) {
            toast.was_beside_page = true;
            panel.beside_page.text.set(ui, &toast.text);
        }
        let shown = if is_reading { 0 } else { MOST_SHOWN };
        // What is not seen in its time is dropped, so that nothing comes late.
        for (_, toast) in self.notices.iter_mut().enumerate().filter(|(place, toast)| *place < shown || !toast.waits())
        {
            toast.seconds_left -= Clock::TICK_SECONDS;
        }
        panel.notices.fill(ui, self.notices.iter().take(shown), |ui, row, toast| {
            row.set_opacity(ui, toast.seconds_left / FADE_SECONDS);
            row.heading.say(ui, Some(toast.heading.as_str()).filter(|heading| !heading.is_empty()));
            row.text.set(ui, &toast.text);
            if let Some((icon, colour)) = row.badge.show_for(ui, toast.icon.as_ref()) {
                row.badge.icon.set_tinted(ui, Some(icon), *colour);
            }
        });
    }

    /// All that one cast has discovered is one notice.
    pub fn tell_of_discoveries(&mut self, ids: &[PartId], world: &World) -> GameResult {
        let Some(first) = ids.first() else { return Ok(()) };
        let manager = SpellManager::of(world)?;
        let words: Vec<_> = ids.iter().filter_map(|id| manager.catalogue().words().get(id)).collect();
        let names: Vec<_> = words.iter().map(|word| word.shown_name()).collect();
        let text = match &words[..] {
            [] => return Ok(()),
            [only] => only.shown_help().into(),
            many if many.len() > MOST_EXPLAINED => tr!("toasts-journal-says-what").into(),
            few => few.iter().map(|word| word.explained()).collect::<Vec<_>>().join("\n"),
        };
        let (icon, colour) = emblems::picture(first, manager);
        self.add(Toast {
            kind: ToastKind::Discovery,
            heading: tr!("toasts-discovered", names = names.join(tr!("list-separator"))),
            text,
            icon: icon.map(|icon| (icon, colour)),
            seconds_left: 2.0 + 2.0 * words.len().min(MOST_EXPLAINED) as f32,
            ..Toast::default()
        });
        Ok(())
    }

    pub fn hint(&mut self, text: String) {
        let seconds_left = (text.len() as f32 / LETTERS_A_SECOND).max(3.5);
        self.add(Toast { kind: ToastKind::Hint, seconds_left, text, ..Toast::default() });
    }

    fn notice(&mut self, heading: String, text: String) {
        self.add(Toast { heading, text, seconds_left: 6.0, ..Toast::default() });
    }

    pub fn tell(&mut self, event: SimEvent, world: &World) -> GameResult {
        match event {
            SimEvent::Cast(spell) => {
                self.cast = (shortened(sentence(&spell, SpellManager::of(world)?.catalogue().words())), 3.0)
            }
            SimEvent::Discovered(id) => return self.tell_of_discoveries(&[id], world),
            SimEvent::GlyphLearnt(glyph) => self.add(Toast {
                kind: ToastKind::Announcement,
                heading: tr!("toasts-new-glyph", name = glyph.shown_name()),
                text: match world.label(Action::Draw(glyph)) {
                    "" => tr!("toasts-pick-open-page").into(),
                    key => tr!("toasts-press-over-open", key),
                } + gifts_of(glyph, world)?,
                seconds_left: 6.0,
                ..Toast::default()
            }),
            SimEvent::LigatureFound([one, other], part) => {
                let manager = SpellManager::of(world)?;
                let name = manager.catalogue().words().get(&part).map_or(&*part, |word| word.shown_name());
                let (icon, colour) = emblems::picture(&part, manager);
                self.add(Toast {
                    kind: ToastKind::Announcement,
                    heading: tr!("toasts-ligature", one = one.shown_name(), other = other.shown_name()),
                    text: tr!("toasts-wherever-they-touch", name),
                    icon: icon.map(|icon| (icon, colour)),
                    seconds_left: 6.0,
                    ..Toast::default()
                })
            }
            SimEvent::Hint(text) => self.hint(text),
            SimEvent::SealBroken { title, broken, all, opens_door } => {
                let next = if opens_door { tr!("toasts-go-try-door") } else { tr!("toasts-something-opened-nearby") };
                self.notice(
                    tr!("toasts-seal-broken", title = translated("level", &title)),
                    tr!("toasts-seals-broken", broken, all, next),
                );
            }
            // Its task is on the screen already.
            SimEvent::Arrived { text, .. } if text.is_empty() && world.place().level.blueprint.is_some() => {}
            SimEvent::Arrived { title, text } => {
                self.notice(translated("level", &title).into(), translated("level", &text).into())
            }
            SimEvent::ChallengeChecked(Ok(mark)) => {
                self.notice(tr!("toasts-beat-friends", mark), tr!("toasts-their-replay-been").into())
            }
            SimEvent::ChallengeChecked(Err(problem)) => self
                .announce(tr!("toasts-challenge-refused"), &tr!("full-stop", text = capitalised(&problem.to_string()))),
            SimEvent::TravelFailed(problem) => self.notice(tr!("toasts-way-shut").into(), problem.to_string()),
            SimEvent::SentHome(problem) => {
                self.notice(tr!("toasts-back-tower").into(), tr!("toasts-progress-kept", problem))
            }
            SimEvent::Hurt { .. }
            | SimEvent::NoteFound(_)
            | SimEvent::Won
            | SimEvent::ProofChecked(_)
            | SimEvent::Examined
            | SimEvent::Ended(_) => {}
        }
        Ok(())
    }
}

fn gifts_of(glyph: Glyph, world: &World) -> Result<&'static str, GameError> {
    let catalogue = SpellManager::of(world)?.catalogue();
    Ok(match world.tower().parts.iter().filter(|part| catalogue.glyph_of(&part.id) == Some(glyph)).count() {
        0 => "",
        1 => tr!("toasts-holds-part-no"),
        _ => tr!("toasts-holds-parts-no"),
    })
}
