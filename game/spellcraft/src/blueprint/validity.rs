//! What a blueprint must keep to. It is a stranger's data, so all of it is checked before any is built.

use super::level::{Blueprint, Kind, PlacedThing, Proof, Value, AIM, FORBID, FORMAT, GOAL, LAYOUTS, START};
use super::palette::{BuildPalette, Setting, Unwired};
use crate::challenge::Challenge;
use crate::language::{named, translated};
use crate::library::quoted;
use crate::tr;

const MOST_THINGS: usize = 400;
const MOST_WIRES: usize = 200;
const MOST_LOOSE: usize = 150;
const MOST_PARTS: usize = 200;
const MOST_CASTS: u32 = 100;
/// Of a thing from the middle of the room, along each axis, in metres.
const FARTHEST: f32 = 40.0;
/// Physics slows with the square of a heap, so only this many things may be within that many metres of a loose one.
const MOST_IN_A_HEAP: usize = 24;
const HEAP_RADIUS: f32 = 0.6;

fn require(holds: bool, problem: impl FnOnce() -> String) -> Result<(), String> {
    holds.then_some(()).ok_or_else(problem)
}

fn at_most(count: usize, most: usize, what: &str) -> Result<(), String> {
    require(count <= most, || tr!("building-past-limit", count, what = named("limit", what), most))
}

fn unknown(what: &str, id: &str) -> String {
    tr!("building-unknown", what = named("unknown", what), id = quoted(id))
}

impl Setting {
    pub fn allows(&self, value: &Value) -> bool {
        match (value, self.range) {
            (Value::Number(number), Some([least, most, _])) => (least..=most).contains(number),
            (Value::Text(text), None) if self.letters > 0 => *text == crate::pack::plain(text, self.letters),
            (Value::Text(text), None) => self.choices.iter().any(|choice| choice.0 == *text),
            (Value::Flag(_), None) => self.letters == 0 && self.choices.is_empty(),
            _ => false,
        }
    }
}

impl Blueprint {
    pub fn read(text: &str) -> Result<Self, String> {
        FORMAT.read::<Self>(text)?.checked()
    }

    /// With its words made plain, if it keeps to every limit. It may still lack a wire.
    pub fn checked(mut self) -> Result<Self, String> {
        self.card.make_plain();
        at_most(self.things.len(), MOST_THINGS, "things")?;
        at_most(self.wires.len(), MOST_WIRES, "wires")?;
        at_most(self.rules.lent.len().max(self.rules.barred.len()), MOST_PARTS, "parts")?;
        at_most(self.rules.most_casts as usize, MOST_CASTS as usize, "casts")?;
        at_most(self.proofs.len(), 3, "replays")?;
        require(BuildPalette::get().room(&self.room).is_some(), || unknown("room", &self.room))?;
        (0..self.things.len()).try_for_each(|place| self.check_thing(place))?;
        self.check_counts()?;
        for (nth, &[from, to]) in self.wires.iter().enumerate() {
            self.objection_to_wire(from, to).map_or(Ok(()), Err)?;
            let is_single = self.things[to].entry().inlet.as_ref().is_some_and(|inlet| inlet.is_single);
            let clashes = |other: &[usize; 2]| other[1] == to && (is_single || other[0] == from);
            require(!self.wires[..nth].iter().any(clashes), || tr!("building-wire-too-many", name = self.name_of(to)))?;
        }
        self.proofs.iter().try_for_each(|proof| self.check_proof(proof))?;
        Ok(self)
    }

    fn check_thing(&self, place: usize) -> Result<(), String> {
        let (thing, name) = (&self.things[place], || self.name_of(place));
        let entry = BuildPalette::get().entry(&thing.id).ok_or_else(|| unknown("thing", &thing.id))?;
        require(thing.at.iter().all(|own| own.abs() <= FARTHEST), || tr!("building-far-outside-room", name = name()))?;
        require(thing.turn.iter().all(|own| own.abs() <= 360.0), || tr!("building-turned-too-far", name = name()))?;
        require(thing.id != START || thing.turn[0] == 0.0 && thing.turn[2] == 0.0, || {
            tr!("building-wizard-starts-upright").into()
        })?;
        let layouts = if self.rules.kind == Kind::Examination && !entry.is_mark() { LAYOUTS } else { 0 };
        require(thing.layout <= layouts, || tr!("building-layout-not", name = name()))?;
        thing.set.iter().try_for_each(|(id, value)| {
            let (_, setting) = entry.settings().find(|own| own.0 == id).ok_or_else(|| unknown("setting", id))?;
            require(setting.allows(value), || {
                tr!(
                    "building-out-range",
                    name = name(),
                    setting = format!("{:?}", translated("palette", &setting.name))
                )
            })
        })
    }

