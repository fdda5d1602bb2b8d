use rand::{seq::SliceRandom, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use spellcraft::glyph::{features, Glyph, Page, PageError, Spot};
use spellcraft::net::random_page;

fn page(json: &str) -> Page {
    serde_json::from_str(json).unwrap()
}

#[test]
fn marks_settle_on_the_ruling() {
    let settled = serde_json::to_string(&page("[[0, 0.13, -0.12], [9.0, 1.1, -0.9]]")).unwrap();
    assert_eq!(settled, "[[0,0.25,0.0],[9,1.0,-1.0]]");
}

#[test]
fn a_fourth_mark_of_one_glyph_is_refused_and_changes_nothing() {
    let mut full = page("[[1,0,0],[1,1,0],[1,0,1]]");
    let before = full.clone();
    assert_eq!(full.place(Glyph::Tide, Spot::nearest(1.0, 1.0)), Err(PageError::TooManyMarks(Glyph::Tide)));
    assert_eq!(full, before);
}

#[test]
fn a_badly_written_page_names_its_fault() {
    for (json, cause) in [
        ("[[10,0,0]]", "no glyph 10"),
        ("[[-1,0,0]]", "no glyph -1"),
        ("[[0.5,0,0]]", "no glyph 0.5"),
        ("[[0,3,0]]", "off the page"),
        ("[[0,0]]", "three numbers"),
    ] {
        let error = serde_json::from_str::<Page>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
}

#[test]
fn features_are_count_mean_and_spread() {
    let inputs = features(&page("[[0,0.5,-0.25], [1,0,0],[1,0.75,1], [2,0,0],[2,0.75,0],[2,0,0.75]]"));
    assert_eq!(inputs[0..4], [1.0 / 3.0, 0.5, -0.25, 0.0]);
    assert_eq!(inputs[4..8], [2.0 / 3.0, 0.375, 0.5, 1.25]);
    assert_eq!(inputs[8..12], [1.0, 0.25, 0.25, 0.5625]);
    assert_eq!(inputs[12..], [0.0; 28]);
}

#[test]
fn the_order_of_placing_does_not_matter() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..500 {
        let drawn = random_page(&mut random, 10);
        let mut marks = drawn.marks().to_vec();
        marks.shuffle(&mut random);
        let mut shuffled = Page::default();
        marks.iter().for_each(|mark| shuffled.place(mark.glyph, mark.spot).unwrap());
        assert_eq!(features(&shuffled), features(&drawn));
    }
}
