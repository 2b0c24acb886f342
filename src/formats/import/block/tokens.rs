//! Cuts a line of abilities into names, ratings and the marks between them.

use crate::formats::typed;
use crate::rules::Rank;

#[derive(Clone, Copy, Default)]
pub struct Rating {
    pub value: i32,
    /// Written with a sign.
    pub signed: bool,
    /// The rank of the ladder word that it was written with.
    pub word: Option<i32>,
    pub has_number: bool,
    /// Written as "20+1".
    pub over_twenty: bool,
}

pub enum Token {
    Name(String),
    Rating(Rating),
    Detail(String),
    Colon,
    Break,
}

const SIGNS: [char; 5] = ['+', '-', '−', '–', '＋'];

pub fn split(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    // The words and ratings since the last comma, each with its own spelling.
    let mut item: Vec<(Token, &str)> = Vec::new();
    let mut is_headed = false;
    let mut rest = text.trim_end_matches('.');
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        if ",;|·•，、،/".contains(letter) {
            settle(&mut item, &mut tokens, &mut is_headed);
            tokens.push(Token::Break);
        } else if ":=\t".contains(letter) {
            item.push((Token::Colon, ""));
        } else if letter == '(' || letter == '[' {
            let end = rest.find([')', ']']);
            length = end.map_or(rest.len(), |end| end + 1);
            let inside = rest[1..end.unwrap_or(length)].trim();
            let ratings: Option<Vec<_>> =
                inside.split([' ', ',', '/']).filter(|word| !word.is_empty()).map(rating).collect();
            match ratings {
                Some(ratings) => {
                    item.extend(ratings.into_iter().map(|found| (Token::Rating(found), "")))
                }
                None => item.push((Token::Detail(inside.to_owned()), "")),
            }
        } else if letter != ' ' {
            length = word_length(rest);
            let word = &rest[..length];
            match (rating(word), item.last_mut()) {
                (Some(found), Some((Token::Detail(detail), "BEF"))) if detail == "BEF" => {
                    *detail = format!("BEF {}", found.value)
                }
                // "20 +1", typed with a space.
                (Some(found), Some((Token::Rating(last), "20"))) if word.starts_with('+') => {
                    *last = over_twenty(found.value)
                }
                (Some(found), _) => item.push((Token::Rating(found), word)),
                _ if word.eq_ignore_ascii_case("bef") => {
                    item.push((Token::Detail("BEF".to_owned()), "BEF"))
                }
                _ if word.chars().all(|c| "-–—.…".contains(c)) => {
                    item.push((Token::Colon, ""))
                }
                _ => item.push((Token::Name(String::new()), word)),
            }
        }
        rest = &rest[length..];
    }
    settle(&mut item, &mut tokens, &mut is_headed);
    tokens
}

/// A word also ends where a number is joined to it: "Fight+3", "ST8", "Fight....3".
fn word_length(text: &str) -> usize {
    let is_number = text.trim_start_matches(SIGNS).starts_with(|c: char| c.is_ascii_digit());
    let is_leader = text.starts_with(['.', '…']);
    let mut letters = text.char_indices().skip(1).peekable();
    while let Some((index, letter)) = letters.next() {
        let next = letters.peek().map_or(' ', |&(_, next)| next);
        // No rank is as low as the number in "AK-47".
        let is_model =
            letter == '-' && text.as_bytes().get(index + 2).is_some_and(u8::is_ascii_digit);
        let joins_number = letter.is_ascii_digit() && text[..index].ends_with(char::is_alphabetic)
            || SIGNS.contains(&letter) && next.is_ascii_digit() && !is_model;
        let ends = match letter {
            _ if is_leader => !".…".contains(letter),
            '/' => !next.is_alphabetic() || is_number,
            '.' => next == '.',
            _ => " \t,;|·•，、،:=([…".contains(letter) || !is_number && joins_number,
        };
        if ends {
            return index;
        }
    }
    text.len()
}

fn rating(word: &str) -> Option<Rating> {
    if word.len() > 24 {
        return None;
    } else if let Some(rank) = Rank::from_word(word) {
        return Some(Rating { value: rank.get(), word: Some(rank.get()), ..Rating::default() });
    } else if let Some(bonus) = word.strip_prefix("20+") {
        return bonus.parse().ok().map(over_twenty);
    }
    let figure = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    let value = typed::number(figure.trim_end_matches('.')).ok()?;
    Some(Rating { value, signed: word.starts_with(SIGNS), has_number: true, ..Rating::default() })
}

/// The lowest Score that has this bonus.
fn over_twenty(bonus: i32) -> Rating {
    let value = bonus.saturating_mul(3).saturating_add(20);
    Rating { value, has_number: true, over_twenty: true, ..Rating::default() }
}

/// Joins an item's words into names, deciding which ladder words are ranks.
/// `is_headed` remembers a "Great:" earlier in the line, after which "Fair Play" is a name.
fn settle(item: &mut Vec<(Token, &str)>, tokens: &mut Vec<Token>, is_headed: &mut bool) {
    let mut numbers = item.iter().filter_map(|(token, _)| match token {
        Token::Rating(rating) if rating.has_number => Some(rating.value),
        _ => None,
    });
    let lone_number = numbers.next().filter(|_| numbers.next().is_none());
    let ends_rated = matches!(
        item.iter().rfind(|part| !matches!(part.0, Token::Detail(_))),
        Some((Token::Rating(_), _))
    );
    let start = tokens.len();
    let mut parts = item.drain(..).peekable();
    while let Some((mut token, word)) = parts.next() {
        if let Token::Rating(Rating { value, has_number: false, .. }) = token
            && matches!(parts.peek(), Some((Token::Name(_), _)))
            && !word.is_empty()
        {
            if tokens.len() == start && ends_rated && lone_number == Some(value) {
                // "Good Fight (+3)" says it twice.
                continue;
            } else if *is_headed || ends_rated && (lone_number.is_some() || tokens.len() == start) {
                token = Token::Name(String::new());
            }
        }
        let is_first = tokens.len() == start + 1;
        match (token, tokens[start..].last_mut()) {
            (Token::Name(_), Some(Token::Name(name))) => name.extend([" ", word]),
            (Token::Name(_), _) => tokens.push(Token::Name(word.to_owned())),
            (Token::Rating(new), Some(Token::Rating(old))) if new.has_number != old.has_number => {
                *old = Rating {
                    word: old.word.or(new.word),
                    ..if new.has_number { new } else { *old }
                };
            }
            (Token::Colon, Some(Token::Colon)) => {}
            // "Good<tab>+3" is one rating in two cells.
            (Token::Colon, Some(Token::Rating(old))) if matches!(parts.peek(), Some((Token::Rating(new), _)) if new.value == old.value && new.has_number != old.has_number) =>
                {}
            (Token::Colon, Some(Token::Rating(_))) if is_first => {
                *is_headed = true;
                tokens.push(Token::Colon);
            }
            (token, _) => tokens.push(token),
        }
    }
}