    fn check_counts(&self) -> Result<(), String> {
        let count = |id: &str| self.things.iter().filter(|thing| thing.id == id).count();
        for (id, wanted) in [(START, 1), (GOAL, 1), (FORBID, 1), (AIM, usize::from(self.rules.kind != Kind::Trial))] {
            require(count(id) == wanted, || {
                tr!("building-needs-mark", wanted, id = format!("{:?}", id), count = count(id))
            })?;
        }
        for (entry, most) in BuildPalette::get().entries.iter().filter_map(|entry| Some((entry, entry.most?))) {
            at_most(count(&entry.id), most, &tr!("building-of-the", name = entry.shown_name()))?;
        }
        let loose: Vec<_> = self.things.iter().filter(|thing| thing.entry().is_loose).collect();
        let is_near = |one: &PlacedThing, other: &PlacedThing| {
            one.meets(other) && (0..3).all(|axis| (one.at[axis] - other.at[axis]).abs() < HEAP_RADIUS)
        };
        let heaps = loose.iter().map(|one| self.things.iter().filter(|other| is_near(one, other)).count());
        at_most(loose.len(), MOST_LOOSE, "loose props")?;
        at_most(heaps.max().unwrap_or_default(), MOST_IN_A_HEAP, "things in one heap")
    }

    fn check_proof(&self, proof: &Proof) -> Result<(), String> {
        match proof {
            Proof::Page(_) if self.rules.kind == Kind::Riddle => Ok(()),
            Proof::Replay(replay) if self.rules.kind != Kind::Riddle => {
                Challenge::read(&replay.write()).map(drop).map_err(|problem| problem.to_string())
            }
            _ => Err(tr!("building-proof-another-kind").into()),
        }
    }

    /// Why there can be no wire from one thing into another, if there can be none.
    pub fn objection_to_wire(&self, from: usize, to: usize) -> Option<String> {
        let Some((source, target)) = self.things.get(from).zip(self.things.get(to)).filter(|_| from != to) else {
            return Some(tr!("building-wire-needs-two").into());
        };
        let (giver, taker) = (|| self.name_of(from), || self.name_of(to));
        let Some(inlet) = &target.entry().inlet else { return Some(tr!("building-takes-no-wire", taker = taker())) };
        let is_shared = source.layout == 0 || source.layout == target.layout || target.entry().is_mark();
        match (inlet.watches, source.entry()) {
            (true, own) if !own.is_watchable => {
                Some(tr!("building-watches-props-not", taker = taker(), giver = giver()))
            }
            (false, own) if !own.gives_signal && own.is_watchable => {
                Some(tr!("building-gives-no-signal-wire", giver = giver(), taker = taker()))
            }
            (false, own) if !own.gives_signal => Some(tr!("building-gives-no-signal", giver = giver())),
            _ => (!is_shared).then(|| tr!("building-not-one-layout", giver = giver(), taker = taker())),
        }
    }

    /// Whether a thing lacks a wire that it needs.
    pub fn lacks_wire(&self, place: usize) -> bool {
        let thing = &self.things[place];
        let has_input_in = |layout: u8| self.inputs(place).any(|from| [0, layout].contains(&self.things[from].layout));
        let is_needed = thing.entry().inlet.as_ref().is_some_and(|inlet| inlet.unwired == Unwired::Refused);
        is_needed && !(1..=LAYOUTS).filter(|&own| [0, own].contains(&thing.layout)).all(has_input_in)
    }

    /// What must be put right before it can be played, if anything.
    pub fn objection_to_playing(&self) -> Option<String> {
        let Some(place) = (0..self.things.len()).find(|&place| self.lacks_wire(place)) else {
            let has_parts = self.rules.kind != Kind::Riddle || (2..=4).contains(&self.rules.lent.len());
            return (!has_parts).then(|| tr!("building-riddle-names-two").into());
        };
        Some(match self.things[place].id.as_str() {
            GOAL if self.inputs(place).next().is_some() => tr!("building-each-five-layouts").into(),
            GOAL => tr!("building-nothing-wired-into").into(),
            _ => tr!("building-needs-wire-into", name = self.name_of(place)),
        })
    }
}
