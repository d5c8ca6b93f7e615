name: flux-preflight
description: Renders what a pull request changes in a Flux repository, and says what will fail to apply.
branding:
  icon: check-circle
  color: blue

inputs:
  token:
    description: Reads the file list, fetches the base, and writes the check run and the comment.
    default: ${{ github.token }}
  command:
    description: "`check`, or `audit` to find stuck releases in a live cluster."
    default: check
  all:
    description: Check everything, not only what changed. Events without a base always do.
    default: "false"
  rehearse:
    description: Also send the change to a throw-away API server, which runs admission policies, limits and every CEL rule.
    default: "false"
  config:
    description: The config file, if it is not `.flux-preflight.yaml`.
  clusters:
    description: Cluster folders, one a line, as the flag `--cluster`.
  fleet:
    description: For a tenant's repository, the Git URL of the repository that holds its clusters, as `URL` or `URL#REF`.
  kube-version:
    description: The clusters' Kubernetes version, such as `1.34`.
  flux-version:
    description: The clusters' Flux version, such as `2.8`.
  mirrors:
    description: One `HOST=ORIGIN` a line. Every request for HOST goes to ORIGIN, except those to the runner's own GitHub API.
  credentials:
    description: One `HOST=USER:PASSWORD` a line, for private charts and sources.
  check-name:
    description: The name of the check run. By default each step of each job has its own.
  matrix:
    description: Tells apart the check runs of a matrix. Leave it as it is.
    default: ${{ toJSON(matrix) }}
  comment:
    description: "Keep one comment on the pull request up to date. Needs `pull-requests: write`."
    default: "false"
  sarif-file:
    description: Also write the findings to this file as SARIF.
  prometheus-file:
    description: Also write the findings to this file as Prometheus gauges.
  cache:
    description: Keep tools, public charts and renders in the Actions cache. `all` adds what a login fetched, and is for private repositories only.
    default: "true"
  working-directory:
    description: Where the repository is checked out, if not at the top of the workspace. Other paths start here.
  context:
    description: For `audit`, the kubeconfig context, if not the current one.
  namespace:
    description: For `audit`, the one namespace to read.
  from:
    description: For `audit`, a saved `kubectl get helmreleases,events -A -o yaml` to read instead of a cluster.
  read-secrets:
    description: For `audit`, allow reading Secrets to settle a suspect release.
    default: "false"

outputs:
  verdict:
    description: "`pass`, `fail` or `incomplete`. The step fails unless it is `pass`."
  impact:
    description: "`none` if no applied object changes, `review` if a person should look or anything is in doubt, else `routine`."
  report:
    description: The path of the JSON report.

runs:
  using: node24
  main: dist/action.js
