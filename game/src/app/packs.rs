//! Installing, updating and removing packs.

use super::{deeds::Deed, level_list::home_key, Application};
use crate::{engine::prelude::*, levels::Pack, screens::Screen, world::World};
use fyrox::gui::UserInterface;
use spellcraft::pack::plain;

impl Application {
    /// Takes a file that the player has dropped on the window, or named. It is installed in a later tick.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn offer_pack(&mut self, file: &std::path::Path) {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.levels.offered.push((name, Pack::bytes_of(file)));
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn choose_pack(&mut self) {
        match self.towers.dialogs.choose_pack() {
            Some(file) => self.offer_pack(&file),
            None => self.answer_with(Err("no file was chosen".into())),
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn choose_pack(&mut self) {
        crate::engine::host::choose_pack();
    }

    /// Call each tick while a scene runs.
    pub(super) fn follow_packs(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if !std::mem::replace(&mut self.levels.has_read_packs, true) {
            self.read_packs(world);
        }
        #[cfg(target_arch = "wasm32")]
        {
            use crate::engine::host;
            self.levels.offered.extend(host::offer_name().map(|name| (name, Ok(host::take_offer()))));
        }
        if self.levels.offered.is_empty() || self.question.is_some() || self.towers.is_arriving {
            return Ok(());
        }
        let (name, bytes) = self.levels.offered.remove(0);
        let shown = match self.current {
            Screen::Title | Screen::Paused => Ok(()),
            _ => self.show(if self.towers.is_entered { Screen::Paused } else { Screen::Title }, ui, world),
        };
        self.list_levels(world);
        match bytes.map_err(|error| error.to_string()).and_then(|bytes| world.session.atlas.read_pack(bytes)) {
            Ok(pack) => self.consider(pack, world),
            Err(reason) => self.answer_with(Err(format!("nothing was installed from {}: {reason}.", plain(&name, 60)))),
        }
        shown
    }

    fn read_packs(&mut self, world: &mut World) {
        let store = self.keeper.archive.store();
        // A store that cannot be read at all has a warning of its own.
        let mut ids = store.packs().unwrap_or_default();
        ids.sort_by(|one, other| other.cmp(one));
        for id in ids {
            match store.read_pack(&id).map_err(|error| error.to_string()).and_then(Pack::skim) {
                Ok(pack) if pack.manifest.id == id => world.session.atlas.add(pack),
                Ok(_) => self.levels.unreadable.push((id, "its file has been renamed".into())),
                Err(problem) => self.levels.unreadable.push((id, problem)),
            }
        }
    }

    /// Installs a pack, or asks first if that would lose one that may not be had again.
    fn consider(&mut self, pack: Pack, world: &mut World) {
        let new = &pack.manifest;
        let doubt = world.session.atlas.pack(&new.id).map(|old| &old.manifest).and_then(|old| match () {
            () if old.author != new.author => Some(format!("You have a pack called {} by another author.", old.title)),
            () if old.version > new.version => {
                Some(format!("You have version {} of {}, and this is version {}.", old.version, old.title, new.version))
            }
            () => None,
        });
        match doubt {
            Some(doubt) => {
                self.ask(Deed::Install(pack.into()), format!("{doubt} Put this one in its place?"), "Replace it")
            }
            None => self.install(pack, world),
        }
    }

    pub(super) fn install(&mut self, pack: Pack, world: &mut World) {
        let (manifest, here) = (pack.manifest.clone(), world.session.level.place.level.clone());
        let done = match world.session.atlas.pack(&manifest.id) {
            Some(_) => format!("{} is now version {}. Your progress is kept.", manifest.title, manifest.version),
            None => format!("{} is installed.", manifest.title),
        };
        let kept = self.keeper.archive.store().write_pack(&manifest.id, Some(pack.bytes()));
        self.answer_with(kept.map(|()| done).map_err(|error| {
            format!("you can play {} until you leave, but it could not be kept: {error}", manifest.title)
        }));
        self.levels.unreadable.retain(|(id, _)| *id != manifest.id);
        world.session.atlas.add(pack);
        if here.is_in(&manifest.id) {
            let next = world.session.atlas.get(&here.key).map_or_else(|| home_key(world), |level| level.key.clone());
            world.travel(&next);
        }
        self.list_levels(world);
    }

    pub(super) fn remove_pack(&mut self, id: &str, world: &mut World) {
        if let Err(error) = self.keeper.archive.store().write_pack(id, None) {
            return self.answer_with(Err(format!("it cannot be removed: {error}")));
        }
        self.levels.unreadable.retain(|(own, _)| own != id);
        world.session.atlas.remove(id);
        if world.session.level.place.level.is_in(id) {
            world.travel(&home_key(world));
        }
        self.answer_with(Ok("The pack is removed.".into()));
        self.list_levels(world);
    }
}
