//! Pictures, each in a file of its own and all side by side.

use fyrox::event_loop::ActiveEventLoop;
use image::{imageops, RgbImage};
use marginalia::{saves::Store, Quality};
use seat::Seat;
use std::{error::Error, fs, path::Path, rc::Rc};

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// In pixels. A sheet that is any larger cannot be read on one screen.
const SHEET_WIDTH: u32 = 2000;
const SHEET_HEIGHT: u32 = 1500;
const GAP: u32 = 4;

pub struct Studio<'a> {
    pub events: &'a ActiveEventLoop,
    pub folder: &'a Path,
    pub quality: Quality,
    pub is_bare: bool,
}

impl Studio<'_> {
    /// At the title screen.
    pub fn seat(&self, level: &str, size: [f32; 2], store: Rc<dyn Store>) -> Outcome<Seat> {
        let mut seat = Seat::at_title(level, size, store);
        seat.open_window(self.events, self.quality)?;
        seat.is_bare = self.is_bare;
        seat.speak(&std::env::var("MARGINALIA_LANGUAGE").unwrap_or_default());
        Ok(seat)
    }

    pub fn save(&self, name: &str, columns: u32, Sheet(pictures): Sheet) -> Outcome {
        let (folder, width) = (self.folder.join(name), SHEET_WIDTH / columns);
        fs::create_dir_all(&folder)?;
        for (caption, picture) in &pictures {
            picture.save(folder.join(caption.replace(|letter: char| !letter.is_alphanumeric(), "-") + ".png"))?;
        }
        let height = pictures.first().map_or(1, |(_, first)| width * first.height() / first.width());
        for (some, number) in pictures.chunks((SHEET_HEIGHT / height * columns) as usize).zip(1..) {
            let mut sheet = RgbImage::new(SHEET_WIDTH, (some.len() as u32).div_ceil(columns) * height);
            for ((_, picture), place) in some.iter().zip(0..) {
                let small = imageops::resize(picture, width - GAP, height - GAP, imageops::Triangle);
                imageops::replace(
                    &mut sheet,
                    &small,
                    (place % columns * width).into(),
                    (place / columns * height).into(),
                );
            }
            let file = self.folder.join(format!("{name}-{number}.png"));
            sheet.save(&file)?;
            println!("{}", file.display());
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Sheet(Vec<(String, RgbImage)>);

impl Sheet {
    pub fn take(&mut self, seat: &mut Seat, caption: &str) -> Outcome {
        self.0.push((caption.into(), if seat.is_bare { seat.scenery() } else { seat.picture(caption) }?));
        Ok(())
    }
}
