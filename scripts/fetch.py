from typing import TYPE_CHECKING

from wordpaths.logs import logged
from wordpaths.study.books import BOOKS_FOLDER
from wordpaths.study.catalogue import catalogue_path, read_catalogue
from wordpaths.study.fetching import fetch_books, wanted

if TYPE_CHECKING:
    from snakemake.iocontainers import snakemake

with logged(snakemake.log[0]):
    catalogue = read_catalogue(catalogue_path(snakemake.params.collection))
    fetch_books(wanted(catalogue, snakemake.params.also_fetch), BOOKS_FOLDER)
