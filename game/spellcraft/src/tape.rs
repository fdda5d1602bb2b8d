//! Records play, tick by tick, and writes it as a rehearsal.

use crate::action::Action;
use crate::library::{Library, Node, SavedSpell};
use crate::packed_steps;
use serde::{Deserialize, Serialize};

/// A quarter of an hour.
pub(crate) const MOST_TICKS: usize = 54_000;
const MOST_BYTES: usize = 1 << 20;
/// Steps that take more than this are packed. Fewer stay as text that can be read and edited.
const MOST_PLAIN_BYTES: usize = 16 << 10;
/// What the wizard does in a tick can depend on the view of this many before it.
const LEAD_TICKS: usize = 2;

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Line {
    Aim { aim: Vec<[f32; 2]> },
    Stick { stick: [f32; 2] },
    Pace { pace: f32 },
    Drop { drop: Action },
    Equip { equip: String },
    Press { press: Action, ticks: u32 },
    Hold { hold: Action },
    Release { release: Action },
    Wait { wait: u32 },
    Reload { reload: bool },
    Report { report: &'static str },
}

#[derive(Default)]
struct RecordedTick {
    /// What comes before the tick, and takes no time.
    before: Vec<Line>,
    /// The press or release that the tick takes in.
    key: Option<Line>,
    view: [f32; 2],
    /// Looking about while nothing depends on it is left out.
    needs_view: bool,
}

/// An unfinished attempt, as a save keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SuspendedTape {
    spells: Library,
    ticks: u32,
    /// Its steps, as a replay packs them.
    packed: String,
}

#[derive(Default)]
pub struct Tape {
    /// The steps from before the last reload, and how many ticks they take.
    earlier: Vec<String>,
    earlier_ticks: usize,
    frames: Vec<RecordedTick>,
    waiting: Vec<Line>,
    spells: Library,
    equipped: Option<String>,
    held: Vec<Action>,
    stick: [f32; 2],
    pace: Option<f32>,
    is_overrun: bool,
}

impl Tape {
    /// Adds an immediate action, which is carried out before the next tick.
    pub fn press(&mut self, action: Action) {
        self.waiting.push(Line::Press { press: action, ticks: 0 });
    }

    /// Adds a tick, with the actions that are down in it.
    pub fn tick(&mut self, held: &[Action], pressed: Option<Action>, stick: [f32; 2], pace: f32) {
        self.is_overrun |= self.earlier_ticks + self.frames.len() >= MOST_TICKS;
        if self.is_overrun {
            return;
        }
        let mut before = std::mem::take(&mut self.waiting);
        let mut released: Vec<_> =
            self.held.extract_if(.., |own| !held.contains(own) || pressed == Some(*own)).collect();
        // One that went down during a pause counts as going down now.
        let pressed = pressed.or_else(|| held.iter().copied().find(|action| !self.held.contains(action)));
        self.held.extend(pressed);
        let key = pressed.map(|hold| Line::Hold { hold }).or_else(|| Some(Line::Release { release: released.pop()? }));
        before.extend(released.into_iter().map(|drop| Line::Drop { drop }));
        before.extend((std::mem::replace(&mut self.stick, stick) != stick).then_some(Line::Stick { stick }));
        before.extend((self.pace.replace(pace).unwrap_or(1.0) != pace).then_some(Line::Pace { pace }));
        self.frames.push(RecordedTick {
            before,
            key,
            needs_view: !held.is_empty() || stick != [0.0; 2],
            ..RecordedTick::default()
        });
    }

    /// The view that the last tick left, and whether anything besides the keys depends on it.
    pub fn see(&mut self, view: [f32; 2], is_needed: bool) {
        if let Some(frame) = self.frames.last_mut() {
            (frame.view, frame.needs_view) = (view, frame.needs_view || is_needed);
        }
    }

    /// What the wand held in the last tick.
    pub fn wield(&mut self, name: &str, nodes: Vec<Node>) {
        let known = self.spells.spells().find(|spell| spell.nodes == nodes).map(|spell| spell.name.clone());
        let name = known.unwrap_or_else(|| {
            let name = self.spells.free_name(name, |_| true);
            self.is_overrun |=
                self.spells.save(SavedSpell { name: name.clone(), nodes, ..SavedSpell::default() }).is_err();
            name
        });
        if let Some(frame) = self.frames.last_mut().filter(|_| self.equipped.as_ref() != Some(&name)) {
            frame.before.push(Line::Equip { equip: self.equipped.insert(name).clone() });
        }
    }

