"""Snakemake finds the logger `wordpaths` by this package's name."""

from wordpaths.pipeline.display import Display as LogHandler

__all__ = ["LogHandler"]
