//! Korean particles, whose form depends on the sound before them.

/// The first of each pair follows a consonant, and the second a vowel.
const PAIRS: [&str; 5] = ["이/가", "을/를", "은/는", "과/와", "으로/로"];

#[derive(PartialEq)]
enum Ending {
    Vowel,
    Rieul,
    Consonant,
}

/// Replaces each pair in brackets, such as `[이/가]`, by the form that fits what it follows.
pub fn resolve_particles(text: &str) -> String {
    let mut parts = text.split('[');
    let mut resolved = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let pair = part.split_once(']').filter(|(pair, _)| PAIRS.contains(pair));
        match pair.and_then(|(pair, rest)| Some((pair.split_once('/')?, rest))) {
            Some(((long, short), rest)) => {
                let takes_long = match ending(&resolved) {
                    Ending::Vowel => false,
                    Ending::Rieul => long != "으로",
                    Ending::Consonant => true,
                };
                resolved.extend([if takes_long { long } else { short }, rest]);
            }
            None => resolved.extend(["[", part]),
        }
    }
    resolved
}

fn ending(text: &str) -> Ending {
    match text.chars().rfind(|&letter| letter.is_alphanumeric() || "%°∞".contains(letter)) {
        // 일, 칠, 팔, and the names of these letters.
        Some('1' | '7' | '8' | 'l' | 'L' | 'r' | 'R') => Ending::Rieul,
        // 삼 and 육; a last 0 is read 영, 십, 백, 천 or 만.
        Some('0' | '3' | '6' | 'm' | 'M' | 'n' | 'N') => Ending::Consonant,
        Some(syllable @ '가'..='힣') => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        _ => Ending::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_follow_the_sound_of_a_number() {
        for (written, read) in [
            ("문 2[이/가] 3[을/를]", "문 2가 3을"),
            ("7[으로/로] 10[으로/로] 4.5[으로/로]", "7로 10으로 4.5로"),
            ("(1, 6)[은/는] 12%[은/는]", "(1, 6)은 12%는"),
            ("길[과/와] 깔때기[과/와] a[0]", "길과 깔때기와 a[0]"),
        ] {
            assert_eq!(resolve_particles(written), read);
        }
    }
}
