//! A draft's card: its words, its kind, its rules, and the parts that it lends and bars.

use super::requests::{BuildRequest, CardChange, Edit};
use crate::prelude::*;
use crate::sim::{spells::SpellManager, world::World};
use crate::widgets::{widgets, Button, Click, Entry, Label, List, Picture, Widget};
use fyrox::gui::UserInterface;
use spellcraft::blueprint::{Blueprint, BlueprintCard, Kind, LevelDraft};
use spellcraft::words::Word;

fn kinds() -> [(Kind, &'static str, &'static str); 3] {
    [
        (Kind::Trial, tr!("building-trial"), tr!("building-player-wires-spells")),
        (Kind::Riddle, tr!("building-riddle"), tr!("building-player-seeks-two")),
        (Kind::Examination, tr!("building-examination"), tr!("building-one-spell-cast")),
    ]
}

const TEXTS: [&str; 6] = ["title", "author", "task", "first hint", "second hint", "spoilt"];

widgets! {
    pub(crate) struct CardScreen: Widget {
        title_box: Entry,
        author_box: Entry,
        task_box: Entry,
        first_hint_box: Entry,
        second_hint_box: Entry,
        spoilt_box: Entry,
        credit: Label,
        kinds: List<Choice>,
        about_kind: Label,
        dais: Choice,
        ties_hands: Choice,
        allows_others: Choice,
        casts: Stepper,
        lent_heading: Label,
        lent: List<PartChoice>,
        barring: Widget,
        barred: List<PartChoice>,
        done: Button,
    }
    pub(super) struct Choice: Button { pub label: Label, pub picked: Widget }
    pub(super) struct Stepper: Widget { pub name: Label, pub value: Label, pub less: Button, pub more: Button }
    struct PartChoice: Choice { icon: Picture }
}

impl Choice {
    pub fn fill(&self, ui: &UserInterface, label: &str, is_picked: bool) {
        self.label.set(ui, label);
        self.picked.show(ui, is_picked);
    }
}

fn texts(card: &mut BlueprintCard) -> [&mut String; 6] {
    let [first, second] = &mut card.hints;
    [&mut card.title, &mut card.author, &mut card.task, first, second, &mut card.spoilt]
}

/// Those that can be lent, or else those that can be barred.
fn words<'a>(world: &'a World, can_lend: bool) -> Vec<&'a Word> {
    let all = SpellManager::of(world).into_iter().flat_map(|manager| manager.catalogue().words().words());
    let mut words: Vec<_> = all.filter(|word| word.is_shape_or_effect() == can_lend).collect();
    words.sort_by_key(|word| (word.category() as u8, word.shown_name()));
    words
}

impl CardScreen {
    fn boxes(&self) -> [Entry; 6] {
        [self.title_box, self.author_box, self.task_box, self.first_hint_box, self.second_hint_box, self.spoilt_box]
    }

    /// Returns what the boxes have until the new texts reach them.
    pub(super) fn open(&self, ui: &UserInterface, card: &BlueprintCard) -> [String; 6] {
        self.boxes().into_iter().zip(texts(&mut card.clone())).for_each(|(entry, text)| entry.set(ui, text));
        self.boxes().map(|entry| entry.typed(ui))
    }

    /// Takes in what has been typed since the boxes were `seen`.
    pub(super) fn follow(
        &self,
        ui: &UserInterface,
        seen: &mut [String; 6],
        draft: &mut LevelDraft,
    ) -> Result<(), String> {
        for (nth, typed) in self.boxes().map(|entry| entry.typed(ui)).into_iter().enumerate() {
            if typed != std::mem::replace(&mut seen[nth], typed.clone()) {
                draft.change(Some(TEXTS[nth]), |blueprint| {
                    Ok(std::mem::replace(texts(&mut blueprint.card)[nth], typed))
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn request(&self, click: &Click, world: &World) -> Option<BuildRequest> {
        use CardChange::*;
        let part = |list: &List<PartChoice>, can_lend| {
            let place = list.find(|place, row| click.pick([(row, place)]))?;
            Some(words(world, can_lend).get(place)?.id.to_string())
        };
        let rules = [(&*self.dais, Dais), (&*self.ties_hands, TiesHands), (&*self.allows_others, AllowsOthers)];
        let change = (click.pick(rules))
            .or_else(|| click.pick([(&self.casts.less, MostCasts(-1)), (&self.casts.more, MostCasts(1))]))
            .or_else(|| self.kinds.find(|place, row| click.pick([(row, Kind(kinds().get(place)?.0))])))
            .or_else(|| part(&self.lent, true).map(Lend))
            .or_else(|| part(&self.barred, false).map(Bar));
        change
            .map(|change| BuildRequest::Edit(Edit::Card(change)))
            .or(click.pick([(&self.done, BuildRequest::CloseCard)]))
    }

    pub(super) fn refresh(&mut self, ui: &mut UserInterface, blueprint: &Blueprint, world: &World) -> GameResult {
        let (rules, catalogue) = (&blueprint.rules, SpellManager::of(world)?.catalogue());
        self.credit.say(ui, Some(blueprint.card.credit().as_str()).filter(|credit| !credit.is_empty()));
        self.kinds.fill(ui, kinds(), |ui, row, (kind, name, _)| row.fill(ui, name, kind == rules.kind));
        self.about_kind.say(ui, kinds().iter().find(|own| own.0 == rules.kind).map(|own| own.2));
        self.dais.picked.show(ui, rules.dais);
        self.ties_hands.picked.show(ui, rules.ties_hands);
        self.allows_others.picked.show(ui, rules.allows_others);
        let is_wired = self.barring.show(ui, self.allows_others.show(ui, rules.kind != Kind::Riddle));
        self.casts.show(ui, rules.kind == Kind::Trial);
        self.casts
            .value
            .set(ui, &if rules.most_casts == 0 { tr!("building-any").into() } else { rules.most_casts.to_string() });
        self.lent_heading
            .set(ui, if is_wired { tr!("building-shapes-effects-lent") } else { tr!("building-two-four-parts") });
        for (list, chosen, can_lend) in [(&mut self.lent, &rules.lent, true), (&mut self.barred, &rules.barred, false)]
        {
            list.fill(ui, words(world, can_lend), |ui, row, word| {
                row.fill(ui, word.shown_name(), chosen.iter().any(|id| **id == *word.id));
                row.icon.set(ui, catalogue.icon(&word.id).as_ref());
            });
        }
        Ok(())
    }
}
