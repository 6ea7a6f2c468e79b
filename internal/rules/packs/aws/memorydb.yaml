# MemoryDB.
version: 1
type_prefixes: aws_memorydb_
rules:
  - use: aws-maintenance-window
    types: aws_memorydb_cluster
