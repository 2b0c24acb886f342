//! The version, installing, and the credits.

use crate::browser::page;
use crate::browser::platform::{self, Feature, has};
use crate::ui::kit::*;
use crate::ui::shell::screen;

pub const CREDITS: [&str; 3] = [
    "Percentile contests follow the resolution rules of Tonio Loewald's ForeSight. Conflicts follow Darren Hill's \
     concede-or-press-on variant for Fate, which grew from Spirit of the Century and Ron Edwards's Trollbabe. None \
     of them endorses this app.",
    "This work is based on Fate Core System and Fate Accelerated Edition (found at https://www.faterpg.com/), \
     products of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, \
     Jeremy Keller, Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and \
     licensed for our use under the Creative Commons Attribution 3.0 Unported license \
     (https://creativecommons.org/licenses/by/3.0/).",
    "Press On is free software under the MIT licence.",
];

pub fn offline_status() -> View {
    if has(Feature::OfflineReady) {
        text("small ready", "Ready offline")
    } else if has(Feature::Secure) {
        small("Not yet stored for offline use.")
    } else {
        small(
            "This address is plain HTTP, so the browser withholds offline use, installing, the camera, the share \
            sheet and keeping the screen awake. Playing and saving work as usual.",
        )
    }
}

fn installing() -> View {
    if has(Feature::Installed) {
        paragraph("Press On is installed on this device.")
    } else if has(Feature::InstallPrompt) {
        chips(views![chip("Install Press On", platform::install)])
    } else if has(Feature::Ios) {
        paragraph(
            "In Safari, tap the share icon, then Add to Home Screen. The installed app has storage of its own \
            and starts empty, so download a backup here and load it there.",
        )
    } else {
        paragraph("Look for Install or Add to Home Screen in the browser's menu.")
    }
}

pub fn about() -> View {
    let body = views![
        card(views![paragraph(
            "Press On runs contests and conflicts for tabletop role-playing groups. It has no \
            server: nothing you type leaves this device unless you share it."
        )]),
        section("On this device", views![offline_status(), installing()]),
        section("Credits", CREDITS.map(paragraph).into()),
    ];
    screen(
        "About",
        &format!("Version {}", platform::version()),
        body,
        views![action("Back", page::back)],
    )
}