    /// None if it is too long to keep.
    pub fn write(&self, scene: &str) -> Option<String> {
        if self.is_overrun {
            return None;
        }
        let (scene, spells) = (serde_json::to_string(scene).ok()?, serde_json::to_string(&self.spells).ok()?);
        let lines = self.text_with([Line::Report { report: "end" }])?;
        let (format, steps) = match lines.iter().map(String::len).sum::<usize>() <= MOST_PLAIN_BYTES {
            true => (1, format!("[\n{}]", lines.join(",\n"))),
            false => (2, format!("[],\n\"packed\":\"{}\"", packed_steps::pack(&lines.join("\n"))?)),
        };
        let text = format!("{{\"format\":{format},\"scene\":{scene},\n\"spells\":{spells},\n\"steps\":{steps}}}\n");
        (text.len() <= MOST_BYTES).then_some(text)
    }

    /// The attempt so far, ending as a game that is continued begins: with no key down, in a world that has been put back.
    /// With `is_undone`, that is the world that undo goes back to.
    pub fn suspend(&self, is_undone: bool) -> Option<SuspendedTape> {
        let mut ending = self.waiting.clone();
        ending.extend(self.held.iter().map(|&drop| Line::Drop { drop }));
        ending.extend((self.stick != [0.0; 2]).then_some(Line::Stick { stick: [0.0; 2] }));
        ending.extend(self.pace.filter(|&pace| pace != 1.0).map(|_| Line::Pace { pace: 1.0 }));
        ending.push(match is_undone {
            true => Line::Press { press: Action::Undo, ticks: 0 },
            false => Line::Reload { reload: true },
        });
        let packed = packed_steps::pack(&self.text_with(ending)?.join("\n"))?;
        let ticks = (self.earlier_ticks + self.frames.len()) as u32;
        (!self.is_overrun && packed.len() <= MOST_BYTES).then(|| SuspendedTape {
            spells: self.spells.clone(),
            ticks,
            packed,
        })
    }

    /// None if its steps are damaged.
    pub fn resume(suspended: &SuspendedTape) -> Option<Self> {
        let steps = packed_steps::unpack(&suspended.packed).ok()?;
        let checked = |line: &str| serde_json::from_str::<serde::de::IgnoredAny>(line).ok().map(|_| line.to_owned());
        Some(Self {
            earlier: steps.lines().map(checked).collect::<Option<_>>()?,
            earlier_ticks: (suspended.ticks as usize).min(MOST_TICKS),
            spells: suspended.spells.clone(),
            ..Self::default()
        })
    }

    /// Every step, and then some more.
    fn text_with(&self, ending: impl IntoIterator<Item = Line>) -> Option<Vec<String>> {
        let own = self.lines().into_iter().chain(ending).map(|line| serde_json::to_string(&line).ok());
        self.earlier.iter().cloned().map(Some).chain(own).collect()
    }

    fn lines(&self) -> Vec<Line> {
        let (mut lines, mut view, mut open_aim) = (Vec::new(), None, None::<usize>);
        for (place, frame) in self.frames.iter().enumerate() {
            // After an undo, the view is not the one that was last written.
            if frame.before.iter().any(|line| matches!(line, Line::Press { .. })) {
                (view, open_aim) = (None, None);
            }
            lines.extend(frame.before.iter().cloned());
            let is_needed = self.frames[place..].iter().take(LEAD_TICKS + 1).any(|soon| soon.needs_view);
            let has_turned = is_needed && view.replace(frame.view) != Some(frame.view);
            match (has_turned, open_aim.and_then(|open| lines.get_mut(open))) {
                (false, _) => open_aim = None,
                (true, Some(Line::Aim { aim })) => aim.push(frame.view),
                (true, _) => {
                    open_aim = Some(lines.len());
                    lines.push(Line::Aim { aim: vec![frame.view] });
                }
            }
            match (&frame.key, lines.last_mut()) {
                (None, Some(Line::Wait { wait })) => *wait += 1,
                (key, _) => lines.push(key.clone().unwrap_or(Line::Wait { wait: 1 })),
            }
        }
        lines
    }
}
