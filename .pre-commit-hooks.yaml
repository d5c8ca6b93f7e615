- id: flux-preflight
  name: flux-preflight
  description: Renders what the branch changes in a Flux repository, and says what will fail to apply.
  entry: flux-preflight check
  language: node
  pass_filenames: false
  # A deleted file, a chart's template or a generator's input can each affect a release.
  always_run: true
