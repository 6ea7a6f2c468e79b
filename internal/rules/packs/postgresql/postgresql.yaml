# PostgreSQL. The oracle test holds each rule to a real server.
version: 1
provider: postgresql
type_prefixes: postgresql_
rules:
  - id: postgresql-encoding-case
    types: postgresql_database
    paths: encoding
    relation: case
    evidence: PostgreSQL takes the name of an encoding in any case, and returns it in capitals.
    source: https://github.com/postgres/postgres/blob/master/src/common/encnames.c
    on_apply: repeats
    example: {forces: encoding, before: {encoding: LATIN1}, after: {encoding: latin1}}
    twin: {after: {encoding: latin2}}

  - id: postgresql-utf8
    types: postgresql_database
    paths: encoding
    relation: synonyms
    with: {values: [utf8, utf-8, utf_8, unicode]}
    evidence: These are names of one encoding, which PostgreSQL returns as UTF8.
    source: https://github.com/postgres/postgres/blob/master/src/common/encnames.c
    on_apply: repeats
    example: {forces: encoding, before: {encoding: UTF8}, after: {encoding: UTF-8}}
    twin: {after: {encoding: DEFAULT}}

  - id: postgresql-default-template
    types: postgresql_database
    paths: template
    relation: default
    with: {value: template0}
    evidence: The provider copies template0 unless another template is named.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_database.go
    example: {before: {template: template0}, after: {template: null}}
    twin: {before: {template: template1}}

  - id: postgresql-no-template
    types: postgresql_database
    paths: is_template
    relation: default
    with: {value: false}
    evidence: A database is no template unless it says so.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_database.go
    example: {before: {is_template: false}, after: {is_template: null}}
    twin: {before: {is_template: true}}

  - id: postgresql-names
    types: postgresql_function
    paths: [language, returns, arg.type]
    relation: postgresql-name
    evidence: PostgreSQL reads both as one type or language, and returns its own name for it.
    source:
      - https://github.com/postgres/postgres/blob/master/doc/src/sgml/datatype.sgml
      - https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/model_pg_function.go
    on_apply: repeats
    example: {forces: returns, before: {returns: integer}, after: {returns: INT}}
    twin: {after: {returns: int8}}

  - id: postgresql-argument-mode
    types: postgresql_function
    paths: arg.mode
    relation: default
    with: {value: IN}
    evidence: An argument is an input unless it says otherwise.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_function.go
    example: {before: {arg: [{name: i, mode: IN}]}, after: {arg: [{name: i, mode: null}]}}
    twin: {before: {arg: [{name: i, mode: INOUT}]}}

  - id: postgresql-argument-default
    types: postgresql_function
    paths: arg.default
    relation: empty
    with: {of: string}
    evidence: The provider gives an argument no default if this is empty.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_function.go
    example: {before: {arg: [{name: i, default: ""}]}, after: {arg: [{name: i, default: null}]}}
    twin: {before: {arg: [{name: i, default: "''"}]}}

  - id: postgresql-function-schema
    types: postgresql_function
    paths: schema
    relation: default
    with: {value: public}
    evidence: The provider creates a function in the schema public unless another is named.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/model_pg_function.go
    example: {before: {schema: public}, after: {schema: null}}
    twin: {before: {schema: app}}

  - id: postgresql-valid-until
    types: postgresql_role
    paths: valid_until
    relation: sql-timestamp
    evidence: Both are the same instant, which PostgreSQL returns in its own form and time zone.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_role.go
    on_apply: repeats
    example: {before: {valid_until: "2030-01-01 00:00:00+00"}, after: {valid_until: "2030-01-01T02:00:00+02:00"}}
    twin: {after: {valid_until: "2030-01-01T00:00:00+02:00"}}

  - id: postgresql-valid-for-ever
    types: postgresql_role
    paths: valid_until
    relation: synonyms
    with: {values: [infinity, Infinity, INFINITY]}
    evidence: The provider takes infinity in any case.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_role.go
    on_apply: repeats
    example: {before: {valid_until: infinity}, after: {valid_until: Infinity}}
    twin: {after: {valid_until: -infinity}}

  # What looks like noise, and is not.

  - id: postgresql-search-path
    types: postgresql_role
    paths: search_path
    relation: ordered
    evidence: A name is taken from the first schema that has it.
    source: https://github.com/postgres/postgres/blob/master/doc/src/sgml/ddl.sgml
    example: {before: {search_path: [app, public]}, after: {search_path: [public, app]}}

  - id: postgresql-quoted-names
    types: ["postgresql_{role,database,schema,grant,grant_role,default_privileges}"]
    paths: ["{name,owner,role,grant_role,database,schema,roles,search_path,assume_role}"]
    relation: exact-text
    evidence: The provider quotes this name, so another case is another name.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/main/postgresql/resource_postgresql_role.go
    example: {type: postgresql_role, before: {name: app}, after: {name: App}}
