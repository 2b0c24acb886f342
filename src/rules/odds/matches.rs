//! The chance of winning a game, a race or a whole match from any score.

use super::{Odds, Spread};
use crate::rules::scoring::{SET_GAMES, ahead};
use crate::rules::{Outcome, Scoring, Seat, Tally};

/// Each side's chances from the present score, indexed by [`Seat::index`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchOdds {
    /// Of the game, tie-break or race being played.
    pub game: [Odds; 2],
    /// Of the whole match.
    pub whole: [Odds; 2],
}

/// The chances that the first side wins, that the second does, and that play never ends.
/// The last is real: two hopeless sides may tie for ever, and two perfect servers never break.
type Ends = [f64; 3];

const NEVER: Ends = [0.0, 0.0, 1.0];

/// The odds from `tally`, where `outcomes` says how one roll comes out with the advantage on a
/// given side, or on neither.
pub fn match_odds(
    scoring: Scoring,
    tally: &Tally,
    outcomes: impl Fn(Option<Seat>) -> Spread<Outcome>,
) -> MatchOdds {
    let point = |server: Option<Seat>| {
        let outcomes = outcomes(server);
        let [first, second] = Seat::BOTH.map(|seat| f64::from(outcomes.wins(seat)));
        let decided = first + second;
        if decided > 0.0 { [first / decided, second / decided, 0.0] } else { NEVER }
    };
    let points = match scoring.server(tally) {
        Some(_) => Seat::BOTH.map(|seat| point(Some(seat))),
        None => [point(None); 2],
    };
    let mut solver = Solver { scoring, points, fresh_games: [None; 4], scores: Vec::new() };
    let (game, whole) = match scoring.winner(tally) {
        Some(winner) => (won_by(winner), won_by(winner)),
        None => {
            let game = solver.game(tally);
            let in_sets = scoring.sets_to_win().is_some();
            (game, if in_sets { solver.after_game(tally, game) } else { game })
        }
    };
    let odds = |[first, second, never]: Ends| {
        [Odds { of: first, against: second + never }, Odds { of: second, against: first + never }]
    };
    MatchOdds { game: odds(game), whole: odds(whole) }
}

fn won_by(seat: Seat) -> Ends {
    if seat == Seat::First { [1.0, 0.0, 0.0] } else { [0.0, 1.0, 0.0] }
}

/// The ends reached by way of `step`, given the ends that follow each side winning it.
fn through(step: Ends, [first, second]: [Ends; 2]) -> Ends {
    [0, 1, 2].map(|end| step[0] * first[end] + step[1] * second[end] + step[2] * NEVER[end])
}

struct Solver {
    scoring: Scoring,
    /// How a point ends, by who serves it.
    points: [Ends; 2],
    /// Games and tie-breaks from love all, by who serves first.
    fresh_games: [Option<Ends>; 4],
    /// The match from each score between games.
    scores: Vec<Option<Ends>>,
}

impl Solver {
    fn point(&self, tally: &Tally, played: u32) -> Ends {
        self.points[self.scoring.server_after(tally, played).map_or(0, Seat::index)]
    }

    /// Works back from the finish, a row of scores at a time.
    fn game(&self, tally: &Tally) -> Ends {
        let (target, clear) = self.scoring.goal(tally);
        let [a0, b0] = tally.points;
        let last = target.max(a0).max(b0) + 1;
        let mut row = vec![NEVER; (last - b0.min(last) + 2) as usize];
        for a in (a0..=last).rev() {
            for b in (b0..=last).rev() {
                let at = (b - b0) as usize;
                row[at] = match ahead([a, b], target, clear) {
                    Some(winner) => won_by(winner),
                    None if clear > 1 && a == b && a + 1 >= target => self.deuce(tally, a + b),
                    None => through(self.point(tally, a + b), [row[at], row[at + 1]]),
                };
            }
        }
        row[0]
    }

    /// From level, pairs of points repeat until one side takes both.
    fn deuce(&self, tally: &Tally, played: u32) -> Ends {
        let (one, two) = (self.point(tally, played), self.point(tally, played + 1));
        let ends = [one[0] * two[0], one[1] * two[1], one[2].max(two[2])];
        let total: f64 = ends.iter().sum();
        if total > 0.0 { ends.map(|end| end / total) } else { NEVER }
    }

    fn after_game(&mut self, tally: &Tally, game: Ends) -> Ends {
        let next = Seat::BOTH.map(|winner| {
            let mut next = tally.clone();
            next.award_game(winner);
            self.between_games(&next)
        });
        through(game, next)
    }

    fn between_games(&mut self, tally: &Tally) -> Ends {
        if let Some(winner) = self.scoring.winner(tally) {
            return won_by(winner);
        }
        let games = tally.games.map(|games| games.min(SET_GAMES) as usize);
        let sets = tally.sets_won(Seat::First) * 3 + tally.sets_won(Seat::Second);
        let key = ((sets * 7 + games[0]) * 7 + games[1]) * 2 + tally.opener.index();
        self.scores.resize(self.scores.len().max(key + 1), None);
        if let Some(ends) = self.scores[key] {
            return ends;
        }
        let kind = usize::from(tally.in_tie_break()) * 2 + tally.opener.index();
        let game = self.fresh_games[kind].unwrap_or_else(|| self.game(tally));
        self.fresh_games[kind] = Some(game);
        let ends = self.after_game(tally, game);
        self.scores[key] = Some(ends);
        ends
    }
}
