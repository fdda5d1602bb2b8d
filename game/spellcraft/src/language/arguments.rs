//! A message's arguments. A number stays one, so that a language can choose its plural. Anything else becomes its words.

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::FluentValue;
use std::fmt::{self, Display};

/// A number with so many decimals.
#[derive(Clone, Copy)]
pub struct Fixed(pub f32, pub usize);

impl Display for Fixed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&super::chosen::written(self.digits()))
    }
}

pub trait Figure {
    fn digits(&self) -> String;
}

impl Figure for Fixed {
    fn digits(&self) -> String {
        format!("{:.*}", self.1, self.0)
    }
}

impl<T: Figure> Figure for &T {
    fn digits(&self) -> String {
        T::digits(self)
    }
}

macro_rules! figures {
    ($($kind:ty)*) => {$(
        impl Figure for $kind {
            fn digits(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

figures!(u8 u16 u32 u64 usize i32 i64 f32 f64);

/// Method lookup tries [`AsFigure`] first, since [`AsWords`] needs one more reference.
pub struct Argument<'a, T: ?Sized>(pub &'a T);

pub trait AsFigure {
    fn value(&self) -> FluentValue<'static>;
}

pub trait AsWords {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Figure> AsFigure for Argument<'_, T> {
    fn value(&self) -> FluentValue<'static> {
        /// Fluent's numbers are floats, which would round a seed.
        const MOST_DIGITS: usize = 15;
        let digits = self.0.digits();
        let minimum_fraction_digits = digits.split_once('.').map(|(_, decimals)| decimals.len());
        let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
        match digits.parse::<f64>() {
            Ok(number) if number.is_finite() && digits.len() <= MOST_DIGITS => {
                FluentNumber::new(number, options).into()
            }
            _ => digits.into(),
        }
    }
}

impl<T: Display + ?Sized> AsWords for &Argument<'_, T> {
    fn value(&self) -> FluentValue<'static> {
        self.0.to_string().into()
    }
}
