//! Compiles lists of nodes into [`Spell`]s.
//!
//! A reference is never expanded. Each saved spell is compiled once and its first stage is merged
//! into whatever refers to it, so the work grows with the file's length however its spells nest.

use super::{stage_plan::StagePlan, DEEPEST_TRIGGER, MOST_NODES};
use crate::library::{in_order, quoted, same_name, Amount, Cause, Idle, Library, Node, Problem, SavedSpell, Subject};
use crate::spell::{Event, Part, Spell, Trigger};
use crate::words::{nearest, Meaning, Modifier, Vocabulary, Word};
use std::{borrow::Cow, rc::Rc};

/// A file with more faults than this is told of the first ones.
const MOST_PROBLEMS: usize = 50;

/// What the compiler made of one spell.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// None if there are errors.
    pub spell: Option<Spell>,
    pub errors: Vec<Problem>,
    /// Nodes that will do nothing.
    pub warnings: Vec<Problem>,
}

struct Compiled {
    first: StagePlan,
    /// With references inlined.
    nodes: usize,
    depth: usize,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

#[derive(Clone, Default)]
enum CompileState {
    #[default]
    Untouched,
    /// Waiting for the spells that it refers to.
    Open,
    Done(Rc<Compiled>),
}

pub struct Compiler<'a> {
    words: &'a Vocabulary,
    library: &'a Library,
    progress: Vec<CompileState>,
    /// The places of the open spells, outermost first.
    open: Vec<usize>,
    /// Looking for a near name costs a pass over all names, so a file gets only so many.
    suggestions_left: usize,
}

impl<'a> Compiler<'a> {
    pub fn new(words: &'a Vocabulary, library: &'a Library) -> Self {
        let progress = vec![CompileState::Untouched; library.spells().len()];
        Self { words, library, progress, open: Vec::new(), suggestions_left: MOST_PROBLEMS }
    }

    /// Compiles a spell as if it were saved in the library, in place of any with its name.
    pub fn draft(words: &Vocabulary, library: &Library, spell: &SavedSpell) -> Verdict {
        let mut library = Cow::Borrowed(library);
        if library.get(&spell.name).is_some() && library.to_mut().save(spell.clone()).is_ok() {
            return Compiler::new(words, &library).saved(&spell.name);
        }
        let mut compiler = Compiler::new(words, &library);
        spell.references().filter_map(|name| library.place_of(name)).for_each(|place| compiler.resolve(place));
        let compiled = compiler.compile(spell);
        Compiler::verdict(&compiled)
    }

    pub fn saved(&mut self, name: &str) -> Verdict {
        let place = self.library.place_of(name);
        if let Some(place) = place {
            self.resolve(place);
        }
        match place.map(|place| &self.progress[place]) {
            Some(CompileState::Done(compiled)) => Self::verdict(compiled),
            _ => {
                Verdict { spell: None, errors: vec![Problem::of_file(self.no_such_spell(name))], warnings: Vec::new() }
            }
        }
    }

    /// The errors and the warnings of every spell in the library.
    pub fn check(&mut self) -> (Vec<Problem>, Vec<Problem>) {
        let (mut errors, mut warnings) = (Vec::new(), Vec::new());
        for spell in self.library.spells() {
            let verdict = self.saved(&spell.name);
            errors.extend(verdict.errors);
            warnings.extend(verdict.warnings);
            if errors.len() >= MOST_PROBLEMS {
                break;
            }
        }
        errors.truncate(MOST_PROBLEMS);
        (errors, warnings)
    }

    fn verdict(compiled: &Compiled) -> Verdict {
        let spell = compiled.errors.is_empty().then(|| Spell { first: compiled.first.finish().into() });
        Verdict { spell, errors: compiled.errors.clone(), warnings: compiled.warnings.clone() }
    }

