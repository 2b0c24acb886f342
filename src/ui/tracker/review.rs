//! The clock's buttons, and the review that each opens.

use crate::browser;
use crate::formats::words;
use crate::rules::Passage;
use crate::table::{Command, Game, Nature, Recovery, Refusal};
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;
use crate::ui::{app, contest, menu};

const NAMES: [&str; 3] = ["End scene", "Next day", "End session"];

fn line(
    game: &Game,
    form: &Form<Vec<Recovery>>,
    review: &[Recovery],
    index: usize,
) -> Option<View> {
    let line = &review[index];
    let (character, aspect) = (
        line.bearer.and_then(|who| game.character(who)),
        line.aspect.and_then(|id| game.aspect(line.bearer, id)),
    );
    let owner = character.map_or("The scene", |it| it.name());
    let (what, becomes) = match aspect {
        None => (format!("Exhaustion {}", character?.condition.exhaustion.get()), "one level less"),
        Some(it) => (
            format!("{} {}", words::nature(it.nature), words::quoted(&it.text, "")),
            match it.nature {
                Nature::Severe if line.ticked && !character?.easing(review).contains(&it.id) => {
                    "stays Severe, as no Moderate slot is free"
                }
                Nature::Severe => "eases to Moderate",
                _ => "goes",
            },
        ),
    };
    let (ticks, notes) = (form.clone(), form.clone());
    let contents = views![
        text("tick", ""),
        block("grow", views![text("strong", &what), small(&format!("{owner} · {becomes}"))])
    ];
    let toggle = tappable(
        "card tile row",
        contents,
        Box::new(move || ticks.update(|all| all[index].ticked ^= true)),
    )
    .on(line.ticked);
    let earned =
        (line.ticked && aspect.is_some_and(|it| it.nature == Nature::Lasting)).then(|| {
            field(&format!("earned-{index}"), &format!("What {owner} did to earn it"), &line.earned)
                .typed(move |text| {
                    notes.update(|all| text.clone_into(&mut all[index].earned));
                    Ok(())
                })
        });
    Some(views![toggle, earned].view())
}

fn suggest_backup() {
    dialog::open_plain(|| {
        let words = "This browser holds the only copy of your campaign. A backup takes one tap.";
        let back_up = || {
            dialog::close();
            menu::back_up(None);
        };
        dialog(
            "Back up this session?",
            views![paragraph(words), menu::when_tight()],
            views![
                action("Not now", dialog::close),
                action("Download a backup", back_up).style("action main")
            ],
        )
    });
}

fn open(passage: Passage) {
    let form =
        Form::new(app::game().map_or(Vec::new(), |game| game.review(passage, browser::now())));
    dialog::open(move |game| {
        let title = NAMES[passage as usize];
        if let Some(waiting) = game.holding_up_clock() {
            let body = views![alert(
                "banner problem",
                views![paragraph(&Refusal::ChoicePending.to_string())]
            )];
            return dialog(
                title,
                body,
                views![
                    action("Go to the choice", move || contest::show(waiting)).style("action main")
                ],
            );
        }
        let review = form.get();
        let body = views![
            paragraph(if review.is_empty() {
                "Nothing is ready to clear yet."
            } else {
                "Tick what changes now. The rest stays, and is offered again."
            }),
            (0..review.len())
                .map(|index| line(game, &form, &review, index).view())
                .collect::<Vec<View>>(),
            (passage == Passage::Session)
                .then(|| small("Everyone's fate points rise to their refresh.")),
        ];
        let confirm = move || {
            if dialog::submit(Command::Advance(passage, review.clone()))
                && passage == Passage::Session
            {
                suggest_backup();
            }
        };
        dialog(title, body, views![action("Confirm", confirm).style("action main")])
    });
}

pub fn buttons() -> Vec<View> {
    let button = |passage: Passage| action(NAMES[passage as usize], move || open(passage));
    views![
        button(Passage::Scene).style("action main"),
        button(Passage::Day),
        button(Passage::Session)
    ]
}
