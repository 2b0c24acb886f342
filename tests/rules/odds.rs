//! The fast odds against slow, plain ways of working them out.

use std::collections::HashMap;

use press_on::rules::odds::{Spread, match_odds, outlook};
use press_on::rules::*;

fn fudge(rank: i32) -> Attempt {
    Attempt::Fudge { rank: Rank::clamped(rank), modifier: 0 }
}

fn percentile(score: i32, ease: i32) -> Attempt {
    Attempt::Percentile { score: Score::clamped(score), ease }
}

fn pairs() -> [[Attempt; 2]; 6] {
    [
        [fudge(0), fudge(0)],
        [fudge(1), fudge(3)],
        [fudge(9), fudge(0)],
        [percentile(10, 5), percentile(13, 4)],
        [percentile(29, 15), percentile(19, 0)],
        [percentile(0, 5), percentile(7, -1)],
    ]
}

/// The outcome of each pair of throws.
fn every_outcome(pair: [Attempt; 2], failures: Failures) -> Vec<Outcome> {
    let [first, second]: [Vec<Reading>; 2] =
        pair.map(|it| it.dice().every_roll().map(|roll| it.read(roll).unwrap()).collect());
    first.iter().flat_map(|&a| second.iter().map(move |&b| oppose(a, b, failures))).collect()
}

fn spread([first, second]: [Attempt; 2], failures: Failures) -> Spread<Outcome> {
    Spread::of(first).opposing(&Spread::of(second), failures)
}

#[test]
fn the_odds_of_a_roll_count_every_throw() {
    for pair in pairs() {
        for failures in [Failures::Ranked, Failures::Tie] {
            let (all, spread) = (every_outcome(pair, failures), spread(pair, failures));
            assert_eq!(spread.ways(|_| true) as usize, all.len());
            for margin in (1..=20).filter_map(Margin::new) {
                for outcome in Seat::BOTH.map(|seat| Outcome::Won(seat, margin)) {
                    let ways = all.iter().filter(|&&it| it == outcome).count();
                    assert_eq!(spread.ways(|it| it == outcome) as usize, ways);
                }
            }
        }
    }
}

type Free = [[i32; 3]; 2];

/// Walks both sides' slots together. `losses` counts throws by loser and listed result.
fn second_falls_first(losses: [[f64; 4]; 2], free: Free, known: &mut HashMap<Free, f64>) -> f64 {
    if let Some(&chance) = known.get(&free) {
        return chance;
    }
    let mut weight = 0.0;
    for (loser, listed) in (0..8).map(|n| (n / 4, n % 4)) {
        weight += losses[loser][listed]
            * (listed..3).find(|&slot| free[loser][slot] > 0).map_or(loser as f64, |slot| {
                let mut after = free;
                after[loser][slot] -= 1;
                second_falls_first(losses, after, known)
            });
    }
    let chance = weight / losses.iter().flatten().sum::<f64>();
    known.insert(free, chance);
    chance
}

#[test]
fn the_outlook_agrees_with_walking_both_sides_slots_together() {
    let slots = [[0, 0, 0], [1, 1, 1], [0, 2, 0], [3, 0, 1], [9, 2, 3], [0, 0, 9]];
    for pair in pairs() {
        let mut losses = [[0.0; 4]; 2];
        for outcome in every_outcome(pair, Failures::Ranked) {
            if let Outcome::Won(winner, margin) = outcome {
                losses[1 - winner.index()][(margin.get() as usize - 1).min(6) / 2] += 1.0;
            }
        }
        let (exchange, mut known) = (spread(pair, Failures::Ranked), HashMap::new());
        for free in slots.iter().flat_map(|&first| slots.map(|second| [first, second])) {
            let fast = outlook(&exchange, free.map(Slots::of)).unwrap().probability();
            let slow = second_falls_first(losses, free, &mut known);
            assert!((fast - slow).abs() < 1e-12, "{pair:?} {free:?}: {fast} against {slow}");
        }
    }
}

