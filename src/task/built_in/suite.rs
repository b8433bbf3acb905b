//! One suite over every built-in task, so that a new task needs no test wiring.
