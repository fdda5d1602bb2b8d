//! A blueprint that is being built, with all that can be undone.

use super::level::Blueprint;

const MOST_STEPS: usize = 500;

pub struct LevelDraft {
    now: Blueprint,
    past: Vec<Blueprint>,
    future: Vec<Blueprint>,
    /// What the last change went on with, such as a text box.
    run: Option<&'static str>,
}

impl LevelDraft {
    pub fn new(blueprint: Blueprint) -> Self {
        Self { now: blueprint, past: Vec::new(), future: Vec::new(), run: None }
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.now
    }

    /// One that would break a limit is refused, and changes nothing. Changes of the same `run` are one step to undo.
    pub fn change<T>(
        &mut self,
        run: Option<&'static str>,
        change: impl FnOnce(&mut Blueprint) -> Result<T, String>,
    ) -> Result<T, String> {
        let mut next = self.now.clone();
        let (outcome, next) = (change(&mut next)?, next.checked()?);
        if next != self.now {
            let before = std::mem::replace(&mut self.now, next);
            if std::mem::replace(&mut self.run, run) != run || run.is_none() {
                self.past.push(before);
            }
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
            self.future.clear();
        }
        Ok(outcome)
    }

    /// Whether there is anything to undo, and to redo.
    pub fn can_step(&self) -> [bool; 2] {
        [&self.past, &self.future].map(|steps| !steps.is_empty())
    }

    pub fn undo(&mut self) {
        self.run = None;
        self.future.extend(self.past.pop().map(|before| std::mem::replace(&mut self.now, before)));
    }

    pub fn redo(&mut self) {
        self.run = None;
        self.past.extend(self.future.pop().map(|after| std::mem::replace(&mut self.now, after)));
    }
}
