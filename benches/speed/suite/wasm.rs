//! The practice site's WebAssembly module in Node, against the command on one thread.

use std::fs;

use serde_json::{Value, json};

use super::table::{self, number, times};
use super::{Bench, Result};

const DRIVER: &str = include_str!("../with_wasm.js");
const TASKS: &str = include_str!("../../../tasks.toml");

pub fn against_native(bench: &Bench) -> Result {
    let Some(module) = &bench.wasm else {
        eprintln!("section wasm is left out: it needs --wasm FILE");
        return Ok(());
    };
    fs::copy(module, bench.path("odjudge.wasm"))?;
    bench.write("with_wasm.js", DRIVER)?;
    let config: Value = toml::from_str(TASKS)?;
    let cell = |request: Value, files: &str, arguments: String| -> Result<String> {
        bench.write("request.json", &request.to_string())?;
        let serve = |_| -> Result<f64> {
            bench.job("node", &format!("with_wasm.js odjudge.wasm request.json {files}")).writing("time").run()?;
            Ok(fs::read_to_string(bench.path("time"))?.trim().parse()?)
        };
        let mut served = (0..bench.few_runs()).map(serve).collect::<Result<Vec<_>>>()?;
        served.sort_by(f64::total_cmp);
        let native = bench.measure(bench.few_runs(), &bench.odjudge(&(arguments + " --jobs 1")))?;
        let median = served[served.len() / 2];
        Ok(format!("{} | {}", number(median), times(median, native.wall_ms)))
    };
    table::start("WebAssembly", "Largest subtask | Generating, ms | Of `input` | Checking, ms | Of `check`");
    for task in config["task"].as_array().into_iter().flatten().filter(|task| task["series"] == "34-Z4") {
        let (id, subtasks) = task["id"].as_str().zip(task["subtask"].as_array()).ok_or("a task is incomplete")?;
        let (subtask, params) = (subtasks.len() as u64, &subtasks[subtasks.len() - 1]["params"]);
        let generating = json!({ "built_in": id, "task": id, "subtask": subtask, "version": 1, "params": params });
        let generate = json!({ "generate": { "generating": generating.to_string(), "seed": "practice" } });
        let checking = json!({ "BuiltIn": id }).to_string();
        let check = json!({ "check": { "checking": checking, "mistakes": [], "wants_hints": true } });
        let files = bench.test(id, subtask)?.join(" ");
        let generated = cell(generate, "", format!("input {id} {subtask}"))?;
        table::row(&[id, &generated, &cell(check, &files, format!("check {id} {files}"))?]);
    }
    Ok(())
}
