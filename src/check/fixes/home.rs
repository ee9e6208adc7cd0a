//! Code for home: what a C or C++ source does only where `ONLINE_JUDGE` is not defined.
//!
//! We read it and never run it, because it may write to the user's files.

use anyhow::Result;

use super::edit::find;
use crate::check::source::Source;

const DIRECTIVE: &str = r"# *(?:if|el|endif)[^/\n]*|# *define +\w+";
const READS_OR_PRINTS: &str = r"\b(?:f?(?:re)?open|scanf|printf|puts|f?gets|getchar|putchar) *\(|\b(?:cin|cout|stdin|stdout|i?fstream)\b";

/// The line of the first reading or printing that only such a build has.
pub fn first_line(source: &Source) -> Result<Option<usize>> {
    // For each open `#if`, whether it holds only at home, or only on a judge. `None` for any other.
    let mut branches: Vec<Option<bool>> = Vec::new();
    // The names that are defined only at home.
    let mut own_names = Vec::new();
    for place in find(source, &format!("{DIRECTIVE}|{READS_OR_PRINTS}"))? {
        let text = &source.text[place.clone()];
        let is_home = !branches.is_empty() && branches.iter().all(|&branch| branch == Some(true));
        let words = text.split(['#', ' ', '\t', '(', ')', '!']);
        let words = Vec::from_iter(words.filter(|word| !["", "defined"].contains(word)));
        match words[..] {
            [word @ ("if" | "ifdef" | "ifndef"), name]
                if name == "ONLINE_JUDGE" || own_names.contains(&name) =>
            {
                let is_negated = word == "ifndef" || text.contains('!');
                branches.push(Some(is_negated == (name == "ONLINE_JUDGE")));
            }
            ["if" | "ifdef" | "ifndef", ..] => branches.push(None),
            [word @ ("else" | "elif"), ..] => {
                let before = branches.pop().flatten().filter(|_| word == "else");
                branches.push(before.map(|is_home| !is_home));
            }
            ["endif", ..] => drop(branches.pop()),
            ["define", name] => own_names.extend(is_home.then_some(name)),
            _ if is_home => return Ok(Some(source.line_at(place.start))),
            _ => {}
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Language;

    /// A `|` stands for the end of a line.
    fn line(text: &str) -> Option<usize> {
        let text = text.replace('|', "\n").replace("OJ", "ONLINE_JUDGE");
        first_line(&Source { name: String::new(), language: Language::Cpp, text }).unwrap()
    }

    #[test]
    fn every_spelling_is_found_with_its_line() {
        for text in [
            "#ifndef OJ // home|int n;|freopen(\"a\", \"r\", stdin);|#endif",
            "#ifdef OJ|#else|freopen(\"a\", \"r\", stdin);|#endif",
            "|# if !defined(OJ)|std::cout << x;|#endif",
            "#if defined OJ|#else|printf(\"x\");|#endif",
            "#if !OJ||#define debug(x) cout << x|#endif",
        ] {
            assert_eq!(line(text), Some(3), "{text}");
        }
        assert_eq!(line("#ifndef OJ|#define LOCAL|#endif|#ifdef LOCAL|cin >> x;|#endif"), Some(5));
    }

    #[test]
    fn what_no_judge_runs_or_every_judge_runs_is_not() {
        for text in [
            "#ifndef OJ|// freopen(\"a\", \"r\", stdin);|cerr << \"cout\";|#endif|cout << x;",
            "#ifndef OJ|#else|cout << x;|#endif",
            "#ifdef OJ|cin.tie(0);|#endif",
            "#ifndef OJ|#ifdef LOCAL|cout << x;|#endif|#endif",
            "#if !defined(OJ) && defined(LOCAL)|cout << x;|#endif",
            "#ifdef LOCAL|#else|cout << x;|#endif|#endif|#else",
        ] {
            assert_eq!(line(text), None, "{text}");
        }
    }
}
