//! The rules in brief. Its tables are computed by the rules core, so they cannot drift from play.

use super::kit::*;
use super::route::{self, Route};
use super::shell::screen;
use super::{contest, menu, widgets};
use crate::formats::words;
use crate::rules::{
    Chance, Cost, Healing, Margin, Quality, Rank, Severity, Through, block as parry,
};

/// What follows `#/rules/`, in the order of the page.
pub const TOPICS: [&str; 10] = [
    "tasks",
    "opposing",
    "blocking",
    "building",
    "matches",
    "conflicts",
    "aspects",
    "recovery",
    "odds",
    "credits",
];

const CLASSES: [&str; 10] = [
    "topic-tasks",
    "topic-opposing",
    "topic-blocking",
    "topic-building",
    "topic-matches",
    "topic-conflicts",
    "topic-aspects",
    "topic-recovery",
    "topic-odds",
    "topic-credits",
];

/// Sections begin at `# `. A line that begins `! ` is a ruling, and `@name` is a table.
const TEXT: &str = include_str!("rules_page.txt");

fn grid(name: &str, head: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>) -> View {
    let all: Vec<Vec<String>> =
        [head.iter().map(|&it| it.to_owned()).collect()].into_iter().chain(rows).collect();
    table("table plain", name, &all, &|_, _| false)
}

fn blocking_row(attack: Quality) -> Vec<String> {
    let cell = |defence| match parry(attack, defence) {
        Through::Lands(quality) => quality.number().to_string(),
        _ => "–".to_owned(),
    };
    [attack.to_string()].into_iter().chain(Quality::ALL.map(cell)).collect()
}

fn loss_row(index: usize) -> Vec<String> {
    let cost = Cost::ALL[index];
    let margins: Vec<i32> =
        (1..=8).filter(|&by| Margin::new(by).map(Cost::listed) == Some(cost)).collect();
    let by = if cost == Cost::TakenOut {
        format!("{} or more", margins[0])
    } else {
        format!("{}–{}", margins[0], margins[1])
    };
    vec![by, words::cost(cost).to_owned(), contest::SPANS[index].to_owned()]
}

fn recovery_row((name, healing): (&str, Healing)) -> Vec<String> {
    let span = healing.span();
    let [one, many] =
        [["scene", "scenes"], ["day", "days"], ["session", "sessions"]][span.unit as usize];
    let after = |count: u32| words::count(count as usize, one, many);
    let real = if span.real_days > 0 {
        format!(" and {} real days", span.real_days)
    } else {
        String::new()
    };
    vec![
        name.to_owned(),
        after(span.offered) + &real,
        span.ticked.map_or("never".to_owned(), after),
    ]
}

fn computed(name: &str) -> View {
    match name {
        "ladder" => small(
            &Rank::ladder()
                .map(|rank| words::ladder(rank.get()))
                .collect::<Vec<String>>()
                .join(" · "),
        ),
        "qualities" => grid(
            "Qualities",
            &["Quality", "Rolls at 68", "Yield"],
            &mut Quality::ALL.into_iter().map(|it| {
                vec![
                    format!("{it} {}", words::quality(it)),
                    widgets::range(Chance::clamped(68), it),
                    format!("{}%", it.yield_percent()),
                ]
            }),
        ),
        "blocking" => grid(
            "What lands, by defence",
            &["Attack", "1", "2", "3", "4", "7", "10"],
            &mut Quality::ALL.into_iter().take(4).map(blocking_row),
        ),
        "building" => grid(
            "Modifiers",
            &["Result", "Build on", "Work against"],
            &mut Quality::ALL.into_iter().map(|it| {
                vec![
                    it.to_string(),
                    words::signed(it.building_on()),
                    words::signed(it.working_against()),
                ]
            }),
        ),
        "losses" => grid(
            "What losing costs",
            &["Lost by", "Faces", "Lasts"],
            &mut (0..Cost::ALL.len()).map(loss_row),
        ),
        "recovery" => {
            let slots =
                Severity::ALL.map(|it| (words::nature(it.into()), Healing::Consequence(it)));
            let all = slots.into_iter().chain([
                ("Lasting", Healing::Lasting),
                ("Fragile or scene aspect", Healing::Fleeting),
            ]);
            grid("Recovery", &["What", "Offered after", "Ticked after"], &mut all.map(recovery_row))
        }
        _ => menu::CREDITS.map(paragraph).into_iter().collect::<Vec<View>>().view(),
    }
}

pub fn page(playing: bool) -> View {
    let (mut contents, mut sections) = (Vec::new(), Vec::new());
    for ((part, topic), class) in TEXT.split("# ").skip(1).zip(TOPICS).zip(CLASSES) {
        let mut lines = part.lines().filter(|line| !line.is_empty());
        let title = lines.next().unwrap_or_default();
        let mut body = views![heading(title)];
        body.extend(lines.map(|line| match (line.strip_prefix("! "), line.strip_prefix('@')) {
            (Some(ruling), _) => slot("slot win", "The app's ruling", views![paragraph(ruling)]),
            (_, Some(name)) => computed(name),
            _ => paragraph(line),
        }));
        contents.push(link("chip", title, Route::Rules(topic)));
        sections.push(block(class, views![card(body)]));
    }
    let back = action(if playing { "Back to the contest" } else { "Back to the start" }, || {
        route::go(Route::Contest)
    });
    screen(
        "Rules",
        "In brief, with rulings marked",
        views![chips(contents), sections],
        views![back],
    )
}
