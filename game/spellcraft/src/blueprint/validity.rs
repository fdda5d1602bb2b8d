//! What a blueprint must keep to. It is a stranger's data, so all of it is checked before any is built.

use super::level::{Blueprint, Kind, Proof, Thing, Value, AIM, FORBID, FORMAT, GOAL, LAYOUTS, START};
use super::palette::{Palette, Setting, Unwired};
use crate::challenge::Challenge;
use crate::library::quoted;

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
    require(count <= most, || format!("that is {count} {what}, and a blueprint can have {most}"))
}

fn unknown(what: &str, id: &str) -> String {
    format!("this release has no {what} {}. The blueprint may be from a newer one", quoted(id))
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
        require(Palette::get().room(&self.room).is_some(), || unknown("room", &self.room))?;
        (0..self.things.len()).try_for_each(|place| self.check_thing(place))?;
        self.check_counts()?;
        for (nth, &[from, to]) in self.wires.iter().enumerate() {
            self.objection_to_wire(from, to).map_or(Ok(()), Err)?;
            let is_single = self.things[to].entry().inlet.as_ref().is_some_and(|inlet| inlet.is_single);
            let clashes = |other: &[usize; 2]| other[1] == to && (is_single || other[0] == from);
            require(!self.wires[..nth].iter().any(clashes), || {
                format!("the {} has a wire too many", self.name_of(to))
            })?;
        }
        self.proofs.iter().try_for_each(|proof| self.check_proof(proof))?;
        Ok(self)
    }

    fn check_thing(&self, place: usize) -> Result<(), String> {
        let (thing, name) = (&self.things[place], || self.name_of(place));
        let entry = Palette::get().entry(&thing.id).ok_or_else(|| unknown("thing", &thing.id))?;
        require(thing.at.iter().all(|own| own.abs() <= FARTHEST), || {
            format!("the {} is far outside the room", name())
        })?;
        require(thing.turn.iter().all(|own| own.abs() <= 360.0), || format!("the {} is turned too far", name()))?;
        require(thing.id != START || thing.turn[0] == 0.0 && thing.turn[2] == 0.0, || {
            "a wizard starts upright".into()
        })?;
        let layouts = if self.rules.kind == Kind::Examination && !entry.is_mark() { LAYOUTS } else { 0 };
        require(thing.layout <= layouts, || format!("the {} is in a layout that is not there", name()))?;
        thing.set.iter().try_for_each(|(id, value)| {
            let (_, setting) = entry.settings().find(|own| own.0 == id).ok_or_else(|| unknown("setting", id))?;
            require(setting.allows(value), || format!("the {} has a {:?} that is out of range", name(), setting.name))
        })
    }

    fn check_counts(&self) -> Result<(), String> {
        let count = |id: &str| self.things.iter().filter(|thing| thing.id == id).count();
        for (id, wanted) in [(START, 1), (GOAL, 1), (FORBID, 1), (AIM, usize::from(self.rules.kind != Kind::Trial))] {
            require(count(id) == wanted, || format!("it needs {wanted} of the mark {id:?}, and has {}", count(id)))?;
        }
        for (entry, most) in Palette::get().entries.iter().filter_map(|entry| Some((entry, entry.most?))) {
            at_most(count(&entry.id), most, &format!("of the {}", entry.name))?;
        }
        let loose: Vec<_> = self.things.iter().filter(|thing| thing.entry().is_loose).collect();
        let is_near = |one: &Thing, other: &Thing| {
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
            _ => Err("its proof is for another kind of level".into()),
        }
    }

    /// Why there can be no wire from one thing into another, if there can be none.
    pub fn objection_to_wire(&self, from: usize, to: usize) -> Option<String> {
        let Some((source, target)) = self.things.get(from).zip(self.things.get(to)).filter(|_| from != to) else {
            return Some("a wire needs two different things".into());
        };
        let (giver, taker) = (|| self.name_of(from), || self.name_of(to));
        let Some(inlet) = &target.entry().inlet else { return Some(format!("the {} takes no wire", taker())) };
        let is_shared = source.layout == 0 || source.layout == target.layout || target.entry().is_mark();
        match (inlet.watches, source.entry()) {
            (true, own) if !own.is_watchable => Some(format!("the {} watches props, and not the {}", taker(), giver())),
            (false, own) if !own.gives_signal && own.is_watchable => Some(format!(
                "the {} gives no signal. Wire it to a Broken or a State sensor, and that to the {}",
                giver(),
                taker()
            )),
            (false, own) if !own.gives_signal => Some(format!("the {} gives no signal", giver())),
            _ => (!is_shared).then(|| format!("the {} and the {} are not in one layout", giver(), taker())),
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
            return (!has_parts).then(|| "a riddle names two to four parts. Choose them on its card".into());
        };
        Some(match self.things[place].id.as_str() {
            GOAL if self.inputs(place).next().is_some() => "each of the five layouts needs a wire into the Goal".into(),
            GOAL => "nothing is wired into the Goal. Place a Gong, or wire a plate or a sensor to the Goal".into(),
            _ => format!("the {} needs a wire into it. Select it, and choose Wire", self.name_of(place)),
        })
    }
}
