//! Numbers with a decimal point, as people and spreadsheets write them.

use std::fmt;
use std::str::FromStr;

/// A number that isn't negative, such as `2`, `2.5`, `3.` or `4E+80`.
///
/// Parsing an `f64` rounds the last bit rightly, by tables that would take 14 KB of the WebAssembly module.
/// This gives the same for up to 15 digits and a small exponent.
///
/// ```
/// assert_eq!("2.5".parse(), Ok(ergoku::api::Decimal(2.5)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Decimal(pub f64);

impl Decimal {
    pub(crate) fn read(text: &str) -> Option<f64> {
        let text = text.strip_prefix('+').unwrap_or(text);
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let fraction = fraction.trim_end_matches('0');
        let append =
            |number: f64, digit: char| Some(10.0 * number + f64::from(digit.to_digit(10)?));
        let number = whole.chars().chain(fraction.chars()).try_fold(0.0, append)?;
        let places = i32::try_from(fraction.len()).ok()?.checked_sub(exponent.parse().ok()?)?;
        let scale = 10_f64.powi(places.saturating_abs());
        Some(if places > 0 { number / scale } else { number * scale }).filter(|it| it.is_finite())
    }
}

impl FromStr for Decimal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map(Self).ok_or_else(|| format!("`{text}` is not a number of 0 or more"))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Decimal;

    #[test]
    fn it_reads_what_the_standard_parser_does() {
        let tenths = (0..2000).map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
        let others =
            "3. .5 +7 07 0.0 9.000000000000000000e+00 3.00E+00 25e-1 4.5e9 . e5 1e 1.2.3 1,5 x";
        for text in tenths.chain(others.split(' ').map(str::to_owned)).chain([String::new()]) {
            assert_eq!(Decimal::read(&text), text.parse().ok(), "{text}");
        }
    }
}
