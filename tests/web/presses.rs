//! Prints the stored solution of each level of Runner as a line of JSON: its ticks, and each action with its tick.

use arcade_core::Record;
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in include_str!("../../crates/runner/tests/solutions.txt").lines() {
        let record = Record::decode(line)?;
        let actions: Vec<[u32; 2]> = record.log.iter().map(|(tick, action)| [tick, action.0]).collect();
        println!("{}", json!({ "ticks": record.ticks, "actions": actions }));
    }
    Ok(())
}
