name: odjudge
description: Puts odjudge on the PATH without compiling it on each push, and runs it.

# Inputs reach commands only as environment variables, so that no shell reads them.
inputs:
  args:
    description: What to run, such as `verify --seeds 5`. Quotes group words, and nothing else is special. If it is empty, odjudge is only installed.
    default: ""
  packages:
    description: A wheel of odjudge, or a folder of them, to install in place of this action's own version.
    default: ""
  working-directory:
    description: The folder in which `args` run.
    default: "."
  token:
    description: A token that can read the releases of this action's repository.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Install a wheel
      id: wheel
      shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
        REPOSITORY: ${{ github.action_repository }}
        VERSION: ${{ github.action_ref }}
        GH_TOKEN: ${{ inputs.token }}
      run: python "$GITHUB_ACTION_PATH/.github/action.py" install
    - name: Else take an earlier build
      id: cache
      if: steps.wheel.outputs.build-key
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/odjudge
        key: ${{ steps.wheel.outputs.build-key }}
    - name: Else build it
      id: build
      if: steps.wheel.outputs.build-key && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --no-default-features --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/odjudge"
    # At once, since a job that fails saves nothing at its end.
    - name: Keep the build
      if: steps.build.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/odjudge
        key: ${{ steps.wheel.outputs.build-key }}
    - name: Run odjudge
      if: inputs.args != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ODJUDGE_ARGS: ${{ inputs.args }}
      run: python "$GITHUB_ACTION_PATH/.github/action.py" run
