//! The drawing that goes with a wrong rule.

use crate::check::diagnose::Rule;
use crate::distance::explain::explain_pair;

pub fn draw(rule: &Rule) -> Vec<String> {
    match rule {
        Rule::Distance(fault) => {
            let mut text = Vec::new();
            // Writing to memory cannot fail.
            let _ = explain_pair(fault.pair, &mut text);
            String::from_utf8_lossy(&text).lines().map(String::from).collect()
        }
        Rule::NumberOfValues | Rule::Case(_) => Vec::new(),
    }
}
