//! A draft that is open: what is selected or held, and what each tool does to it.

use super::free_camera::{FreeCamera, Lens};
use super::placing::{heading, snap, tidy, Held};
use super::pointer::Pointer;
use super::requests::{CardChange, Edit, Tool};
use crate::prelude::*;
use crate::sim::building::{Site, SiteView};
use spellcraft::blueprint::{Blueprint, Kind, LevelDraft, LevelRules, PlacedThing, Value, START};

/// How far the view turns while the pointer crosses the window's height, in radians.
const LOOK_RATE: f32 = 2.2;

pub(crate) struct Bench {
    pub draft: LevelDraft,
    pub flight: FreeCamera,
    pub pointer: Pointer,
    pub(super) held: Option<Held>,
    pub(super) selected: Option<usize>,
    pub(super) pointed_at: Option<usize>,
    /// Whether a wire hangs from the selected thing.
    pub(super) is_wiring: bool,
    /// The one that shows, and that new things go into. At 0, only what all share.
    pub(super) layout: u8,
}

fn toggle(list: &mut Vec<String>, id: String) {
    match list.iter().position(|own| *own == id) {
        Some(place) => drop(list.remove(place)),
        None => list.push(id),
    }
}

impl Bench {
    pub fn new(blueprint: Blueprint) -> Self {
        let start = blueprint.mark(START).map(|start| blueprint.things[start].at.into()).unwrap_or_default();
        let (layout, pointer) = (u8::from(blueprint.things.iter().any(|thing| thing.layout > 0)), Pointer::default());
        let (draft, flight) = (LevelDraft::new(blueprint), FreeCamera::behind(start));
        Self { draft, flight, pointer, held: None, selected: None, pointed_at: None, is_wiring: false, layout }
    }

    pub fn blueprint(&self) -> &Blueprint {
        self.draft.blueprint()
    }

    /// With the held thing where it would go.
    pub fn view(&self) -> SiteView {
        let mut things = self.blueprint().things.clone();
        if let Some(held) = &self.held {
            things.splice(held.place..things.len().min(held.place + 1), [held.thing.clone()]);
        }
        SiteView { room: self.blueprint().room.clone(), things, layout: self.layout, eye: self.flight.eye() }
    }

    /// The held thing, or else the selected one, with its place.
    pub(super) fn subject(&self) -> Option<(usize, &PlacedThing)> {
        let selected = || Some((self.selected?, self.blueprint().things.get(self.selected?)?));
        self.held.as_ref().map(|held| (held.place, &held.thing)).or_else(selected)
    }

    /// Lets go of one thing more. Returns whether there was any.
    pub fn escape(&mut self) -> bool {
        self.held.take().is_some() || std::mem::take(&mut self.is_wiring) || self.selected.take().is_some()
    }

    /// Call each tick. `marked` gives the thing whose label is at a pixel.
    pub(super) fn follow(
        &mut self,
        site: &Site,
        lens: Lens,
        marked: impl Fn(Vec2) -> Option<usize>,
    ) -> Result<(), String> {
        let under = |pixel| marked(pixel).or_else(|| site.hit(lens.ray(pixel).0, lens.ray(pixel).1, None, true)?.0);
        // Dragging the selected thing moves it. Any other drag looks about.
        if self.pointer.take_drag_start().and_then(under).is_some_and(|own| self.selected == Some(own)) {
            self.edit(Edit::Use(Tool::Move), site)?;
        }
        self.flight.turn(self.pointer.take_look(self.held.is_some()) / lens.window.y * LOOK_RATE);
        let released = self.pointer.take_release();
        let pixel = released.map(|own| own.0).or(self.pointer.at);

        self.pointed_at =
            pixel.filter(|_| self.held.is_none()).and_then(under).filter(|&own| own < self.blueprint().things.len());
        if let Some(held) = &mut self.held {
            let is_new = held.place == self.draft.blueprint().things.len();
            held.sight =
                pixel.map(|pixel| lens.ray(pixel)).or(held.sight).or(is_new.then(|| lens.ray(lens.window / 2.0)));
            held.follow_sight(site);
            return released.map_or(Ok(()), |_| self.put_down(site));
        }
        match (released, self.selected.filter(|_| self.is_wiring).zip(self.pointed_at)) {
            (None | Some((_, true)), _) => {}
            (_, Some((from, to))) if from != to => {
                self.draft.change(None, |blueprint| blueprint.toggle_wire(from, to))?;
                self.is_wiring = false;
            }
            _ if self.is_wiring => self.is_wiring = false,
            _ => self.selected = self.pointed_at,
        }
        Ok(())
    }

