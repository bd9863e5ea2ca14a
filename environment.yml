# Without root:  conda env create -f environment.yml && conda activate clauseboard
name: clauseboard
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - swi-prolog=9.2.9
  - tk=*=xft_*  # The default build has no smooth fonts.
  - pip
  - pip:
      - -e .[test]
