//! A conflict's intents and scope, and offering to concede before the roll.

use std::rc::Rc;

use super::Play;
use crate::formats::words;
use crate::rules::Seat;
use crate::table::{Command, Id, Intent, Pairing, Scope, Step, Terms};
use crate::ui::app;
use crate::ui::dialog::{self, dialog};
use crate::ui::kit::*;

pub type SetTerms = Rc<dyn Fn(Terms) -> Result<(), String>>;

/// A field for one part of some terms.
pub fn terms_field(
    id: &str,
    label: &str,
    terms: &Terms,
    part: fn(&mut Terms) -> &mut String,
    set: &SetTerms,
) -> Field {
    let (mut terms, set) = (terms.clone(), set.clone());
    field(id, label, &part(&mut terms).clone()).style("field words").typed(move |text| {
        let mut terms = terms.clone();
        text.clone_into(part(&mut terms));
        set(terms)
    })
}

/// The aspect that terms leave on `bearer`, and how it goes.
pub fn aspect_fields(
    id: &str,
    bearer: &str,
    terms: &Terms,
    scope: Scope,
    set: &SetTerms,
) -> Vec<View> {
    let (held, change) = (terms.clone(), set.clone());
    let pick =
        Rc::new(move |at| _ = app::report(change(Terms { fragile: at == 1, ..held.clone() })));
    views![
        terms_field(
            &format!("{id}-aspect"),
            &format!("Aspect left on {bearer}"),
            terms,
            |it| &mut it.aspect,
            set
        )
        .hint("Can wait"),
        terms_field(&format!("{id}-ends"), "What ends it", terms, |it| &mut it.ends, set)
            .hint("Can wait"),
        match scope {
            Scope::Whole => choose(
                "How it lasts",
                &["Sticky: stays", "Fragile: one tag"],
                Some(terms.fragile.into()),
                pick
            ),
            Scope::Action =>
                small("After one action it is fragile, and meant for the rest of the scene."),
        },
    ]
}

/// Earlier intents, each one tap from being the words again.
pub fn earlier(intent: &Intent, terms: &Terms, set: &SetTerms) -> View {
    let mut options = Vec::new();
    let present = Some(&intent.terms.words).filter(|words| !words.is_empty());
    for said in intent.earlier().chain(present).filter(|words| **words != terms.words) {
        let (terms, set) = (Terms { words: said.clone(), ..terms.clone() }, set.clone());
        options.push(
            chip(&words::quoted(said, ""), move || _ = app::report(set(terms.clone()))).view(),
        );
    }
    if options.is_empty() {
        nothing()
    } else {
        block("field", views![text("label", "Intents on record"), chips(options)])
    }
}

fn intend(contest: Id, opponent: Id, seat: Seat) -> SetTerms {
    Rc::new(move |terms| {
        app::attempt(Command::Contest(contest, Step::Intend { opponent, seat, terms }))
    })
}

/// The open pairings that `who` is in, and their seat in them.
fn pairings<'a>(play: Play<'a>, who: Id) -> (Seat, Vec<&'a Pairing>) {
    let is_actor = play.contest.seated(Seat::First) == who;
    let open = play.contest.conflict().into_iter().flat_map(|conflict| conflict.open());
    (
        if is_actor { Seat::First } else { Seat::Second },
        open.filter(|it| is_actor || it.opponent == who).collect(),
    )
}

pub fn intents(play: Play, who: Id) -> Vec<View> {
    let (seat, pairings) = pairings(play, who);
    let mut fields = Vec::new();
    for pairing in &pairings {
        let id = format!("intent-{}-{}", who.0, pairing.opponent.0);
        let against = if pairings.len() > 1 {
            format!(" from {}", play.name(pairing.opponent))
        } else {
            String::new()
        };
        let label = format!("What {} wants{against}", play.name(who));
        let set = intend(play.contest.id, pairing.opponent, seat);
        let field = terms_field(
            &id,
            &label,
            &pairing.intents[seat.index()].terms,
            |it| &mut it.words,
            &set,
        );
        let field = field.hint("What do they want?").style("field words intent").lines();
        fields.push(if against.is_empty() { field.bare() } else { field }.view());
    }
    fields
}

/// A side's intents as they stand, for the steps at which they cannot change.
pub fn intents_shown(play: Play, who: Id) -> Vec<View> {
    let (seat, pairings) = pairings(play, who);
    pairings.iter().map(|pairing| quote(&pairing.intents[seat.index()].terms.words, "")).collect()
}

fn open(id: Id, opponent: Id) {
    dialog::open(move |game| {
        let play = Play::find(game, id)?;
        let pairing = play.contest.conflict()?.open().find(|it| it.opponent == opponent)?;
        let names = play.contest.pair(opponent).map(|who| play.name(who));
        let rescope = Rc::new(move |at: usize| {
            _ = app::step(id, Step::Scope(opponent, [Scope::Whole, Scope::Action][at]))
        });
        let mut body = views![setting(
            "Scope",
            &["The whole conflict", "One action"],
            pairing.scope as usize,
            rescope
        )];
        for seat in Seat::BOTH {
            let (intent, set, key) = (
                &pairing.intents[seat.index()],
                intend(id, opponent, seat),
                ["actor", "opponent"][seat.index()],
            );
            body.push(section(
                &format!("If {} wins", names[seat.index()]),
                views![
                    terms_field(key, "Intent", &intent.terms, |it| &mut it.words, &set),
                    earlier(intent, &intent.terms, &set),
                    aspect_fields(
                        key,
                        names[seat.other().index()],
                        &intent.terms,
                        pairing.scope,
                        &set
                    ),
                ],
            ));
        }
        let actions = views![
            play.action("Call this pairing off", Step::CallOff(Some(opponent))),
            action("Back", dialog::close).style("action main")
        ];
        dialog("Stakes", body, actions)
    });
}

pub fn buttons(play: Play, who: Id) -> Vec<View> {
    let (id, (seat, pairings)) = (play.contest.id, pairings(play, who));
    let mut buttons = Vec::new();
    for pairing in &pairings {
        let opponent = pairing.opponent;
        if seat == Seat::Second {
            let label =
                if pairing.scope == Scope::Action { "Stakes: one action" } else { "Stakes" };
            buttons.push(chip(label, move || open(id, opponent)).view());
        }
        if play.contest.may_offer(pairing, seat) {
            let to = if pairings.len() > 1 {
                format!(" to {}", play.name(opponent))
            } else {
                String::new()
            };
            buttons.push(play.chip(&format!("Give way{to}"), Step::Offer(opponent, seat)).view());
        }
    }
    buttons
}
