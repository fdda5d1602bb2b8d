//! Installing, updating and removing packs.

use super::{deeds::Deed, level_list::home_key, Application};
use crate::{engine::prelude::*, levels::Pack, screens::Screen, world::World};
use fyrox::gui::UserInterface;
use spellcraft::pack::{plain, KnownPacks, Placement};

/// The name in the store of the [`KnownPacks`].
const KNOWN_PACKS: &str = "packs.json";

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
        let mut keys = store.packs().unwrap_or_default();
        keys.sort_by(|one, other| other.cmp(one));
        let known = self.stored_packs().unwrap_or_default();
        for key in keys {
            match store.read_pack(&key).map_err(|error| error.to_string()).and_then(Pack::skim) {
                Ok(mut pack) if known.has(&key) || key.starts_with(&pack.manifest.id) => {
                    pack.key = key;
                    world.session.atlas.add(pack);
                }
                Ok(_) => self.levels.unreadable.push((key, "its file has been renamed".into())),
                Err(problem) => self.levels.unreadable.push((key, problem)),
            }
        }
    }

    fn stored_packs(&self) -> Result<KnownPacks, String> {
        let text = self.keeper.archive.store().read(KNOWN_PACKS).map_err(|error| error.to_string())?;
        text.map_or_else(|| Ok(KnownPacks::default()), |text| KnownPacks::read(&text))
    }

    /// With those that are installed, which an earlier release did not record.
    fn known_packs(&self, world: &World) -> KnownPacks {
        let mut known = self.stored_packs().unwrap_or_default();
        for pack in world.session.atlas.levels().iter().filter_map(|level| level.pack.as_ref()) {
            known.add(&pack.key, pack.identity());
        }
        known
    }

    /// Leaves alone a record that cannot be read, such as a newer release's. The installed packs then stand in for it.
    fn record_packs(&self, world: &World) -> std::io::Result<()> {
        let store = self.keeper.archive.store();
        let _lock = store.lock()?;
        self.stored_packs().map_or(Ok(()), |_| store.write(KNOWN_PACKS, &self.known_packs(world).write()))
    }

    /// Installs a pack, or asks first if that would lose one that may not be had again.
    fn consider(&mut self, mut pack: Pack, world: &mut World) {
        let Placement { key, namesake } = self.known_packs(world).place(&pack.identity());
        let (title, version) = (pack.manifest.title.clone(), pack.manifest.version);
        let installed = |key: &str| world.session.atlas.pack(key).map(|old| old.manifest.clone());
        pack.key = key;
        if let Some(old) = installed(&pack.key).filter(|old| old.version > version) {
            let doubt = format!("You have version {} of {}, and this is version {version}.", old.version, old.title);
            return self.ask(Deed::Install(pack.into()), format!("{doubt} Put this one in its place?"), "Replace it");
        }
        if let Some((key, mut update)) = namesake.and_then(|key| Some((key, Pack::skim(pack.bytes().to_vec()).ok()?))) {
            let other = match installed(&key) {
                Some(old) => format!("You also have version {} of a pack with that name", old.version),
                None => "You have removed a pack with that name".into(),
            };
            let text = format!(
                "This is version {version} of {title}. {other}, which may be someone else's.\n\n\
                 Is this an update of that one? If so, it takes its place and its progress. If not, they stay two packs."
            );
            update.key = key;
            self.ask(Deed::Install(update.into()), text, "It is an update");
        }
        self.install(pack, world);
    }

    pub(super) fn install(&mut self, pack: Pack, world: &mut World) {
        let (key, manifest, here) = (pack.key.clone(), pack.manifest.clone(), world.session.level.place.level.clone());
        let done = match world.session.atlas.pack(&key) {
            Some(_) => format!("{} is now version {}. Your progress is kept.", manifest.title, manifest.version),
            None => format!("{} is installed.", manifest.title),
        };
        // One that may be an update is installed apart, until the player has said that it is.
        let mut packs = world.session.atlas.levels().iter().filter_map(|level| level.pack.clone());
        let apart = packs.find(|other| other.key != key && other.identity() == pack.identity());
        let mut kept = self.keeper.archive.store().write_pack(&key, Some(pack.bytes()));
        if let Some(apart) = apart {
            kept = kept.and_then(|()| self.keeper.archive.store().write_pack(&apart.key, None));
            world.session.atlas.remove(&apart.key);
        }
        self.levels.unreadable.retain(|(own, _)| *own != key);
        world.session.atlas.add(pack);
        self.answer_with(kept.and_then(|()| self.record_packs(world)).map(|()| done).map_err(|error| {
            format!("you can play {} until you leave, but it could not be kept: {error}", manifest.title)
        }));
        if here.is_in(&key) {
            let next = world.session.atlas.get(&here.key).map_or_else(|| home_key(world), |level| level.key.clone());
            world.travel(&next);
        }
        self.list_levels(world);
    }

    pub(super) fn remove_pack(&mut self, key: &str, world: &mut World) {
        // A full store must still let a pack go, and has room for the record afterwards.
        if let Err(error) = self.keeper.archive.store().write_pack(key, None) {
            return self.answer_with(Err(format!("it cannot be removed: {error}")));
        }
        self.record_packs(world).unwrap_or_else(|error| fyrox::core::log::Log::warn(error.to_string()));
        self.levels.unreadable.retain(|(own, _)| own != key);
        world.session.atlas.remove(key);
        if world.session.level.place.level.is_in(key) {
            world.travel(&home_key(world));
        }
        self.answer_with(Ok("The pack is removed.".into()));
        self.list_levels(world);
    }
}
