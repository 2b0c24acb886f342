//! Problems and notices: those that stand until mended, and those about the last tap.

use super::kit::*;
use super::route::{self, Route};
use super::{app, menu};
use crate::browser::platform::{self, Feature, has};
use crate::formats::save::{StoreError, Trouble};
use crate::table::Id;

pub fn feedback() -> View {
    let feedback = app::feedback();
    let problem = (!feedback.problem.is_empty()).then(|| {
        let dismiss = icon_button(Icon::Close, "Dismiss", app::clear_feedback);
        alert("banner problem toast", views![text("grow", &feedback.problem), dismiss])
    });
    let notice = (!feedback.notice.is_empty()).then(|| text("banner toast", &feedback.notice));
    views![problem, status(views![notice])].view()
}

pub fn download_raw(slot: Id) -> Button {
    chip("Download the saved data", move || {
        platform::download(
            "press-on-saved-data.json",
            "application/json",
            &app::library(|it| it.raw(slot)),
        );
    })
}

fn trouble(trouble: Trouble) -> View {
    let (words, remedies) = match trouble {
        Trouble::Unsaved(error) => {
            let cause = match error {
                StoreError::Full => "This browser's storage is full",
                StoreError::Blocked => "This browser is blocking storage",
            };
            let words = format!(
                "{cause}, so changes are not being saved. Play on, but back up before you close the app."
            );
            let space = (error == StoreError::Full)
                .then(|| chip("Free some space", || route::go(Route::Tables)));
            (words, views![chip("Download a backup", || menu::back_up(None)), space])
        }
        Trouble::Damaged { slot, has_spare } => {
            let restore =
                move || _ = app::report(app::change_library(|library| library.restore_spare(slot)));
            let words =
                "This table's save is damaged and cannot be read. It has been left as it is.";
            let spare = has_spare.then(|| chip("Use the last good copy", restore));
            (
                words.to_owned(),
                views![
                    spare,
                    download_raw(slot),
                    chip("Other tables", || route::go(Route::Tables))
                ],
            )
        }
        Trouble::Newer { slot } => {
            let words = "This table was saved by a newer version of Press On. It is untouched; update the app to open it.";
            (
                words.to_owned(),
                views![chip("Update now", platform::apply_update), download_raw(slot)],
            )
        }
    };
    alert("banner problem", views![paragraph(&words), chips(remedies)])
}

fn ios_note() -> View {
    let words = "Safari may erase this site's data after a week without a visit. To be safe, tap Safari's share \
        icon, then Add to Home Screen. The installed app starts empty: download a backup here, then load it there \
        from the menu.";
    let seen = || app::change_prefs(&|prefs| prefs.ios_note_seen = true);
    let buttons = views![chip("Download a backup", || menu::back_up(None)), chip("Got it", seen)];
    block("banner", views![paragraph(words), chips(buttons)])
}

pub fn standing() -> View {
    let (problem, prefs, playing) =
        app::library(|it| (it.trouble(), it.prefs(), it.table().is_some()));
    let update = has(Feature::UpdateWaiting).then(|| {
        block(
            "banner row",
            views![text("grow", "A new version is ready."), chip("Update", platform::apply_update)],
        )
    });
    let at_risk = playing && !prefs.ios_note_seen && has(Feature::Ios) && !has(Feature::Installed);
    views![problem.map(trouble), update, at_risk.then(ios_note)].view()
}