#[test]
fn two_sides_who_can_only_tie_have_no_outlook() {
    let hopeless = spread([percentile(0, 5); 2], Failures::Tie);
    assert_eq!(outlook(&hopeless, [Slots::USUAL; 2]), None);
}

/// Pushes the chance of each score forward a point at a time, until next to none is left.
fn first_wins(scoring: Scoring, start: &Tally, point: impl Fn(Option<Seat>) -> f64) -> f64 {
    let (mut live, mut won) = (vec![(start.clone(), 1.0)], 0.0);
    while !live.is_empty() {
        let mut next: HashMap<_, (Tally, f64)> = HashMap::new();
        for (tally, chance) in live {
            let first = point(scoring.server(&tally));
            for (seat, share) in [(Seat::First, first), (Seat::Second, 1.0 - first)] {
                let mut after = scoring.after_point(&tally, seat);
                // Deep in a deuce, two points fewer each is the same position.
                let in_game = matches!(scoring, Scoring::Tennis(_)) && !after.in_tie_break();
                if after.points.iter().all(|&points| points >= if in_game { 5 } else { 8 }) {
                    after.points = after.points.map(|points| points - 2);
                }
                let sets = Seat::BOTH.map(|seat| after.sets_won(seat));
                let key = (after.points, after.games, sets, after.opener.index());
                match scoring.winner(&after) {
                    Some(Seat::First) => won += chance * share,
                    Some(Seat::Second) => {}
                    None => next.entry(key).or_insert((after, 0.0)).1 += chance * share,
                }
            }
        }
        live = next.into_values().filter(|(_, chance)| *chance > 1e-11).collect();
    }
    won
}

#[test]
fn match_odds_agree_with_following_every_point() {
    let outcomes = |server: Option<Seat>| {
        let ease = |seat| 2 + i32::from(server == Some(seat));
        let pair = [percentile(17, ease(Seat::First)), percentile(16, ease(Seat::Second))];
        spread(pair, Failures::Ranked)
    };
    let points = [None, Some(Seat::First), Some(Seat::Second)].map(|server| {
        let [first, second] = Seat::BOTH.map(|seat| f64::from(outcomes(server).wins(seat)));
        first / (first + second)
    });
    let point = |server: Option<Seat>| points[server.map_or(0, |seat| seat.index() + 1)];
    let race = |to, two_clear, advantage| Scoring::Race {
        to: RaceTarget::clamped(to),
        two_clear,
        advantage,
    };
    let mut rng = fastrand::Rng::with_seed(1);
    for (scoring, stride) in [
        (Scoring::Tennis(Sets::OneGame), 1),
        (Scoring::Tennis(Sets::One), 13),
        (Scoring::Tennis(Sets::Five), 130),
        (race(1, true, Advantage::InTurn), 1),
        (race(7, true, Advantage::InTurn), 1),
        (race(4, false, Advantage::Held), 1),
        (race(4, true, Advantage::Nobody), 1),
    ] {
        let mut tally = Tally::new(Seat::Second);
        while scoring.winner(&tally).is_none() {
            let fast = match_odds(scoring, &tally, outcomes).whole[0].probability();
            let slow = first_wins(scoring, &tally, point);
            assert!((fast - slow).abs() < 1e-6, "{scoring:?} {tally:?}: {fast} against {slow}");
            for _ in 0..stride {
                tally = scoring.after_point(&tally, Seat::BOTH[rng.usize(..2)]);
            }
        }
    }
}

#[test]
fn two_servers_who_never_lose_a_point_never_finish_a_set() {
    let outcomes = |server| {
        let pair = Seat::BOTH.map(|seat| fudge(if server == Some(seat) { 9 } else { 0 }));
        spread(pair, Failures::Ranked)
    };
    let odds = match_odds(Scoring::Tennis(Sets::Three), &Tally::new(Seat::First), outcomes);
    assert_eq!(odds.game.map(|odds| odds.to_string()), ["100%", "0%"]);
    assert_eq!(odds.whole.map(|odds| odds.to_string()), ["0%", "0%"]);
}
