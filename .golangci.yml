version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - ineffassign
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions: [(io.Closer).Close, (*os.File).Close, (*compress/gzip.Writer).Close, os.RemoveAll]
    misspell:
      mode: restricted # comments only; tests and lessons misspell on purpose
    revive:
      rules:
        - name: package-comments
        - name: exported
        - name: unused-parameter
        - name: var-naming
        - name: unreachable-code
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
