//! The help, and the manual's page that is made from it.

use crate::support::Folder;

#[test]
#[cfg(all(feature = "server", feature = "site"))]
fn every_command_has_a_role_a_short_help_and_an_example_that_it_takes() {
    let folder = Folder::new();
    let help = folder.run("--help").exits(0).prints("For contestants:").prints("For organizers:").stdout;
    assert_eq!([folder.run("-h").stdout, folder.run("").exits(2).stderr], [&*help; 2]);
    let listed = Vec::from_iter(help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()));
    let completions = folder.run("completions fish").exits(0).stdout;
    let all = completions.lines().filter(|line| line.contains("needs_command\" -f -a"));
    for name in all.filter_map(|line| line.split('"').nth(3)).filter(|name| *name != "help") {
        assert!(listed.contains(&name), "{name}");
    }
    for name in listed {
        let short = folder.run(&format!("{name} -h")).exits(0).stdout;
        assert!(short.lines().filter(|line| line.trim_start().starts_with('-')).count() <= 7, "{short}");
        let example = short.split_once("Example:\n  odjudge ").unwrap().1.lines().next().unwrap();
        // It gets as far as the language, which is read right after the command line.
        folder.run(&format!("--lang none {example}")).exits(2).says("none");
        folder.run(&format!("{name} --help")).exits(0).prints("--seed-file").prints(example);
    }
    assert!(help.lines().all(|line| line.len() <= 110), "{help}");
    folder.run("grade -h").prints("--times");
}

#[test]
#[cfg(all(feature = "server", feature = "site"))]
fn the_manuals_page_of_commands_is_current() {
    let page = std::fs::read_to_string(crate::support::repository("docs/reference/commands.md")).unwrap();
    let now = Folder::new().run("man --markdown").exits(0).stdout;
    assert!(page == now, "run `cargo run -- man --markdown > docs/reference/commands.md`");
}

#[test]
fn task_and_tasks_are_told_apart() {
    let folder = Folder::new();
    folder.run("score . --tasks guards").exits(2).says("`--task guards`");
    folder.run("score . --tasks no-such-task").exits(2).says("no-such-task");
    folder.run("generate --task guards").exits(2).says("no --task");
    folder.run("init contest").exits(0);
    for path in ["contest", "contest/tasks.toml"] {
        folder.run(&format!("grade . --task {path}")).exits(2).says(&format!("`--tasks {path}`"));
    }
    let mut in_contest = folder.command(["verify", "--tasks", "profit"]);
    crate::support::Ran::of(in_contest.current_dir(folder.path("contest")), b"").exits(2).says("`profit` is an id");
}
