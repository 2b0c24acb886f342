//! The contest builder: before the first roll, and between any two.

use std::rc::Rc;

use super::{Drawn, Play, ending, rolling, scoring, seats, side};
use crate::formats::{typed, words};
use crate::rules::{Dice, Rank};
use crate::table::presets::starting_points;
use crate::table::{Command, Id, Kind, Next, Stakes, Step};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::{app, widgets};

fn kinds(play: Play) -> View {
    let (id, playable) = (play.contest.id, Kind::playable(play.game.dice));
    let labels: Vec<&str> = playable.iter().map(|&kind| words::kind(kind)).collect();
    let chosen = Some(play.contest.kind() as usize);
    let kinds = choose(
        "Kind of contest",
        &labels,
        chosen,
        Rc::new(move |at| _ = app::step(id, Step::Become(playable[at]))),
    );
    let ready_made = chip("Starting points", move || starting_point(id)).icon(Icon::Book);
    block("segments", views![kinds, block("chips quiet centre", views![ready_made])])
}

fn starting_point(id: Id) {
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let title =
            field("contest-title", "Title", &play.contest.title).hint("What is this about?");
        let mut body =
            views![title.typed(move |title| app::attempt(Command::Contest(
                id,
                Step::Title(title.to_owned())
            )))];
        for start in starting_points(game.dice) {
            let [first, second] = start.abilities;
            let line = match start.scoring {
                Some(scored) => format!("A match: {}.", scoring::describe(scored)),
                None if second.is_empty() => format!("{first}. {}", start.tie_means),
                None => format!("{first} against {second}. {}", start.tie_means),
            };
            let pick = move || _ = dialog::submit(Command::Contest(id, Step::StartFrom(start)));
            body.push(
                tappable(
                    "card tile",
                    views![text("name", start.title), small(&line)],
                    Box::new(pick),
                )
                .view(),
            );
        }
        dialog("Starting points", body, Vec::new())
    });
}

fn difficulty(play: Play) -> Option<View> {
    let (Stakes::Task(rank), Dice::Fudge) = (&play.contest.stakes, play.game.dice) else {
        return None;
    };
    let id = play.contest.id;
    let set = move |rank| app::attempt(Command::Contest(id, Step::Difficulty(Rank::clamped(rank))));
    let box_ = field("difficulty", "Difficulty", &words::ladder(rank.get()))
        .number(false)
        .bare()
        .style("field grow");
    let mut presets = Vec::new();
    for preset in [0, 1, 2, 3, 4, 5, 6] {
        presets.push(
            chip(&words::ladder(preset), move || _ = app::report(set(preset)))
                .on(preset == rank.get())
                .view(),
        );
    }
    Some(section(
        "Difficulty to meet",
        views![chips(presets), box_.typed(move |text| set(typed::rating(Dice::Fudge, text)?))],
    ))
}

/// The buttons that roll, or the one that answers a rematch warning.
fn next_step(play: Play, next: &Next) -> (Option<View>, Vec<View>) {
    let Next::ConfirmRematch([loser, winner]) = *next else {
        return (None, rolling::buttons(play));
    };
    let warning = format!(
        "{} gave up a conflict to {} in this scene, so that matter is settled until the scene ends.",
        play.name(loser),
        play.name(winner)
    );
    let actions = views![play.main("This is a new subject", Step::ConfirmNewSubject)];
    (Some(alert("banner problem", views![paragraph(&warning)])), actions)
}

pub fn draw(play: Play, next: &Next) -> Drawn {
    let contest = play.contest;
    let (warning, actions) = next_step(play, next);
    let sides = contest.sides.iter().filter(|side| contest.is_in(side.who));

    let body = views![
        warning,
        contest.is_fresh().then(|| kinds(play)),
        (contest.kind() == Kind::Match).then(|| scoring::setup(play)),
        ending::aftermath(play),
        sides.map(|it| side::card(play, it)).collect::<Vec<View>>(),
        difficulty(play),
        (!contest.tie_means.is_empty()).then(|| small(&contest.tie_means)),
        block("chips quiet", views![seats::join_button(play)]),
        widgets::odds_cards(play.game, contest),
    ];
    (body, actions)
}
