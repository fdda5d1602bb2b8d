use crate::levels::Level;
use std::path::PathBuf;

/// Which level is running.
#[derive(Clone, Default)]
pub struct Place {
    pub level: Level,
    /// Whether it is any but the one that the game starts in.
    pub is_away: bool,
    /// Where the engine finds its pack's files.
    pub pack_root: Option<PathBuf>,
}

const SCOPE_MARK: &str = "::";

/// The id of a seal or a book that the tower keeps, if that belongs to a level. With no key, the level is the first.
pub(crate) fn id_within<'a>(kept: &'a str, level: Option<&str>) -> Option<&'a str> {
    match level {
        Some(key) => kept.strip_prefix(key)?.strip_prefix(SCOPE_MARK),
        None => Some(kept).filter(|kept| !kept.contains(SCOPE_MARK)),
    }
}

impl Place {
    /// Its key, unless it is the first level.
    pub fn away_key(&self) -> Option<&str> {
        self.is_away.then_some(&self.level.key)
    }

    /// What the tower keeps a seal or a book of this level under. Two levels may use one id.
    pub fn scoped(&self, id: &str) -> String {
        self.away_key().map_or_else(|| id.into(), |key| format!("{key}{SCOPE_MARK}{id}"))
    }
}
