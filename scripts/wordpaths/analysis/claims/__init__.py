"""The paper's claims, each with a rule that says whether a study bears it out."""
