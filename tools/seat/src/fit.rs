//! Finds text that cannot be read, and buttons that cannot be reached.

use crate::Seat;
use fyrox::core::{algebra::Matrix3, math::Rect};
use fyrox::gui::{
    border::Border, brush::Brush, button::Button, decorator::Decorator, nine_patch::NinePatch, scroll_bar::ScrollBar,
    scroll_panel::ScrollPanel, scroll_viewer::ScrollViewer, text::Text, widget::WidgetMessage, UiNode,
};
use marginalia::prelude::*;

/// In pixels: how much of a letter may be lost, and the smallest type that can still be read.
const SLACK: f32 = 1.5;
const SMALLEST_TYPE: f32 = 7.0;
/// They are meant to pass over other things, or under them.
const FLOATING: [&str; 5] = ["numbers", "pointer", "pad-cursor", "pain", "slowed"];
/// While one shows, what is behind it is not meant to be read.
const BOXES: [&str; 2] = ["question", "popup"];

fn holds(room: Rect<f32>, part: Rect<f32>) -> bool {
    let room = room.inflate(SLACK, SLACK);
    room.contains(part.left_top_corner()) && room.contains(part.right_bottom_corner())
}

fn overlap(one: Rect<f32>, other: Rect<f32>) -> Option<Rect<f32>> {
    let low = one.left_top_corner().sup(&other.left_top_corner());
    let size = one.right_bottom_corner().inf(&other.right_bottom_corner()) - low;
    (size.min() > SLACK).then_some(Rect { position: low, size })
}

/// Where each line of a text has put ink. A widget's own bounds say nothing of that.
fn lines_of(widget: &UiNode) -> Vec<Rect<f32>> {
    let Some(text) = widget.cast::<Text>().map(|text| text.formatted_text.borrow()) else { return Vec::new() };
    // The engine may set an ellipsis a dot too far.
    let is_trimmed = *text.trim_text && text.get_glyphs().len() < text.get_raw_text().len();
    let glyphs = &text.get_glyphs()[..text.get_glyphs().len().saturating_sub(usize::from(is_trimmed))];
    let inked = || glyphs.iter().filter(|glyph| !text.get_raw_text()[glyph.source_char_index].is_whitespace());
    let lines = text.get_lines().iter().filter_map(|line| {
        let letters = inked().filter(|glyph| (line.begin..line.end).contains(&glyph.source_char_index));
        letters.map(|glyph| glyph.bounds).reduce(|mut all, letter| {
            all.extend_to_contain(letter);
            all
        })
    });
    lines.map(|line| line.transform(widget.visual_transform())).collect()
}

/// One that ends on another line than it starts on. Only a player's own words are so long that they have to.
fn broken_word(text: &Text) -> Option<String> {
    const LONGEST: usize = 20;
    let text = text.formatted_text.borrow();
    let (letters, is_letter) = (text.get_raw_text(), |own: &&char| own.is_alphabetic() && **own < '\u{1100}');
    text.get_lines().iter().find_map(|line| {
        let (before, after) = letters.split_at_checked(line.begin)?;
        let [start, end] =
            [before.iter().rev().take_while(is_letter).count(), after.iter().take_while(is_letter).count()];
        (start > 0 && end > 0 && start + end <= LONGEST)
            .then(|| letters[line.begin - start..line.begin + end].iter().collect())
    })
}

fn is_opaque(widget: &UiNode) -> bool {
    let is_filled = widget.cast::<Border>().is_some() || widget.cast::<Decorator>().is_some();
    widget.cast::<NinePatch>().is_some()
        || (is_filled && matches!(widget.background(), Brush::Solid(colour) if colour.a > 100))
}

impl Seat {
    /// Draws a widget away from its place, as a designer's mistake would.
    pub fn displace(&mut self, called: &str, by: [f32; 2]) {
        let shift = Matrix3::new_translation(&by.into());
        self.ui.send(self.called(called).handle(), WidgetMessage::RenderTransform(shift));
        self.wait(2);
    }

    /// From itself up to the root.
    fn lineage<'a>(&'a self, widget: &'a UiNode) -> impl Iterator<Item = &'a UiNode> {
        std::iter::successors(Some(widget), |widget| self.ui.try_get_node(widget.parent()).ok())
    }

    /// What the player is meant to see, in the order of drawing.
    fn in_front(&self) -> Vec<&UiNode> {
        let front = BOXES.iter().find_map(|&name| self.showing().find(|widget| widget.name() == name));
        let (mut waiting, mut all) = (vec![front.unwrap_or(&self.ui[self.ui.root()])], Vec::new());
        while let Some(widget) = waiting.pop() {
            if widget.is_globally_visible() && !FLOATING.contains(&widget.name()) {
                waiting.extend(widget.children().iter().rev().map(|&child| &self.ui[child]));
                all.push(widget);
            }
        }
        all
    }

