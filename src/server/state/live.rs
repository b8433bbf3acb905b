//! Following the tasks on the disk. A request that finds one of their files changed has them read again.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::oneshot;

use super::app_state::AppState;
use crate::base::error::catch_panic;
use crate::base::{Context, Result, Seed, Verdict, fail};
use crate::config::Contest;
use crate::program::build;
use crate::server::options::Options;
use crate::server::rules::{Rules, ServedTask};
use crate::server::store::Store;
use crate::system::threads::lock;
use crate::task::Task;

/// How long contestants wait for changed tasks to be built. After that they go on with the old ones meanwhile.
const PATIENCE: Duration = Duration::from_secs(2);
/// More files than this are not looked at for each request, but after a pause.
const FEW_FILES: usize = 64;
const PAUSE: Duration = Duration::from_millis(100);

/// The time and the size of each file, or `None` if it is missing.
type Stamps = BTreeMap<PathBuf, Option<(SystemTime, u64)>>;

/// The state under the latest tasks that work.
pub(crate) struct LiveState {
    current: Mutex<Current>,
    /// Held while the tasks are read. It has the files of those in force, as they were then.
    in_force: Arc<tokio::sync::Mutex<Stamps>>,
}

struct Current {
    state: Arc<AppState>,
    /// The files as of the last reading, whether or not that worked.
    seen: Stamps,
    looked_at: Instant,
    reading_since: Instant,
}

impl LiveState {
    pub(crate) async fn start(contest: Contest, store: Store, options: Options) -> Result<Arc<Self>> {
        let stamps = stamp(files_of(&contest, options.tasks.as_deref()));
        let rules = Rules::new(contest, options.is_practice)?;
        let _ = tokio::time::timeout(PATIENCE, warm_up(&rules)).await;
        let (state, now) = (Arc::new(AppState::new(rules, store, options).await?), Instant::now());
        let current = Current { state, seen: stamps.clone(), looked_at: now, reading_since: now };
        Ok(Arc::new(Self { current: Mutex::new(current), in_force: Arc::new(stamps.into()) }))
    }

    /// The state, with no look at the disk.
    pub(crate) fn as_it_is(&self) -> Arc<AppState> {
        lock(&self.current).state.clone()
    }

    /// The state for a request.
    pub(crate) async fn current(self: &Arc<Self>) -> Arc<AppState> {
        if self.has_changed() {
            self.start_reading();
        }
        let end = lock(&self.current).reading_since + PATIENCE;
        let _ = tokio::time::timeout_at(end.into(), self.in_force.lock()).await;
        self.as_it_is()
    }

    /// The state for an organizer, who waits however long it takes. A broken edit is tried again, since a file that it
    /// lacked may be there now.
    pub(crate) async fn settled(self: &Arc<Self>) -> Arc<AppState> {
        drop(self.in_force.lock().await);
        if self.has_changed() || lock(&self.as_it_is().broken_edit).is_some() {
            self.start_reading();
        }
        drop(self.in_force.lock().await);
        self.as_it_is()
    }

    fn has_changed(&self) -> bool {
        let mut current = lock(&self.current);
        if current.seen.len() > FEW_FILES && current.looked_at.elapsed() < PAUSE {
            return false;
        }
        current.looked_at = Instant::now();
        current.seen.iter().any(|(path, seen)| stamp_of(path) != *seen)
    }

    /// Does nothing while a reading is under way.
    fn start_reading(self: &Arc<Self>) {
        let mut current = lock(&self.current);
        let Ok(mut in_force) = self.in_force.clone().try_lock_owned() else { return };
        (current.seen, current.reading_since) = (stamp(current.seen.keys().cloned()), Instant::now());
        let (live, old) = (self.clone(), current.state.clone());
        tokio::spawn(async move {
            match live.read(&old, &in_force).await {
                Ok((state, stamps)) => {
                    lock(&live.current).state = Arc::new(state);
                    *in_force = stamps;
                    (old.options.log)("the tasks have changed, and the new ones are in force");
                }
                Err(error) => {
                    let told = lock(&old.broken_edit).replace(error.clone());
                    if told.is_none_or(|told| told.to_string() != error.to_string()) {
                        (old.options.log)(&format!("the changed tasks do not work, so the old ones stay: {error}"));
                    }
                }
            }
        });
    }

