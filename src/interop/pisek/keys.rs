//! The sections and keys that we understand. Any other might change a result, so it is refused.

use super::ini::Ini;
use crate::base::text::{escape, nearest};
use crate::base::{Result, fail};

const TASK: &str = "version use task_type score_precision";
const EACH_TEST: &str = "name points in_globs predecessors opendata.online_validity checks.validate \
    checks.generator_respects_seed checks.different_outputs checks.solution_for_this_test";
const ALL_TESTS: &str = "has_sample_test static_subdir in_format out_format in_gen gen_type validator validator_type \
    out_check out_judge judge_type judge_needs_in judge_needs_out tokens_ignore_newlines tokens_ignore_case \
    tokens_float_rel_error tokens_float_abs_error shuffle_mode shuffle_ignore_case checks.no_unused_inputs \
    checks.all_inputs_in_last_test checks.one_input_in_each_nonsample_test checks.fuzzing_thoroughness \
    checks.judge_rejects_trailing_string";
const SOLUTION: &str = "run primary tests points points_min points_max";
const RUN: &str = "build exec subdir args time_limit clock_mul clock_min mem_limit process_limit";
const BUILD: &str = "sources strategy comp_args extras entrypoint headers_c headers_cpp extra_sources_c \
    extra_sources_cpp extra_sources_py extra_sources_java extra_sources_hs";
const LIMITS: &str = "input_max_size output_max_size total_inputs_max_size total_outputs_max_size";

pub(super) fn test_number(section: &str) -> Option<u32> {
    let digits = section.strip_prefix("test")?;
    digits.parse().ok().filter(|_| digits.len() == 2 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(super) fn refuse_unknown(ini: &Ini) -> Result<()> {
    // [cms] only says how to upload the task to that judge.
    for section in ini.sections.iter().filter(|section| section.name != "cms") {
        let name = escape(&section.name);
        let Some(lists) = keys_of(&section.name) else {
            fail!("{}, line {}: the section [{name}] is not supported", ini.name, section.line);
        };
        let known = || lists.iter().flat_map(|list| list.split(' '));
        let is_variable = |key: &str| lists == [RUN] && key.starts_with("env_");
        for entry in &section.entries {
            if !known().any(|key| key == entry.key) && !is_variable(&entry.key) {
                let meant = nearest(&entry.key, known()).map(|key| format!("; did you mean `{key}`?"));
                let (key, meant) = (escape(&entry.key), meant.unwrap_or_default());
                fail!("{}, line {}: the key `{key}` in [{name}] is not supported{meant}", ini.name, entry.line);
            }
        }
    }
    Ok(())
}

fn keys_of(section: &str) -> Option<&'static [&'static str]> {
    if section.starts_with("solution_") {
        return Some(&[SOLUTION]);
    }
    let without_program = section.split_once(':').map_or(section, |(kind, _)| kind);
    Some(match (section, without_program) {
        ("task", _) => &[TASK],
        ("tests", _) => &[ALL_TESTS, EACH_TEST],
        ("solutions", _) => &[SOLUTION],
        ("limits", _) => &[LIMITS],
        ("run" | "run_primary_solution" | "run_secondary_solution", _) => &[RUN],
        (_, "run_gen" | "run_validator" | "run_solution" | "run_judge") => &[RUN],
        (_, "build" | "build_gen" | "build_validator" | "build_solution" | "build_judge") => &[BUILD],
        _ => return test_number(section).map(|_| &[EACH_TEST][..]),
    })
}
