# Langfuse.
version: 1
provider: langfuse
type_prefixes: langfuse_
rules:
  - id: langfuse-stable-id
    types: [langfuse_project, langfuse_organization]
    paths: id
    relation: stable
    evidence: A project or organization is updated under its id, which stays the same.
    source:
      - https://github.com/langfuse/terraform-provider-langfuse/blob/main/internal/provider/project_resource.go
      - https://github.com/langfuse/terraform-provider-langfuse/blob/main/internal/provider/organization_resource.go
    example: {output: id, before: {id: p1, name: chat}, after: {name: chat-live}}
    twin: {output: name}
