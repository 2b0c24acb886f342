mod aspect; mod character; mod ids; pub mod limits; mod refusal; mod sheet; mod version;
pub use aspect::*; pub use character::*; pub use ids::*; pub use refusal::Refusal; pub use sheet::*; pub use version::*;
fn is_default<T: Default + PartialEq>(value: &T) -> bool { *value == T::default() }
