//! Installing, updating and removing packs.

use super::{
    building::Building,
    built_levels::BuiltLevels,
    context::{Context, Presence},
    level_list::{home_key, level_rows},
    messages::PendingAction,
    sharing::Links,
    towers::Towers,
};
use crate::levels::{Pack, PackError};
use crate::platform::read_text;
use crate::prelude::*;
use crate::saves::Store;
use crate::screens::{blueprint_in, LevelsRequest, ListedLevel, Screen};
use crate::sim::{commands::Command, world::World};
use spellcraft::pack::{plain, KnownPacks, PackPlacement};

/// The name in the store of the [`KnownPacks`].
const KNOWN_PACKS: &str = "packs.json";

/// The list of levels, and the packs on their way into it.
#[derive(Default)]
pub(super) struct Packs {
    pub rows: Vec<ListedLevel>,
    has_read: bool,
    /// The id of each installed pack that cannot be read, and why.
    unreadable: Vec<(String, String)>,
    /// Each file that has been dropped or chosen: its name, and its bytes.
    offered: Vec<(String, std::io::Result<Vec<u8>>)>,
}

impl Packs {
    /// Takes a file that the player has dropped on the window, or named. It is installed in a later tick.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn offer(&mut self, file: &std::path::Path) {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.offered.push((name, Pack::bytes_of(file)));
    }

    /// Shows the list, or brings it up to date.
    pub fn list(&mut self, towers: &Towers, built: &BuiltLevels, cx: &mut Context) -> GameResult {
        self.rows = level_rows(towers, built, &self.unreadable, cx);
        match cx.screen() {
            Screen::Levels => Ok(()),
            Screen::Title | Screen::Paused => cx.show(Screen::Levels),
            _ => cx.show(if cx.nav.is_entered() { Screen::Paused } else { Screen::Title }).and(cx.show(Screen::Levels)),
        }
    }

    pub fn manage(
        &mut self,
        request: LevelsRequest,
        building: &mut Building,
        towers: &mut Towers,
        cx: &mut Context,
    ) -> GameResult {
        let row = |place: usize| self.rows.get(place).cloned().unwrap_or_default();
        match request {
            LevelsRequest::Back => return cx.show(cx.nav.previous()),
            #[cfg(target_arch = "wasm32")]
            LevelsRequest::Install => crate::platform::host::choose_pack(),
            #[cfg(not(target_arch = "wasm32"))]
            LevelsRequest::Install => match towers.dialogs.choose_pack() {
                Some(file) => self.offer(&file),
                None => cx.messages.say(Err(tr!("packs-no-file-chosen").into())),
            },
            LevelsRequest::Play(place) => return row(place).key.map_or(Ok(()), |key| towers.play_level(key, cx)),
            LevelsRequest::Copy(place) => {
                let copy = row(place).key.and_then(|key| Some(building.built.get(&key)?.blueprint.copied()));
                return copy.map_or(Ok(()), |copy| building.start(copy, towers, cx));
            }
            LevelsRequest::Remove(place)
                if let ListedLevel { is_built: true, key: Some(key), title, .. } = row(place) =>
            {
                let text = tr!("packs-remove-scores-kept", title);
                cx.messages.ask(PendingAction::RemoveBuilt(key), text, tr!("packs-remove"));
            }
            LevelsRequest::Remove(place) => {
                let Some(id) = row(place).pack else { return Ok(()) };
                let title = cx.sim.levels().pack(&id).map_or(&id, |pack| &pack.manifest.title);
                let text = tr!("packs-remove-all-levels", title);
                cx.messages.ask(PendingAction::RemovePack(id), text, tr!("packs-remove"));
            }
        }
        Ok(())
    }

    /// Call each tick while a scene runs.
    pub fn follow(&mut self, towers: &Towers, built: &BuiltLevels, links: &mut Links, cx: &mut Context) -> GameResult {
        let store = towers.autosave.archive.store();
        if !std::mem::replace(&mut self.has_read, true) {
            self.read_packs(store, cx);
        }
        #[cfg(target_arch = "wasm32")]
        {
            use crate::platform::host;
            self.offered.extend(host::offer_name().map(|name| (name, Ok(host::take_offer()))));
        }
        if self.offered.is_empty() || cx.messages.question.is_some() || cx.nav.presence == Presence::Arriving {
            return Ok(());
        }
        let (name, bytes) = self.offered.remove(0);
        let shown = self.list(towers, built, cx);
        // A blueprint's code takes under two letters for each of its bytes.
        let text = bytes.as_deref().ok().and_then(|own| read_text(own, 2 * spellcraft::blueprint::MOST_BYTES).ok());
        if let Some(blueprint) = text.and_then(|text| blueprint_in(&text)) {
            links.blueprint = Some(blueprint);
            return shown;
        }
        match bytes.map_err(|error| error.to_string()).and_then(|bytes| cx.sim.levels().read_pack(bytes)) {
            Ok(pack) => self.consider(pack, store, cx),
            Err(reason) => cx.messages.say(Err(tr!("packs-nothing-installed", name = plain(&name, 60), reason))),
        }
        shown.and(self.list(towers, built, cx))
    }

    fn read_packs(&mut self, store: &dyn Store, cx: &mut Context) {
        // A store that cannot be read at all has a warning of its own.
        let mut keys = store.packs().unwrap_or_default();
        keys.sort_by(|one, other| other.cmp(one));
        let known = stored_packs(store).unwrap_or_default();
        for key in keys {
            match store.read_pack(&key).map_err(PackError::Io).and_then(Pack::skim) {
                Ok(mut pack) if known.has(&key) || key.starts_with(&pack.manifest.id) => {
                    pack.key = key;
                    cx.sim.send(Command::AddPack(pack.into()));
                }
                Ok(_) => self.unreadable.push((key, tr!("packs-file-been-renamed").into())),
                Err(problem) => self.unreadable.push((key, problem.into())),
            }
        }
    }

    /// Installs a pack, or asks first if that would lose one that may not be had again.
    fn consider(&mut self, mut pack: Pack, store: &dyn Store, cx: &mut Context) {
        let PackPlacement { key, namesake } = known_packs(store, &cx.sim).place(&pack.identity());
        let (title, version) = (pack.manifest.title.clone(), pack.manifest.version);
        let installed = |key: &str| cx.sim.levels().pack(key).map(|old| old.manifest.clone());
        pack.key = key;
        if let Some(old) = installed(&pack.key).filter(|old| old.version > version) {
            let doubt = tr!("packs-version-version", old = old.version, version, title = old.title);
            return cx.messages.ask(
                PendingAction::Install(pack.into()),
                tr!("packs-put-one-place", doubt),
                tr!("packs-replace"),
            );
        }
        if let Some((key, mut update)) = namesake.and_then(|key| Some((key, Pack::skim(pack.bytes().to_vec()).ok()?))) {
            let other = match installed(&key) {
                Some(old) => tr!("packs-also-version-pack", version = old.version),
                None => tr!("packs-removed-pack-name").into(),
            };
            let text = tr!("packs-version-which-may", version, title, other);
            update.key = key;
            cx.messages.ask(PendingAction::Install(update.into()), text, tr!("packs-update"));
        }
        self.install(pack, store, cx);
    }

    pub(super) fn install(&mut self, pack: Pack, store: &dyn Store, cx: &mut Context) {
        let (key, manifest, here) = (pack.key.clone(), pack.manifest.clone(), cx.sim.place().level.clone());
        let done = match cx.sim.levels().pack(&key) {
            Some(_) => tr!("packs-now-version-progress", title = manifest.title, version = manifest.version),
            None => tr!("packs-installed", title = manifest.title),
        };
        // One that may be an update is installed apart, until the player has said that it is.
        let mut packs = cx.sim.levels().all().iter().filter_map(|level| level.pack.clone());
        let apart = packs.find(|other| other.key != key && other.identity() == pack.identity());
        let mut kept = store.write_pack(&key, Some(pack.bytes()));
        if let Some(apart) = apart {
            kept = kept.and_then(|()| store.write_pack(&apart.key, None));
            cx.sim.send(Command::RemovePack(apart.key.clone()));
        }
        self.unreadable.retain(|(own, _)| *own != key);
        cx.sim.send(Command::AddPack(pack.into()));
        cx.messages.say(
            kept.and_then(|()| record_packs(store, &cx.sim))
                .map(|()| done)
                .map_err(|error| tr!("packs-can-play-until", title = manifest.title, error)),
        );
        if here.is_in(&key) {
            let next = cx.sim.levels().get(&here.key).map_or_else(|| home_key(&cx.sim), |level| level.key.clone());
            cx.sim.send(Command::Travel(next));
        }
    }

    pub(super) fn remove(&mut self, key: &str, store: &dyn Store, cx: &mut Context) {
        // A full store must still let a pack go, and has room for the record afterwards.
        if let Err(error) = store.write_pack(key, None) {
            return cx.messages.say(Err(tr!("packs-cannot-removed", error)));
        }
        record_packs(store, &cx.sim).unwrap_or_else(|error| fyrox::core::log::Log::warn(error.to_string()));
        self.unreadable.retain(|(own, _)| own != key);
        cx.sim.send(Command::RemovePack(key.into()));
        if cx.sim.place().level.is_in(key) {
            cx.sim.send(Command::Travel(home_key(&cx.sim)));
        }
        cx.messages.say(Ok(tr!("packs-pack-removed").into()));
    }
}

fn stored_packs(store: &dyn Store) -> Result<KnownPacks, String> {
    let text = store.read(KNOWN_PACKS).map_err(|error| error.to_string())?;
    text.map_or_else(|| Ok(KnownPacks::default()), |text| KnownPacks::read(&text))
}

/// With those that are installed, which an earlier release did not record.
fn known_packs(store: &dyn Store, world: &World) -> KnownPacks {
    let mut known = stored_packs(store).unwrap_or_default();
    for pack in world.levels().all().iter().filter_map(|level| level.pack.as_ref()) {
        known.add(&pack.key, pack.identity());
    }
    known
}

/// Leaves alone a record that cannot be read, such as a newer release's. The installed packs then stand in for it.
fn record_packs(store: &dyn Store, world: &World) -> std::io::Result<()> {
    let _lock = store.lock()?;
    stored_packs(store).map_or(Ok(()), |_| store.write(KNOWN_PACKS, &known_packs(store, world).write()))
}
