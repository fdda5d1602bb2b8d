//! Changes to the graph that can be undone.

use super::{
    board::{Board, Framing, Gesture},
    boxes, gestures, LooseEnd, Offer, Request,
};
use crate::prelude::*;
use spellcraft::{
    graph::Graph,
    library::{Node as SpellNode, Problem},
    words::Vocabulary,
    workbench::Desk,
};

impl Board {
    pub fn graph(&self) -> &Graph {
        &self.bench.desk().graph
    }

    /// Makes one change that can be undone, or says why not.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, Problem>) -> Option<T> {
        let result = self.bench.change(change);
        self.tell(result)
    }

    pub(super) fn amend<T>(&mut self, change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, Problem>) -> Option<T> {
        let result = self.bench.amend(change);
        self.tell(result)
    }

    fn tell<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        self.selected.retain(|&id| self.bench.desk().graph.get(id).is_some());
        result.map_err(|problem| self.complain(problem.to_string())).ok()
    }

    pub fn complain(&mut self, reason: String) {
        self.requests.push(Request::Complain(reason));
    }

    /// As [`Self::change`], for one that replaces the whole graph.
    pub fn replace<T>(&mut self, change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, Problem>) -> Option<T> {
        let result = self.change(change)?;
        self.selected.clear();
        self.frame_readably();
        Some(result)
    }

    pub fn undo(&mut self, is_forward: bool) {
        self.escape();
        let opened = self.bench.desk().opened.clone();
        let is_done = if is_forward { self.bench.redo() } else { self.bench.undo() };
        self.selected.retain(|&id| self.bench.desk().graph.get(id).is_some());
        if !is_done {
            self.complain(if is_forward { tr!("canvas-nothing-redo") } else { tr!("canvas-nothing-undo") }.into());
        }
        if opened != self.bench.desk().opened {
            self.frame_readably();
        }
    }

    /// Whether keys are being typed into a field or a box.
    pub(crate) fn is_typing(&self) -> bool {
        self.is_typing_beside || matches!(self.gesture, Gesture::Typing { .. })
    }

    /// Adds a node where it was asked for, and joins the waiting wire to it.
    pub fn accept(&mut self, offer: Offer, node: SpellNode) {
        let back = if matches!(offer.wire, Some(LooseEnd::To(_))) { boxes::WIDTH } else { 0.0 };
        let at = offer.at - Vec2::new(back, boxes::HEADER / 2.0);
        let added = self.change(|desk, words| {
            let id = desk.graph.add(node, at.into(), words)?;
            match offer.wire {
                Some(LooseEnd::From(pin)) => desk.graph.insert(pin, id)?,
                Some(LooseEnd::To(to)) => desk.graph.connect(desk.graph.main_pin(id), to)?,
                None => {}
            }
            Ok(id)
        });
        self.selected = added.into_iter().collect();
    }

    /// Adds a node after the selected one, or else at the end of the chain.
    pub fn append(&mut self, node: SpellNode) {
        let graph = self.graph();
        let end = std::iter::successors(Some(Graph::START), |&id| graph.target_of(graph.main_pin(id))).last();
        let after = self.selected.first().copied().filter(|_| self.selected.len() == 1).or(end).unwrap_or(Graph::START);
        let (pin, mut at) = (
            graph.main_pin(after),
            graph.get(after).map_or(Vec2::zeros(), |placed| placed.at.into()) + Vec2::x() * Graph::STRIDE,
        );
        // A chain that would run off the view goes on in a new row.
        if graph.target_of(pin).is_none() && self.to_view(at + Vec2::x() * boxes::WIDTH).x > self.size.x {
            let bottom = self.boxes().map(|frame| frame.at.y + frame.size().y).fold(f32::MIN, f32::max);
            at = Vec2::new(graph.get(Graph::START).map_or(0.0, |start| start.at[0]) + 50.0, bottom + 45.0);
        }
        let added = self.change(|desk, words| {
            let id = desk.graph.add(node, at.into(), words)?;
            gestures::splice(&mut desk.graph, pin, id).map(|()| id)
        });
        self.selected = added.into_iter().collect();
        let is_in_view = |point: Vec2| point >= Vec2::zeros() && point <= self.size;
        if !self
            .boxes()
            .filter(|frame| Some(frame.id) == added)
            .all(|frame| is_in_view(self.to_view(frame.at)) && is_in_view(self.to_view(frame.at + frame.size())))
        {
            self.frame(Framing::Readable(added.unwrap_or(Graph::START)));
        }
    }
}
