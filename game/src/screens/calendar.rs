//! The days' riddles, a month at a time.

use crate::levels::Day;
use crate::sim::world::Tower;
use crate::widgets::{widgets, Button, Click, Label, List, Widget};
use fyrox::gui::UserInterface;
use spellcraft::tr;

widgets! {
    pub(crate) struct CalendarWidgets: Widget { month: Label, days: List<DayCell>, earlier: Button, later: Button, back: Button }
    struct DayCell: Widget { play: DayButton }
    struct DayButton: Button { label: Label, about: Label, star: Widget }
}

pub(crate) enum CalendarRequest {
    Back,
    /// To the month that has this day.
    TurnTo(Day),
    Play(Day),
}

#[derive(Default)]
pub(crate) struct Calendar {
    pub widgets: CalendarWidgets,
    /// A day of the month that shows. With none, it is today.
    pub shown: Option<Day>,
}

/// How far a tower has come with a day's riddle. None if no page has been cast.
pub(super) fn progress(day: Day, tower: Option<&Tower>) -> Option<(bool, String)> {
    let record = tower?.visits.get(&day.key())?.riddle.as_ref()?;
    Some((record.best.is_some(), tr!("riddle-pages", count = record.score().pages)))
}

impl Calendar {
    /// The days of the month, in weeks from Monday. Those before its first are blank.
    fn cells(&self) -> Vec<Option<Day>> {
        let Day(shown) = self.shown.unwrap_or_else(Day::today);
        let first = shown.replace_day(1).unwrap_or(shown);
        let days = Day(first).onward().take_while(|day| day.0.month() == first.month());
        std::iter::repeat_n(None, first.weekday().number_days_from_monday().into()).chain(days.map(Some)).collect()
    }

    /// The last day of the month before, and the first of the next, if they can be played.
    fn neighbours(&self) -> [Option<Day>; 2] {
        let cells = self.cells();
        let (first, last) = (cells.iter().flatten().next(), cells.iter().flatten().last());
        [first.and_then(|day| day.0.previous_day()), last.and_then(|day| day.0.next_day())]
            .map(|date| date.map(Day).filter(|&day| day <= Day::today()))
    }

    pub fn request(&self, click: &Click) -> Option<CalendarRequest> {
        use CalendarRequest::*;
        let calendar = &self.widgets;
        let turned = click.pick([(&calendar.earlier, 0), (&calendar.later, 1)]);
        let played = calendar.days.find(|place, cell| click.pick([(&cell.play, place)]));
        (click.pick([(&calendar.back, Back)]))
            .or_else(|| turned.and_then(|way| self.neighbours()[way]).map(TurnTo))
            .or_else(|| played.and_then(|place| *self.cells().get(place)?).map(Play))
    }

    /// `tower` is the one whose results show.
    pub fn refresh(&mut self, ui: &mut UserInterface, tower: Option<&Tower>) {
        let (today, cells, [_, later]) = (Day::today(), self.cells(), self.neighbours());
        let (calendar, Day(shown)) = (&mut self.widgets, self.shown.unwrap_or(today));
        calendar.month.set(ui, &tr!("date-riddles-of-month", month = u8::from(shown.month()), year = shown.year()));
        calendar.later.show(ui, later.is_some());
        calendar.days.fill(ui, cells, |ui, cell, day| {
            let Some(day) = cell.play.show_for(ui, day.filter(|&day| day <= today)) else { return };
            let (is_won, pages) = progress(day, tower).unwrap_or_default();
            cell.play.label.set(ui, &day.0.day().to_string());
            cell.play.about.set(ui, if pages.is_empty() && day == today { tr!("calendar-today") } else { &pages });
            cell.play.star.show(ui, is_won);
        });
    }
}
