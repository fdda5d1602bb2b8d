//! The list of your towers.

use crate::saves::Listing;
use crate::widgets::{widgets, Button, Captioned, Click, Label, List, Widget};
use fyrox::gui::UserInterface;
use spellcraft::language::named;
use spellcraft::tr;

widgets! {
    pub(crate) struct TowerList: Widget { list: List<TowerRow>, none: Widget, place: Label, undelete: Button, import: Button, back: Button }
    struct TowerRow: Widget { name: Label, when: Label, about: Label, play: Captioned, export: Button, delete: Button }
}

/// A tower as the list shows it.
#[derive(Clone)]
pub(crate) struct ListedTower {
    pub listing: Listing,
    /// Whether it is the game in progress, which may be newer than its save or have none.
    pub is_current: bool,
    pub title: String,
    pub when: String,
}

/// A number is a place in the list.
pub(crate) enum TowersRequest {
    Back,
    Import,
    Undelete,
    Play(usize),
    Export(usize),
    Delete(usize),
}

impl ListedTower {
    /// None if its save cannot be read at all.
    pub fn summary(&self) -> Option<String> {
        let tower = self.listing.tower.as_ref()?;
        let (seed, found, seals) = (tower.full_seed(), tower.parts_found(), tower.seals.len());
        Some(tr!(
            "towers-seed-discoveries-seals",
            mode = named("mode", &format!("{:?}", tower.mode)),
            seed,
            found,
            seals,
            count = tower.library.spells().len()
        ))
    }
}

impl TowerList {
    pub fn request(&self, click: &Click) -> Option<TowersRequest> {
        use TowersRequest::*;
        let in_row = |place, row: &TowerRow| {
            click.pick([(&row.play, Play(place)), (&row.export, Export(place)), (&row.delete, Delete(place))])
        };
        click
            .pick([(&self.back, Back), (&self.import, Import), (&self.undelete, Undelete)])
            .or_else(|| self.list.find(in_row))
    }

    /// `place` is where the towers are kept.
    pub fn refresh(&mut self, ui: &mut UserInterface, towers: &[ListedTower], place: &str, has_deleted: bool) {
        self.place.set(ui, &tr!("towers-towers-kept", place));
        self.none.show(ui, towers.is_empty());
        self.undelete.show(ui, has_deleted);
        self.list.fill(ui, towers, |ui, row, listed| {
            let ListedTower { listing, title, when, .. } = listed;
            row.name.set(ui, title);
            row.when.set(ui, when);
            let about = match &listing.problem {
                Some(problem) => tr!("towers-save-kept-but", problem),
                None => listed.summary().unwrap_or_default(),
            };
            row.about.set(ui, &about);
            if row.play.show(ui, listing.tower.is_some()) {
                row.play
                    .label
                    .set(ui, if listing.problem.is_some() { tr!("towers-play-last-good") } else { tr!("towers-play") });
            }
            row.export.show(ui, listing.text.is_some());
        });
    }
}
