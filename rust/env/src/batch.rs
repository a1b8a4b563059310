//! Many tables, stepped together.

use naipes_core::{Error, GameRules, Result};

use crate::{Encoding, Layout, Rival, Saved, Setup, Table};

/// Where a step is written: a row for each table, in slices that start as zeros.
pub struct Rows<'a> {
    /// `Batch::observation_len` bytes a row, each to be read as an `i8`.
    pub observations: &'a mut [u8],
    /// `Encoding::ACTIONS` bytes a row.
    pub masks: &'a mut [u8],
    /// The seat to move, whose observation and mask these are.
    pub seats: &'a mut [u8],
    /// `Batch::rewards_len` a row.
    pub rewards: &'a mut [f32],
    /// 1 where an episode has just ended. The row's observation is then the next one's first.
    pub done: &'a mut [u8],
}

/// Tables that take an action each in one call, and start a new episode as soon as one ends.
#[derive(Clone)]
pub struct Batch<R: Encoding> {
    setup: Setup<R>,
    tables: Vec<Table<R>>,
    observation_len: usize,
}

impl<R: Encoding> Batch<R> {
    /// `setup.tables` tables, at least one, waiting for the first `reset`.
    pub fn new(setup: Setup<R>) -> Batch<R> {
        let tables: Vec<_> = (0..setup.tables).map(|index| Table::new(&setup, index)).collect();
        let observation_len = Layout::of(tables[0].view(0)).bounds.len();
        Batch { setup, tables, observation_len }
    }

    /// The state of each table, for `restore`.
    pub fn save(&self) -> Vec<Saved> {
        self.tables.iter().map(Table::save).collect()
    }

    /// Puts every table as it was when a batch of the same setup was saved.
    pub fn restore(&mut self, saved: &[Saved]) -> Result<()> {
        if saved.len() != self.size() {
            return Err(Saved::damaged());
        }
        let restored = saved.iter().map(|table| Table::restored(&self.setup, table));
        self.tables = restored.collect::<Result<_>>()?;
        Ok(())
    }

    pub fn size(&self) -> usize {
        self.tables.len()
    }

    pub fn observation_len(&self) -> usize {
        self.observation_len
    }

    /// One reward for each seat; against rivals, just that of the caller's side.
    pub fn rewards_len(&self) -> usize {
        if self.setup.has_rivals { 1 } else { self.setup.rules.seats() }
    }

    /// Starts a new episode at every table.
    pub fn reset(&mut self, rival: Rival<'_, R>, rows: &mut Rows<'_>) {
        for index in 0..self.size() {
            self.tables[index].reset(&self.setup, rival);
            self.observe(index, rows);
        }
    }

    /// Takes an action at each table, and restarts those that end. A refusal changes nothing.
    pub fn step(
        &mut self,
        actions: &[i64],
        rival: Rival<'_, R>,
        rows: &mut Rows<'_>,
    ) -> Result<()> {
        self.check(actions).map_err(|error| error.at("actions"))?;
        let rewards_len = self.rewards_len();
        for (index, &action) in actions.iter().enumerate() {
            let table = &mut self.tables[index];
            let ended = table.step(&self.setup, action as usize, rival);
            if !ended.is_empty() {
                for seat in ended.iter() {
                    rows.rewards[index * rewards_len + seat % rewards_len] = table.reward(seat);
                }
                if table.is_over() {
                    rows.done[index] = 1;
                    table.reset(&self.setup, rival);
                }
            }
            self.observe(index, rows);
        }
        Ok(())
    }

    fn check(&self, actions: &[i64]) -> Result<()> {
        if actions.len() != self.size() {
            let message = format!("{} tables need as many, not {}", self.size(), actions.len());
            return Err(Error::illegal("wrong_shape", message));
        }
        for (index, (table, &action)) in self.tables.iter().zip(actions).enumerate() {
            table.check(action).map_err(|refusal| {
                Error::illegal(refusal.code, format!("table {index}: {}", refusal.message))
            })?;
        }
        Ok(())
    }

    #[inline]
    fn observe(&self, index: usize, rows: &mut Rows<'_>) {
        let (table, len) = (&self.tables[index], self.observation_len);
        let seat = table.seat();
        let observation = &mut rows.observations[index * len..][..len];
        let mask = &mut rows.masks[index * R::ACTIONS..];
        table.decision(seat).observe(table.view(seat), observation, mask);
        rows.seats[index] = seat as u8;
    }
}
