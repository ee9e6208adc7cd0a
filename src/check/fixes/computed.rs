//! The edits that a pattern with a replacement cannot make.

use regex_lite::Captures;

use super::edit::Edit::{self, Compute};
use crate::input::narrow;

/// Chinese punctuation becomes English.
pub const NARROW: Edit = Compute("[！-～“”‘’【】《》。\u{3000}]", |found| {
    found[0].chars().map(english).collect()
});

/// A pattern for a call that reads or prints, up to a text in it. Any other text may be a path.
macro_rules! in_a_call {
    ($text:literal) => {
        concat!(
            r"((?:(?:print|scan|put|write|format)\w*!? *\(\s*|<<)",
            r#"(?:[^;"'\n]|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')*?)("#,
            $text,
            ")"
        )
    };
}

/// The same in a string that has no Chinese words, where a comma stands for a space.
pub const FORMAT_SIGNS: Edit =
    Compute(in_a_call!(r#""(?:[ !#-~]*[！-～、。\u{3000}])+[ !#-~]*""#), |found| {
        found[1].chars().chain(found[2].replace(['，', '、'], " ").chars().map(english)).collect()
    });

pub const SLASH_N: Edit = Compute(in_a_call!(r#""[^"\n]*/n[^"\n]*"|'/n'"#), |found| {
    found[1].to_owned() + &found[2].replace("/n", r"\n")
});

/// `gets` or `fgets` becomes a `scanf`. Unless the next statement takes the line apart, the source
/// looks for the second square at index 3.
pub const GETS: Edit = Compute(r"\bf?gets *\( *(\w+)(?:[^;\n]*stdin)? *\) *;([^;]*)", |found| {
    let (name, next) = (&found[1], &found[2]);
    if ["sscanf", "atoi", "strto"].iter().any(|word| next.contains(word)) {
        format!(r#"scanf(" %[^\n]", {name});{next}"#)
    } else {
        format!(r#"scanf("%s%s", {name}, {name} + 3);{next}"#)
    }
});

/// `scanf_s` becomes `scanf`, which takes no size after a string.
pub const SCANF_S: Edit = Compute(
    r#"\bscanf_s( *\( *"(?:\\.|[^"\\\n])*")((?:[^();]|\((?:[^();]|\([^();]*\))*\))*)\)"#,
    without_sizes,
);

/// Python 2's `print` gets brackets. A comma at its end meant that the line goes on.
pub const PRINT: Edit = Compute(
    r#"\bprint +((?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[^(= #\n"'])(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[^#\n"'])*?)( *(?:#.*)?)$"#,
    |found| {
        let end = if found[1].ends_with(',') { r#" end=" ""# } else { "" };
        format!("print({}{end}){}", &found[1], &found[2])
    },
);

fn english(sign: char) -> char {
    match sign {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '。' => '.',
        '\u{3000}' => ' ',
        _ => narrow(sign),
    }
}

fn without_sizes(found: &Captures) -> String {
    let format = found[1].replace("%%", "");
    let stored = format.split('%').skip(1).filter(|field| !field.starts_with('*'));
    // For each argument that Visual Studio wants, whether it is a size.
    let mut is_size = Vec::new();
    for field in stored {
        is_size.push(false);
        if field.trim_start_matches(char::is_numeric).starts_with(['s', 'c', '[']) {
            is_size.push(true);
        }
    }
    let mut depth = 0;
    let mut parts = found[2].split(|c| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        c == ',' && depth == 0
    });
    let mut call = format!("scanf{}{}", &found[1], parts.next().unwrap_or_default());
    let arguments = Vec::from_iter(parts);
    // Many students give no sizes at all.
    let has_sizes = arguments.len() == is_size.len();
    for (index, argument) in arguments.into_iter().enumerate() {
        if has_sizes && is_size[index] {
            call.extend(argument.matches('\n'));
        } else {
            call += &format!(",{argument}");
        }
    }
    call + ")"
}
