"""Does once, before the workers are forked, what the libraries leave until their first use."""

import io
import sys

if "wordpaths.text.reading" in sys.modules:
    from wordpaths.text.reading import read_string
    from wordpaths.text.settings import ReadingSettings

    for text in ("It was Mr. Smith, and nobody else.", "這是一本書，我們都讀過了。"):
        read_string(text, ReadingSettings())

if "wordpaths.plotting.style" in sys.modules:
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context():
        matplotlib.rcdefaults()  # a user's own matplotlibrc may ask for LaTeX
        (figure := Figure((1, 1))).text(0, 0, "$N$")
        for kind in ("png", "pdf"):
            figure.savefig(io.BytesIO(), format=kind)
