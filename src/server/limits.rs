//! What one person or address, and all of them together, may take.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use crate::base::threads::lock;

const MINUTE: Duration = Duration::from_secs(60);

/// So many requests a minute for each key, which may all come at once.
pub(crate) struct Rate<K> {
    cost: Duration,
    /// When each key's allowance will be whole again.
    rested_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq> Rate<K> {
    pub(crate) fn per_minute(requests: u32) -> Self {
        Self { cost: MINUTE / requests.max(1), rested_at: Mutex::default() }
    }

    /// The error is how long to wait.
    pub(crate) fn admit(&self, key: K, now: Instant) -> Result<(), Duration> {
        let mut all = lock(&self.rested_at);
        if all.len() == all.capacity() {
            all.retain(|_, rested_at| *rested_at > now);
            let live = all.len();
            all.reserve(live);
        }
        let rested_at = all.entry(key).or_insert(now);
        let debt = rested_at.saturating_duration_since(now) + self.cost;
        if debt > MINUTE {
            return Err(debt - MINUTE);
        }
        *rested_at = now + debt;
        Ok(())
    }
}

/// An amount that is held for a while, such as connections or bytes in temporary files.
pub(crate) struct Gauge<K> {
    for_each: u64,
    for_all: u64,
    held: Mutex<(u64, HashMap<K, u64>)>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Full {
    ForThisKey,
    ForAll,
}

/// Gives its amount back when dropped.
pub(crate) struct Held<K: Hash + Eq + Copy> {
    gauge: Arc<Gauge<K>>,
    key: K,
    amount: u64,
}

impl<K: Hash + Eq + Copy> Gauge<K> {
    pub(crate) fn new(for_each: u64, for_all: u64) -> Arc<Self> {
        Arc::new(Self { for_each, for_all, held: Mutex::default() })
    }

    pub(crate) fn take(self: &Arc<Self>, key: K, amount: u64) -> Result<Held<K>, Full> {
        let mut held = Held { gauge: self.clone(), key, amount: 0 };
        held.grow(amount).map(|()| held)
    }
}

impl<K: Hash + Eq + Copy> Held<K> {
    /// Refuses only once a limit has been reached, so that one item of any size can pass.
    pub(crate) fn grow(&mut self, amount: u64) -> Result<(), Full> {
        let (total, by_key) = &mut *lock(&self.gauge.held);
        if by_key.get(&self.key).is_some_and(|&own| own >= self.gauge.for_each) {
            return Err(Full::ForThisKey);
        }
        if *total >= self.gauge.for_all {
            return Err(Full::ForAll);
        }
        *by_key.entry(self.key).or_default() += amount;
        *total += amount;
        self.amount += amount;
        Ok(())
    }
}

impl<K: Hash + Eq + Copy> Drop for Held<K> {
    fn drop(&mut self) {
        let (total, by_key) = &mut *lock(&self.gauge.held);
        *total -= self.amount;
        if let Some(left) = by_key.remove(&self.key).map(|own| own - self.amount).filter(|&left| left > 0) {
            by_key.insert(self.key, left);
        }
    }
}

/// One heavy job at a time for each person, so that nobody can fill the workers' queue alone.
#[derive(Default)]
pub(crate) struct Turns(Mutex<HashMap<i64, Weak<tokio::sync::Mutex<()>>>>);

impl Turns {
    pub(crate) async fn wait(&self, person: i64) -> tokio::sync::OwnedMutexGuard<()> {
        let queue = {
            let mut queues = lock(&self.0);
            let queue = queues.get(&person).and_then(Weak::upgrade).unwrap_or_default();
            queues.insert(person, Arc::downgrade(&queue));
            queue
        };
        queue.lock_owned().await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_allowance_comes_back_with_time() {
        let (rate, start) = (Rate::per_minute(3), Instant::now());
        assert_eq!([1, 1, 1, 2].map(|key| rate.admit(key, start)), [Ok(()); 4]);
        assert_eq!(rate.admit(1, start), Err(Duration::from_secs(20)));
        assert_eq!(rate.admit(1, start + Duration::from_secs(20)), Ok(()));
        assert_eq!(rate.admit(1, start + Duration::from_secs(25)), Err(Duration::from_secs(15)));
    }

    #[test]
    fn rested_keys_are_forgotten() {
        let (rate, start) = (Rate::per_minute(60), Instant::now());
        for key in 0..10_000 {
            rate.admit(key, start + Duration::from_secs(key)).unwrap();
        }
        assert!(lock(&rate.rested_at).len() < 100);
    }

    #[test]
    fn a_gauge_bounds_each_key_and_all_until_they_let_go() {
        let gauge = Gauge::new(2, 3);
        let first = gauge.take('a', 2).unwrap();
        assert_eq!(gauge.take('a', 1).err(), Some(Full::ForThisKey));
        let second = gauge.take('b', 1).unwrap();
        assert_eq!(gauge.take('c', 1).err(), Some(Full::ForAll));
        drop((first, second));
        assert_eq!(*lock(&gauge.held), (0, HashMap::new()));
    }
}
