use super::{card::card_of, pack::picture_of, pars, Day, Pack};
use fyrox::{asset::manager::ResourceManager, resource::texture::TextureResource};
use spellcraft::language::{english, translated};
use spellcraft::tr;
use spellcraft::{
    blueprint::Blueprint,
    pack::Card,
    tower::{Score, Tower},
};
use std::path::Path;
use std::sync::{Arc, OnceLock};

/// What the editor can make anew, each with the file that it copies. Those have cards, but are not listed.
pub const TEMPLATES: [(&str, &str); 5] = [
    ("level", "data/scenes/template.rgs"),
    ("outdoor level", "data/scenes/template-outdoors.rgs"),
    ("trial", "data/scenes/template-trial.rgs"),
    ("riddle", "data/scenes/template-riddle.rgs"),
    ("examination", "data/scenes/template-examination.rgs"),
];
/// What the great door leads to. Players see it listed only once they have been there.
const REWARD: &str = "data/scenes/garden.rgs";
/// The level that each day's riddle is made from.
pub(super) const DAILY: &str = "data/trials/daily/daily.rgs";

/// The level that a blueprint fills in, and the id of the one in which it is built.
pub const EMPTY_LEVEL: &str = "data/scenes/template-blueprint.rgs";
pub const SITE: &str = "building-site";
/// How the key of a draft starts.
pub(crate) const DRAFT: &str = "draft-";

pub(super) fn is_template(scene: &Path) -> bool {
    TEMPLATES.iter().any(|(_, template)| scene.ends_with(template)) || scene.ends_with(EMPTY_LEVEL)
}

/// A level that can be travelled to.
#[derive(Clone, Default)]
pub struct Level {
    /// What saves know it by: its card's key, after its pack's and a `/`.
    pub key: String,
    pub card: Card,
    /// Whether players see it in the list. One with no card is only for mirrors and tools.
    pub is_listed: bool,
    pub pack: Option<Arc<Pack>>,
    /// The day whose riddle it is.
    pub day: Option<Day>,
    /// What it is built from, if it has no file.
    pub blueprint: Option<Arc<Blueprint>>,
    /// Known only of a level that is not in a pack.
    pub(crate) is_riddle: bool,
    pub(super) packed_picture: Option<TextureResource>,
    pub(super) par: OnceLock<Option<Score>>,
}

impl Level {
    /// One that is not in a pack. If its file cannot be read, loading it will say so.
    pub(crate) async fn at(scene: &Path, resources: &ResourceManager) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = fyrox::core::io::load_file(scene).await.unwrap_or_default();
        #[cfg(target_arch = "wasm32")]
        let bytes = crate::platform::host::card_text(&scene.to_string_lossy())
            .await
            .as_string()
            .unwrap_or_default()
            .into_bytes();
        let text = String::from_utf8_lossy(&bytes);
        let (card, has_card) = card_of(scene, &text, resources);
        let (is_listed, par) = (has_card && !is_template(scene), pars::par_in([&text]).into());
        Self { key: card.key.clone(), card, is_listed, par, is_riddle: pars::has_riddle(&text), ..Self::default() }
    }

    pub(super) fn of_day(day: Day) -> Self {
        let title = tr!("date-riddle-of-day", day = day.in_words());
        let text = english("level-daily").into();
        let card = Card { id: day.key(), key: day.key(), title, text, scene: DAILY.into(), ..Card::default() };
        Self { key: day.key(), card, day: Some(day), is_riddle: true, ..Self::default() }
    }

    /// `picture` is a JPEG.
    pub fn built(key: &str, blueprint: Arc<Blueprint>, picture: Option<&[u8]>) -> Self {
        let (own, key) = (&blueprint.card, key.to_owned());
        let (title, author, text) = (own.shown_title().into(), own.author.clone(), own.credit());
        let card = Card {
            id: key.clone(),
            key: key.clone(),
            title,
            author,
            text,
            scene: EMPTY_LEVEL.into(),
            ..Card::default()
        };
        let (is_listed, par, packed_picture) =
            (!key.starts_with(DRAFT), Some(blueprint.par()).into(), picture.and_then(picture_of));
        Self { key, card, is_listed, par, packed_picture, blueprint: Some(blueprint), ..Self::default() }
    }

    /// In the player's language, unless a player wrote it.
    pub fn shown_title(&self) -> String {
        match (&self.blueprint, self.day) {
            (Some(own), _) => own.card.shown_title().into(),
            (_, Some(day)) => tr!("date-riddle-of-day", day = day.in_words()),
            _ => translated("level", &self.card.title).into(),
        }
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.blueprint.is_some() && self.key.starts_with(DRAFT)
    }

    pub(crate) fn is_site(&self) -> bool {
        self.key == SITE
    }

    /// The pars of this version of it, if they can be told without loading it.
    pub(crate) fn par(&self) -> Option<Score> {
        *self.par.get_or_init(|| self.pack.as_ref().map(|pack| pars::packed_par(pack, &self.card.scene)))
    }

    /// Whether a tower's list of levels has it.
    pub(crate) fn is_listed_in(&self, tower: Option<&Tower>) -> bool {
        let is_reward = self.pack.is_none() && self.card.scene == REWARD;
        self.is_listed && (!is_reward || tower.is_some_and(|tower| tower.visits.contains_key(&self.key)))
    }

    /// The key of its pack.
    pub(super) fn owner(&self) -> Option<&str> {
        self.pack.as_ref().map(|pack| pack.key.as_str())
    }

    pub(crate) fn is_in(&self, pack: &str) -> bool {
        self.owner() == Some(pack)
    }

    /// Whether both are one version of one level.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let blueprint = |own: &Self| own.blueprint.as_ref().map(Arc::as_ptr);
        self.key == other.key
            && blueprint(self) == blueprint(other)
            && self.pack.as_ref().map(Arc::as_ptr) == other.pack.as_ref().map(Arc::as_ptr)
    }
}
