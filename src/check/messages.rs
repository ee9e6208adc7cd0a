//! Picks the lines that matter out of what compilers, runtimes and sanitizers write.

/// Lines to show of a text that we do not recognise.
const FEW: usize = 4;

/// A compiler's first error, with the lines of source that it quotes.
pub fn first_error(stderr: &str) -> Vec<String> {
    let lines = lines(stderr);
    let is_error = |line: &str| {
        let marks = [": error", ": fatal error", "undefined reference", "multiple definition"];
        // An indented line quotes the source, which may hold any word.
        line.starts_with("error")
            || !line.starts_with(' ') && marks.iter().any(|mark| line.contains(mark))
    };
    // Python's message is the error from its first line.
    let Some(start) = lines.iter().position(|line| is_error(line)) else {
        return owned(lines.iter().take(FEW));
    };
    let quotes = |line: &&&str| {
        line.starts_with(|c: char| c.is_whitespace() || c.is_numeric() && line.contains(" | "))
    };
    owned(lines[start..=start].iter().chain(lines[start + 1..].iter().take_while(quotes).take(FEW)))
}

/// An exception that nobody caught: first the line that names it, then the user's own lines.
pub fn exception(stderr: &str) -> Option<Vec<String>> {
    let lines = lines(stderr);
    let from = |mark: &str| Some(&lines[lines.iter().rposition(|line| line.contains(mark))?..]);
    if let Some(python) = from("Traceback (most recent call last)").or_else(|| from("  File \"")) {
        let is_own = |line: &&str| {
            let libraries = ["/lib/python", r"\Lib\", r"\lib\", "File \"<frozen"];
            line.starts_with("  File \"") && !libraries.iter().any(|mark| line.contains(mark))
        };
        let name = python.iter().skip(1).find(|line| !line.starts_with(' '));
        let frame = &python[python.iter().rposition(is_own).unwrap_or(python.len())..];
        let source = frame.get(1).filter(|line| line.starts_with("    "));
        return Some(owned(name.into_iter().chain(frame.first()).chain(source)));
    }
    if let Some([name, frames @ ..]) = from("Exception in thread") {
        let is_own = |line: &&&str| {
            let libraries = ["\tat java.", "\tat jdk.", "\tat sun."];
            line.starts_with("\tat ") && !libraries.iter().any(|start| line.starts_with(start))
        };
        let name =
            name.rsplit_once("Exception in thread \"main\" ").map_or(*name, |(_, name)| name);
        return Some(owned([name].iter().chain(frames.iter().find(is_own))));
    }
    if let Some([location, message, ..]) = from("' panicked at ").or_else(|| from(") panicked at "))
    {
        return Some(owned([message, location]));
    }
    from("terminate called").map(|cpp| owned(cpp.iter().take(2)))
}

/// The lines to show of a failed run.
pub fn last_words(stderr: &str) -> Vec<String> {
    let lines = lines(stderr);
    exception(stderr).unwrap_or_else(|| owned(&lines[lines.len().saturating_sub(FEW)..]))
}

/// What a sanitizer objects to, after the first line of `source` that it names.
pub fn finding(stderr: &str, source: &str) -> Option<String> {
    let marks = [": runtime error: ", "ERROR: AddressSanitizer: "];
    let (at, mark) = marks.into_iter().find_map(|mark| Some((stderr.find(mark)?, mark)))?;
    let report = &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
    let mut finding = stderr[at + mark.len()..].lines().next()?.to_owned();
    if mark == marks[1] {
        // The rest of the line is addresses.
        finding = finding
            .split(" on ")
            .next()?
            .split(':')
            .next()?
            .replace("SEGV", "use of a bad address");
        let names =
            |line: &&str| line.contains("<== Memory access") || line.contains("global variable '");
        if let Some(variable) = report.lines().find(names).and_then(|line| line.split('\'').nth(1))
        {
            finding += &format!(" at `{variable}`");
        }
    }
    let number =
        |after: &str| after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    Some(match report.split(&format!("{source}:")).skip(1).find_map(number) {
        Some(line) => format!("{source}:{line}: {finding}"),
        None => format!("{source}: {finding}"),
    })
}

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn owned<'a>(lines: impl IntoIterator<Item = &'a &'a str>) -> Vec<String> {
    lines.into_iter().map(|line| line.replace('\t', "    ")).collect()
}
