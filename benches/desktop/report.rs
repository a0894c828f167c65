//! Printing one row of the table.

/// `value` and `budget` are in the same unit.
pub fn row(what: &str, detail: &str, value: f64, budget: f64, unit: &str) {
    let verdict = if value <= budget { "holds" } else { "MISSED" };
    println!("{what:<34} {value:>7.2} {unit:<9} budget {budget:<6.2} {verdict:<7} {detail}");
}

pub fn percentile(mut samples: Vec<f64>, percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}

pub fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1000.0
}
