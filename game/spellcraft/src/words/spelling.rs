/// The likeliest thing that was meant, if any is near enough to be a slip.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// Comparing costs the product of the lengths, and nobody mistypes at this length.
    const LONGEST: usize = 64;
    let typed = Some(typed).filter(|typed| typed.len() <= LONGEST)?.to_lowercase();
    let distances = known
        .into_iter()
        .filter(|known| known.len().abs_diff(typed.len()) <= 3)
        .map(|known| (strsim::osa_distance(&typed, &known.to_lowercase()), known));
    distances
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= typed.len().div_ceil(3))
        .map(|(_, known)| known)
}
