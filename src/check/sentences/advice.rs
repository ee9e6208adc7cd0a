//! What `check` says about each problem, in the student's language.

use std::io::{self, Write};
use std::iter;

use crate::check::Language;
use crate::distance::explain::explain_pair;
use crate::distance::rules::{Answer, Pair, Piece};
use crate::liuzichong::explain::{LEGEND, RULE, explain_move};
use crate::suite::Problem;
use crate::suite::distance::Form;
use crate::suite::liuzichong::{self, Game};
use crate::terminal::{escape, shorten};

pub trait Advice: Problem {
    /// Advice for a program that is right only on the other form of the input.
    fn counting(self) -> &'static str;

    /// One sentence on what is wrong with a program's answer to the case with this number.
    fn fault(number: usize, case: &Self::Case, answer: &str) -> String;

    /// The reasoning behind a case's answer, in a few lines.
    fn explain(case: &Self::Case, out: &mut impl Write) -> io::Result<()>;

    /// Code that loops over the cases, and stops where it should.
    fn looping(self, language: Language) -> &'static str;

    /// Advice on the output's spacing, with code.
    fn printing(language: Language) -> &'static str;
}

impl Advice for Form {
    fn counting(self) -> &'static str {
        match self {
            Form::Counted => {
                "For POJ, read the count first. For Nowcoder, check with `--no-count`."
            }
            Form::Uncounted => {
                "For Nowcoder, read pairs until the input ends. For POJ, leave out `--no-count`."
            }
        }
    }

    fn fault(_: usize, &pair: &Pair, answer: &str) -> String {
        let values = Vec::from_iter(answer.split_whitespace());
        let right = |piece: Piece| piece.distance(pair.from, pair.to).to_string();
        let wrong = Vec::from_iter(
            iter::zip(Piece::ALL, &values).filter(|&(piece, value)| right(piece) != *value),
        );
        match wrong[..] {
            // With a value lost or added, we cannot tell which is whose.
            _ if wrong.is_empty() || values.len() != Piece::ALL.len() => {
                format!("For {pair}, the answer is the one line `{}`.", Answer(pair))
            }
            [(piece, value)] => {
                let value = shorten(&escape(value), 16);
                format!(
                    "For {pair}, the {}'s answer is {}, not {value}.",
                    piece.name(),
                    right(piece)
                )
            }
            _ => {
                let names = Vec::from_iter(wrong.iter().map(|(piece, _)| piece.name()));
                format!("For {pair}, these are wrong: {}.", names.join(", "))
            }
        }
    }

    fn explain(pair: &Pair, out: &mut impl Write) -> io::Result<()> {
        explain_pair(*pair, out)
    }

    fn looping(self, language: Language) -> &'static str {
        match (self, language) {
            (Form::Counted, Language::Python) => "for _ in range(int(input())):",
            (Form::Counted, Language::Rust) => "for _ in 0..count {",
            (Form::Counted, _) => "for (int i = 0; i < count; i++)    // The count may be 0.",
            (Form::Uncounted, Language::C) => r#"while (scanf("%s %s", from, to) == 2)"#,
            (Form::Uncounted, Language::Cpp) => "while (cin >> from >> to)",
            (Form::Uncounted, Language::Rust) => {
                "while let (Some(from), Some(to)) = (words.next(), words.next()) {"
            }
            (Form::Uncounted, Language::Python) => "for line in sys.stdin:",
            (Form::Uncounted, Language::Java) => "while (in.hasNext())",
        }
    }

    fn printing(language: Language) -> &'static str {
        match language {
            Language::C | Language::Cpp => {
                r#"Print a line for each pair, with single spaces: `printf("%d %d %d %d\n", ...)`"#
            }
            Language::Rust => {
                r#"Print a line for each pair, with single spaces: `println!("{} {} {} {}", ...)`"#
            }
            Language::Python => "Print a line for each pair: `print(king, queen, rook, bishop)`",
            Language::Java => {
                r#"Print a line for each pair, with single spaces: `println(king + " " + ...)`"#
            }
        }
    }
}

impl Advice for liuzichong::Form {
    fn counting(self) -> &'static str {
        "The input does not say how many games there are. Read games until it ends."
    }

    fn fault(number: usize, _: &Game, _: &str) -> String {
        format!("The board of case {number} is wrong.")
    }

    fn explain(game: &Game, out: &mut impl Write) -> io::Result<()> {
        let Some(last) = game.last_turn() else { return Ok(()) };
        writeln!(out, "{RULE}\nThe last move ({LEGEND})")?;
        explain_move(game.moves().len() as u64, last.before, last.mv, out)
    }

    fn looping(self, language: Language) -> &'static str {
        match language {
            Language::C => r#"while (scanf("%d", &n) == 1)"#,
            Language::Cpp => r#"while (cin >> n)    or    while (scanf("%d", &n) == 1)"#,
            Language::Rust => "while let Some(n) = numbers.next() {",
            Language::Python => {
                "for line in sys.stdin:    # Or catch EOFError from input(), and break."
            }
            Language::Java => "while (in.hasNextInt())",
        }
    }

    fn printing(language: Language) -> &'static str {
        match language {
            Language::C | Language::Cpp | Language::Java => {
                "Print `#Case 1:` and four rows, a line each, with no blank line between games.\n\
                 Give each number three places, and no other space: `printf(\"%3d\", piece)`"
            }
            Language::Rust | Language::Python => {
                "Print `#Case 1:` and four rows, a line each, with no blank line between games.\n\
                 Give each number three places, and no other space, with the format `{:3}`."
            }
        }
    }
}
