use super::Category;
use strum_macros::{IntoStaticStr, VariantArray};

/// A word's category as players see it, in the order in which a palette lists them. [`Category`] counts a filter as a modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Group {
    Shape,
    Effect,
    Element,
    Path,
    Modifier,
    Filter,
    Trigger,
    Casting,
}

impl From<Category> for Group {
    fn from(category: Category) -> Self {
        match category {
            Category::Shape => Self::Shape,
            Category::Effect => Self::Effect,
            Category::Element => Self::Element,
            Category::Path => Self::Path,
            Category::Modifier => Self::Modifier,
            Category::Trigger => Self::Trigger,
            Category::Casting => Self::Casting,
        }
    }
}
