use super::{Done, Turn};
use crate::table::Delivery;
impl Turn {
    pub(super) fn receive(&mut self, _delivery: Delivery) -> Done {
        Ok(())
    }
}
