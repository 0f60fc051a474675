//! Units, and converting between them.

mod convert;
mod heat;
mod ingredients;
mod measure;
mod unit;

pub use self::{
    convert::answer,
    heat::on_scale,
    measure::Measure,
    unit::{Kind, Unit, is_unit, unit},
};
