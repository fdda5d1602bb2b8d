use crate::prelude::*;
use crate::sim::world::input::Input;
use fyrox::fxhash::FxHashMap;
use spellcraft::{
    blueprint::Proof, challenge::Challenge, graph::StageStats, library::Library, rehearsal::Step, tape::Tape,
};
use std::collections::VecDeque;

/// What a simulation is running for. It outlasts an undo.
#[derive(Default)]
pub(in crate::sim) enum PlayMode {
    #[default]
    Free,
    /// An attempt, with its recording. It has none once a tool has done what no player could.
    Trial(Option<Box<Tape>>),
    Replay(Box<Playback>),
    /// The proving glass, which counts what each stage has done, by the stage's address.
    Preview(FxHashMap<usize, StageStats>),
}

impl PlayMode {
    pub fn tape(&mut self) -> Option<&mut Tape> {
        match self {
            Self::Trial(tape) => tape.as_deref_mut(),
            _ => None,
        }
    }

    pub fn is_recording(&self) -> bool {
        matches!(self, Self::Trial(Some(_)))
    }

    pub fn playback(&mut self) -> Option<&mut Playback> {
        match self {
            Self::Replay(playback) => Some(playback),
            _ => None,
        }
    }

    pub fn is_preview(&self) -> bool {
        matches!(self, Self::Preview(_))
    }
}

pub(in crate::sim) enum Claim {
    Challenge(Box<Challenge>),
    Proof(Proof),
}

/// A replay that is being watched.
#[derive(Default)]
pub struct Playback {
    pub(in crate::sim) spells: Library,
    pub(in crate::sim) steps: VecDeque<Step>,
    /// Until the next step.
    pub(in crate::sim) ticks_left: u64,
    /// Until the first cast.
    pub(in crate::sim) lead_in: u64,
    pub(in crate::sim) has_begun: bool,
    /// The player's own keys and mouse, which fly the camera.
    pub(in crate::sim) input: Input,
    /// Its position, yaw and pitch.
    pub(in crate::sim) camera: Option<(Vec3, [f32; 2])>,
    /// What it is to show, while it is being checked.
    pub(in crate::sim) claim: Option<Claim>,
    /// The hash of the level at its last `report` step.
    pub(in crate::sim) reported_state: Option<String>,
}

impl Playback {
    /// Has all of it run as fast as its lead-in does.
    pub fn hurried(self) -> Self {
        Self { lead_in: u64::MAX, ..self }
    }

    pub fn reported_state(&self) -> Option<&str> {
        self.reported_state.as_deref()
    }

    pub fn is_over(&self) -> bool {
        self.steps.is_empty() && self.ticks_left == 0
    }
}
