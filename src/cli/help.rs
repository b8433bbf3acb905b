//! The help: commands grouped by who uses them, and each command's everyday options with an example.
//!
//! It is added only when help is asked for, since it needs every command's options built.

use std::fmt::Write;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgMatches, Command};

const EXIT_CODES: &str = "Exit codes: 0 done, 1 done with a negative finding, 2 the job could not be done.";

/// A command's name, the options that `-h` shows, and its example.
type Entry = (&'static str, &'static str, &'static str);

const ROLES: [(&str, &[Entry]); 5] = [
    (
        "For contestants",
        &[
            ("show", "lang out", "show guards"),
            ("run", "subtask inputs time-limit lang", "run guards -- guards.py"),
            ("pack", "out", "pack --out mine.zip"),
            ("check", "lang", "check guards 01.in 01.out"),
            ("score", "task contestant lang", "score my-outputs"),
            ("stress", "out lang", "stress guards -- guards.py"),
            ("view", "out", "view guards 01.in 01.out --out board.html"),
        ],
    ),
    (
        "For organizers",
        &[
            ("init", "language kind", "init contest"),
            ("tasks", "tasks", "tasks"),
            ("generate", "roster", "generate --roster roster.csv"),
            ("grade", "times points gradebook feedback xlsx html", "grade download.zip --times worksheet.csv"),
            ("standings", "roster by best xlsx", "standings round-1.json round-2.json"),
            ("site", "out", "site --out practice"),
        ],
    ),
    (
        "For authors of tasks, and CI",
        &[
            ("verify", "seeds update-lock junit", "verify --seeds 5"),
            ("strength", "out source", "strength --out witnesses"),
            ("input", "contestant", "input guards 1"),
            ("solve", "", "solve guards 01.in"),
            ("validate", "subtask", "validate guards 01.in"),
            ("export", "format out", "export guards --format kattis --out guards"),
        ],
    ),
    (
        "For a server",
        &[
            ("serve", "listen database practice", "serve"),
            ("contestant", "database", "contestant add --roster roster.csv"),
            ("results", "xlsx csv", "results --xlsx results.xlsx"),
            ("rejudge", "apply", "rejudge guards --apply"),
            ("admin", "database", "admin backup copy.db"),
        ],
    ),
    ("Other", &[("cache", "", "cache clear"), ("completions", "", "completions bash"), ("man", "", "man grade")]),
];

/// Reads the command line. Prints help or a mistake in it, and then ends the process.
pub(super) fn parse(cli: fn() -> Command) -> ArgMatches {
    cli().try_get_matches().unwrap_or_else(|error| match (error.kind(), error.get(ContextKind::InvalidArg)) {
        (ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => {
            let again = with_help(cli()).try_get_matches().err();
            again.unwrap_or(error).exit()
        }
        (ErrorKind::UnknownArgument, Some(ContextValue::String(option))) if option == "--task" => {
            let advice = "this command has no --task: name a task right after the command, and give a tasks.toml or a \
                          task's folder to --tasks";
            cli().error(ErrorKind::UnknownArgument, advice).exit()
        }
        _ => error.exit(),
    })
}

/// Each role with those of its commands that this build has.
fn roles(cli: &Command) -> impl Iterator<Item = (&'static str, Vec<(&Command, Entry)>)> {
    let found =
        |entries: &[Entry]| Vec::from_iter(entries.iter().filter_map(|&it| Some((cli.find_subcommand(it.0)?, it))));
    ROLES.into_iter().map(move |(role, entries)| (role, found(entries))).filter(|(_, commands)| !commands.is_empty())
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

fn with_help(cli: Command) -> Command {
    let (heading, literal) = (*cli.get_styles().get_header(), *cli.get_styles().get_literal());
    let mut list = String::new();
    for (role, commands) in roles(&cli) {
        let _ = writeln!(list, "{heading}{role}:{heading:#}");
        for (command, (name, ..)) in commands {
            let _ = writeln!(list, "  {literal}{name:<12}{literal:#} {}", about(command));
        }
        list.push('\n');
    }
    let entries = Vec::from_iter(roles(&cli).flat_map(|(_, commands)| commands).map(|(_, entry)| entry));
    let mut cli = cli.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}`odjudge COMMAND -h` shows a command's everyday options and an \
         example, and `--help` all its options.\n{EXIT_CODES}\n"
    ));
    for (name, _, example) in &entries {
        let example = format!("{heading}Example:{heading:#}\n  odjudge {example}");
        let short = format!("{example}\n\n`odjudge {name} --help` shows all options.");
        cli = cli.mut_subcommand(name, |command| {
            command.after_help(short).after_long_help(format!("{example}\n\n{EXIT_CODES}"))
        });
    }
    // Only now does each command have the options of every command.
    cli.build();
    entries.into_iter().fold(cli, |cli, (name, everyday, _)| {
        cli.mut_subcommand(name, |command| {
            only_everyday(command, &|option| everyday.split(' ').any(|own| own == option))
        })
    })
}

