# Projects, folders and organizations, with their policies and tags.
version: 1
provider: google
type_prefixes:
  - google_project
  - google_folder
  - google_organization
  - google_org_policy_
  - google_tags_
  - google_client_config
rules:
  - id: google-account-lookups
    types: data.google_client_config
    paths: ["{project,region,zone}"]
    relation: stable
    cause: deferred-read
    evidence: The project, region and zone come from the provider's configuration, which an apply does not change.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/d/client_config.html.markdown
    example: {output: project, after: {}}
    twin: {output: access_token}

  - id: google-project-lookup
    types: data.google_project
    paths: ["{id,project_id,number}"]
    relation: stable
    cause: deferred-read
    evidence: This is the project that is named, or else the provider's own, and a project keeps its id and number.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/resourcemanager/data_source_google_project.go
    example: {output: number, after: {}}
    twin: {output: billing_account}

  - id: google-policy-rule-order
    types: google_org_policy_policy
    paths: ["{spec,dry_run_spec}.rules"]
    relation: unordered
    evidence: The service returns the rules of a policy in its own order.
    source: https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/templates/terraform/constants/org_policy_policy.go.tmpl
    example:
      before: {spec: [{rules: [{condition: [{expression: a}]}, {condition: [{expression: b}]}]}]}
      after: {spec: [{rules: [{condition: [{expression: b}]}, {condition: [{expression: a}]}]}]}
    twin: {after: {spec: [{rules: [{condition: [{expression: b}]}, {condition: [{expression: c}]}]}]}}

  - id: google-project-number
    types: ["{,data.}google_project"]
    paths: number
    relation: names
    with: {target: project_id}
    evidence: A project's number and its id name the same project.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/website/docs/r/google_project.html.markdown
    example:
      type: google_cloudfunctions_function
      before: {secret_environment_variables: [{project_id: "123456789012"}]}
      after: {secret_environment_variables: [{project_id: shop}]}
      unchanged: [{type: google_project, values: {number: "123456789012", project_id: shop}}]
    twin: {after: {secret_environment_variables: [{project_id: billing}]}}

  # Not a default: the provider takes a stage that is left out as GA.
  - id: google-role-stage
    types: ["google_{project,organization}_iam_custom_role"]
    paths: stage
    relation: synonyms
    with: {values: [ALPHA, ""]}
    evidence: The API leaves out a role's stage when it is ALPHA.
    source: https://github.com/hashicorp/terraform-provider-google/blob/main/google/services/resourcemanager/resource_google_project_iam_custom_role.go
    example: {before: {stage: ""}, after: {stage: ALPHA}}
    twin: {before: {stage: DISABLED}}

  - id: google-project-prefix
    types: ["google_project_iam_{member,binding,policy,audit_config}", google_project_service]
    paths: project
    relation: affix
    with: {prefix: projects/}
    evidence: The provider takes a project with or without projects/ before it.
    source:
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/resourcemanager/iam_project.go.tmpl
      - https://github.com/GoogleCloudPlatform/magic-modules/blob/main/mmv1/third_party/terraform/services/resourcemanager/resource_google_project_service.go.tmpl
    example: {before: {project: projects/shop}, after: {project: shop}}
    twin: {after: {project: store}}

  - use: google-folder-id
    types: google_project
  - use: google-access-sets
    types:
      - google_project_iam_custom_role
      - google_organization_iam_custom_role
      - google_project_organization_policy
      - google_folder_organization_policy
      - google_organization_policy
      - google_org_policy_policy
  - use: google-stable-more-names
    types: [google_project_iam_custom_role, google_organization_iam_custom_role]
  - use: google-stable-generated-names
    types: [google_tags_tag_key, google_tags_tag_value]
  - use: google-json-documents
    types: google_org_policy_policy
  - use: google-stable-name
    types: [google_project, google_folder]
  - use: google-more-provider-switches
    types: google_project_service
