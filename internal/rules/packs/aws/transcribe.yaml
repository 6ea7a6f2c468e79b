# Transcribe.
version: 1
provider: aws
type_prefixes: aws_transcribe_
rules:
  - id: aws-transcribe-filter-words
    types: aws_transcribe_vocabulary_filter
    paths: words
    relation: unordered
    evidence: Any of the values may match, in whatever order they stand.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/transcribe/2017-10-26/service-2.json
    example: {before: {words: [a, b]}, after: {words: [b, a]}}
    twin: {after: {words: [b, c]}}
