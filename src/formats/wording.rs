//! The chronicle's facts as sentences: present tense, and names in place of pronouns.

use super::words::{self, count, quoted};
use crate::rules::{Call, Dice, Quality, Reading, Scoring, Seat, Tally};
use crate::table::{Entry, Event, Nature, Thrown};

/// What an entry says, whether or not it has been undone.
pub fn sentence(entry: &Entry) -> String {
    let (who, whom) = (name(&entry.who), name(&entry.whom));
    // Templates weigh far less in the download than a `format!` for each event.
    let (template, detail) = template(entry);
    let mut text = String::new();
    let mut letters = template.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '$' => match letters.next() {
                Some('A') => text.push_str(who),
                Some('B') => text.push_str(whom),
                Some('D') => text.push_str(&detail),
                Some('N') => text.push_str(kind_of(entry.nature)),
                Some('P') => text.push_str(if entry.who.is_empty() { "the scene" } else { who }),
                Some('T') => text.push_str(&throws(&entry.throws)),
                Some('W') => text.push_str(&aspect(entry)),
                Some(':') => text.push_str(&aside(": ", &entry.words)),
                _ => {}
            },
            '.' if text.ends_with('.') || text.strip_suffix('”').is_some_and(is_closed) => {}
            _ => text.push(letter),
        }
    }
    text
}

