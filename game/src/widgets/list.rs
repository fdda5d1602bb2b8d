use super::{Bind, Scope, Widget};
use crate::prelude::*;
use fyrox::gui::{widget::WidgetMessage, UserInterface};

/// A panel of like rows. Its first in the file is the pattern for any more.
#[derive(Default)]
pub(crate) struct List<Row> {
    top: Widget,
    rows: Vec<(Widget, Row)>,
}

impl<Row: Bind> Bind for List<Row> {
    fn bind(scope: Scope) -> Self {
        let rows = scope.ui.try_get_node(scope.node).map_or(&[][..], |list| list.children());
        if rows.is_empty() {
            scope.report("is a list, and needs a row");
        }
        let rows = rows.iter().map(|&node| (Widget(node), Row::bind(Scope { node, ..scope })));
        Self { top: Widget(scope.node), rows: rows.collect() }
    }
}

impl<Row> std::ops::Deref for List<Row> {
    type Target = Widget;

    fn deref(&self) -> &Widget {
        &self.top
    }
}

impl<Row: Bind> List<Row> {
    /// Shows a row for each item, and hides the rest.
    pub fn fill<T>(
        &mut self,
        ui: &mut UserInterface,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut UserInterface, &mut Row, T),
    ) {
        let Some(&(pattern, _)) = self.rows.first() else { return };
        let mut used = 0;
        for item in items {
            if used == self.rows.len() {
                let node = ui.copy_node(pattern.handle());
                ui.send(node, WidgetMessage::LinkWith(self.top.handle()));
                // Whatever it lacks, its pattern has reported.
                self.rows.push((Widget(node), Row::bind(Scope { ui, node, problems: &Default::default() })));
            }
            let (top, row) = &mut self.rows[used];
            top.show(ui, true);
            fill(ui, row, item);
            used += 1;
        }
        self.rows[used..].iter().for_each(|(top, _)| _ = top.show(ui, false));
    }

    /// The first answer that a row gives, when asked with its place.
    pub fn find<T>(&self, answer: impl Fn(usize, &Row) -> Option<T>) -> Option<T> {
        self.rows.iter().enumerate().find_map(|(place, (_, row))| answer(place, row))
    }
}
