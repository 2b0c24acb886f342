//! Which table something will go to.

use std::rc::Rc;

use crate::formats::words;
use crate::rules::Dice;
use crate::table::{Game, Id};
use crate::ui::app;
use crate::ui::kit::*;

#[derive(Clone)]
pub enum Destination {
    Existing(Id, Game),
    /// A table that will be started for it.
    New(Game),
}

impl Destination {
    pub fn game(&self) -> &Game {
        let (Self::Existing(_, game) | Self::New(game)) = self;
        game
    }

    /// Makes it the present table.
    pub fn enter(&self) -> Result<(), String> {
        match self {
            Self::Existing(slot, _) => app::change_library(|library| library.switch(*slot)),
            Self::New(game) => app::add_table(game.clone(), Vec::new())?,
        }
        Ok(())
    }
}

/// The tables with these dice, or with any, the present one first.
pub fn existing(dice: Option<Dice>) -> Vec<Destination> {
    app::library(|library| {
        let mut found = Vec::new();
        for listing in library
            .listings()
            .iter()
            .filter(|it| it.deleted.is_none() && (dice.is_none() || it.dice == dice))
        {
            let at = if library.current() == Some(listing.slot) { 0 } else { found.len() };
            if let Some(game) = library.peek(listing.slot) {
                found.insert(at, Destination::Existing(listing.slot, game));
            }
        }
        found
    })
}

pub fn picker(options: &[Destination], chosen: usize, on_choose: Rc<dyn Fn(usize)>) -> View {
    let label = |option: &Destination| match option {
        Destination::Existing(_, game) => game.name().to_owned(),
        Destination::New(game) => format!("A new table, with {}", words::dice(game.dice)),
    };
    let labels: Vec<String> = options.iter().map(label).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let dice = options.get(chosen).map(|it| it.game().dice);
    let mismatch =
        app::game().filter(|here| options.iter().all(|it| it.game().dice != here.dice)).zip(dice);
    let note = mismatch.map(|(here, dice)| {
        small(&format!(
            "This needs {}, and {} uses {}.",
            words::dice(dice),
            here.name(),
            words::dice(here.dice)
        ))
    });
    card(views![setting("Goes to", &labels, chosen, on_choose), note])
}
