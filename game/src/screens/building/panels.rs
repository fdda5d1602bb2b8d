//! The panels round the room: the bar, the palette, the selected thing's tools and settings, and the advice.

use super::card::{Choice, Stepper};
use super::requests::{BuildRequest, Edit, Tool};
use super::tiles::{palette_picture, Tile};
use super::{bench::Bench, outlines::Outlines};
use crate::prelude::*;
use crate::screens::{text::capitalised, thumbs::Stick};
use crate::sim::{
    building::Site,
    world::{Action, World},
};
use crate::widgets::{widgets, Banner, Button, Captioned, Click, Diagram, Entry, Label, List, Widget};
use fyrox::{core::math::Rect, gui::UserInterface};
use spellcraft::blueprint::{BuildPalette, Kind, Setting, Value, LAYOUTS};

/// How much of a button shows while it would do nothing.
const IDLE: f32 = 0.45;
/// Each tool's name, and the action that also uses it.
pub(super) fn tools() -> [(Tool, &'static str, Option<Action>); 11] {
    [
        (Tool::Done, tr!("building-done"), None),
        (Tool::Wire, tr!("building-wire"), Some(Action::Open)),
        (Tool::Move, tr!("building-move"), Some(Action::Take)),
        (Tool::Turn, tr!("building-turn"), Some(Action::Command)),
        (Tool::Tip, tr!("building-tip"), Some(Action::Restart)),
        (Tool::Raise, tr!("building-raise"), Some(Action::NextSpell)),
        (Tool::Lower, tr!("building-lower"), Some(Action::PreviousSpell)),
        (Tool::Copy, tr!("building-copy"), Some(Action::Journal)),
        (Tool::Remove, tr!("building-remove-2"), None),
        (Tool::Unwire, tr!("building-unwire"), None),
        (Tool::EachLayout, tr!("building-one-each-layout"), None),
    ]
}

widgets! {
    pub(crate) struct Panels: Widget {
        lines: Diagram,
        tags: List<Banner>,
        bar: Bar,
        layouts: Layouts,
        pub palette: PalettePanel,
        pub inspector: Inspector,
        advice: Advice,
        pub stick: Stick,
    }
    struct Bar: Widget { back: Button, undo: Button, redo: Button, heading: Label, to_card: Button, play: Captioned, share: Button }
    struct Layouts: Widget { list: List<Choice> }
    pub(crate) struct PalettePanel: Widget { pub search: Entry, prompt: Widget, nothing: Widget, groups: List<Group> }
    struct Group: Widget { heading: Label, tiles: List<Tile> }
    pub(crate) struct Inspector: Widget {
        name: Label,
        help: Label,
        tools: List<Captioned>,
        knobs: List<Stepper>,
        words_field: Widget,
        pub words_box: Entry,
    }
    struct Advice: Widget { step: Label, flying: Label }
}

/// The entries that match a search, each with its place in the palette, by their groups.
fn groups(typed: &str) -> Vec<Vec<(usize, &'static spellcraft::blueprint::PaletteEntry)>> {
    BuildPalette::get().search(typed).chunk_by(|one, other| one.1.group == other.1.group).map(<[_]>::to_vec).collect()
}

fn with_key(name: &str, action: Option<Action>, world: &World) -> String {
    crate::screens::text::with_key(name, action.map_or("", |action| world.shortcut(action)))
}

fn in_words(setting: &Setting, value: &Value) -> String {
    match value {
        Value::Flag(flag) => if *flag { tr!("building-yes") } else { tr!("building-no") }.into(),
        Value::Number(number) => format!("{} {}", written(*number), named("unit", &setting.unit)).trim().into(),
        Value::Text(text) => setting
            .choices
            .iter()
            .find(|own| own.0 == *text)
            .map_or(&**text, |own| translated("palette", &own.1))
            .into(),
    }
}

fn next_step(bench: &Bench, site: &Site, is_won: bool, world: &World) -> String {
    let by_touch = world.is_touched();
    match (bench.subject(), bench.blueprint().objection_to_playing()) {
        (Some((place, thing)), _) if bench.held.is_some() => match site.form(place) {
            None => tr!("building-fetching", name = thing.entry().shown_name()),
            Some(_) if site.fits(place, thing) => {
                tr!("building-where-it-goes", by_touch, name = thing.entry().shown_name())
            }
            Some(_) => tr!("building-no-fit", by_touch, name = thing.entry().shown_name()),
        },
        _ if bench.is_wiring => tr!("building-other-end", by_touch),
        (_, Some(objection)) => tr!("full-stop", text = capitalised(&objection)),
        _ if is_won => tr!("building-won-can-share").into(),
        _ => tr!("building-press-play-win").into(),
    }
}

fn how_to_fly(is_pad: bool, world: &World) -> String {
    let keys = |actions: &[Action]| actions.iter().map(|&own| world.label(own)).collect::<Vec<_>>().join(" ");
    use Action::*;
    match () {
        () if world.is_touched() => tr!("building-drag-look-fly-stick").into(),
        () if is_pad => tr!("building-right-stick-looks", key = keys(&[Cast]), back = keys(&[Carry])),
        () => tr!(
            "building-drag-look-fly",
            key = keys(&[Forward, Left, Back, Right]),
            rise = keys(&[Jump]),
            sink = keys(&[Run])
        ),
    }
}

impl PalettePanel {
    pub(super) fn list(&self) -> Handle<fyrox::gui::UiNode> {
        self.groups.handle()
    }
}

impl Panels {
    /// Whether a pixel shows the room, and no panel.
    pub fn shows_room(&self, ui: &UserInterface, pixel: Vec2) -> bool {
        let panels = [*self.bar, *self.layouts, *self.palette, *self.inspector];
        self.lines.covers(ui, pixel) && !panels.iter().any(|panel| panel.covers(ui, pixel))
    }

    /// The place among the last tags of the uppermost at a pixel.
    pub(super) fn tag_at(&self, ui: &UserInterface, pixel: Vec2) -> Option<usize> {
        self.tags.find(|place, tag| tag.covers(ui, pixel).then_some(place))
    }

    pub(super) fn request(&self, click: &Click, bench: &Bench, searched: &str) -> Option<BuildRequest> {
        use BuildRequest::{Back, OpenCard, Play, Share};
        let (bar, inspector) = (&self.bar, &self.inspector);
        let picked = |group: usize, row: &Group| {
            let place = row.tiles.find(|place, tile| click.pick([(tile, place)]))?;
            Some(Edit::Pick(groups(searched).get(group)?.get(place)?.1.id.clone()))
        };
        let turned =
            |nth, row: &Stepper| click.pick([(&row.less, Edit::Adjust(nth, -1)), (&row.more, Edit::Adjust(nth, 1))]);
        let edit = (click.pick([(&bar.undo, Edit::Undo), (&bar.redo, Edit::Redo)]))
            .or_else(|| self.layouts.list.find(|layout, row| click.pick([(row, Edit::Layout(layout as u8))])))
            .or_else(|| self.palette.groups.find(picked))
            .or_else(|| inspector.tools.find(|place, row| click.pick([(row, Edit::Use(*bench.tools().get(place)?))])))
            .or_else(|| inspector.knobs.find(turned));
        let own = [(&bar.back, Back), (&bar.to_card, OpenCard), (&*bar.play, Play), (&bar.share, Share)];
        edit.map(BuildRequest::Edit).or_else(|| click.pick(own))
    }

    /// Returns the place of each tag's thing.
    pub(super) fn refresh_room(&mut self, ui: &mut UserInterface, sketch: Option<&Outlines>) -> Vec<usize> {
        self.lines.set(ui, sketch.map(Outlines::strokes).unwrap_or_default());
        let (tags, canvas) = (sketch.map(Outlines::tags).unwrap_or_default(), *self.tags);
        let mut taken: Vec<_> = self.layouts.area_in(ui, canvas).into_iter().collect();
        self.tags.fill(ui, &tags, |ui, row, tag| {
            row.text.set(ui, &tag.text);
            row.set_colour(ui, tag.colour);
            let mut own = Rect { position: canvas.local(ui, tag.pixel) - row.size(ui) / 2.0, size: row.size(ui) };
            // One that would be hidden moves down until it is clear.
            while let Some(other) = taken.iter().find(|other| other.intersects(own)) {
                own.position.y = other.position.y + other.size.y + 1.0;
            }
            row.place(ui, own.position.map(f32::round));
            taken.push(own);
        });
        tags.iter().map(|tag| tag.place).collect()
    }

    pub(super) fn refresh_palette(&mut self, ui: &mut UserInterface, bench: &Bench, searched: &str, world: &World) {
        let (groups, picture, palette) = (groups(searched), palette_picture(world), &mut self.palette);
        palette.prompt.show(ui, searched.is_empty());
        palette.nothing.show(ui, groups.is_empty());
        palette.groups.fill(ui, groups, |ui, row, group| {
            row.heading.say(ui, group.first().map(|own| translated("palette", &own.1.group)));
            row.tiles.fill(ui, group, |ui, tile, (nth, entry)| {
                let is_held = bench.held.as_ref().is_some_and(|held| held.thing.id == entry.id);
                tile.fill(
                    ui,
                    [entry.shown_name(), translated("palette", &entry.sign)],
                    (picture.as_ref(), BuildPalette::get().rooms.len() + nth),
                    is_held,
                );
            });
        });
    }

    pub(super) fn refresh_bar(&mut self, ui: &mut UserInterface, bench: &Bench, is_won: bool, world: &World) {
        let ([can_undo, can_redo], bar) = (bench.draft.can_step(), &self.bar);
        for (button, can) in [(bar.undo, can_undo), (bar.redo, can_redo), (bar.share, is_won)] {
            button.set_opacity(ui, if can { 1.0 } else { IDLE });
        }
        bar.heading.set(ui, bench.blueprint().card.shown_title());
        bar.play.label.set(ui, &with_key(tr!("building-play"), Some(Action::Build), world));
        self.layouts.show(ui, bench.blueprint().rules.kind == Kind::Examination);
        self.layouts.list.fill(ui, 0..=LAYOUTS, |ui, row, layout| {
            row.fill(
                ui,
                &if layout == 0 { tr!("building-shared").into() } else { layout.to_string() },
                layout == bench.layout,
            )
        });
    }

    pub(super) fn refresh_inspector(
        &mut self,
        ui: &mut UserInterface,
        bench: &Bench,
        site: Option<&Site>,
        world: &World,
    ) {
        let inspector = &mut self.inspector;
        let Some(((place, thing), site)) = inspector.show_for(ui, bench.subject().zip(site)) else { return };
        let (entry, name) = (thing.entry(), bench.blueprint().name_of(place));
        inspector.name.set(ui, if name.is_empty() { entry.shown_name() } else { &name });
        inspector.help.set(ui, translated("palette", &entry.help));
        let named = bench.tools().into_iter().filter_map(|tool| tools().into_iter().find(|own| own.0 == tool));
        inspector.tools.fill(ui, named, |ui, row, (_, name, action)| row.label.set(ui, &with_key(name, action, world)));
        let has_words = inspector.words_field.show(ui, entry.settings().any(|(_, setting)| setting.letters > 0));
        inspector.knobs.fill(
            ui,
            entry.settings().enumerate().filter(|_| !has_words),
            |ui, row, (nth, (_, setting))| {
                row.name.set(ui, translated("palette", &setting.name));
                row.value.set(ui, &site.value(place, nth).map(|value| in_words(setting, value)).unwrap_or_default());
            },
        );
    }

    pub(super) fn refresh_advice(
        &self,
        ui: &UserInterface,
        sketch: Option<&Outlines>,
        [is_won, is_pad]: [bool; 2],
        world: &World,
    ) {
        if let Some(sketch) = self.advice.show_for(ui, sketch) {
            self.advice.step.set(ui, &next_step(sketch.bench, sketch.site, is_won, world));
            self.advice.flying.set(ui, &how_to_fly(is_pad, world));
        }
    }
}
