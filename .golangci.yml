version: "2"
run:
  timeout: 15m
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nilerr
    - predeclared
    - revive
    - unconvert
    - unparam
    - usetesting
  exclusions:
    rules:
      - path: _test\.go$
        linters: [gocognit]
  settings:
    gocognit:
      min-complexity: 30
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: indent-error-flow
        - name: var-naming
formatters:
  enable: [gofmt]
