//! The odds bar. Every band is also written out, so nothing rests on colour.

use leptos::prelude::*;

use crate::formats::words;
use crate::rules::odds::{Odds, Spread};
use crate::rules::{Cost, Outcome, Quality, Rank, Reading, Seat, Through};
use crate::table::{Contest, Forecast, Game, Id, Kind};
use crate::ui::kit::{View, *};

struct Band {
    /// The name of a colour in `style/theme.css`.
    colour: &'static str,
    label: String,
    odds: Odds,
}

fn band(colour: &'static str, label: &str, odds: Odds) -> Band {
    Band { colour, label: label.to_owned(), odds }
}

const WINS: [&str; 4] = ["win-1", "win-2", "win-3", "win-4"];
const LOSSES: [&str; 4] = ["mild", "moderate", "severe", "lasting"];

fn legend(lead: &str, bands: &[Band]) -> View {
    let mut line = lead.to_owned();
    let mut separator = "";
    for band in bands.iter().filter(|band| band.odds.of > 0.0) {
        line += &format!("{separator}{}\u{a0}{}", band.label.replace(' ', "\u{a0}"), band.odds);
        separator = " · ";
    }
    if separator.is_empty() { nothing() } else { small(&line) }
}

/// One gradient, which paints sooner than a box for each band.
fn bar(bands: &mut dyn Iterator<Item = &Band>) -> View {
    // In thousandths. The slightest chance still gets a sliver.
    let width = |odds: Odds| (1000.0 * odds.probability()).max(15.0) as u32;
    let bands: Vec<&Band> = bands.filter(|band| band.odds.of > 0.0).collect();
    let whole: u32 = bands.iter().map(|band| width(band.odds)).sum();
    let (mut gradient, mut end) = ("linear-gradient(90deg".to_owned(), 0);
    for band in bands {
        end += width(band.odds);
        let edge = format!("(100% + 2px) * {end} / {whole}");
        gradient += &format!(", var(--{}) 0 calc({edge} - 2px), #0000 0 calc({edge})", band.colour);
    }
    let name = "The odds as a bar; the figures follow";
    view! { <div class="bar" role="img" aria-label=name style:background=gradient + ")"></div> }
        .into_any()
}

/// A long name is cut short rather than its figure.
fn summary(left: (&str, Odds), middle: &str, right: (&str, Odds), bar: View) -> View {
    let side = |(name, odds): (&str, Odds)| {
        block("brief", views![text("", name), text("figure", &format!(" {odds}"))])
    };
    block(
        "odds-summary",
        views![block("odds-heads", views![side(left), small(middle), side(right)]), bar],
    )
}

fn alone([left, right]: [&str; 2], good: Odds, bands: &[Band]) -> Vec<View> {
    views![
        summary((left, good), "", (right, good.reversed()), bar(&mut bands.iter())),
        block("odds-detail", views![legend("", bands)])
    ]
}

fn task(spread: &Spread<Reading>, difficulty: Rank) -> Vec<View> {
    let success = spread.odds(|reading| reading.succeeds(difficulty));
    let mut bands = Vec::new();
    for (quality, colour) in
        Quality::ALL.into_iter().zip(["win-4", "win-3", "win-2", "win-1", "tie", "severe"])
    {
        bands.push(band(
            colour,
            &quality.to_string(),
            spread.odds(|it| it == Reading::Quality(quality)),
        ));
    }
    for total in spread
        .results()
        .rev()
        .filter_map(|it| if let Reading::Total(total) = it { Some(total) } else { None })
    {
        let colour = if Reading::Total(total).succeeds(difficulty) { "win-3" } else { "tie" };
        bands.push(band(
            colour,
            &format!("{}:", words::signed(total)),
            spread.odds(|it| it == Reading::Total(total)),
        ));
    }
    alone(["Succeeds", "Fails"], success, &bands)
}