    async fn read(self: &Arc<Self>, old: &Arc<AppState>, in_force: &Stamps) -> Result<(AppState, Stamps)> {
        let (live, state, in_force) = (self.clone(), old.clone(), in_force.clone());
        let read = on_own_thread(move || {
            let contest = (state.options.reread)()?;
            if contest.source.folder.is_none() {
                fail!("tasks.toml is gone");
            }
            let stamps = stamp(files_of(&contest, state.options.tasks.as_deref()));
            for (path, stamp) in &stamps {
                lock(&live.current).seen.entry(path.clone()).or_insert(*stamp);
            }
            let rules = Rules::new(contest, state.options.is_practice)?;
            for served in &rules.tasks {
                let id = &served.info().id;
                let files = files_of_task(&served.task).context(|| id)?;
                let is_changed = files.iter().any(|path| stamps.get(path) != in_force.get(path));
                // A task that was broken before, and has not been touched, must not hold back a change to another.
                let was_broken = || !is_changed && state.rules.task_by_id(id).is_some_and(|old| try_out(old).is_err());
                if (is_changed || has_programs(served))
                    && let Err(error) = try_out(served)
                    && !was_broken()
                {
                    return Err(error).context(|| id);
                }
            }
            Ok((rules, stamps))
        });
        let (rules, stamps) = read.await.context(|| "reading the tasks has stopped")??;

        Ok((old.with_rules(rules).await?, stamps))
    }
}

/// Runs a job that neither queues behind judging nor holds up the server's end.
fn on_own_thread<T: Send + 'static>(job: impl FnOnce() -> Result<T> + Send + 'static) -> oneshot::Receiver<Result<T>> {
    let (reply, outcome) = oneshot::channel();
    let thread = std::thread::Builder::new().stack_size(crate::server::workers::STACK_BYTES);
    drop(thread.spawn(move || reply.send(catch_panic(job)).is_ok()));
    outcome
}

/// Has the organizer's programs built, since one that is first needed after a broken edit would be built from that.
fn warm_up(rules: &Rules) -> oneshot::Receiver<Result<()>> {
    let mut tasks = rules.tasks.clone();
    tasks.retain(|served| has_programs(served));
    on_own_thread(move || {
        tasks.iter().for_each(|served| drop(try_out(served)));
        Ok(())
    })
}

fn has_programs(served: &ServedTask) -> bool {
    served.task.recipe.has_judge() || served.task.recipe.parts().next().is_some()
}

/// Makes the task's first input, and has its answer judged.
fn try_out(served: &ServedTask) -> Result<()> {
    let Some(&test) = served.info().subtasks.first().and_then(|first| served.inputs(first.id).first()) else {
        return Ok(());
    };
    let instance = served.task.generate(test, &Seed::new("try out"))?;
    let judgement = instance.check(&instance.answer().unwrap_or_default());
    if judgement.verdict == Verdict::JudgeError {
        fail!("{}", judgement.local_message());
    }
    Ok(())
}

/// `named` is what `--tasks` names. The built-in tasks have no files.
fn files_of(contest: &Contest, named: Option<&Path>) -> Vec<PathBuf> {
    let Some(folder) = &contest.source.folder else { return Vec::new() };
    let list = named.filter(|path| path.is_file()).map_or(folder.join("tasks.toml"), Path::to_owned);
    contest.tasks.iter().flat_map(|task| files_of_task(task).unwrap_or_default()).chain([list]).collect()
}

fn files_of_task(task: &Task) -> Result<Vec<PathBuf>> {
    let mut files = task.files()?;
    for (judge, _) in task.recipe.package.iter().flat_map(|package| &package.output_validators) {
        files.extend(build::files(&task.recipe.folder, &judge.code)?);
    }
    Ok(files)
}

fn stamp(files: impl IntoIterator<Item = PathBuf>) -> Stamps {
    files.into_iter().map(|path| (path.clone(), stamp_of(&path))).collect()
}

fn stamp_of(path: &Path) -> Option<(SystemTime, u64)> {
    path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok()
}
