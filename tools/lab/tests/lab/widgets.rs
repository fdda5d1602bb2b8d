//! A designer's mistake in a screen's file is named, and costs the player nothing.

use crate::saves::stored;
use marginalia::{saves::Folder, screens::Screen, sim::world::Action, WindowRequest};
use seat::Seat;
use std::rc::Rc;

#[test]
fn a_missing_widget_is_named_and_saving_goes_on() {
    for (renamings, words) in [
        (&[("pad-cursor", "cursor")][..], "data/ui/screens/overlay.ui: \"overlay\" has no widget named \"pad-cursor\""),
        (&[("hud", "heads-up")], "the interface has no widget named \"hud\""),
        (&[("canvas", "easel")], "editor.ui: \"editor\" has no widget named \"canvas\""),
        (&[("tidy", "sweep")], "pause.ui: \"pause\" has no widget named \"tidy\"; data/ui/screens/ending.ui"),
        (&[("seed", "number"), ("controls", "seed")], "pause.ui: \"seed\" must be a Text"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut seat = Seat::with_renamed(renamings, Rc::new(Folder(folder.path().into())));
        let complaints = seat.complaints.clone().unwrap();
        assert!(complaints.len() == 1 && complaints[0].contains(words), "{complaints:?}");
        seat.press("archmage");
        seat.fire("orb grow");
        seat.tap(Action::Editor);
        seat.simulation.world().unwrap().tower_mut().deaths.insert("curiosity".into(), 1);
        seat.wait(20);
        let saved = stored(folder.path(), 1);
        assert!(saved.discoveries.contains("grow") && saved.deaths.len() == 1, "{words}");
        seat.request(WindowRequest::Escape);
        assert_eq!(seat.screens.current(), Screen::Playing);
    }
}