/// `$A` is who and `$B` whom; `$P` who or the scene; `$N` the kind of aspect and `$W` its words,
/// or else its kind; `$:` the table's words if there are any; `$T` the throws; `$D` the detail.
fn template(entry: &Entry) -> (&'static str, String) {
    let (number, flag) = (entry.number(0), entry.flag(0));
    let (has_who, has_numbers) = (!entry.who.is_empty(), !entry.numbers.is_empty());
    let plain = |template| (template, String::new());
    let counted = |one, many| count(number.max(0) as usize, one, many);
    match entry.event {
        Event::Note if entry.words.trim().is_empty() => plain("A note is left blank."),
        Event::Note => ("$D", entry.words.trim().to_owned()),
        Event::Joined => plain("$A joins the cast."),
        Event::Left => plain("$A leaves the cast."),
        Event::Received => plain("$A arrives from another device."),
        Event::Rolled if entry.words.trim().is_empty() => plain("$T."),
        Event::Rolled => ("$D begins. $T.", quoted(&entry.words, "")),
        Event::Succeeded if has_numbers => ("$A succeeds against $D.", words::ladder(number)),
        Event::Succeeded => plain("$A succeeds."),
        Event::Failed if has_numbers => ("$A falls short of $D.", words::ladder(number)),
        Event::Failed => plain("$A fails."),
        Event::Won => (
            match (entry.flag(1), entry.flag(2)) {
                (_, true) => "Both fail, but $A beats $B by $D.",
                (true, _) => "$A beats $B decisively, by $D.",
                _ => "$A beats $B narrowly, by $D.",
            },
            number.to_string(),
        ),
        Event::Tied if number > 1 => ("$A and $B tie again, $D in a row.", number.to_string()),
        Event::Tied => plain("$A and $B tie."),
        Event::TieBroken => plain("The tie with $B is broken for $A, the abler of the two."),
        Event::Landed => ("$A gets through to $B at $D.", landed(number)),
        Event::Blocked if flag => plain("$B blocks $A, but only just."),
        Event::Blocked => plain("$B blocks $A."),
        Event::Missed => plain("$A misses $B."),
        Event::Lost => (
            match (entry.nature.is_some(), entry.flag(1)) {
                (true, false) => "$A loses to $B by $D and faces $N.",
                (true, true) => "Both fail, but $A loses to $B by $D and faces $N.",
                (false, _) => "$A loses to $B by $D and faces being Taken Out.",
            },
            number.to_string(),
        ),
        Event::Intended => plain("$A sets an intent against $B$:."),
        Event::Conceded => plain("$A concedes to $B$:."),
        Event::Declined if flag => plain("$A pays $B a fate point to decline a fair offer$:."),
        Event::Declined => plain("$A declines $B’s offer to concede$:."),
        Event::PressedOn => plain("$A presses on and takes $N."),
        Event::Worded if entry.words.trim().is_empty() => plain("$A bears $N, not yet worded."),
        Event::Worded => plain("$A now bears $N$:."),
        Event::Planted => plain("$A leaves $N on $B, with a free tag$:."),
        Event::TakenOut => plain("$A is Taken Out by $B$:."),
        Event::Defied if entry.note.trim().is_empty() => {
            plain("$A defies being Taken Out and takes a Lasting consequence$:.")
        }
        Event::Defied => (
            "$A defies being Taken Out ($D) and takes a Lasting consequence$:.",
            quoted(&entry.note, ""),
        ),
        Event::Died if entry.contest.is_some() => plain("$A is Taken Out a second time, and dies."),
        Event::Died => plain("The GM marks $A as dead."),
        Event::Revived => plain("The GM marks $A as alive."),
        Event::Prevailed => plain("$A prevails over $B$:."),
        Event::CalledOff => plain("The conflict between $A and $B ends with no winner."),
        Event::CarriedOn => plain("$A and $B carry straight on."),
        Event::Invoked => (
            match (flag, entry.flag(1)) {
                (true, true) => "$A spends a free tag on $W to reroll$D.",
                (true, false) => "$A spends a free tag on $W for +2$D.",
                (false, true) => "$A spends a fate point on $W to reroll$D.",
                (false, false) => "$A spends a fate point on $W for +2$D.",
            },
            entry.throws.first().map_or(String::new(), |throw| format!(": {}", result(throw))),
        ),
        Event::PaidBack => plain("$A gains the fate point that was paid for the tag."),
        Event::Compelled => plain(match (entry.whom.is_empty(), flag) {
            (true, true) => "$A accepts a compel on $W and gains a fate point.",
            (true, false) => "$A refuses a compel on $W and pays a fate point.",
            (false, true) => "$B tags $W to compel $A, who accepts and gains a fate point.",
            (false, false) => "$B tags $W to compel $A, who refuses and pays a fate point.",
        }),
        Event::TagHanded => plain("$A hands $B a free tag on $W."),
        Event::AspectSet => plain("The GM sets $N on $P$:."),
        Event::AspectCleared => plain("The GM clears $N from $P$:."),
        Event::FateSet if has_who => {
            ("The GM sets $A to $D.", counted("fate point", "fate points"))
        }
        Event::FateSet => ("The GM sets the pool to $D.", counted("fate point", "fate points")),
        Event::TracksSet => {
            ("The GM sets $A to $D.", format!("wounds {number} and exhaustion {}", entry.number(1)))
        }
        Event::Kept if has_who => ("$A keeps a result at $D$:.", quality(number)),
        Event::Kept => ("The GM adds a standing result at $D$:.", quality(number)),
        Event::Discarded => plain("The GM removes a standing result$:."),
        Event::Scored => match entry.score.as_deref() {
            Some((scoring, tally)) => {
                ("$D.", score(*scoring, tally, [name(&entry.who), name(&entry.whom)]))
            }
            None => plain("$A and $B play a point."),
        },
        Event::PlayedOut => {
            let faces: Vec<String> =
                entry.numbers.iter().map(|die| format!("{:02}", die % 100)).collect();
            (
                if has_numbers { "Play runs on. The dice show $D." } else { "Play runs on." },
                faces.join(" "),
            )
        }
        Event::Strained if flag => {
            ("$T, and the extra effort costs $D of exhaustion.", counted("level", "levels"))
        }
        Event::Strained => plain("$T, and the extra effort costs nothing."),
        Event::WonMatch => plain("$A wins the match against $B."),
        Event::Collapsed => plain("$A collapses and forfeits the match to $B."),
        Event::Retired => plain("$A retires, leaving the match to $B."),
        Event::Abandoned => plain("$A and $B both collapse, and the match is abandoned."),
        Event::SceneEnded => plain("The scene ends."),
        Event::DayBegan => ("Day $D begins.", number.to_string()),
        Event::SessionEnded => plain("The session ends, and fate points refresh."),
        Event::Recovered if !has_who => plain("The scene no longer has $W."),
        Event::Recovered => (
            if entry.nature.is_some_and(Nature::is_consequence) {
                "$A recovers from $W$D."
            } else {
                "$A is rid of $W$D."
            },
            aside(", and has earned it: ", &entry.note),
        ),
        Event::Eased => plain("$A’s Severe consequence eases to Moderate$:."),
        Event::Rested if flag => ("$A rests, and exhaustion falls to $D.", number.to_string()),
        Event::Rested => plain("$A rests and is no longer exhausted."),
    }
}

fn name(name: &str) -> &str {
    if name.trim().is_empty() { "Someone" } else { name }
}

fn is_closed(text: &str) -> bool {
    text.ends_with(['.', '!', '?', '…'])
}

