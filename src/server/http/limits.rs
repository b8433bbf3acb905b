//! What one person or address, and all of them together, may take.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::system::threads::lock;

const MINUTE: Duration = Duration::from_secs(60);

/// A limit of so many requests a minute for each key, which may all come at once.
pub(crate) struct RateLimiter<K> {
    cost: Duration,
    /// When each key will have its full number of requests again.
    refilled_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq> RateLimiter<K> {
    pub(crate) fn per_minute(requests: u32) -> Self {
        Self { cost: MINUTE / requests.max(1), refilled_at: Mutex::default() }
    }

    /// Counts a request. The error is how long to wait.
    pub(crate) fn admit(&self, key: K, now: Instant) -> Result<(), Duration> {
        let mut all = lock(&self.refilled_at);
        if all.len() == all.capacity() {
            all.retain(|_, refilled_at| *refilled_at > now);
            let live = all.len();
            all.reserve(live);
        }
        let refilled_at = all.entry(key).or_insert(now);
        let debt = refilled_at.saturating_duration_since(now) + self.cost;
        if debt > MINUTE {
            return Err(debt - MINUTE);
        }
        *refilled_at = now + debt;
        Ok(())
    }
}

/// A limit on what is held at once, such as connections or bytes in temporary files.
pub(crate) struct Quota<K> {
    for_each: u64,
    for_all: u64,
    held: Mutex<(u64, HashMap<K, u64>)>,
}

/// Whose limit has been reached.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum QuotaFull {
    ForThisKey,
    ForAll,
}

/// A part of a quota, which goes back when this is dropped.
pub(crate) struct Permit<K: Hash + Eq + Copy> {
    quota: Arc<Quota<K>>,
    key: K,
    amount: u64,
}

impl<K: Hash + Eq + Copy> Quota<K> {
    pub(crate) fn new(for_each: u64, for_all: u64) -> Arc<Self> {
        Arc::new(Self { for_each, for_all, held: Mutex::default() })
    }

    pub(crate) fn take(self: &Arc<Self>, key: K, amount: u64) -> Result<Permit<K>, QuotaFull> {
        let mut held = Permit { quota: self.clone(), key, amount: 0 };
        held.grow(amount).map(|()| held)
    }
}

impl<K: Hash + Eq + Copy> Permit<K> {
    /// Takes more of the quota. It refuses only if the quota was full already, so one item of any size can pass.
    pub(crate) fn grow(&mut self, amount: u64) -> Result<(), QuotaFull> {
        let (total, by_key) = &mut *lock(&self.quota.held);
        if by_key.get(&self.key).is_some_and(|&own| own >= self.quota.for_each) {
            return Err(QuotaFull::ForThisKey);
        }
        if *total >= self.quota.for_all {
            return Err(QuotaFull::ForAll);
        }
        *by_key.entry(self.key).or_default() += amount;
        *total += amount;
        self.amount += amount;
        Ok(())
    }
}

impl<K: Hash + Eq + Copy> Drop for Permit<K> {
    fn drop(&mut self) {
        let (total, by_key) = &mut *lock(&self.quota.held);
        *total -= self.amount;
        if let Some(left) = by_key.remove(&self.key).map(|own| own - self.amount).filter(|&left| left > 0) {
            by_key.insert(self.key, left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_allowance_comes_back_with_time() {
        let (rate, start) = (RateLimiter::per_minute(3), Instant::now());
        assert_eq!([1, 1, 1, 2].map(|key| rate.admit(key, start)), [Ok(()); 4]);
        assert_eq!(rate.admit(1, start), Err(Duration::from_secs(20)));
        assert_eq!(rate.admit(1, start + Duration::from_secs(20)), Ok(()));
        assert_eq!(rate.admit(1, start + Duration::from_secs(25)), Err(Duration::from_secs(15)));
    }

    #[test]
    fn refilled_keys_are_forgotten() {
        let (rate, start) = (RateLimiter::per_minute(60), Instant::now());
        for key in 0..10_000 {
            rate.admit(key, start + Duration::from_secs(key)).unwrap();
        }
        assert!(lock(&rate.refilled_at).len() < 100);
    }

    #[test]
    fn a_quota_bounds_each_key_and_all_until_they_let_go() {
        let quota = Quota::new(2, 3);
        let first = quota.take('a', 2).unwrap();
        assert_eq!(quota.take('a', 1).err(), Some(QuotaFull::ForThisKey));
        let second = quota.take('b', 1).unwrap();
        assert_eq!(quota.take('c', 1).err(), Some(QuotaFull::ForAll));
        drop((first, second));
        assert_eq!(*lock(&quota.held), (0, HashMap::new()));
    }
}