/// A subcommand keeps all options of its own.
fn only_everyday(command: Command, is_everyday: &dyn Fn(&str) -> bool) -> Command {
    let shorten = |arg: Arg| match arg.get_long().map(is_everyday) {
        Some(is_shown) => arg.hide_short_help(!is_shown),
        None => arg,
    };
    let without_common = |arg: Arg| if arg.is_global_set() { arg.hide_short_help(true) } else { arg };
    command.mut_args(shorten).mut_subcommands(|inner| inner.mut_args(without_common))
}

/// The manual's page of all commands and options.
pub(super) fn markdown(mut cli: Command) -> String {
    cli.build();
    let common = Vec::from_iter(cli.get_arguments().filter(|arg| arg.is_global_set()));
    let mut page =
        "# Commands\n\n`odjudge man --markdown` writes this page.\n\nEvery command takes these options:\n\n".to_owned();
    page += &options(common.iter().copied());
    for (role, commands) in roles(&cli) {
        let _ = write!(page, "\n## {role}\n");
        for (command, (name, _, example)) in commands {
            let _ = write!(page, "\n### {name}\n\n{}: `odjudge {example}`\n", about(command));
            let own = options(command.get_arguments().filter(|arg| !common.contains(arg)));
            page.extend(["\n", &own].into_iter().filter(|_| !own.is_empty()));
            for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
                let operands = String::from_iter(inner.get_positionals().map(|arg| format!(" {arg}")));
                let _ = write!(page, "\n`{name} {}{operands}`: {}\n", inner.get_name(), about(inner));
                let own = options(inner.get_arguments().filter(|arg| !arg.is_global_set()));
                page.extend(["\n", &own].into_iter().filter(|_| !own.is_empty()));
            }
        }
    }
    page
}

fn options<'a>(args: impl Iterator<Item = &'a Arg>) -> String {
    let line = |arg: &Arg| {
        let defaults = Vec::from_iter(arg.get_default_values().iter().map(|value| value.to_string_lossy()));
        let choices = Vec::from_iter(arg.get_possible_values().iter().map(|value| value.get_name().to_owned()));
        let notes = [("one of", choices.join(", ")), ("default", defaults.join(", "))];
        let notes = notes.into_iter().filter(|(_, text)| arg.get_action().takes_values() && !text.is_empty());
        let notes = String::from_iter(notes.map(|(label, text)| format!(" [{label}: {text}]")));
        format!("- `{arg}`: {}{notes}\n", arg.get_help().map(ToString::to_string).unwrap_or_default())
    };
    args.filter(|arg| {
        !arg.is_hide_set() && arg.get_id() != "help" && (arg.get_help().is_some() || !arg.is_positional())
    })
    .map(line)
    .collect()
}
