//! What a command line or a link asks of the game.

use super::Game;
use crate::app::Opening;
use crate::screens::{blueprint_of, challenge_json, seed_among, spell_among, without_punctuation};
use crate::sim::world::{Mode, SeedChoice, Session};
use spellcraft::tower::Seed;
use std::path::PathBuf;

impl Game {
    /// Applies the options `level`, `seed`, `edition`, `quality`, `language`, `spell`, `page`, `riddle`, `challenge`, `blueprint`, `site`, `touch` and `resume`, which the desktop and the web each look up their own way.
    pub fn configure(&mut self, option: impl Fn(&str) -> Option<String>) -> Result<(), String> {
        // A link in a sentence takes the full stop with it.
        let option = |name: &str| {
            option(name).map(|value| if name == "site" { value } else { without_punctuation(&value).to_owned() })
        };
        self.language = option("language");
        self.level = option("level").map(PathBuf::from);
        self.app.links().seed = seed_among(option);
        self.app.links().spell = spell_among(option);
        self.app.links().riddle = option("riddle");
        self.app.links().challenge = option("challenge").map(|code| challenge_json(&code));
        self.app.links().blueprint = option("blueprint").map(|code| blueprint_of(&code));
        self.app.set_site(option("site").filter(|site| !site.is_empty()));
        if option("resume").is_some() {
            self.app.opening = Opening::Resume;
        }
        if option("touch").is_some() {
            self.app.expect_fingers();
        }
        // From a link, a bad seed waits in the title screen's box, where it can be put right.
        match self.app.links().seed.as_deref().map(str::parse::<Seed>) {
            Some(Ok(seed)) => self.gameplay.replace_session(Session::new(SeedChoice::Chosen(seed), Mode::default())),
            Some(Err(problem)) if option("site").is_none() => return Err(problem),
            _ => {}
        }
        let read = |quality: String| {
            quality.trim().parse().map_err(|_| format!("the quality must be low, medium or high, not {quality:?}"))
        };
        self.quality = option("quality").map(read).transpose()?;
        Ok(())
    }

    /// Has a pack installed once the game has started.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn offer_pack(&mut self, file: &std::path::Path) {
        self.app.offer_pack(file);
    }
}
