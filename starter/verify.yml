# Checks the tasks on every push. It needs no secret: the practice seed will do.
name: verify
on: [push, pull_request]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install odjudge
        env:
          ODJUDGE_REPOSITORY: ${{ vars.ODJUDGE_REPOSITORY }}
        run: cargo install --locked --no-default-features --git "${ODJUDGE_REPOSITORY:?set this repository variable to the git URL of odjudge}"
      # The lock makes verify fail when an input, an answer or a solution's points change. Until you run
      # `odjudge verify --update-lock` and commit tasks.lock, it is the lock of the contest as `init` wrote it.
      - run: test -f tasks.lock || cp .github/starter.lock tasks.lock
      - run: odjudge verify --seeds 5 --junit verify.xml