fn blocking(spread: &Spread<Through>) -> Vec<View> {
    let mut bands = Vec::new();
    for (quality, colour) in Quality::ALL.into_iter().zip(WINS.into_iter().rev()) {
        bands.push(band(
            colour,
            &quality.to_string(),
            spread.odds(|it| it == Through::Lands(quality)),
        ));
    }
    let stopped = [
        (Through::BarelyBlocked, "mild", "barely blocked"),
        (Through::Blocked, "moderate", "blocked"),
        (Through::Miss, "tie", "miss"),
    ];
    for (result, colour, label) in stopped {
        bands.push(band(colour, label, spread.odds(|it| it == result)));
    }
    alone(["Lands", "Does not"], spread.odds(|it| matches!(it, Through::Lands(_))), &bands)
}

fn versus(game: &Game, contest: &Contest, opponent: Id, spread: &Spread<Outcome>) -> Vec<View> {
    let names = contest.pair(opponent).map(|who| game.name_of(who));
    let is_conflict = contest.kind() == Kind::Conflict;
    let decisive_from = game.common.settings.decisive_from;
    let grade = |outcome: Outcome, seat: Seat| match outcome {
        Outcome::Won(winner, margin) if winner == seat && is_conflict => {
            Cost::ALL.iter().position(|it| *it == Cost::listed(margin))
        }
        Outcome::Won(winner, margin) if winner == seat => {
            Some(2 * usize::from(margin.is_decisive(decisive_from)))
        }
        _ => None,
    };
    let mut bands = [Vec::new(), Vec::new()];
    for seat in Seat::BOTH {
        for (index, colour) in [WINS, LOSSES][seat.index()].into_iter().enumerate() {
            let label = if is_conflict {
                words::cost(Cost::ALL[index])
            } else {
                ["narrowly", "decisively"][index / 2]
            };
            bands[seat.index()].push(band(
                colour,
                label,
                spread.odds(|it| grade(it, seat) == Some(index)),
            ));
        }
    }
    let tie = band("tie", "tie", spread.odds(|it| it == Outcome::Tie));
    let [left, right] =
        Seat::BOTH.map(|seat| (names[seat.index()], spread.odds(|it| it.winner() == Some(seat))));
    let lead = |winner: usize| {
        if is_conflict {
            format!("{} faces ", names[1 - winner])
        } else {
            format!("{} wins ", names[winner])
        }
    };
    let outlook = game.outlook(contest, opponent, Seat::First, None).map(|odds| {
        let defiant =
            contest.conflict().is_some_and(|it| it.defiant.contains(&contest.seated(Seat::First)));
        paragraph(&format!("If nobody yields, {}", outlook_words(names, odds, defiant)))
    });
    let bar = bar(&mut bands[0].iter().rev().chain([&tie]).chain(&bands[1]));
    views![
        summary(left, &format!("tie {}", tie.odds), right, bar),
        block(
            "odds-detail",
            views![outlook, legend(&lead(0), &bands[0]), legend(&lead(1), &bands[1])]
        ),
    ]
}

/// For a defiant character the remainder is the risk of dying, and is called that.
pub fn outlook_words([who, other]: [&str; 2], odds: Odds, defiant: bool) -> String {
    let risk = if defiant {
        format!(" The risk of dying first is {}.", odds.reversed())
    } else {
        String::new()
    };
    format!("{who} takes {other} out first {odds} of the time.{risk}")
}

pub fn odds_cards(game: &Game, contest: &Contest) -> Vec<View> {
    let draw = |forecast| match forecast {
        Forecast::Task(spread, difficulty) => task(&spread, difficulty),
        Forecast::Block(spread) => blocking(&spread),
        Forecast::Versus(opponent, spread) => versus(game, contest, opponent, &spread),
    };
    let forecasts = game.forecasts(contest);
    // A single bar stays in sight above the Roll button while the sides are being changed.
    let class = if forecasts.len() == 1 { "odds pinned" } else { "odds" };
    forecasts.into_iter().map(|forecast| group(class, "Odds", draw(forecast))).collect()
}