    fn describe(&self, widget: &UiNode) -> String {
        let mut names: Vec<_> =
            self.lineage(widget).map(|above| above.name()).filter(|name| !name.is_empty()).collect();
        names.truncate(3);
        names.reverse();
        let words =
            widget.cast::<Text>().map(|text| format!(" {:?}", text.text().chars().take(30).collect::<String>()));
        names.join("/") + &words.unwrap_or_default()
    }

    /// Whether the whole of a patch of a widget shows, or can be scrolled to.
    fn can_be_seen(&self, widget: &UiNode, mut patch: Rect<f32>) -> bool {
        for above in self.lineage(widget).filter(|above| *above.clip_to_bounds && above.parent().is_some()) {
            let room = above.screen_bounds();
            let list = above.cast::<ScrollPanel>().and_then(|_| self.list_round(above)?.cast::<ScrollViewer>());
            let Some(bar) = list.map(|list| &self.ui[list.v_scroll_bar]) else {
                // Neither of the topmost is scaled with what it holds.
                if above.parent() == self.ui.root() || holds(room, patch) {
                    continue;
                }
                return false;
            };
            let scale = above.visual_max_scaling();
            let reach = Rect::new(room.x(), room.y() - *bar.value * scale, room.w(), room.h() + *bar.max * scale);
            if !holds(reach, patch) || room.h() < patch.h() {
                return false;
            }
            patch = room;
        }
        holds(Rect { position: Vec2::zeros(), size: self.ui.screen_size() }, patch)
    }

    /// As much of a patch of a widget as shows now.
    fn seen_part(&self, widget: &UiNode, patch: Rect<f32>) -> Option<Rect<f32>> {
        let mut lists = self.lineage(widget).filter(|above| above.cast::<ScrollPanel>().is_some());
        lists.try_fold(patch, |patch, list| overlap(patch, list.screen_bounds()))
    }

    /// Each text that is cut off, breaks a word, is too small to read, or lies under another text or a panel.
    ///
    /// One that can be scrolled to, or that ends in an ellipsis by its own setting, is not cut off.
    pub fn overflowing(&self) -> Vec<String> {
        let (all, mut faults) = (self.in_front(), Vec::new());
        let inks: Vec<Vec<_>> = (all.iter())
            .map(|widget| {
                let patches = if is_opaque(widget) { vec![widget.screen_bounds()] } else { lines_of(widget) };
                patches.into_iter().filter_map(|patch| self.seen_part(widget, patch)).collect()
            })
            .collect();
        for (place, widget) in all.iter().enumerate() {
            let (Some(text), lines) = (widget.cast::<Text>(), lines_of(widget)) else { continue };
            let mut report = |fault: String| faults.push(format!("{} {fault}", self.describe(widget)));
            if let Some(line) = lines.iter().find(|&&line| !self.can_be_seen(widget, line)) {
                report(format!("is cut off at {:.0}, {:.0}", line.x(), line.y()));
            }
            if let Some(word) = broken_word(text) {
                report(format!("breaks the word {word}"));
            }
            let pixels = **text.formatted_text.borrow().font_size() * widget.visual_max_scaling();
            if pixels < SMALLEST_TYPE && !lines.is_empty() {
                report(format!("is only {pixels:.1} pixels high"));
            }
            let covers = |later: &usize| {
                inks[*later].iter().any(|&over| inks[place].iter().any(|&own| overlap(own, over).is_some()))
            };
            if let Some(later) = (place + 1..all.len()).find(covers) {
                report(format!("lies under {}", self.describe(all[later])));
            }
        }
        faults
    }

    /// Each button that is cut off, or that a click would not reach.
    pub fn unreachable(&self) -> Vec<String> {
        let is_own = |widget: &&UiNode| {
            widget.cast::<Button>().is_some() && self.lineage(widget).all(|above| above.cast::<ScrollBar>().is_none())
        };
        let is_lost = |button: &&UiNode| {
            let is_hit = |part: Rect<f32>| {
                self.ui.has_descendant_or_equal(self.ui.hit_test(part.center() + Vec2::new(1.3, 0.4)), button.handle())
            };
            !self.can_be_seen(button, button.screen_bounds())
                || self.lineage(button).any(|above| !above.is_hit_test_visible())
                || self.seen_part(button, button.screen_bounds()).is_some_and(|part| part.h() > 10.0 && !is_hit(part))
        };
        let lost = self.in_front().into_iter().filter(is_own).filter(is_lost);
        lost.map(|button| format!("{} cannot be reached", self.describe(button))).collect()
    }
}
