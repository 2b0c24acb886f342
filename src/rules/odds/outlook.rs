//! Who is Taken Out first, if nobody yields.
//!
//! How hard a side loses does not depend on how the other has fared. So each side's number of
//! losses to Taken Out is worked out alone (at most 1,000 states), and the two are then raced,
//! instead of walking the million states of both sides' slots together.

use super::{Odds, Spread};
use crate::rules::{Cost, Outcome, Seat, Severity, Slots};

/// The chance that the second side is Taken Out before the first, given each side's `free` slots.
/// `None` if every exchange is a tie.
///
/// ```
/// use press_on::rules::{odds::{Spread, outlook}, *};
/// let even = Spread::at(Chance::clamped(50));
/// let exchange = even.opposing(&even, Failures::Ranked);
/// assert_eq!(outlook(&exchange, [Slots::USUAL, Slots::NONE]).unwrap().to_string(), "88%");
/// ```
pub fn outlook(exchange: &Spread<Outcome>, free: [Slots; 2]) -> Option<Odds> {
    let decided = f64::from(exchange.wins(Seat::First) + exchange.wins(Seat::Second));
    if decided == 0.0 {
        return None;
    }
    let loses = Seat::BOTH.map(|seat| f64::from(exchange.wins(seat.other())) / decided);
    let falls = Seat::BOTH.map(|seat| falls_on_each_loss(exchange, seat, free[seat.index()]));
    let stands = [0, 1].map(|side| still_standing(&falls[side]));

    // `paths[j]` is the chance that the first side's i losses come with j for the second.
    let mut paths = vec![0.0; falls[1].len()];
    let mut odds = Odds { of: 0.0, against: 0.0 };
    paths[0] = 1.0;
    for i in 0..falls[0].len() {
        for j in 0..paths.len() {
            let path = paths[j];
            odds.of += path * loses[1] * falls[1][j] * stands[0][i];
            odds.against += path * loses[0] * falls[0][i] * stands[1][j];
            if let Some(next) = paths.get_mut(j + 1) {
                *next += path * loses[1];
            }
            paths[j] = path * loses[0];
        }
    }
    Some(odds)
}

/// Entry `n` is the chance that `seat` bears `n` losses and is Taken Out by the next.
fn falls_on_each_loss(exchange: &Spread<Outcome>, seat: Seat, free: Slots) -> Vec<f64> {
    let losses = f64::from(exchange.wins(seat.other()));
    if losses == 0.0 {
        // This side never loses, so any distribution that sums to 1 gives the same race.
        return vec![1.0];
    }
    let shares = Cost::ALL.map(|listed| f64::from(exchange.losses(seat, listed)) / losses);
    let state = |slots: Slots| Severity::ALL.iter().fold(0, |n, &s| n * 10 + slots.count(s));
    let total =
        |slots: Slots| Severity::ALL.iter().map(|&s| slots.count(s) as usize).sum::<usize>();

    let mut falls = vec![0.0; total(free) + 1];
    let mut reached = vec![0.0; state(free) as usize + 1];
    reached[state(free) as usize] = 1.0;
    // Taking a consequence always leads to a lower state.
    for n in (0..=state(free)).rev() {
        let here = reached[n as usize];
        if here == 0.0 {
            continue;
        }
        let slots = Slots::of([n / 100, n / 10 % 10, n % 10]);
        for (listed, share) in Cost::ALL.into_iter().zip(shares) {
            match listed.wrapped(slots) {
                Cost::Consequence(taken) => {
                    reached[state(slots.less(taken)) as usize] += here * share
                }
                Cost::TakenOut => falls[total(free) - total(slots)] += here * share,
            }
        }
    }
    falls
}

/// Entry `n` is the chance of bearing at least `n` losses.
fn still_standing(falls: &[f64]) -> Vec<f64> {
    (0..falls.len()).map(|n| falls[n..].iter().sum()).collect()
}
