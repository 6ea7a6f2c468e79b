# Local files.
version: 1
type_prefixes: local_
rules:
  - use: stored-content-is-exact
    types: [local_file, local_sensitive_file]
