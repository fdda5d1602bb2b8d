//! The player's language. Code asks for a message by its id with [`tr!`], and a designer's words are looked up by their English.
//!
//! Each thread has a language of its own, which is English until [`choose`] is called. So the tools stay in English.

mod arguments;
mod catalogue;
mod checking;
mod chosen;

pub use arguments::{Argument, AsFigure, AsWords, Fixed};
pub use catalogue::{Language, Sources, ENGLISH, FOLDER, PSEUDO};
pub use checking::{compare, messages_in};
pub use chosen::*;
pub use fluent_bundle::FluentArgs as Arguments;

/// A message in the player's language. With no arguments it is a `&'static str`, and with any it is a `String`.
///
/// ```
/// assert_eq!(spellcraft::tr!("riddle-pages", count = 2), "2 pages");
/// ```
#[macro_export]
macro_rules! tr {
    ($id:literal $(,)?) => { $crate::language::text($id) };
    ($id:literal, $($rest:tt)+) => { $crate::language::message($id, &$crate::arguments!($($rest)+)) };
}

/// Each is `name = value`, or just a variable's name.
#[macro_export]
macro_rules! arguments {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),+ $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::language::{AsFigure as _, AsWords as _};
        $crate::language::Arguments::from_iter([$(
            (stringify!($name), (&$crate::language::Argument(&$crate::arguments!(@value $name $($value)?))).value())
        ),+])
    }};
}
