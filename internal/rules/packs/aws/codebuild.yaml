# CodeBuild.
version: 1
provider: aws
type_prefixes: aws_codebuild_
rules:
  - id: aws-codebuild-no-submodules
    types: aws_codebuild_project
    paths: ["{source,secondary_sources}.git_submodules_config"]
    relation: empty-block
    evidence: Submodules are not fetched unless that is switched on.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
    example: {before: {source: [{git_submodules_config: []}]}, after: {source: [{git_submodules_config: [{fetch_submodules: false}]}]}}
    twin: {after: {source: [{git_submodules_config: [{fetch_submodules: true}]}]}}

  - id: aws-codebuild-blank-blocks
    types: aws_codebuild_project
    paths: [cache, "{source,secondary_sources}.build_status_config"]
    relation: empty-block
    evidence: A block that sets nothing but defaults leaves the project as it is.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {cache: []}, after: {cache: [{type: NO_CACHE}]}}
    twin: {after: {cache: [{type: LOCAL}]}}

  - id: aws-codebuild-project-namespace-type
    types: aws_codebuild_project
    paths: ["{secondary_,}artifacts.namespace_type"]
    relation: default
    with: {values: [NONE, '']}
    evidence: CodeBuild uses NONE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {secondary_artifacts: [{namespace_type: NONE}]}, after: {secondary_artifacts: [{namespace_type: null}]}}
    twin: {before: {secondary_artifacts: [{namespace_type: BUILD_ID}]}}

  - id: aws-codebuild-project-packaging
    types: aws_codebuild_project
    paths: ["{secondary_,}artifacts.packaging"]
    relation: default
    with: {values: [NONE, '']}
    evidence: CodeBuild uses NONE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {secondary_artifacts: [{packaging: NONE}]}, after: {secondary_artifacts: [{packaging: null}]}}
    twin: {before: {secondary_artifacts: [{packaging: ZIP}]}}

  - id: aws-codebuild-project-type
    types: aws_codebuild_project
    paths: environment.environment_variable.type
    relation: default
    with: {values: [PLAINTEXT, '']}
    evidence: CodeBuild uses PLAINTEXT when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {environment: [{environment_variable: [{type: PLAINTEXT}]}]}, after: {environment: [{environment_variable: [{type: null}]}]}}
    twin: {before: {environment: [{environment_variable: [{type: PARAMETER_STORE}]}]}}

  - id: aws-codebuild-project-image-pull-credentials-type
    types: aws_codebuild_project
    paths: environment.image_pull_credentials_type
    relation: default
    with: {values: [CODEBUILD, '']}
    evidence: CodeBuild uses CODEBUILD when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {environment: [{image_pull_credentials_type: CODEBUILD}]}, after: {environment: [{image_pull_credentials_type: null}]}}
    twin: {before: {environment: [{image_pull_credentials_type: SERVICE_ROLE}]}}

  - id: aws-codebuild-project-project-visibility
    types: aws_codebuild_project
    paths: project_visibility
    relation: default
    with: {values: [PRIVATE, '']}
    evidence: CodeBuild uses PRIVATE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {project_visibility: PRIVATE}, after: {project_visibility: null}}
    twin: {before: {project_visibility: PUBLIC_READ}}

  - id: aws-codebuild-project-cache-type
    types: aws_codebuild_project
    paths: cache.type
    relation: default
    with: {values: [NO_CACHE, '']}
    evidence: CodeBuild uses NO_CACHE when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {cache: [{type: NO_CACHE}]}, after: {cache: [{type: null}]}}
    twin: {before: {cache: [{type: LOCAL}]}}

  - id: aws-codebuild-project-git-clone-depth
    types: aws_codebuild_project
    paths: ["{source,secondary_sources}.git_clone_depth"]
    relation: default
    with: {value: 0}
    evidence: CodeBuild uses 0 when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {source: [{git_clone_depth: 0}]}, after: {source: [{git_clone_depth: null}]}}
    twin: {before: {source: [{git_clone_depth: 1}]}}

  - id: aws-codebuild-project-insecure-ssl
    types: aws_codebuild_project
    paths: ["{source,secondary_sources}.{insecure_ssl,report_build_status}"]
    relation: default
    with: {value: false}
    evidence: CodeBuild uses false when this is left out.
    source:
      - https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts
    example: {before: {source: [{insecure_ssl: false}]}, after: {source: [{insecure_ssl: null}]}}
    twin: {before: {source: [{insecure_ssl: true}]}}

  - id: aws-codebuild-compute-types
    types: aws_codebuild_project
    paths: build_batch_config.restrictions.compute_types_allowed
    relation: unordered
    evidence: The list names the compute types that are allowed.
    source: https://github.com/boto/botocore/blob/develop/botocore/data/codebuild/2016-10-06/service-2.json
    example:
      before: {build_batch_config: [{restrictions: [{compute_types_allowed: [a, b]}]}]}
      after: {build_batch_config: [{restrictions: [{compute_types_allowed: [b, a]}]}]}
    twin: {after: {build_batch_config: [{restrictions: [{compute_types_allowed: [b, c]}]}]}}

  - id: aws-codebuild-report-group-delete-reports
    types: aws_codebuild_report_group
    paths: delete_reports
    relation: default
    with: {value: false}
    evidence: Only the provider reads this setting, and unset means false.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/main/website/docs/r/codebuild_report_group.html.markdown
    example: {before: {delete_reports: null}, after: {delete_reports: false}}
    twin: {after: {delete_reports: true}}

  - use: aws-service-identity
    types: aws_codebuild_project
  - use: aws-selection-lists
    types: aws_codebuild_project
