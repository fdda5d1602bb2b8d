use super::{Glyph, Spot};
use serde::{Deserialize, Serialize};

/// How many marks of one glyph a page holds.
pub const MARKS_PER_GLYPH: usize = 3;

/// One glyph drawn at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    pub glyph: Glyph,
    pub spot: Spot,
}

impl Mark {
    /// Whether the two make a ligature, from edition 3.
    pub fn joins(self, other: Self) -> bool {
        self.glyph != other.glyph && self.spot.touches(other.spot)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PageError {
    #[error("a page holds at most {MARKS_PER_GLYPH} marks of {} (glyph {})", .0.name(), .0.index())]
    TooManyMarks(Glyph),
    #[error("there is no glyph {0}: glyphs are the whole numbers 0 to 9")]
    UnknownGlyph(f64),
    #[error("a mark at ({0}, {1}) is off the page, which spans -1 to 1 both ways")]
    OffThePage(f64, f64),
    #[error("a mark is three numbers, [glyph, x, y], but this one has {0}")]
    NotThreeNumbers(usize),
}

/// The marks in one book, in the order of placing. Written as `[[glyph, x, y], ...]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<f64>>", into = "Vec<(usize, f32, f32)>")]
pub struct Page {
    marks: Vec<Mark>,
}

impl Page {
    /// How far from the centre a mark may be dropped: an unsteady hand overshoots the outer line.
    pub const REACH: f32 = 1.0 + Spot::STEP;

    /// A mark past its glyph's allowance is left out.
    pub fn of(marks: impl IntoIterator<Item = Mark>) -> Self {
        let mut page = Self::default();
        marks.into_iter().for_each(|mark| _ = page.place(mark.glyph, mark.spot));
        page
    }

    /// Each two marks that [join](Mark::joins), in the order of their glyphs.
    pub fn ligatures(&self) -> impl Iterator<Item = [Mark; 2]> + '_ {
        self.marks.iter().flat_map(|&one| {
            self.marks
                .iter()
                .filter(move |&&other| one.glyph < other.glyph && one.joins(other))
                .map(move |&other| [one, other])
        })
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether it has the same marks, in any order.
    pub fn is_like(&self, other: &Self) -> bool {
        let times = |page: &Self, mark| page.marks.iter().filter(|&own| own == mark).count();
        self.marks.len() == other.marks.len() && self.marks.iter().all(|mark| times(self, mark) == times(other, mark))
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    pub fn spots_of(&self, glyph: Glyph) -> impl Iterator<Item = Spot> + '_ {
        self.marks.iter().filter(move |mark| mark.glyph == glyph).map(|mark| mark.spot)
    }

    pub fn count(&self, glyph: Glyph) -> usize {
        self.spots_of(glyph).count()
    }

    /// How many different glyphs the page has.
    pub fn kinds(&self) -> usize {
        self.marks.iter().fold(0_u32, |seen, mark| seen | 1 << mark.glyph as u32).count_ones() as usize
    }

    pub fn place(&mut self, glyph: Glyph, spot: Spot) -> Result<(), PageError> {
        if self.count(glyph) >= MARKS_PER_GLYPH {
            return Err(PageError::TooManyMarks(glyph));
        }
        self.marks.push(Mark { glyph, spot });
        Ok(())
    }

    /// Moves the mark at `index`, if there is one.
    pub fn shift(&mut self, index: usize, spot: Spot) {
        if let Some(mark) = self.marks.get_mut(index) {
            mark.spot = spot;
        }
    }

    pub fn with_mark_at(&self, index: usize, spot: Spot) -> Self {
        let mut page = self.clone();
        page.shift(index, spot);
        page
    }

    pub fn erase(&mut self, index: usize) -> Option<Mark> {
        (index < self.marks.len()).then(|| self.marks.remove(index))
    }
}

impl TryFrom<Vec<Vec<f64>>> for Page {
    type Error = PageError;

    fn try_from(written: Vec<Vec<f64>>) -> Result<Self, PageError> {
        let mut page = Self::default();
        for numbers in written {
            let &[number, x, y] = numbers.as_slice() else {
                return Err(PageError::NotThreeNumbers(numbers.len()));
            };
            let glyph = Glyph::ALL
                .iter()
                .find(|glyph| glyph.index() as f64 == number)
                .ok_or(PageError::UnknownGlyph(number))?;
            if ![x, y].iter().all(|value| value.abs() <= f64::from(Self::REACH)) {
                return Err(PageError::OffThePage(x, y));
            }
            page.place(*glyph, Spot::nearest(x as f32, y as f32))?;
        }
        Ok(page)
    }
}

impl From<Page> for Vec<(usize, f32, f32)> {
    fn from(page: Page) -> Self {
        page.marks.iter().map(|mark| (mark.glyph.index(), mark.spot.x(), mark.spot.y())).collect()
    }
}
