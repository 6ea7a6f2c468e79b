# Each of these differs again after every apply. Those named respelled_* hold what they ask for, in
# the service's own spelling. Those named refused_* do not hold it.

resource "postgresql_role" "respelled_instant" {
  name        = "instant"
  valid_until = "2040-01-01T00:00:00Z"
}

resource "postgresql_role" "respelled_date" {
  name        = "date"
  valid_until = "2040-01-01"
}

resource "postgresql_role" "respelled_infinity" {
  name        = "infinity"
  valid_until = "Infinity"
}

resource "postgresql_database" "respelled_case" {
  name     = "case"
  encoding = "utf8"
  # more
}

resource "postgresql_database" "respelled_dash" {
  name     = "dash"
  encoding = "UTF-8"
  owner    = "pg_monitor"
}

resource "postgresql_database" "respelled_synonym" {
  name     = "synonym"
  encoding = "unicode"
}

resource "postgresql_function" "respelled_types" {
  name     = "types"
  language = "sql"
  returns  = "int"
  body     = "SELECT i + 1"
  arg {
    name = "i"
    type = "int"
  }
}

resource "postgresql_function" "respelled_language" {
  name     = "language_"
  language = "SQL"
  returns  = "integer"
  body     = "SELECT 1"
}

resource "vault_pki_secret_backend_role" "respelled_hours" {
  backend = "pki"
  name    = "hours"
  ttl     = "1h30m"
}

resource "vault_pki_secret_backend_role" "respelled_days" {
  backend = "pki"
  name    = "days"
  max_ttl = "30d"
}

resource "vault_ssh_secret_backend_role" "respelled_minutes" {
  backend                 = "ssh"
  name                    = "minutes"
  key_type                = "ca"
  allow_user_certificates = true
  ttl                     = "30m"
}

resource "vault_token_auth_backend_role" "respelled_policy" {
  role_name        = "policy"
  allowed_policies = ["Dev"]
}

resource "vault_generic_endpoint" "respelled_request" {
  path                 = "auth/approle/role/request"
  ignore_absent_fields = true
  data_json            = jsonencode({ token_ttl = "2m" })
}

resource "kubernetes_limit_range_v1" "respelled_limits" {
  metadata {
    name      = "limits"
    namespace = "kube-public"
  }
  spec {
    limit {
      type = "Pod"
      max  = { cpu = "0.5", memory = "1024Mi" }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "respelled_target" {
  metadata { name = "target" }
  spec {
    max_replicas = 3
    scale_target_ref {
      kind        = "Deployment"
      api_version = "apps/v1"
      name        = "web"
    }
    metric {
      type = "Resource"
      resource {
        name = "memory"
        target {
          type          = "AverageValue"
          average_value = "1024Mi"
        }
      }
    }
  }
}

# PostgreSQL drops the length.
resource "postgresql_function" "refused_length" {
  name     = "length_"
  language = "SQL"
  returns  = "varchar(10)"
  body     = "SELECT 'a'"
}

# Vault drops the fraction.
resource "vault_pki_secret_backend_role" "refused_fraction" {
  backend = "pki"
  name    = "fraction"
  ttl     = "1500ms"
}

# This type of key has one size of signature. The ttl beside it is only respelled.
resource "vault_pki_secret_backend_role" "refused_bits" {
  backend        = "pki"
  name           = "bits"
  key_type       = "ed25519"
  signature_bits = 512
  ttl            = "1h"
}

# This type of role keeps no ranges.
resource "vault_ssh_secret_backend_role" "refused_ranges" {
  backend                 = "ssh"
  name                    = "ranges"
  key_type                = "ca"
  allow_user_certificates = true
  cidr_list               = "10.0.0.0/8"
}
