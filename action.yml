name: trueplan
description: Say which changes in an infrastructure preview are real, in the step summary and on the pull request.
branding:
  icon: filter
  color: blue

inputs:
  plans:
    description: The plans, folders or JSON reports to read, one path or glob a line. Leave it out only with `against`.
    default: ""
  baseline:
    description: The base branch's plan, its JSON report, or a folder of either. What it lacks is marked as new.
    default: ""
  against:
    description: A git revision to plan as the baseline, such as the pull request's base. It must have been fetched.
    default: ""
  command:
    description: With `against`, the command that makes the plan, split at white space. Its folder must be initialised.
    default: tofu plan
  args:
    description: More arguments for `trueplan explain`, or with `against` for `trueplan run`, split at white space, such as `--source plan.tfplan`.
    default: ""
  fail-on:
    description: Fail the step if the report has any of these, such as `needless,dropped`.
    default: ""
  comment:
    description: Whether to keep a comment on the pull request, if the run is for one. It takes the permission to write to pull requests.
    default: "true"
  key:
    description: A name that keeps this step's comment apart from trueplan's others on the pull request.
    default: ""
  pull-request:
    description: The number of the pull request to comment on. Without it, the one that the event names.
    default: ""
  token:
    description: The token to comment with.
    default: ${{ github.token }}
  working-directory:
    description: Where to run.
    default: .
  program:
    description: The path of an installed trueplan. Without it, the action builds its own version.
    default: ""

outputs:
  real:
    description: How many changes ask for something new.
    value: ${{ steps.explain.outputs.real }}
  needless:
    description: How many objects will be destroyed and recreated, though only noise asks for it.
    value: ${{ steps.explain.outputs.needless }}
  dropped:
    description: How many changes the engine will not apply.
    value: ${{ steps.explain.outputs.dropped }}
  unproven:
    description: How many changes the evidence does not decide.
    value: ${{ steps.explain.outputs.unproven }}
  phantom:
    description: How many changes are only another spelling, or bookkeeping.
    value: ${{ steps.explain.outputs.phantom }}
  cascade:
    description: How many changes wait for a value that will come back the same.
    value: ${{ steps.explain.outputs.cascade }}
  review:
    description: Whether anything needs review, as `--detailed-exitcode` decides it. It is true or false.
    value: ${{ steps.explain.outputs.review }}
  json:
    description: The path of the JSON report.
    value: ${{ steps.explain.outputs.json }}
  html:
    description: The path of the HTML report.
    value: ${{ steps.explain.outputs.html }}

runs:
  using: composite
  steps:
    - if: inputs.program == ''
      uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - id: explain
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/tools/action"
      # Inputs pass as variables, so that none is ever read as shell code.
      env:
        INPUT_PLANS: ${{ inputs.plans }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_KEY: ${{ inputs.key }}
        INPUT_PULL_REQUEST: ${{ inputs.pull-request }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_PROGRAM: ${{ inputs.program }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        ISSUE: ${{ github.event.issue.number }}
        ISSUE_PULL_REQUEST_URL: ${{ github.event.issue.pull_request.url }}
        WORKFLOW_RUN_PULL_REQUEST: ${{ github.event.workflow_run.pull_requests[0].number }}
        FROM_FORK: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}