/// Someone's own words after `lead`, or nothing if they were skipped.
fn aside(lead: &str, words: &str) -> String {
    if words.trim().is_empty() { String::new() } else { format!("{lead}{}", quoted(words, "")) }
}

fn kind_of(nature: Option<Nature>) -> &'static str {
    match nature {
        Some(Nature::Mild) => "a Mild consequence",
        Some(Nature::Moderate) => "a Moderate consequence",
        Some(Nature::Severe) => "a Severe consequence",
        Some(Nature::Lasting) => "a Lasting consequence",
        Some(Nature::Sticky) => "a sticky aspect",
        Some(Nature::Fragile) => "a fragile aspect",
        None => "an aspect",
    }
}

fn aspect(entry: &Entry) -> String {
    quoted(&entry.words, kind_of(entry.nature))
}

fn quality(number: i32) -> String {
    let known = Quality::from_number(number).map(Reading::Quality);
    known.map_or_else(|| format!("QR{number}"), words::reading)
}

fn landed(number: i32) -> String {
    let share = Quality::from_number(number).map_or(0, Quality::yield_percent);
    format!("{}, for {share}% of the yield", quality(number))
}

/// What a throw came to, then what the dice showed.
fn result(throw: &Thrown) -> String {
    let reading = match throw.roll.dice() {
        Dice::Fudge => words::ladder(throw.result),
        Dice::Percentile => quality(throw.result),
    };
    format!("{reading} (dice {})", words::roll(throw.roll))
}

fn throws(throws: &[Thrown]) -> String {
    let one = |throw: &Thrown| {
        let ability = throw.ability.trim();
        let lead = if ability.is_empty() { "" } else { " for " };
        format!("{} rolls {ability}{lead}{}", name(&throw.who), result(throw))
    };
    let all: Vec<String> = throws.iter().map(one).collect();
    if all.is_empty() { "The dice are rolled".to_owned() } else { all.join("; ") }
}

/// The score as an umpire would call it, leader first: "30–15 to Ana; games 2 all".
pub fn score(scoring: Scoring, tally: &Tally, names: [&str; 2]) -> String {
    if let Some(winner) = scoring.winner(tally) {
        return final_score(scoring, tally, winner, names[winner.index()]);
    }
    let standing = |label: &str, pair: [u32; 2]| match pair {
        [a, b] if a == b => format!("{label}{a} all"),
        [a, b] => format!("{label}{}–{} to {}", a.max(b), a.min(b), names[usize::from(b > a)]),
    };
    let mut calls = Vec::new();
    let leader = names[usize::from(tally.points[1] > tally.points[0])];
    match Seat::BOTH.map(|seat| scoring.call(tally, seat)) {
        _ if tally.in_tie_break() => calls.push(standing("Tie-break ", tally.points)),
        _ if tally.points == [0; 2] => {}
        _ if matches!(scoring, Scoring::Race { .. }) => calls.push(standing("", tally.points)),
        [Call::Points(a), Call::Points(b)] if a.min(b) == 0 => {
            calls.push(format!("{}–love to {leader}", a.max(b)))
        }
        [Call::Points(a), Call::Points(b)] => calls.push(standing("", [a, b])),
        [Call::Deuce, _] => calls.push("Deuce".to_owned()),
        _ => calls.push(format!("Advantage {leader}")),
    }
    let sets = Seat::BOTH.map(|seat| tally.sets_won(seat) as u32);
    for (labels, pair) in [(["Games ", "games "], tally.games), (["Sets ", "sets "], sets)] {
        if pair != [0; 2] {
            calls.push(standing(labels[usize::from(!calls.is_empty())], pair));
        }
    }
    match scoring {
        _ if !calls.is_empty() => calls.join("; "),
        Scoring::Tennis(_) => "Love all".to_owned(),
        Scoring::Race { .. } => "No score".to_owned(),
    }
}

fn final_score(scoring: Scoring, tally: &Tally, winner: Seat, name: &str) -> String {
    let pair =
        |pair: &[u32; 2]| format!("{}–{}", pair[winner.index()], pair[winner.other().index()]);
    let sets: Vec<String> = tally.sets.iter().map(pair).collect();
    match scoring {
        Scoring::Race { .. } => format!("{name} wins {}", pair(&tally.points)),
        Scoring::Tennis(_) if sets.is_empty() => format!("Game to {name}"),
        Scoring::Tennis(_) => format!("Game, set and match to {name}, {}", sets.join(", ")),
    }
}
