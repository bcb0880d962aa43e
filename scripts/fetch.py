from typing import TYPE_CHECKING

from wordpaths.jobs import logged
from wordpaths.study.catalogue import catalogue_path, read_catalogue
from wordpaths.study.fetching import fetch_books, wanted
from wordpaths.study.shelf import SHELF

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with logged(snakemake.log[0]):
    fetch_books(wanted(read_catalogue(catalogue_path()), snakemake.params.also_fetch), SHELF)
