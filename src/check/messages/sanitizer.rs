//! What the sanitizers write.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finding_has_the_line_and_the_variable() {
        let report = "==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x7f\n    \
                      #0 0x1 in scanf lib.inc:5\n    #1 0x2 in main a.c:10\n    \
                      [32, 34) 'from' (line 7) <== Memory access at offset 34 overflows\n";
        assert_eq!(finding(report, "a.c").unwrap(), "a.c:10: stack-buffer-overflow at `from`");
        assert_eq!(finding("all is well", "a.c"), None);
    }
}
