//! The bounds on guests, who try a practice site without a token.

use jiff::{SignedDuration, Timestamp};

use crate::base::Context;
use crate::server::http::{Refusal, Reply};
use crate::server::store::{GuestUse, Person, Store, token};
use crate::system::file::MIB;

const MAX_GUESTS: i64 = 250;
/// How long a guest must have gone without a new input before a newcomer may take the place.
const IDLE: SignedDuration = SignedDuration::from_hours(1);
/// The most inputs of one guest, and the most uploads.
const MAX_ROWS: i64 = 500;
const MAX_STORED_BYTES: u64 = 16 * MIB;

pub(crate) async fn add(store: &Store, now: Timestamp) -> Reply<Person> {
    let token_hash = token::hash(&token::fresh());
    store.add_guest(&token_hash, now, MAX_GUESTS, now.checked_sub(IDLE).context(|| "the clock is wrong")?).await?;
    store.person_with_token(&token_hash).await?.ok_or_else(Refusal::too_many_guests)
}

/// Refuses a guest who has no room for another input, or for an upload that takes so many bytes.
pub(crate) async fn check_room(store: &Store, person: &Person, upload_bytes: Option<u64>) -> Reply<()> {
    if !person.is_guest {
        return Ok(());
    }
    let GuestUse { attempts, submissions, stored_bytes } = store.guest_use(person.id).await?;
    match upload_bytes {
        Some(bytes) if bytes > MAX_STORED_BYTES => Err(Refusal::too_large_for_guest()),
        Some(bytes) if submissions >= MAX_ROWS || stored_bytes + bytes > MAX_STORED_BYTES => Err(Refusal::guest_full()),
        None if attempts >= MAX_ROWS => Err(Refusal::guest_full()),
        _ => Ok(()),
    }
}
