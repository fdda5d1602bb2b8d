//! What can be done with the thing under the crosshair.

use crate::screens::{guide, prompts::Prompt};
use crate::sim::{
    books::Spellbook,
    world::{Action, World},
};
use crate::widgets::{widgets, Banner, Label, List, Widget};
use fyrox::gui::UserInterface;
use spellcraft::language::translated;
use spellcraft::tr;

widgets! {
    pub(crate) struct Aim: Widget { reading: NoteCard, subject: Banner, charge: Meter, prompts: List<Prompt> }
    struct NoteCard: Widget { heading: Label, text: Label }
    struct Meter: Widget { fill: Widget }
}

impl Aim {
    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World, needs_click: bool) {
        let player = world.player();
        let subject = player.carried.or(player.looked_at);
        let title = subject.and_then(|node| world.thing(node)).map_or(String::new(), |thing| {
            match thing.health < *thing.spec.maximum {
                true => format!(
                    "{}  ({} / {})",
                    translated("thing", &thing.spec.title),
                    thing.health.ceil(),
                    *thing.spec.maximum
                ),
                false => translated("thing", &thing.spec.title).to_owned(),
            }
        });
        let fixture = player.reading.and_then(|node| world.fixtures().get(&node));
        let note = guide::note_in_view(world);
        if let Some(note) = self.reading.show_for(ui, note) {
            self.reading.heading.set(ui, translated("level", &note.title));
            self.reading.text.set(ui, translated("level", &note.text));
        }
        let title = fixture.filter(|_| note.is_none()).map_or(&*title, |fixture| translated("level", &fixture.title));
        self.subject.say(ui, Some(title).filter(|title| !title.is_empty()));
        if let Some(charge) = self.charge.show_for(ui, player.charge) {
            self.charge.fill.set_fill(ui, charge);
        }

        let is_book = subject.is_some_and(|node| Spellbook::of(world, node).is_ok());
        let toggles = world.settings().toggle_carry;
        let carry = (Action::Carry, if toggles { tr!("hud-carry") } else { tr!("hud-hold-carry") });
        let prompts: &[(Action, &str)] = if needs_click {
            &[(Action::Cast, tr!("hud-look-around"))]
        } else if player.carried.is_some() {
            &[(Action::Carry, if toggles { tr!("hud-drop-throw") } else { tr!("hud-let-go-drop") })]
        } else if let Some(deed) = world.deed() {
            &[(Action::Open, deed)]
        } else if is_book {
            &[(Action::Open, tr!("hud-open")), (Action::Take, tr!("hud-take-up")), carry]
        } else if subject.is_some() {
            &[carry]
        } else {
            &[]
        };
        self.prompts.prompt(ui, prompts, world);
    }
}
