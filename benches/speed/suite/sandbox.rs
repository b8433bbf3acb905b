//! What the sandbox adds to the start of a program that does next to nothing.

use super::measure::alternating;
use super::{Bench, Result, table};

const CPP: &str = "#include <iostream>\nint main() { std::cout << 1 << std::endl; }\n";

/// Under each seed the program starts twice: as the task's generator, and as a contestant's source.
pub fn starting(bench: &Bench) -> Result {
    let python = format!("#!{}\nprint(1)\n", bench.python()?);
    for (language, name, code, seeds) in [("C++", "one.cpp", CPP, 250), ("Python", "one.py", &python, 25)] {
        let task = format!("generator = '{name}'\nreference = '{name}'\nsubtask = [{{ points = 1 }}]");
        bench.write("start/tasks.toml", &format!("[[task]]\nid = 't'\n{task}"))?;
        bench.write(&format!("start/{name}"), code)?;
        let job = |flag| bench.odjudge(&format!("--tasks start {flag} run t --seeds {seeds} -- start/{name}"));
        let (confined, free) = (job(""), job("--no-sandbox"));
        // The first runs build it.
        alternating(1, [&confined, &free])?;
        let [confined, free] = alternating(bench.runs, [&confined, &free])?;
        let ratios = [confined.wall_ms / free.wall_ms, confined.cpu_ms / free.cpu_ms];
        table::compared(
            &format!("{} starts of {language} in the sandbox", 2 * seeds),
            confined,
            Some(("`--no-sandbox`", free.wall_ms)),
            &format!("{:.2} × as long, {:.2} × the CPU", ratios[0], ratios[1]),
            "≤ 1.1",
        );
    }
    Ok(())
}
