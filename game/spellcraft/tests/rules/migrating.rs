//! A made-up kind of file, now in its third format.

use serde::Deserialize;
use serde_json::Value;
use spellcraft::versioned::Format;

fn hat_becomes_hats(file: &mut Value) -> Result<(), String> {
    let hat = file.as_object_mut().and_then(|fields| fields.remove("hat")).ok_or("it has no hat")?;
    file["hats"] = vec![hat].into();
    Ok(())
}

fn hats_are_counted(file: &mut Value) -> Result<(), String> {
    file["count"] = file["hats"].as_array().ok_or("its hats are no list")?.len().into();
    Ok(())
}

const WARDROBE: Format = Format::new("a wardrobe", 1 << 20, &[hat_becomes_hats, hats_are_counted]);

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wardrobe {
    format: u32,
    seed: u64,
    hats: Vec<String>,
    count: usize,
}

#[test]
fn every_earlier_format_opens_as_todays_does() {
    for text in [
        "\u{feff}{\"format\": 1.0, \"seed\": 18446744073709551615, \"hat\": \"Zoë's\"}\r\n",
        r#"{"format": 2, "seed": 18446744073709551615, "hats": ["Zoë's"]}"#,
        r#"{"format": 3, "seed": 18446744073709551615, "hats": ["Zoë's"], "count": 1}"#,
    ] {
        assert_eq!(
            WARDROBE.read(text),
            Ok(Wardrobe { format: 3, seed: u64::MAX, hats: vec!["Zoë's".into()], count: 1 })
        );
    }
}

#[test]
fn what_cannot_be_migrated_says_why() {
    for (text, cause) in [
        (r#"{"format": 1, "seed": 1}"#, "from format 1 to 2: it has no hat"),
        (r#"{"format": 2, "hats": 7}"#, "from format 2 to 3: its hats are no list"),
        (r#"{"format": 1, "seed": 1, "hat": "#, "cut short"),
        (r#"{"format": 4}"#, "newer release"),
        (r#"{"format": 1.5}"#, "not a wardrobe"),
        ("[1]", "no hat"),
    ] {
        let problem = WARDROBE.read::<Wardrobe>(text).unwrap_err().to_string();
        assert!(problem.contains(cause), "{text}: {problem}");
    }
}
