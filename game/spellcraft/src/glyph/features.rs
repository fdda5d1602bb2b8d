use super::{Glyph, Page, MARKS_PER_GLYPH};

/// Count, mean x, mean y and spread.
pub const INPUTS_PER_GLYPH: usize = 4;
pub const INPUTS: usize = INPUTS_PER_GLYPH * Glyph::ALL.len();

pub type Features = [f32; INPUTS];

/// What the net sees of a page. Spots are quarters, so the sums here are exact and the order of
/// placing cannot show through rounding.
pub fn features(page: &Page) -> Features {
    let mut features = [0.0; INPUTS];
    for (&glyph, inputs) in Glyph::ALL.iter().zip(features.chunks_exact_mut(INPUTS_PER_GLYPH)) {
        let mut points = [(0.0, 0.0); MARKS_PER_GLYPH];
        let mut count = 0;
        for (point, spot) in points.iter_mut().zip(page.spots_of(glyph)) {
            *point = (spot.x(), spot.y());
            count += 1;
        }
        if count > 0 {
            let points = &points[..count];
            let count = count as f32;
            inputs.copy_from_slice(&[
                count / MARKS_PER_GLYPH as f32,
                points.iter().map(|point| point.0).sum::<f32>() / count,
                points.iter().map(|point| point.1).sum::<f32>() / count,
                spread(points),
            ]);
        }
    }
    features
}

/// The distance between two marks, or twice the area of the triangle of three.
fn spread(points: &[(f32, f32)]) -> f32 {
    match *points {
        [a, b] => libm::hypotf(b.0 - a.0, b.1 - a.1),
        [a, b, c] => ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).abs(),
        _ => 0.0,
    }
}
