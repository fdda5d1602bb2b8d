//! Contact sheets of every screen and every part, for looking at. `cargo xtask gallery` runs this.

mod building;
mod charts;
mod examples;
mod garden;
mod longest;
mod parts;
mod phone;
mod screens;
mod sheet;
mod tower;
mod trials;

use clap::{Parser, ValueEnum};
use fyrox::{event::Event, event_loop::EventLoop};
use marginalia::Quality;
use sheet::{Outcome, Studio};
use std::path::PathBuf;

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// Every screen, empty, crowded and in error, in a small window.
    Small,
    /// The same in a large one.
    Large,
    /// Every screen as it is laid out for fingers, on a phone.
    Phone,
    /// Every screen with the longest content, for a mouse.
    Longest,
    /// The same on a phone.
    LongestPhone,
    /// The chart on a page and in the journal, from blank to full, and a ligature.
    Charts,
    /// Each shape, plain and as each element.
    Shapes,
    /// Every other part.
    Parts,
    /// The example spells, and heaps of magic, in the tower.
    Spells,
    /// Rays and a carried crate, going through a pair of portals.
    Portals,
    /// Each floor, the view from the balcony, marks, glue, and the hand that holds a book.
    Tower,
    /// The garden, with all that moves in it, and each template.
    Garden,
    /// The pictures and the clip of the README.
    Readme,
    /// Each trial, riddle and examination from its start.
    Trials,
    /// A day's riddle from its link to the calendar, for a mouse and on a phone.
    Riddles,
    /// The example machines, and an examination from its mirror to its card.
    Examinations,
    /// A trial's screens, and the tower's mirrors, toads and notes.
    Scores,
    /// Building a level, from its room to its link, for a mouse and on a phone.
    Building,
    /// The picture of the rooms and the things that a level is built from.
    Palette,
}

#[derive(Parser)]
#[command(name = "cargo xtask gallery")]
struct Arguments {
    /// What to take pictures of. The default is everything.
    subjects: Vec<Subject>,
    #[arg(long, default_value = "dist/gallery")]
    to: PathBuf,
    /// low, medium or high.
    #[arg(long, default_value = "medium")]
    quality: Quality,
    /// Leaves the screens and the captions out, so that a viewer can be asked what a spell does.
    #[arg(long)]
    bare: bool,
    /// Has `spells` show only this one. It can be given several times.
    #[arg(long = "spell", value_name = "NAME")]
    spells: Vec<String>,
}

fn main() -> Outcome {
    let Arguments { subjects, to, quality, bare, spells } = Arguments::parse();
    let (folder, mut outcome) = (std::path::absolute(to)?, Ok(()));
    let subjects = if subjects.is_empty() { Subject::value_variants() } else { &subjects };
    // A window can be opened only from inside the loop.
    #[expect(deprecated, reason = "the engine does not pass on the trait that replaces this")]
    EventLoop::new()?.run(|event, events| {
        if event == Event::Resumed {
            let studio = Studio { events, folder: &folder, quality, is_bare: bare };
            outcome = subjects.iter().try_for_each(|subject| match subject {
                Subject::Small => screens::all(&studio, "small", [800.0, 500.0]),
                Subject::Large => screens::all(&studio, "large", [1920.0, 1080.0]),
                Subject::Phone => phone::all(&studio),
                Subject::Longest => longest::all(&studio, "longest", [1150.0, 720.0]),
                Subject::LongestPhone => longest::all(&studio, "longest-phone", seat::PHONE),
                Subject::Charts => charts::all(&studio),
                Subject::Shapes => parts::shapes(&studio),
                Subject::Parts => parts::others(&studio),
                Subject::Spells => examples::all(&studio, &spells),
                Subject::Portals => parts::portals(&studio),
                Subject::Tower => tower::views(&studio),
                Subject::Garden => garden::views(&studio),
                Subject::Readme => tower::readme(&studio),
                Subject::Trials => trials::rooms(&studio),
                Subject::Riddles => trials::riddles(&studio),
                Subject::Examinations => trials::examinations(&studio),
                Subject::Building => building::screens(&studio),
                Subject::Palette => building::palette(&studio),
                Subject::Scores => trials::screens(&studio),
            });
            events.exit();
        }
    })?;
    outcome
}