    /// Compiles a saved spell after those that it refers to. A loop, since a chain of references can be 1,000 long.
    fn resolve(&mut self, place: usize) {
        let library = self.library;
        let wanted_by = |spell: &'a SavedSpell| {
            let references = in_order(&spell.nodes).filter(|node| matches!(node.subject, Subject::Ref(_)));
            references.filter_map(|node| library.place_of(node.label()))
        };
        let mut waiting = Vec::new();
        let mut next = Some(place);
        loop {
            if let Some((place, spell)) = next
                .filter(|&place| matches!(self.progress[place], CompileState::Untouched))
                .and_then(|place| Some((place, library.at(place)?)))
            {
                self.progress[place] = CompileState::Open;
                self.open.push(place);
                waiting.push((place, spell, wanted_by(spell)));
            }
            let Some((place, spell, wanted)) = waiting.last_mut() else {
                return;
            };
            next = wanted.next();
            if next.is_none() {
                self.progress[*place] = CompileState::Done(self.compile(spell).into());
                self.open.pop();
                waiting.pop();
            }
        }
    }

    fn compile(&mut self, spell: &SavedSpell) -> Compiled {
        let compiled =
            Compiled { first: StagePlan::default(), nodes: 0, depth: 0, errors: Vec::new(), warnings: Vec::new() };
        let mut pass = Pass { compiler: self, spell, compiled, nodes_read: 0, has_given_up: false };
        pass.compiled.first = pass.stage(&spell.nodes, 0);
        if spell.nodes.is_empty() {
            pass.compiled.warnings.push(Problem::of_spell(&spell.name, Idle::NoNodes));
        }
        pass.compiled.warnings.sort_by_key(|warning| warning.node.as_ref().map(|node| node.0));
        pass.compiled
    }

    fn suggestion<'k>(&mut self, typed: &str, known: impl IntoIterator<Item = &'k str>) -> Option<String> {
        self.suggestions_left = self.suggestions_left.checked_sub(1)?;
        nearest(typed, known).map(Into::into)
    }

    fn no_such_spell(&mut self, name: &str) -> Cause {
        let names = self.library.spells().map(|spell| spell.name.as_str());
        Cause::NoSuchSpell { name: name.into(), near: self.suggestion(name, names) }
    }

    /// The spells from the one at `place` round to it again.
    fn cycle(&self, place: usize) -> Cause {
        const LONGEST: usize = 12;
        let ring = &self.open[self.open.iter().position(|&open| open == place).unwrap_or(0)..];
        let name = |&place: &usize| quoted(self.library.at(place).map_or("", |spell| &spell.name));
        let mut names: Vec<_> = ring.iter().take(LONGEST).map(name).collect();
        names.extend((ring.len() > LONGEST).then(|| "...".to_owned()));
        Cause::Cycle(format!("{} -> {}", names.join(" -> "), name(&place)))
    }
}

/// One walk over one spell's nodes.
struct Pass<'p, 'a> {
    compiler: &'p mut Compiler<'a>,
    spell: &'p SavedSpell,
    compiled: Compiled,
    nodes_read: usize,
    has_given_up: bool,
}

