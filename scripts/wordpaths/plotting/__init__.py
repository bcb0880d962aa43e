"""Style, fonts and captions for all figures. They know no target."""
