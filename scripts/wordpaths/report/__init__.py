"""The parts of a page. They know no target."""