impl Pass<'_, '_> {
    fn stage<'n>(&mut self, mut nodes: &'n [Node], depth: usize) -> StagePlan {
        let mut plan = StagePlan::default();
        let mut labels: Vec<(usize, &'n str)> = Vec::new();
        while let Some((node, rest)) = nodes.split_first().filter(|_| !self.has_given_up) {
            nodes = rest;
            self.nodes_read += 1;
            let number = self.nodes_read;
            labels.push((number, node.label()));
            let is_trigger = matches!(&node.subject, Subject::Part(id) if self.compiler.words.get(id).is_some_and(|word| matches!(word.meaning, Meaning::Trigger(_))));
            let trigger = self.add(&mut plan, node, number, depth).unwrap_or_else(|cause| {
                self.compiled.errors.push(Problem::of_node(&self.spell.name, number, node.label(), cause));
                self.has_given_up |= self.compiled.errors.len() >= MOST_PROBLEMS;
                None
            });
            // The child of a faulty trigger is still a stage of its own, or one fault would look like several.
            if (is_trigger || node.then.is_some()) && depth < DEEPEST_TRIGGER {
                let child = node.then.as_deref().unwrap_or_else(|| std::mem::take(&mut nodes));
                let child_plan = self.stage(child, depth + 1);
                if let Some((part, event)) = trigger {
                    let is_empty = child.is_empty();
                    plan.add_trigger(number, Trigger { part, event, child: child_plan.finish().into() }, is_empty);
                }
            }
        }
        if self.compiled.errors.is_empty() {
            for (number, cause) in plan.idle_nodes(self.compiler.words, depth == 0) {
                let label = labels.iter().find(|label| label.0 == number).map_or("", |label| label.1);
                self.compiled.warnings.push(Problem::of_node(&self.spell.name, number, label, cause));
            }
        }
        plan
    }

    /// Adds a node to the stage. For a trigger, it returns its word and its event instead.
    fn add(
        &mut self,
        plan: &mut StagePlan,
        node: &Node,
        number: usize,
        depth: usize,
    ) -> Result<Option<(Part, Event)>, Cause> {
        let id = match &node.subject {
            Subject::Part(id) => id,
            Subject::Ref(_) if node.amount.is_some() || node.levels.is_some() || node.then.is_some() => {
                return Err(Cause::DressedReference);
            }
            Subject::Ref(name) => return self.refer(plan, name, number, depth).map(|()| None),
        };
        let words = self.compiler.words;
        let Some(word) = words.get(id) else {
            self.count(1, depth)?;
            return Err(match self.compiler.library.get(id) {
                Some(_) => Cause::SpellAsPart,
                None => {
                    Cause::NoSuchPart { near: self.compiler.suggestion(id, words.words().iter().map(|word| &*word.id)) }
                }
            });
        };
        let is_trigger = matches!(word.meaning, Meaning::Trigger(_));
        self.count(1, depth + usize::from(is_trigger))?;
        if node.then.is_some() && !is_trigger {
            return Err(Cause::StrayChild);
        }
        if node.levels.is_some() && !word.is_shape_or_effect() {
            return Err(Cause::StrayLevels);
        }
        check_amount(node.amount, word)?;
        let amount = node
            .amount
            .map(Amount::by_axis)
            .or(word.amounts.as_ref().map(|amounts| [amounts.unset[0]; 3]))
            .unwrap_or_default();

        match &word.meaning {
            Meaning::Trigger(facts) => Ok(Some((word.used_with(Some(amount[0])), facts.event))),
            _ => plan.add(number, word, node, amount).map(|()| None),
        }
    }

    fn refer(&mut self, plan: &mut StagePlan, name: &str, number: usize, depth: usize) -> Result<(), Cause> {
        let Some(place) = self.compiler.library.place_of(name) else {
            return Err(match same_name(name, &self.spell.name) {
                true => Cause::RefersToItself(name.into()),
                false => self.compiler.no_such_spell(name),
            });
        };
        let CompileState::Done(other) = self.compiler.progress[place].clone() else {
            return Err(self.compiler.cycle(place));
        };
        if let Some(error) = other.errors.first() {
            // Only the fault at the root is passed on, or the message would grow with each reference.
            return Err(match &*error.cause {
                Cause::InReferredSpell(root) => Cause::InReferredSpell(root.clone()),
                _ => Cause::InReferredSpell(error.clone()),
            });
        }
        self.count(other.nodes, depth + other.depth)?;
        plan.merge(number, &other.first)
    }

    /// Holds the spell to its limits. Past one, nothing more is read.
    fn count(&mut self, nodes: usize, depth: usize) -> Result<(), Cause> {
        self.compiled.nodes += nodes;
        self.compiled.depth = self.compiled.depth.max(depth);
        self.has_given_up |= self.compiled.nodes > MOST_NODES || depth > DEEPEST_TRIGGER;
        if self.compiled.nodes > MOST_NODES {
            return Err(Cause::TooManyNodes { most: MOST_NODES });
        }
        if depth > DEEPEST_TRIGGER {
            return Err(Cause::TooDeep { with_references: true });
        }
        Ok(())
    }
}

fn check_amount(amount: Option<Amount>, word: &Word) -> Result<(), Cause> {
    let Some(amount) = amount else {
        return Ok(());
    };
    let allowed =
        word.amounts.as_ref().ok_or(Cause::StrayAmount { is_shape: matches!(word.meaning, Meaning::Shape(_)) })?;
    if matches!(amount, Amount::Three(_)) && word.meaning != Meaning::Modifier(Modifier::Size) {
        return Err(Cause::ThreeAmounts);
    }
    let (least, most) = allowed.range.clone().into_inner();
    let stray = amount.by_axis().into_iter().find(|&value| allowed.nearest(value) != value);
    stray.map_or(Ok(()), |found| Err(Cause::BadAmount { is_whole: allowed.is_whole, least, most, found }))
}
