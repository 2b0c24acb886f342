//! Finds abilities in a line, with ranks as words or numbers on either side of their names.

use super::tokens::{self, Rating, Token};

#[derive(Clone)]
pub struct Rated {
    pub name: String,
    pub rating: Rating,
    /// What followed in brackets, such as "BEF 4".
    pub details: Vec<String>,
}

#[derive(Default)]
pub struct Found {
    pub rated: Vec<Rated>,
    /// Names with no rating, and ratings with no name.
    pub strays: Vec<String>,
    /// A rating alone on its line, which heads the names below it.
    pub heading: Option<Rating>,
}

pub fn is_rating(text: &str) -> bool {
    text.len() < 30 && matches!(tokens::split(text)[..], [Token::Rating(_)])
}

/// `above` is the rating that heads this line, if any.
pub fn find(text: &str, above: Option<Rating>) -> Found {
    let tokens = tokens::split(text);
    let mut found = Found::default();
    if let [Token::Rating(rating)] | [Token::Rating(rating), Token::Colon] = tokens[..] {
        found.heading = Some(rating);
        return found;
    }
    // A rating that leads covers every name up to the next one.
    let mut leading = above;
    let mut is_used = true;
    let mut waiting: Vec<(String, Vec<String>)> = Vec::new();
    let mut after_colon = false;
    let mut starts_item = true;
    let mut is_led = false;
    for (index, token) in tokens.iter().enumerate() {
        match token {
            Token::Break => (starts_item, is_led) = (true, false),
            Token::Colon => {}
            Token::Detail(detail) => match (waiting.last_mut(), found.rated.last_mut()) {
                (Some((_, details)), _) | (None, Some(Rated { details, .. })) => {
                    details.push(detail.clone())
                }
                (None, None) => found.strays.push(detail.clone()),
            },
            Token::Name(name) => {
                let name = name.strip_prefix("and ").filter(|_| index > 0).unwrap_or(name);
                let next = tokens[index + 1..]
                    .iter()
                    .find(|token| !matches!(token, Token::Colon | Token::Detail(_)));
                let has_own = !is_led && matches!(next, Some(Token::Rating(_)));
                match leading.filter(|_| !has_own) {
                    Some(rating) => {
                        // "Notice, Shoot and Resolve", but "Arts and Crafts".
                        let ends_list = starts_item && index > 0 && next.is_none();

                        for name in name.splitn(if ends_list { 2 } else { 1 }, " and ") {
                            found.rated.push(Rated {
                                name: name.to_owned(),
                                rating,
                                details: Vec::new(),
                            });
                        }
                        is_used = true;
                    }
                    None => waiting.push((name.to_owned(), Vec::new())),
                }
                starts_item = false;
            }
            &Token::Rating(rating) => {
                let leads = starts_item
                    && matches!(tokens.get(index + 1), Some(Token::Name(_) | Token::Colon));
                if waiting.is_empty() || leads {
                    found.strays.extend(waiting.drain(..).map(stray));
                    found.strays.extend(
                        leading.filter(|_| !is_used).map(|unused| unused.value.to_string()),
                    );
                    (leading, is_used, is_led) = (Some(rating), false, true);
                } else {
                    // "Fight, Shoot: +3" rates both, and "Fight, Shoot +3" only one.
                    let shared = if after_colon { 0 } else { waiting.len() - 1 };
                    let rated = waiting.drain(shared..).map(|(name, mut details)| {
                        // "Lore (Occult) +2" names a speciality.
                        let name = details
                            .drain(..)
                            .fold(name, |name, detail| name + " (" + &detail + ")");
                        Rated { name, rating, details }
                    });
                    found.rated.extend(rated);
                    found.strays.extend(waiting.drain(..).map(stray));
                    leading = None;
                }
                starts_item = false;
            }
        }
        after_colon = matches!(token, Token::Colon);
    }
    found.strays.extend(waiting.into_iter().map(stray));
    found.strays.extend(leading.filter(|_| !is_used).map(|unused| unused.value.to_string()));
    found
}

fn stray((name, details): (String, Vec<String>)) -> String {
    details.iter().fold(name, |name, detail| name + " (" + detail + ")")
}
