//! What a check is doing now, for whoever waits for it.

#[derive(Clone, Copy)]
pub enum Step {
    Building,
    /// With its number.
    Run(usize),
    SecondBuild,
    Diagnosing,
    Fixing,
    Edits {
        tried: usize,
        edits: usize,
    },
}

/// It is told of each step as that begins.
pub type Progress<'a> = &'a (dyn Fn(Step) + Sync);
