# What wordpaths uses directly. After a change here or in tools.in, write the full lists of pins
# again with `./run exec python envs/pin.py`.
channels:
  - conda-forge
dependencies:
  - python=3.14.8
  - font-ttf-noto-cjk=2.004
  - graph-tool-base=2.98
  - immutables=0.21  # for Snakemake; PyPI has no wheel, and users may have no compiler
  - jieba=0.42.1
  - micromamba=2.9.0  # for the post-deploy script, where conda builds this
  - numpy=2.5.5  # numba needs one below 2.6
  - pip=26.2.1
  - pycairo=1.29.0  # graph-tool warns without it
  - scipy=1.18.1
  - pip:
      - adjusttext==1.4.0
      - chardet==7.9.0
      - filelock==4.7.0
      - fonttools==4.69.1
      - ftfy==6.3.1
      - igraph==1.0.0
      - jinja2==3.1.6
      - jsonschema==4.26.0
      - langcodes[data]==3.5.2
      - markdown-it-py==4.4.0
      - matplotlib==3.11.2
      - numba==0.68.1
      - opencc==1.4.2
      - pandas==3.1.2
      - plotly==7.3.0
      - pooch==1.9.0
      - regex==2027.1.3
      - rich==15.0.0
      - scikit-learn==1.10.0
      - snakemake==9.27.2
      - snakemake-executor-plugin-slurm==2.8.0
      - spacy==3.8.21
      - stopwordsiso==0.7.1
      - uharfbuzz==0.57.0
