//! What a line with no label looks like. Prose has numbers and ladder words too.

use super::ratings::{self, Found, Rated};

/// Nothing but short names with ratings.
pub fn is_plainly_rated(found: &Found) -> bool {
    let is_plain = |Rated { name, rating, .. }: &Rated| {
        let words = name.split(' ').count();
        let is_prose = name.starts_with(char::is_lowercase) && words > 1 && !rating.signed
            || name.rsplit(' ').next().is_some_and(|last| {
                ["in", "at", "of", "is", "the", "a", "for"].contains(&last) && words > 1
            });
        words <= 4 && !is_prose && (-10..=40).contains(&rating.value)
    };
    !found.rated.is_empty() && found.strays.is_empty() && found.rated.iter().all(is_plain)
}

/// Could be a name, as "Guard 2" and "Good Queen Bess" could, and "Fight +2" could not.
pub fn is_title(text: &str) -> bool {
    // "Here is my character:" introduces a name, and is not one.
    let most_words = if text.ends_with([':', '!', '?']) { 3 } else { 10 };
    let text = text.trim_end_matches(':');
    if text.len() > 2_000 || text.split(' ').count() > most_words {
        return false;
    }
    let found = ratings::find(text, None);
    let is_marked = |rated: &Rated| rated.rating.signed || text.contains([':', '\t']);
    found.heading.is_none()
        && !(is_plainly_rated(&found)
            && (found.rated.len() > 1 || found.rated.iter().any(is_marked)))
}

/// "Great (+4): Fight, Shoot".
pub fn is_ladder_line(text: &str) -> bool {
    text.split_once(':').is_some_and(|(rung, _)| {
        ratings::is_rating(rung) && !rung.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// A whole character on a line: "Goblin: Fight +2, Sneak +1".
pub fn one_liner(text: &str) -> Option<(&str, Found)> {
    let (name, rest) = [":", " - ", " – ", " — "].iter().find_map(|mark| text.split_once(mark))?;
    let head = ratings::find(name, None);
    let found = ratings::find(rest, None);
    // In "Fight: 3, Shoot: 2" the first rating belongs to the word before it.
    let starts_rated = rest.split([',', ';']).next().is_some_and(ratings::is_rating)
        || rest.contains(':') && rest.split_whitespace().next().is_some_and(ratings::is_rating);
    let is_name = head.heading.is_none()
        && head.rated.len() < 2
        && head.rated.iter().all(|rated| !rated.rating.signed);
    (is_name && !starts_rated && is_plainly_rated(&found)).then_some((name.trim(), found))
}