    fn put_down(&mut self, site: &Site) -> Result<(), String> {
        let Some(held) = self.held.as_mut().filter(|held| site.form(held.place).is_some()) else { return Ok(()) };
        let (place, thing) = (held.place, held.thing.clone());
        site.fits(place, &thing).then_some(()).ok_or(tr!("building-does-not-fit"))?;
        self.draft.change(None, |blueprint| {
            match blueprint.things.get_mut(place) {
                Some(own) => *own = thing,
                None => drop(blueprint.add(thing)),
            }
            Ok(())
        })?;
        held.place = self.draft.blueprint().things.len();
        self.held.take_if(|held| !held.repeats);
        self.selected = Some(place);
        Ok(())
    }

    fn take_up(&mut self, thing: PlacedThing, place: Option<usize>, repeats: bool) {
        let (is_turned, place) = (repeats || place.is_some(), place.unwrap_or(self.blueprint().things.len()));
        (self.held, self.is_wiring) = (Some(Held { thing, place, raise: 0.0, is_turned, repeats, sight: None }), false);
    }

    pub(super) fn edit(&mut self, edit: Edit, site: &Site) -> Result<(), String> {
        match edit {
            Edit::Undo => self.draft.undo(),
            Edit::Redo => self.draft.redo(),
            Edit::Layout(layout) => self.layout = layout,
            Edit::Card(change) => self.change_card(change)?,
            Edit::Pick(id) => {
                let turn = [0.0, tidy(snap(heading(self.flight.eye().rotation * -Vec3::z()), 90.0)), 0.0];
                self.take_up(PlacedThing { turn, layout: self.layout, ..PlacedThing::new(&id, [0.0; 3]) }, None, false);
                self.selected = None;
                return Ok(());
            }
            Edit::Use(tool) => return if self.tools().contains(&tool) { self.apply(tool, site) } else { Ok(()) },
            Edit::Adjust(nth, by) => return self.adjust(nth, by, site),
        }
        // Those may have moved things to other places in the list.
        (self.held, self.selected, self.is_wiring) = (None, None, false);
        self.layout *= u8::from(self.blueprint().rules.kind == Kind::Examination);
        Ok(())
    }

    fn change_card(&mut self, change: CardChange) -> Result<(), String> {
        self.draft.change(None, |blueprint| {
            let LevelRules { dais, ties_hands, allows_others, most_casts, lent, barred, .. } = &mut blueprint.rules;
            match change {
                CardChange::Dais => *dais ^= true,
                CardChange::TiesHands => *ties_hands ^= true,
                CardChange::AllowsOthers => *allows_others ^= true,
                CardChange::MostCasts(by) => *most_casts = most_casts.saturating_add_signed(by),
                CardChange::Lend(id) => toggle(lent, id),
                CardChange::Bar(id) => toggle(barred, id),
                CardChange::Kind(kind) => blueprint.set_kind(kind),
            }
            Ok(())
        })
    }

    /// Those that can be used now.
    pub(super) fn tools(&self) -> Vec<Tool> {
        use Tool::*;
        let Some((place, thing)) = self.subject() else { return Vec::new() };
        let (entry, blueprint) = (thing.entry(), self.blueprint());
        let (is_busy, is_shaped) = (self.held.is_some() || self.is_wiring, !entry.prefab.is_empty());
        let has_ends = entry.gives_signal || entry.is_watchable || entry.inlet.is_some();
        let is_placed = !is_busy && !entry.is_mark();
        [
            (Done, is_busy),
            (Wire, !is_busy && has_ends),
            (Move, !is_busy),
            (Turn, !self.is_wiring && is_shaped),
            (Tip, !self.is_wiring && !entry.is_mark()),
            (Raise, !self.is_wiring),
            (Lower, !self.is_wiring),
            (Copy, is_placed),
            (Remove, is_placed),
            (Unwire, !is_busy && blueprint.wires.iter().any(|wire| wire.contains(&place))),
            (EachLayout, is_placed && blueprint.rules.kind == Kind::Examination && thing.layout == 0),
        ]
        .into_iter()
        .filter_map(|(tool, can)| can.then_some(tool))
        .collect()
    }

