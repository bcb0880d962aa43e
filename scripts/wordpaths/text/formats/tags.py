"""Kinds of HTML element."""
# Word lists read better as strings.
# ruff: noqa: SIM905

BLOCK_TAGS = (
    "address article aside blockquote caption center dd details div dl dt figcaption figure "
    "footer h1 h2 h3 h4 h5 h6 header hgroup hr li main nav ol p pre section summary table td th tr "
    "ul".split()
)
VOID_TAGS = "area base br col embed hr img input link meta source track wbr".split()
