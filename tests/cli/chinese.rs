//! Every sentence has its Chinese, and what scripts rely on is the same in both languages.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::english::{assert_chinese, english_in};
use crate::support::{MODES, boardjudge, in_project, read, stdout};

const STRING: &str = r#""(?:\\(?s:.)|[^"\\])*""#;

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The product's Rust files, each without its tests and comments.
fn sources() -> Vec<(String, String)> {
    let comment = Regex::new(r"(?m)^ *//.*").unwrap();
    let files = files_in(&in_project("src"))
        .into_iter()
        .filter(|path| path.extension() == Some("rs".as_ref()));
    let code = |path: PathBuf| {
        let name =
            path.strip_prefix(in_project("src")).unwrap().display().to_string().replace('\\', "/");
        (
            name,
            comment
                .replace_all(read(&path).split("\nmod tests {").next().unwrap(), "")
                .into_owned(),
        )
    };
    files.map(code).filter(|(name, _)| !name.contains("test")).collect()
}

#[test]
fn each_chinese_text_is_chinese_and_has_the_values_of_its_english() {
    let pair = Regex::new(&format!(r"\btr!\(\s*({STRING}),\s*({STRING})")).unwrap();
    let value = Regex::new(r"\{[\w:.?]*\}").unwrap();
    // A value with a name may come more than once. The compiler counts those without one.
    let values = |text: &str| {
        BTreeSet::from_iter(value.find_iter(text).map(|found| found.as_str().to_owned()))
    };
    let mut pairs = 0;
    for (name, code) in sources() {
        assert_eq!(
            pair.find_iter(&code).count(),
            code.matches("tr!(").count() - code.matches("str!(").count(),
            "{name}"
        );
        for found in pair.captures_iter(&code) {
            assert_eq!(values(&found[1]), values(&found[2]), "{name}: {}", &found[1]);
            assert!(
                !found[2].is_ascii() && english_in(&found[2]).is_none(),
                "{name}: {}",
                &found[2]
            );
            pairs += 1;
        }
    }
    assert!(pairs > 300, "{pairs}");
}

#[test]
fn no_sentence_stands_outside_tr() {
    // These hold code, and the words of other programs.
    let foreign = [
        "check/messages/",
        "check/source/language.rs",
        "check/fixes/table.rs",
        "check/fixes/gate.rs",
        "check/fixes/imports.rs",
        "submission/",
    ];
    let text =
        Regex::new(&format!(r##"'"'|r#"(?s:.*?)"#|\btr!\(\s*{STRING}|({STRING})"##)).unwrap();
    for (name, code) in
        sources().into_iter().filter(|(name, _)| !foreign.iter().any(|part| name.contains(part)))
    {
        for found in text.captures_iter(&code).filter_map(|found| found.get(1)) {
            let are_flags = found.as_str().starts_with("\"-");
            let is_fixed = are_flags || found.as_str().contains("cases in {runs} runs");
            assert!(is_fixed || english_in(found.as_str()).is_none(), "{name}: {}", found.as_str());
        }
    }
}

/// Requires the same status, answers and place in both languages, and a Chinese message.
fn refuses_alike(args: &[&str], input: &[u8]) {
    let [english, chinese] = ["en", "zh"].map(|locale| {
        boardjudge(args)
            .args(["--locale", locale])
            .write_stdin(input)
            .assert()
            .code(1)
            .get_output()
            .clone()
    });
    assert_eq!(english.stdout, chinese.stdout);
    let [english, chinese] =
        [english, chinese].map(|output| String::from_utf8(output.stderr).unwrap());
    assert!(english.split(':').take(2).eq(chinese.split(':').take(2)), "{chinese}");
    assert_chinese(&chinese);
}

#[test]
fn every_input_error_is_shown_in_chinese() {
    for mode in MODES {
        let files = files_in(&in_project(&format!("fixtures/{mode}/refused")));
        let inputs =
            Vec::from_iter(files.iter().filter(|path| path.extension() == Some("in".as_ref())));
        assert!(!inputs.is_empty());
        inputs.iter().for_each(|input| refuses_alike(&[mode], &fs::read(input).unwrap()));
    }
    for input in [
        "",
        "21\n",
        "01\n",
        "1",
        "1\r\n",
        "1\n\n",
        "1\na1\n",
        "1\na1  c3\n",
        "1\na1\tc3\n",
        "1\nA1 c3\n",
        "\u{feff}0\n",
        "０\n",
        "0,",
    ] {
        refuses_alike(&["distance", "--strict"], input.as_bytes());
    }
    for input in ["1\n", "a1 a1\n"] {
        refuses_alike(&["distance", "--strict", "--no-count"], input.as_bytes());
    }
    refuses_alike(&["liuzichong", "--strict"], b"");
}

#[test]
fn every_help_is_chinese_wherever_the_flag_stands() {
    assert_chinese(&stdout(&mut boardjudge(&["--help", "--locale=zh"])));
    for command in
        ["distance", "liuzichong", "source", "generate", "export", "check", "completions"]
    {
        let help = stdout(&mut boardjudge(&["--locale", "zh", command, "--help"]));
        assert_chinese(&help);
        assert_eq!(help, stdout(&mut boardjudge(&[command, "--help", "--locale", "zh"])));
        assert_eq!(help, stdout(boardjudge(&[command, "--help"]).env("BOARDJUDGE_LOCALE", "zh")));
        assert!(
            !stdout(boardjudge(&[command, "--locale", "en", "-h"]).env("BOARDJUDGE_LOCALE", "zh"))
                .contains('的')
        );
    }
}

#[test]
fn a_usage_error_ends_with_a_chinese_line() {
    for args in [&["chek"][..], &["check", "distance"], &["distance", "--explian"]] {
        let [english, chinese] = ["en", "zh"].map(|locale| {
            let run = boardjudge(args).env("BOARDJUDGE_LOCALE", locale).assert().code(2);
            String::from_utf8(run.get_output().stderr.clone()).unwrap()
        });
        assert_chinese(chinese.strip_prefix(&english).unwrap());
    }
}

#[test]
fn explain_is_chinese_and_fits_80_columns() {
    for (mode, input) in MODES.into_iter().zip(["a1 c3 f5 f8", "5  1 4  1 3  10 2  1 4  7 3"]) {
        let text = stdout(boardjudge(&[mode, "--explain", "--locale", "zh"]).write_stdin(input));
        assert_chinese(&text);
        assert!(
            text.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80),
            "{text}"
        );
    }
}

#[test]
fn what_is_no_message_has_the_same_bytes() {
    for args in [
        "liuzichong fixtures/liuzichong/large.in",
        "distance fixtures/distance/large.in",
        "source distance",
        "generate liuzichong --seed 1",
        "completions powershell",
    ] {
        let output = |locale| {
            stdout(boardjudge(&Vec::from_iter(args.split(' '))).env("BOARDJUDGE_LOCALE", locale))
        };
        assert!(output("zh") == output("en"), "{args}");
    }
}
