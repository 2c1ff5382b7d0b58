//! [`Count`]: a big integer, wrapped so that no dependency's type is public.

use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Mul, MulAssign};

use derive_more::{Display, From};
use num_bigint::BigUint;

/// An exact number of placements, however large. It displays in decimal.
///
/// Counts add and multiply, by value or by reference, and never overflow.
///
/// ```
/// use bishops::{Board, Colour, Count, Counter, Kind};
///
/// let board = Board::from_fn(3, 3, |_| Kind::Open)?;
/// let light = Counter::new().colour(Colour::Light).count(&board)?;
/// let dark = Counter::new().colour(Colour::Dark).count(&board)?;
/// // Two bishops: both on light squares, one on each colour, or both on dark squares.
/// let two = &light[2] + &light[1] * &dark[1] + &dark[2];
/// assert_eq!(two, Count::from(26));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, derive_more::Debug, Default, Display, From, PartialEq, Eq, PartialOrd, Ord, Hash,
)]
#[debug("{_0}")]
// With a second `From`, a user's `Count::from(1)` would no longer compile.
#[from(u128)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// Its bytes, lowest first, for any library of big integers.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_bytes_le()
    }
}

/// An operator and its assigning form, with a count or a reference to one on either side.
macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, $($Other:ty),*) => {$(
        impl $Op<$Other> for Count {
            type Output = Count;

            fn $op(self, other: $Other) -> Count {
                Count(self.0.$op(&other.0))
            }
        }

        impl $Op<$Other> for &Count {
            type Output = Count;

            fn $op(self, other: $Other) -> Count {
                Count((&self.0).$op(&other.0))
            }
        }

        impl $Assign<$Other> for Count {
            fn $assign(&mut self, other: $Other) {
                self.0.$assign(&other.0);
            }
        }
    )*};
}

operator!(Add::add, AddAssign::add_assign, Count, &Count);
operator!(Mul::mul, MulAssign::mul_assign, Count, &Count);

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        Self(counts.map(|count| count.0).sum())
    }
}

impl<'a> Sum<&'a Self> for Count {
    fn sum<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        Self(counts.map(|count| &count.0).sum())
    }
}

impl Product for Count {
    fn product<I: Iterator<Item = Self>>(counts: I) -> Self {
        Self(counts.map(|count| count.0).product())
    }
}

impl<'a> Product<&'a Self> for Count {
    fn product<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        Self(counts.map(|count| &count.0).product())
    }
}
