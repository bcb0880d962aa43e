"""Finds what a publisher, an editor or a website put around and into the author's text."""
