//! Joins the open draft to its widgets and to the site that shows it.

use super::panels::{tools, Panels};
use super::requests::{BuildRequest, Edit, Tool};
use super::{bench::Bench, card::CardScreen, drafts::DraftList, free_camera::Lens, outlines::Outlines};
use crate::prelude::*;
use crate::sim::{
    building::Site,
    world::{Action, World},
};
use crate::widgets::{Click, Scroll};
use fyrox::{gui::UserInterface, keyboard::KeyCode};
use spellcraft::blueprint::{Blueprint, Value};
use spellcraft::pack::plain;

#[derive(Default)]
pub(crate) struct Builder {
    pub drafts: DraftList,
    pub panels: Panels,
    pub card: CardScreen,
    pub bench: Option<Bench>,
    /// What the text boxes had in the last tick.
    card_texts: [String; 6],
    searched: String,
    words: String,
    /// The words of the selected sign, as its box was last given them.
    words_given: Option<String>,
    /// The place of the thing that each tag stands for.
    tagged: Vec<usize>,
}

fn lens(ui: &UserInterface, bench: &Bench, site: &Site, world: &World) -> Lens {
    Lens { eye: bench.flight.eye(), window: ui.screen_size(), half_height: site.half_height(world) }
}

impl Builder {
    pub fn open(&mut self, blueprint: Blueprint, ui: &UserInterface) {
        self.bench = Some(Bench::new(blueprint));
        self.panels.palette.search.set(ui, "");
    }

    pub fn open_card(&mut self, ui: &UserInterface) {
        if let Some(bench) = &self.bench {
            self.card_texts = self.card.open(ui, &bench.blueprint().card);
        }
    }

    pub fn request(&self, click: &Click, world: &World) -> Option<BuildRequest> {
        self.panels.request(click, self.bench.as_ref()?, &self.searched).or_else(|| self.card.request(click, world))
    }

    pub fn request_of_action(action: Action) -> Option<BuildRequest> {
        match action {
            Action::Build => Some(BuildRequest::Play),
            Action::Editor => Some(BuildRequest::OpenCard),
            Action::Undo => Some(BuildRequest::Edit(Edit::Undo)),
            _ => tools().iter().find(|own| own.2 == Some(action)).map(|own| BuildRequest::Edit(Edit::Use(own.0))),
        }
    }

    /// Of the keys that every editor has, and that cannot be bound to other work here.
    pub fn request_of_key(key: KeyCode, letter: Option<char>, ui: &UserInterface) -> Option<BuildRequest> {
        let held = ui.keyboard_modifiers();
        Some(BuildRequest::Edit(
            match (key, letter.filter(|_| held.control || held.system).map(|own| own.to_ascii_lowercase())) {
                (KeyCode::Delete | KeyCode::Backspace, _) => Edit::Use(Tool::Remove),
                (_, Some('z')) if !held.shift => Edit::Undo,
                (_, Some('y' | 'z')) => Edit::Redo,
                (_, Some('d')) => Edit::Use(Tool::Copy),
                _ => return None,
            },
        ))
    }

    /// The error is why it was refused.
    pub fn edit(&mut self, edit: Edit, world: &World) -> Result<(), String> {
        self.bench.as_mut().zip(Site::of(world)).map_or(Ok(()), |(bench, site)| bench.edit(edit, site))
    }

    /// Call each tick while the card shows.
    pub fn follow_card(&mut self, ui: &UserInterface) -> Result<(), String> {
        self.bench.as_mut().map_or(Ok(()), |bench| self.card.follow(ui, &mut self.card_texts, &mut bench.draft))
    }

    /// Call each tick while the room shows. `tilt` is that of the stick on the screen.
    pub fn follow_room(&mut self, ui: &UserInterface, tilt: Vec2, world: &World) -> Result<(), String> {
        let searched = self.panels.palette.search.typed(ui);
        if searched != std::mem::replace(&mut self.searched, searched.clone()) {
            Scroll::round(self.panels.palette.list(), ui).into_iter().for_each(|list| list.rewind(ui));
        }
        let Some((bench, site)) = self.bench.as_mut().zip(Site::of(world)) else { return Ok(()) };
        let tagged = |pixel| self.tagged.get(self.panels.tag_at(ui, pixel)?).copied();
        let result = bench.follow(site, lens(ui, bench, site, world), tagged);
        bench.flight.fly(tilt, *site.fly_speed, site.room());
        result.and(self.follow_words(ui, site))
    }

    fn follow_words(&mut self, ui: &UserInterface, site: &Site) -> Result<(), String> {
        let (Some(bench), entry) = (&mut self.bench, self.panels.inspector.words_box) else { return Ok(()) };
        let typed = entry.typed(ui);
        let has_typed = typed != std::mem::replace(&mut self.words, typed.clone());
        let found = bench.subject().and_then(|(place, thing)| {
            let (nth, (id, setting)) = thing.entry().settings().enumerate().find(|(_, own)| own.1.letters > 0)?;
            let Value::Text(now) = thing.set.get(id).or(site.value(place, nth))? else { return None };
            Some((id, now.clone(), plain(&typed, setting.letters)))
        });
        let Some((id, now, typed)) = found else { return Ok(()) };
        if self.words_given.as_ref() != Some(&now) {
            entry.set(ui, self.words_given.insert(now));
        } else if has_typed && typed != now {
            bench.set(id, Value::Text(self.words_given.insert(typed).clone()), Some("sign"))?;
        }
        Ok(())
    }

    pub fn refresh_room(&mut self, ui: &mut UserInterface, is_won: bool, is_pad: bool, world: &World) {
        let (Some(bench), site) = (&self.bench, Site::of(world)) else { return };
        let sketch = site.map(|site| Outlines { bench, view: bench.view(), site, lens: lens(ui, bench, site, world) });
        self.tagged = self.panels.refresh_room(ui, sketch.as_ref());
        self.panels.refresh_bar(ui, bench, is_won, world);
        self.panels.refresh_palette(ui, bench, &self.searched, world);
        self.panels.refresh_inspector(ui, bench, site, world);
        self.panels.refresh_advice(ui, sketch.as_ref(), [is_won, is_pad], world);
    }

    pub fn refresh_card(&mut self, ui: &mut UserInterface, world: &World) -> GameResult {
        self.bench.as_ref().map_or(Ok(()), |bench| self.card.refresh(ui, bench.blueprint(), world))
    }
}
