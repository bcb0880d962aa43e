#!/bin/sh
# Run once the pins are installed, by the launcher and by `snakemake --sdm conda`.
# spaCy's English model is not on PyPI. Its conda package asks for conda's spaCy, which has no
# build for this Python, so it gets a folder of its own.
"${MAMBA_EXE:-micromamba}" create --yes --prefix "$CONDA_PREFIX/share/spacy" --no-deps \
    --override-channels --channel conda-forge spacy-model-en_core_web_sm=3.8.0
