"""The target `deposit`: the results as an RO-Crate, without the books."""