    fn apply(&mut self, tool: Tool, site: &Site) -> Result<(), String> {
        let Some((place, mut thing)) = self.subject().map(|(place, thing)| (place, thing.clone())) else {
            return Ok(());
        };
        let change = |draft: &mut LevelDraft, change: fn(&mut Blueprint, usize)| {
            draft.change(None, |blueprint| {
                change(blueprint, place);
                Ok(())
            })
        };
        match tool {
            Tool::Done => _ = self.escape(),
            Tool::Wire => self.is_wiring = true,
            Tool::Move => self.take_up(thing, Some(place), false),
            Tool::Copy => self.take_up(thing, None, true),
            Tool::Unwire => change(&mut self.draft, Blueprint::unwire)?,
            Tool::Remove => {
                change(&mut self.draft, Blueprint::remove)?;
                self.selected = None;
            }
            Tool::EachLayout => {
                change(&mut self.draft, Blueprint::give_each_layout)?;
                self.layout = 1;
            }
            Tool::Turn | Tool::Tip => {
                let (axis, step) = if tool == Tool::Turn { (1, -*site.turn_step) } else { (0, -90.0) };
                thing.turn[axis] = tidy((thing.turn[axis] + step + 180.0).rem_euclid(360.0) - 180.0);
                self.held.iter_mut().for_each(|held| held.is_turned = true);
                return self.replace(place, thing, site);
            }
            Tool::Raise | Tool::Lower => {
                let rise = if tool == Tool::Raise { *site.grid } else { -*site.grid };
                let height = thing.at[1] + rise;
                thing.at[1] = tidy(if thing.entry().is_loose { height } else { snap(height, *site.grid) });
                self.held.iter_mut().for_each(|held| held.raise += rise);
                return self.replace(place, thing, site);
            }
        }
        Ok(())
    }

    /// A thing that is in a wall already may be changed, so that it can be got out.
    fn replace(&mut self, place: usize, thing: PlacedThing, site: &Site) -> Result<(), String> {
        if let Some(held) = &mut self.held {
            held.thing = thing;
            return Ok(());
        }
        self.draft.change(None, |blueprint| {
            let own = &mut blueprint.things[place];
            (site.fits(place, &thing) || !site.fits(place, own))
                .then(|| *own = thing)
                .ok_or_else(|| tr!("building-would-not-fit").into())
        })
    }

    fn adjust(&mut self, nth: usize, by: i32, site: &Site) -> Result<(), String> {
        let Some((place, thing)) = self.subject() else { return Ok(()) };
        let Some(((id, setting), now)) = thing.entry().settings().nth(nth).zip(site.value(place, nth)) else {
            return Ok(());
        };
        let next = match (thing.set.get(id).unwrap_or(now), setting.range) {
            (Value::Number(now), Some([least, most, step])) => {
                Value::Number(tidy(snap(now + step * by as f32, step).clamp(least, most)))
            }
            (Value::Text(now), _) => {
                let at = setting.choices.iter().position(|choice| choice.0 == *now).unwrap_or_default() as i32;
                let next = setting.choices.get((at + by).rem_euclid(setting.choices.len().max(1) as i32) as usize);
                Value::Text(next.map_or(now, |choice| &choice.0).clone())
            }
            (now, _) => Value::Flag(*now == Value::Flag(false)),
        };
        self.set(id, next, None)
    }

    /// One of the held or selected thing's settings. Changes of one `run` are one step to undo.
    pub(super) fn set(&mut self, id: &str, value: Value, run: Option<&'static str>) -> Result<(), String> {
        match (&mut self.held, self.selected) {
            (Some(held), _) => drop(held.thing.set.insert(id.into(), value)),
            (_, Some(place)) => drop(self.draft.change(run, |own| Ok(own.things[place].set.insert(id.into(), value)))?),
            _ => {}
        }
        Ok(())
    }
}
