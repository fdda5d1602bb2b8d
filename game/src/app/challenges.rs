//! Copying a challenge, and taking one that has come to its level.

use super::{
    context::{Context, Presence},
    sharing::{forget_link, Links},
    towers::Towers,
};
use crate::levels::Level;
use crate::prelude::*;
use crate::screens::challenge_link;
use crate::sim::commands::Command;
use spellcraft::{challenge::Challenge, library::quoted, tower::Measure};

/// The longest message that some chats take, in letters.
pub(super) const CHAT_LIMIT: usize = 2000;

/// Copies a challenge to beat the player's best by a measure.
pub(super) fn copy(measure: Measure, cx: &mut Context) {
    let (level, site) = (&cx.sim.place().level, cx.screens.editor.site.as_deref());
    let Some(best) = cx.sim.best(measure) else { return };
    let challenge = Challenge::of(&level.card.key, &level.card.title, measure, best);
    let both = challenge.map_err(|problem| problem.to_string()).and_then(|mut challenge| {
        challenge.pack = pack_names(level).next().cloned();
        let mark = measure.in_words(challenge.mark);
        let text = tr!(
            "challenges-beat-my",
            mark,
            title = translated("level", &challenge.title),
            link = challenge_link(site, &challenge.write())?
        );
        let advice = match (text.chars().count(), site) {
            (letters, _) if letters > CHAT_LIMIT => {
                tr!("challenges-letters-which-too", letters)
            }
            (_, Some(_)) => tr!("challenges-send-friend").into(),
            (_, None) => tr!("challenges-friend-can-paste").into(),
        };
        Ok((text, tr!("challenges-copied-challenge-beat", mark, advice)))
    });
    cx.screens.editor.clipboard.copy_and_say(cx.ui, both);
}

/// A challenge on the way to its level.
#[derive(Default)]
pub(super) struct Challenges {
    /// With that level's key.
    waiting: Option<(String, Challenge)>,
    has_travelled: bool,
}

impl Challenges {
    /// Call each tick while a scene runs.
    pub fn follow(&mut self, links: &mut Links, towers: &mut Towers, cx: &mut Context) -> GameResult {
        if !cx.can_follow_link() {
            return Ok(());
        }
        if let Some(json) = links.challenge.take() {
            forget_link();
            match json.and_then(|json| read(&json, cx)) {
                Ok(found) => return self.set_out(found, towers, cx),
                Err(problem) => cx.messages.say(Err(tr!("challenges-challenge-refused", problem))),
            }
        }
        match self.waiting.take_if(|_| cx.nav.is_entered()) {
            Some((key, challenge)) if key == cx.sim.place().level.key => cx.sim.send(Command::Check(challenge.into())),
            Some(found) if !self.has_travelled => return self.set_out(found, towers, cx),
            // A journey that fails says why.
            _ => {}
        }
        Ok(())
    }

    fn set_out(&mut self, (key, challenge): (String, Challenge), towers: &mut Towers, cx: &mut Context) -> GameResult {
        let result = towers.play_level(key.clone(), cx);
        // If the last tower cannot be opened, the player has yet to choose another.
        (self.waiting, self.has_travelled) = (Some((key, challenge)), cx.nav.presence != Presence::Outside);
        result
    }
}

/// What a challenge may call a level's pack, the surest first.
fn pack_names(level: &Level) -> impl Iterator<Item = &String> {
    level.pack.iter().flat_map(|pack| pack.manifest.uuid.iter().chain([&pack.manifest.id]))
}

/// With the key of its level.
fn read(json: &str, cx: &Context) -> Result<(String, Challenge), String> {
    let challenge = Challenge::read(json).map_err(|problem| problem.to_string())?;
    let is_in_its_pack = |level: &Level| match &challenge.pack {
        Some(pack) => pack_names(level).any(|name| name == pack),
        None => level.pack.is_none(),
    };
    match cx.sim.levels().all().iter().find(|level| level.card.key == challenge.level && is_in_its_pack(level)) {
        Some(level) => Ok((level.key.clone(), challenge)),
        None => Err(tr!("challenges-level-not-installed", title = quoted(&challenge.title))),
    }
}
