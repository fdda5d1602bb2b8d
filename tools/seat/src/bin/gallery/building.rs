//! The screens for building a level, and the picture of the palette.

use crate::sheet::{Outcome, Sheet, Studio};
use image::{imageops, RgbImage};
use marginalia::saves::Throwaway;
use marginalia::screens::PALETTE_PICTURE;
use marginalia::sim::{
    building::{Site, SiteView},
    commands::Command,
};
use marginalia::{headless::RANGE, levels::SITE, nodes, prelude::*};
use seat::{Seat, PHONE};
use spellcraft::blueprint::{BuildPalette, PlacedThing};
use std::rc::Rc;

/// Of each square, in pixels.
const SIDE: u32 = 96;

pub fn screens(studio: &Studio) -> Outcome {
    for (name, size, by_touch) in [("building", [1280.0, 720.0], false), ("building-phone", PHONE, true)] {
        let (mut seat, mut sheet, mut outcome) =
            (studio.seat(RANGE, size, Rc::new(Throwaway::default()))?, Sheet::default(), Ok(()));
        seat.tour_building(by_touch, |seat, caption| {
            outcome = std::mem::replace(&mut outcome, Ok(())).and_then(|()| sheet.take(seat, caption))
        });
        outcome.and_then(|()| studio.save(name, 2, sheet))?;
    }
    Ok(())
}

fn show(seat: &mut Seat, view: &SiteView) -> Outcome {
    loop {
        seat.simulation.send(Command::ShowSite(view.clone()))?;
        seat.simulation.tick()?;
        let world = seat.simulation.world()?;
        if Site::of(&world)
            .is_some_and(|site| site.room().is_some() && (0..view.things.len()).all(|own| site.form(own).is_some()))
        {
            return Ok(());
        }
    }
}

fn looking(from: Vec3, at: Vec3) -> Pose {
    Pose::from_parts(from.into(), nodes::facing(at - from))
}

/// Writes `palette.jpg`, to be copied into `data/ui`.
pub fn palette(studio: &Studio) -> Outcome {
    let mut seat = studio.seat(RANGE, [3.0 * SIDE as f32; 2], Rc::new(Throwaway::default()))?;
    seat.simulation.send(Command::Travel(SITE.into()))?;
    seat.simulation.settle()?;
    let (palette, mut squares) = (BuildPalette::get(), Vec::new());
    for room in &palette.rooms {
        let eye = looking(Vec3::from(room.start) + Vec3::new(1.0, 2.6, -1.0), Vec3::new(0.0, 1.8, 4.0));
        show(&mut seat, &SiteView { room: room.id.clone(), eye, ..SiteView::default() })?;
        squares.push(seat.scenery()?);
    }
    for entry in &palette.entries {
        let mut view = SiteView {
            room: "hall".into(),
            things: vec![PlacedThing::new(&entry.id, [0.0; 3])],
            ..SiteView::default()
        };
        show(&mut seat, &view)?;
        let world = seat.simulation.world()?;
        let outline = Site::of(&world).and_then(|site| site.form(0)).ok_or("it did not load")?.outline;
        // On the floor, with the nearest light before it.
        view.things[0].at = [0.0, (outline.half.y - outline.at.translation.y).max(0.0), 1.0];
        let middle = outline.at.translation.vector + Vec3::from(view.things[0].at);
        let way =
            Vec3::new(0.45, if outline.half.y < outline.half.x.min(outline.half.z) / 3.0 { 0.9 } else { 0.4 }, 0.8)
                .normalize();
        view.eye = looking(middle + way * (outline.half.norm() * 1.65).min(6.5), middle);
        show(&mut seat, &view)?;
        squares.push(seat.scenery()?);
    }
    let across = PALETTE_PICTURE.1 as u32;
    let mut whole = RgbImage::new(across * SIDE, (squares.len() as u32).div_ceil(across) * SIDE);
    for (square, nth) in squares.iter().zip(0..) {
        imageops::replace(
            &mut whole,
            &imageops::thumbnail(square, SIDE, SIDE),
            (nth % across * SIDE).into(),
            (nth / across * SIDE).into(),
        );
    }
    std::fs::create_dir_all(studio.folder)?;
    Ok(whole.save(studio.folder.join("palette.jpg"))?)
}
