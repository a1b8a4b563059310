//! The most that one request may hold or ask for.

pub const REQUEST_BYTES: usize = 4 << 20;
/// The longest match there can be, 1,000 rounds of 400 turns, takes under 10 MB.
pub const RECORD_BYTES: usize = 16 << 20;
pub const PLAYOUTS: i64 = 1_000_000;
/// Every search stops after this long, whatever its budget.
pub const TIME_MS: i64 = 10_000;
/// In characters, of an id or a seed.
pub const TEXT_LENGTH: usize = 1000;
/// In characters, of a player's name.
pub const NAME_LENGTH: usize = 100;
/// Of one seat. A long match has a few hundred.
pub const REVIEWED_CHOICES: usize = 5000;
/// No field needs a longer list.
pub const LIST_ITEMS: usize = 1000;
pub const OBJECT_FIELDS: usize = 100;
