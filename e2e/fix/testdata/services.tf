variable "encoding" { default = "utf-8" }

locals {
  roles = {
    web = { ttl = "1h" } # short, since it renews itself
    api = { ttl = "2h" }
  }
}

resource "postgresql_database" "shop" {
  name     = "shop"
  encoding = var.encoding
}

resource "postgresql_role" "guest" {
  name        = "guest"
  valid_until = "2030-01-01T02:00:00+02:00"
}

resource "postgresql_function" "twice" {
  name     = "twice"
  database = "postgres"
  language = "SQL"
  returns  = "int8"
  body     = "SELECT a * 2"
  arg {
    name = "a"
    type = "int"
  }
}

resource "vault_mount" "pki" {
  path = "pki"
  type = "pki"
}

resource "vault_pki_secret_backend_role" "this" {
  for_each = local.roles
  backend  = vault_mount.pki.path
  name     = each.key
  ttl      = each.value.ttl
  max_ttl  = "30d"
}

resource "vault_token_auth_backend_role" "ci" {
  role_name        = "ci"
  allowed_policies = ["Dev", "ops", "Build"]
}
