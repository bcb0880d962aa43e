# One bad book does not stop the others.
keep-going: true
# A killed run goes on with the same command. The workflow has a lock that a kill releases.
rerun-incomplete: true
nolock: true
# The default scheduler starts a solver for every decision, which takes longer than small jobs.
scheduler: greedy
# Changed books, settings, code and pins are found from the receipts in results/provenance/.
rerun-triggers: [mtime]
