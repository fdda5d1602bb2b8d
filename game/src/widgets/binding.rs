use crate::gui::Include;
use crate::prelude::*;
use fyrox::gui::{UiNode, UserInterface};
use std::{cell::RefCell, collections::VecDeque};

/// A widget to search below, and the list for what is not found there.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub ui: &'a UserInterface,
    /// None if it is missing itself.
    pub node: Handle<UiNode>,
    pub problems: &'a RefCell<Vec<String>>,
}

pub(crate) trait Bind {
    fn bind(scope: Scope) -> Self;
}

impl Scope<'_> {
    /// Binds the nearest widget with a name, so that rows and panels can reuse names.
    pub fn find<T: Bind>(self, name: &str) -> T {
        let mut waiting = VecDeque::from([self.node]);
        while let Some(widget) = waiting.pop_front().and_then(|node| self.ui.try_get_node(node).ok()) {
            if widget.name() == name {
                return T::bind(Self { node: widget.handle(), ..self });
            }
            waiting.extend(widget.children());
        }
        self.report(&format!("has no widget named {name:?}"));
        T::bind(Self { node: Handle::NONE, ..self })
    }

    /// An error if anything has been reported.
    pub fn outcome(self) -> GameResult {
        let problems = self.problems.borrow();
        problems.is_empty().then_some(()).ok_or_else(|| GameError::str(problems.join("; ")))
    }

    /// Notes a problem of this widget, with the file that it came from.
    pub fn report(self, problem: &str) {
        let Ok(widget) = self.ui.try_get_node(self.node) else { return };
        let include = self.ui.find_up(self.node, &mut |above| above.cast::<Include>().is_some());
        let file = include.map(|(_, include)| format!("{}: ", include.name())).unwrap_or_default();
        let subject = if self.node == self.ui.root() { "the interface".into() } else { format!("{:?}", widget.name()) };
        let (message, mut problems) = (format!("{file}{subject} {problem}"), self.problems.borrow_mut());
        if !problems.contains(&message) {
            problems.push(message);
        }
    }
}

/// Declares groups of handles. A field binds the widget that has its name, with `-` for `_`. The group is also its own top widget.
macro_rules! widgets {
    ($($(#[$doc:meta])* $seen:vis struct $group:ident: $top:ty { $($field_seen:vis $field:ident: $kind:ty),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Default)]
        $seen struct $group {
            top: $top,
            $($field_seen $field: $kind,)*
        }

        impl $crate::widgets::Bind for $group {
            fn bind(scope: $crate::widgets::Scope) -> Self {
                let name = |field: &str| field.trim_start_matches("r#").replace('_', "-");
                Self { top: $crate::widgets::Bind::bind(scope), $($field: scope.find(&name(stringify!($field))),)* }
            }
        }

        impl std::ops::Deref for $group {
            type Target = $top;

            fn deref(&self) -> &$top {
                &self.top
            }
        }
    )*};
}

pub(crate) use widgets;
